import { Search, Unplug } from 'lucide-react'
import { Fragment, useEffect, useState } from 'react'
import { host } from '../host'
import { runCommand } from '../state/commands'
import { useDialogs } from '../state/dialogs'
import { usePack } from '../state/pack'
import { disposeAll } from '../state/signal'
import { Boundary } from '../ui/boundary'
import { Banner } from '../ui/controls'
import { showKeys } from '../ui/keys'
import mark from '../ui/mark.svg'
import { MenuBar } from './commands/menu-bar'
import { commandById } from './commands/table'
import { PanelDock } from './dock/panel-dock'
import { features } from './features'
import { Notices } from './notices'
import './shell.css'
import { Welcome } from '../features/packs/welcome'

export function App() {
  const { pack, opening } = usePack()
  const { dialogs } = useDialogs()
  return (
    <div className="panel">
      {!host.window && <TitleBar name={pack?.name} />}
      <Disconnected />
      <Boundary name="The studio">{pack ? <Workbench key={opening} /> : <Welcome />}</Boundary>
      {dialogs.map(({ id, node }) => (
        <Fragment key={id}>{node}</Fragment>
      ))}
      <Notices />
    </div>
  )
}

function TitleBar({ name }: { name: string | undefined }) {
  const quickOpen = commandById('view.quick_open')
  return (
    <header className="title-bar">
      <div>
        <img src={mark} alt="" width={16} height={16} />
        <MenuBar />
      </div>
      {name !== undefined && quickOpen && (
        <button
          type="button"
          className="quick-open"
          title={quickOpen.title}
          onClick={() => runCommand(quickOpen)}
        >
          <Search aria-hidden />
          <span className="ellipsis">{name}</span>
          <kbd aria-hidden>{showKeys(quickOpen.keys ?? '')}</kbd>
        </button>
      )}
    </header>
  )
}

function Workbench() {
  useEffect(() => disposeAll(...features.flatMap((feature) => feature.start?.() ?? [])), [])
  return (
    <>
      <main className="workbench">
        <PanelDock />
      </main>
      <footer className="status-bar">
        {features.map(({ status: Status }, index) => Status && <Status key={index} />)}
      </footer>
    </>
  )
}

function Disconnected() {
  const [lost, setLost] = useState(false)
  useEffect(() => host.on('disconnected', () => setLost(true)), [])
  if (!lost) return null
  return (
    <Banner tone="error">
      <Unplug aria-hidden />
      The studio's host has stopped, so nothing can be checked or saved. Start it again and open the
      address that it prints. What you typed before it stopped will be there.
    </Banner>
  )
}
