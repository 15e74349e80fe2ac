import type { OpenPack, RecentPack } from '#main/services/contract'
import { FolderOpen, Gamepad2, Plus, X, type LucideIcon } from 'lucide-react'
import { useState } from 'react'
import { host } from '../../host'
import { attempt } from '../../state/notices'
import { enterPack } from '../../state/pack-life'
import { Button, IconButton } from '../../ui/controls'
import { showKeys } from '../../ui/keys'
import mark from '../../ui/mark.svg'
import { useAnswer } from '../../ui/use-answer'
import { showNewPack } from './new-pack'
import { showOpenPack } from './open-pack'
import { templateCards } from './template-cards'
import './welcome.css'

const listSamples = () => host.packs.samples()
const listRecent = () => host.packs.recent()
const enter = (opening: Promise<OpenPack>) => attempt(async () => enterPack(await opening))

/** What the window shows while no pack is open. */
export function Welcome() {
  const samples = useAnswer(listSamples) ?? []
  const recent = useAnswer(listRecent)
  return (
    <main className="welcome">
      <div>
        <header>
          <img src={mark} alt="" width={52} height={52} />
          <h1>Gamewright</h1>
          <p className="muted">Write a game as documents, play it at once, and rewind any run.</p>
        </header>
        <section aria-label="Start" className="cards">
          <h2>Start from a template</h2>
          {templateCards.map(({ id, name, description }) => (
            <Card key={id} icon={Plus} name={name} onClick={() => attempt(() => showNewPack(id))}>
              {description}
            </Card>
          ))}
          <h2>Or explore your own copy of a finished game</h2>
          {samples.map(({ id, name, about }) => (
            <Card
              key={id}
              icon={Gamepad2}
              name={name}
              onClick={() => enter(host.packs.openSample(id))}
            >
              {about}
            </Card>
          ))}
        </section>
        <section aria-label="Recent packs">
          <h2>Recent packs</h2>
          {recent && <Recent packs={recent} />}
          <Button icon={FolderOpen} onClick={() => attempt(showOpenPack)}>
            Open Pack…
          </Button>
        </section>
        <footer className="muted">
          {showKeys('Mod+Shift+P')} lists every command, with its keys.
        </footer>
      </div>
    </main>
  )
}

function Card(props: { icon: LucideIcon; name: string; children: string; onClick: () => void }) {
  return (
    <button type="button" className="card" onClick={props.onClick}>
      <props.icon aria-hidden />
      <strong>{props.name}</strong>
      <span className="muted">{props.children}</span>
    </button>
  )
}

function Recent({ packs }: { packs: readonly RecentPack[] }) {
  const [shown, setShown] = useState(packs)
  async function forget(dir: string) {
    await host.packs.forget(dir)
    setShown(await listRecent())
  }
  if (shown.length === 0)
    return <p className="muted">The packs that you open will be listed here.</p>
  return (
    <ul>
      {shown.map(({ dir, name }) => (
        <li key={dir}>
          <button type="button" title={dir} onClick={() => enter(host.packs.open(dir))}>
            <span className="tone-info ellipsis">{name}</span>
            <small className="muted ellipsis">{dir}</small>
          </button>
          <IconButton
            icon={X}
            label={`Remove ${name} from the list`}
            onClick={() => attempt(() => forget(dir))}
          />
        </li>
      ))}
    </ul>
  )
}
