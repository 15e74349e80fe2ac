import { messageOf } from '#engine/base/failure'
import { GAME_FILE } from '#engine/pack/files'
import {
  DockviewReact,
  type DockviewApi,
  type IDockviewPanelHeaderProps,
  type IDockviewPanelProps,
} from 'dockview-react'
import { FileText, FileX, Lock, X } from 'lucide-react'
import { useEffect, useRef, useState } from 'react'
import { useBuild } from '../../state/build'
import { fileRequested, useEditors } from '../../state/editors'
import { attempt } from '../../state/notices'
import { nameOf, usePack } from '../../state/pack'
import { disposeAll } from '../../state/signal'
import { useBuffer, useIsDirty, workspace } from '../../state/workspace'
import { Boundary } from '../../ui/boundary'
import { Button, EmptyState, IconButton } from '../../ui/controls'
import { FileIcon } from '../../ui/file-icon'
import { showKeys } from '../../ui/keys'
import { features } from '../features'
import { closeFile } from './close-file'
import { docks } from './docks'
import { DOCK_THEME, keepLayout } from './remembered'

const components = { file: FilePanel }

function show(api: DockviewApi, path: string): void {
  const panel =
    api.getPanel(path) ?? api.addPanel({ id: path, title: nameOf(path), component: 'file' })
  panel.api.setActive()
}

/** A tab for each open file. A tab's id is its file's path. */
export function FileDock() {
  const [api, setApi] = useState<DockviewApi>()
  useEffect(() => {
    if (!api) return undefined
    docks.files = api
    const noteActive = () => useEditors.setState({ active: api.activePanel?.id })
    const watch = api.onDidActivePanelChange(noteActive)
    const stop = disposeAll(
      () => watch.dispose(),
      keepLayout(api, `tabs.v1:${usePack.getState().pack?.dir}`, () => api.clear()),
      fileRequested.on((path) => show(api, path)),
      workspace.closed.on(({ path }) => api.getPanel(path)?.api.close()),
    )
    if (api.totalPanels === 0) show(api, GAME_FILE)
    noteActive()
    return stop
  }, [api])
  return (
    <div className="panel">
      {features.map(({ banner: Banner }, index) => Banner && <Banner key={index} />)}
      <div className="file-dock">
        <DockviewReact
          theme={DOCK_THEME}
          components={components}
          defaultTabComponent={FileTab}
          watermarkComponent={NoFile}
          disableFloatingGroups
          onReady={(event) => setApi(event.api)}
        />
      </div>
    </div>
  )
}

function NoFile() {
  return (
    <EmptyState icon={FileText} title="No file is open">
      Choose one in the pack tree, or press {showKeys('Mod+P')} to find a file or a document by
      name.
    </EmptyState>
  )
}

function FilePanel({ api }: IDockviewPanelProps) {
  const path = api.id
  const isOpen = useBuffer(path) !== undefined
  const [failure, setFailure] = useState<string>()
  useEffect(() => {
    workspace.open(path).catch((error: unknown) => setFailure(messageOf(error)))
  }, [path])
  const Editor = features.find((feature) => feature.fileEditor)?.fileEditor
  if (isOpen && Editor) {
    return (
      <Boundary name="The editor">
        <Editor path={path} />
      </Boundary>
    )
  }
  if (failure === undefined) return null
  return (
    <EmptyState
      icon={FileX}
      title={`${nameOf(path)} cannot be shown`}
      action={<Button onClick={() => api.close()}>Close Tab</Button>}
    >
      {failure}
    </EmptyState>
  )
}

const MIDDLE_BUTTON = 1

function FileTab({ api: { id: path } }: IDockviewPanelHeaderProps) {
  const dirty = useIsDirty(path)
  const locked = useBuffer(path)?.readOnly !== undefined
  const broken = useBuild(({ diagnostics }) =>
    diagnostics.some(({ file, severity }) => file === path && severity === 'error'),
  )
  const close = () => attempt(() => closeFile(path))
  const element = useRef<HTMLDivElement>(null)
  const isActive = useEditors(({ active }) => active === path)
  // The dock scrolls to a new tab before React has given it any width, and then narrows the strip
  // to make room for its list of hidden tabs.
  useEffect(() => {
    const tab = element.current?.closest('.dv-tab')
    if (!isActive || !tab?.parentElement) return undefined
    const observer = new ResizeObserver(() =>
      tab.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    )
    observer.observe(tab.parentElement)
    return () => observer.disconnect()
  }, [isActive])
  return (
    <div
      ref={element}
      className="tab file-tab"
      title={path}
      onAuxClick={({ button }) => button === MIDDLE_BUTTON && close()}
    >
      {locked ? <Lock aria-label="Read-only" /> : <FileIcon path={path} />}
      <span className={broken ? 'tone-error' : undefined}>{nameOf(path)}</span>
      {dirty && <span className="unsaved" role="img" aria-label="Unsaved" />}
      <IconButton
        icon={X}
        label={`Close ${nameOf(path)}`}
        tabIndex={-1}
        onPointerDown={(event) => event.preventDefault()}
        onClick={(event) => {
          event.preventDefault()
          close()
        }}
      />
    </div>
  )
}
