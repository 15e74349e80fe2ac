import type { Version } from '#main/services/contract'
import { History } from 'lucide-react'
import { useCallback, useState } from 'react'
import { host } from '../../host'
import { showDialog } from '../../state/dialogs'
import { openFile } from '../../state/editors'
import { useBuffer, workspace } from '../../state/workspace'
import { isDirty, splitBom } from '../../state/workspace/buffer'
import { EmptyState } from '../../ui/controls'
import { Dialog } from '../../ui/dialog'
import { Diff } from '../../ui/diff'
import { List } from '../../ui/list'
import { useAnswer } from '../../ui/use-answer'
import './history.css'

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium' })

const textOf = async (path: string, { id }: Version) =>
  splitBom(await host.history.read(path, id)).text

export async function showHistory(path: string): Promise<void> {
  const versions = await host.history.versions(path)
  const chosen = await showDialog<Version>((close) => (
    <LocalHistory path={path} versions={versions} close={close} />
  ))
  if (!chosen) return
  workspace.replaceText(path, await textOf(path, chosen))
  openFile(path)
}

interface Props {
  readonly path: string
  readonly versions: readonly Version[]
  readonly close: (chosen?: Version) => void
}

function LocalHistory({ path, versions, close }: Props) {
  const buffer = useBuffer(path)
  // With nothing unsaved, the newest is most likely what the editor shows already.
  const [selected, setSelected] = useState(buffer && !isDirty(buffer) && versions[1] ? 1 : 0)
  const version = versions[selected]
  const title = `Local History of ${path}`
  if (!version) {
    return (
      <Dialog title={title} size="wide" onCancel={() => close()}>
        <EmptyState icon={History} title="No earlier versions yet">
          Each time you save this file here, what it held before is kept.
        </EmptyState>
      </Dialog>
    )
  }
  return (
    <Dialog
      title={title}
      description="Restoring puts a version in the editor, unsaved. Undo takes it back."
      size="full"
      onCancel={() => close()}
      confirm={{ label: 'Restore', run: () => close(version) }}
    >
      <div className="history">
        <List
          label="Saved versions"
          rows={versions}
          selected={selected}
          onSelect={(_, index) => setSelected(index)}
          onOpen={(row) => setSelected(versions.indexOf(row))}
        >
          {({ savedAt }) => when.format(savedAt)}
        </List>
        <VersionDiff path={path} version={version} now={buffer?.text ?? ''} />
      </div>
    </Dialog>
  )
}

function VersionDiff({ path, version, now }: { path: string; version: Version; now: string }) {
  const text = useAnswer(useCallback(() => textOf(path, version), [path, version]))
  if (text === undefined) return <div className="diff" />
  return (
    <Diff before={{ name: 'In the editor', text: now }} after={{ name: 'This version', text }} />
  )
}
