import { CornerLeftUp, Folder, Gamepad2 } from 'lucide-react'
import { useCallback, useState } from 'react'
import { messageOf } from '#engine/base/failure'
import { host } from '../host'
import { showDialog } from '../state/dialogs'
import { attempt } from '../state/notices'
import { Badge, Button, TextInput } from './controls'
import { Dialog, Field } from './dialog'
import { List } from './list'
import { useAnswer } from './use-answer'

/** The system's own dialog on the desktop, and one in the page for the browser host. */
export function pickFolder(title: string, start?: string): Promise<string | undefined> {
  if (host.window) return host.window.pickFolder({ title, defaultPath: start })
  return showDialog<string>((close) => <FolderDialog title={title} start={start} close={close} />)
}

interface FolderDialogProps {
  readonly title: string
  readonly start: string | undefined
  readonly close: (dir?: string) => void
}

function FolderDialog({ title, start, close }: FolderDialogProps) {
  const [dir, setDir] = useState(start)
  const choose = async () => close((await host.folders.list(dir)).dir)
  return (
    <Dialog
      title={title}
      size="wide"
      onCancel={() => close()}
      confirm={{ label: 'Choose Folder', run: choose }}
    >
      <FolderBrowser dir={dir} onChange={setDir} />
    </Dialog>
  )
}

interface FolderBrowserProps {
  /** Left out, it is where new packs go. */
  readonly dir: string | undefined
  readonly onChange: (dir: string) => void
}

/** A path that can be typed, over the folders inside it. */
export function FolderBrowser({ dir, onChange }: FolderBrowserProps) {
  const found = useAnswer(useCallback(() => host.folders.list(dir).catch(messageOf), [dir]))
  const listing = typeof found === 'object' ? found : undefined
  const up =
    listing?.parent === undefined ? [] : [{ name: '..', dir: listing.parent, isPack: false }]
  return (
    <>
      <PathField
        label="Folder"
        value={dir ?? listing?.dir ?? ''}
        onChange={onChange}
        browse={host.window && (() => pickFolder('Choose a Folder', listing?.dir))}
      />
      <div className="folder-list">
        {typeof found === 'string' && <p className="muted">{found}</p>}
        {listing && (
          <List
            label="Folders"
            rows={[...up, ...listing.folders]}
            onOpen={(folder) => onChange(folder.dir)}
          >
            {({ name, isPack }) => {
              const Icon = name === '..' ? CornerLeftUp : isPack ? Gamepad2 : Folder
              return (
                <>
                  <Icon aria-hidden className={isPack ? 'tone-info' : 'muted'} />
                  <span className="ellipsis">{name === '..' ? 'Up one folder' : name}</span>
                  {isPack && <Badge tone="info">pack</Badge>}
                </>
              )
            }}
          </List>
        )}
      </div>
    </>
  )
}

interface PathFieldProps {
  readonly label: string
  readonly value: string
  readonly onChange: (path: string) => void
  readonly hint?: string
  /** Gives the path that Browse is to put in the field. Left out, the field has no such button. */
  readonly browse?: (() => Promise<string | undefined>) | undefined
}

export function PathField({ label, value, onChange, hint, browse }: PathFieldProps) {
  async function onBrowse() {
    const path = await browse?.()
    if (path !== undefined) onChange(path)
  }
  return (
    <Field label={label} hint={hint}>
      <TextInput label={label} required value={value} onChange={(e) => onChange(e.target.value)} />
      {browse && <Button onClick={() => attempt(onBrowse)}>Browse…</Button>}
    </Field>
  )
}
