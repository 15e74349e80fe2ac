import { hasErrors } from '#engine/base/diagnostic'
import type { ExportForm, ExportProgress, ExportReport } from '#main/services/contract'
import { useState } from 'react'
import { host } from '../../host'
import { useBuild } from '../../state/build'
import { showDialog } from '../../state/dialogs'
import { showPanel } from '../../state/editors'
import { usePack } from '../../state/pack'
import { remember, useSettings } from '../../state/settings'
import { Choices } from '../../ui/choices'
import { Progress } from '../../ui/controls'
import { Dialog } from '../../ui/dialog'
import { PathField, pickFolder } from '../../ui/folder-picker'
import { Exported } from './exported'

const FORMS = [
  { id: 'folder', ending: '', name: 'Folder', description: 'For any static web host.' },
  { id: 'zip', ending: '.zip', name: 'Zip', description: 'To upload to a site such as itch.io.' },
  { id: 'single-file', ending: '.html', name: 'Single file', description: 'Opens with no server.' },
] as const

const endingOf = (form: ExportForm) => FORMS.find(({ id }) => id === form)?.ending ?? ''
const withEnding = (out: string, form: ExportForm) =>
  out.replace(/\.(zip|html)$/, '') + endingOf(form)

export async function showExport(): Promise<void> {
  if (hasErrors(useBuild.getState().diagnostics)) {
    showPanel('problems')
    throw new Error('A pack with errors cannot be exported. Mend those in Problems first.')
  }
  const dir = usePack.getState().pack?.dir
  const key = `export:${dir}`
  const last = useSettings.getState()[key]
  const first = typeof last === 'string' ? last : `${dir}-web`
  const report = await showDialog<ExportReport>((close) => <Export first={first} close={close} />)
  if (!report) return
  remember(key, report.out)
  await showDialog((close) => <Exported report={report} close={close} />)
}

function Export({ first, close }: { first: string; close: (report?: ExportReport) => void }) {
  const [out, setOut] = useState(first)
  const [form, setForm] = useState<ExportForm>(
    FORMS.findLast(({ ending }) => first.endsWith(ending))?.id ?? 'folder',
  )
  const [progress, setProgress] = useState<ExportProgress>()
  const [cancel] = useState(() => new AbortController())

  async function write() {
    const job = { onProgress: setProgress, signal: cancel.signal }
    close(await host.exports.write({ out, form }, job).finally(() => setProgress(undefined)))
  }

  async function browse() {
    const title = 'Choose Where the Build Goes'
    if (host.window && form !== 'folder')
      return host.window.pickSavePath({ title, defaultPath: out })
    const parent = await pickFolder(title)
    const { separator } = await host.folders.list()
    return parent && parent + separator + out.split(separator).at(-1)
  }

  return (
    <Dialog
      title="Export Web Build"
      description="Exports the game as it is in the editor, unsaved changes included."
      size="wide"
      onCancel={() => {
        cancel.abort()
        close()
      }}
      confirm={{ label: 'Export', run: write }}
    >
      <PathField label="Export to" value={out} onChange={setOut} browse={browse} />
      <Choices
        label="As"
        choices={FORMS}
        value={form}
        onChange={(chosen) => {
          setForm(chosen)
          setOut(withEnding(out, chosen))
        }}
      />
      {progress && (
        <p className="muted">
          <Progress label="Export" share={progress.done} /> {progress.doing}
        </p>
      )}
    </Dialog>
  )
}
