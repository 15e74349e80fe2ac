import {
  DockviewReact,
  type DockviewApi,
  type IDockviewHeaderActionsProps,
  type IDockviewPanelHeaderProps,
} from 'dockview-react'
import 'dockview-react/dist/styles/dockview.css'
import { Maximize2, Minimize2, X } from 'lucide-react'
import { useEffect, useState, type ComponentType } from 'react'
import type { Area } from '../../feature'
import { fileRequested, panelRequested } from '../../state/editors'
import { disposeAll } from '../../state/signal'
import { Boundary } from '../../ui/boundary'
import { IconButton } from '../../ui/controls'
import { panels } from '../features'
import './dock.css'
import { docks } from './docks'
import { FileDock } from './file-dock'
import { EDITORS, firstLayout } from './layout'
import { DOCK_THEME, focusInside, keepLayout } from './remembered'

const guarded = (name: string, Content: ComponentType) => () => (
  <Boundary name={name}>
    <Content />
  </Boundary>
)

const components = Object.fromEntries([
  [EDITORS, guarded('The editor area', FileDock)],
  ...panels.map(({ id, title, component }) => [id, guarded(`The ${title} panel`, component)]),
])

const SIDES = { left: 'left', right: 'right', bottom: 'below', 'bottom-right': 'below' } as const

function placeFor(api: DockviewApi, area: Area) {
  const neighbour = panels.find((panel) => panel.area === area && api.getPanel(panel.id))
  if (neighbour) return { referencePanel: neighbour.id }
  return { referencePanel: EDITORS, direction: SIDES[area] }
}

function show(api: DockviewApi, id: string, focus: boolean): void {
  const declared = panels.find((panel) => panel.id === id)
  if (!declared) return
  const { title, area } = declared
  const panel =
    api.getPanel(id) ?? api.addPanel({ id, title, component: id, position: placeFor(api, area) })
  if (!panel.group.api.isMaximized()) api.exitMaximizedGroup()
  panel.api.setActive()
  if (focus) focusInside(panel.group.element)
}

/** Every panel, around the editors. */
export function PanelDock() {
  const [api, setApi] = useState<DockviewApi>()
  useEffect(() => {
    if (!api) return undefined
    docks.panels = api
    const afresh = () => api.fromJSON(firstLayout(panels, api.width, api.height))
    return disposeAll(
      keepLayout(api, 'layout.v1', afresh),
      panelRequested.on(({ id, focus }) => show(api, id, focus)),
      fileRequested.on(() => api.exitMaximizedGroup()),
    )
  }, [api])
  return (
    <DockviewReact
      className="panel-dock"
      theme={DOCK_THEME}
      components={components}
      defaultTabComponent={PanelTab}
      rightHeaderActionsComponent={GroupActions}
      disableFloatingGroups
      onReady={(event) => setApi(event.api)}
    />
  )
}

function PanelTab({ api }: IDockviewPanelHeaderProps) {
  const panel = panels.find(({ id }) => id === api.id)
  if (!panel) return null
  return (
    <div className="tab" title={panel.title}>
      <panel.icon aria-hidden />
      <span className="tab-title">{panel.title}</span>
      {panel.badge && <panel.badge />}
    </div>
  )
}

function GroupActions({ api, containerApi, activePanel }: IDockviewHeaderActionsProps) {
  const [large, setLarge] = useState(api.isMaximized())
  useEffect(() => {
    const watch = containerApi.onDidMaximizedGroupChange(() => setLarge(api.isMaximized()))
    return () => watch.dispose()
  }, [api, containerApi])
  if (!activePanel) return null
  return (
    <div className="group-actions">
      <IconButton
        icon={large ? Minimize2 : Maximize2}
        label={`${large ? 'Restore' : 'Maximize'} ${activePanel.title}`}
        onClick={() => (large ? api.exitMaximized() : api.maximize())}
      />
      <IconButton
        icon={X}
        label={`Close ${activePanel.title}`}
        onClick={() => activePanel.api.close()}
      />
    </div>
  )
}
