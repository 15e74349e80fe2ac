import { useState } from 'react'
import { host } from '../../host'
import { showDialog } from '../../state/dialogs'
import { enterPack } from '../../state/pack-life'
import { Dialog } from '../../ui/dialog'
import { FolderBrowser } from '../../ui/folder-picker'

export const showOpenPack = (): Promise<void> => showDialog((close) => <OpenPack close={close} />)

function OpenPack({ close }: { close: () => void }) {
  const [dir, setDir] = useState<string>()
  async function open() {
    const pack = await host.packs.open(dir ?? (await host.folders.list()).dir)
    close()
    await enterPack(pack)
  }
  return (
    <Dialog
      title="Open Pack"
      description="A pack is a folder with a game.json in it."
      size="wide"
      onCancel={() => close()}
      confirm={{ label: 'Open', run: open }}
    >
      <FolderBrowser dir={dir} onChange={setDir} />
    </Dialog>
  )
}
