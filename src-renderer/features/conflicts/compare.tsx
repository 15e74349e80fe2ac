import { useEffect, useMemo } from 'react'
import { showDialog } from '../../state/dialogs'
import { attempt } from '../../state/notices'
import { useBuffer, workspace } from '../../state/workspace'
import type { Buffer } from '../../state/workspace/buffer'
import { mergedText } from '../../state/workspace/merge'
import { Button } from '../../ui/controls'
import { Dialog } from '../../ui/dialog'
import { Diff } from '../../ui/diff'

export const compareWithDisk = (path: string): Promise<unknown> =>
  showDialog((close) => <Compare path={path} close={close} />)

/** It follows the disk while it is open, so that what the author chooses over is what they see. */
function Compare({ path, close }: { path: string; close: () => void }) {
  const buffer = useBuffer(path)
  const isSettled = !buffer?.conflict
  useEffect(() => {
    if (isSettled) close()
  }, [isSettled, close])
  return buffer?.conflict ? <Choose buffer={buffer} close={close} /> : null
}

function Choose({ buffer, close }: { buffer: Buffer; close: () => void }) {
  const { path, text, savedText, conflict } = buffer
  const isDeleted = conflict?.stamp === null
  const merged = useMemo(() => mergedText(buffer), [buffer])

  function saveMine() {
    workspace.settle(path, text)
    return workspace.save(path)
  }

  return (
    <Dialog
      title={`${path} ${isDeleted ? 'was deleted' : 'changed'} on disk`}
      description={
        isDeleted
          ? 'Save your text to make the file again, or discard it.'
          : "Nothing is lost either way. Undo brings back your text, and File > Local History keeps the disk's."
      }
      size="full"
      onCancel={close}
      actions={
        <>
          {merged !== undefined && (
            <Button look="primary" onClick={() => workspace.settle(path, merged)}>
              Merge Both
            </Button>
          )}
          <Button onClick={() => attempt(saveMine)}>Save Mine</Button>
          <Button onClick={() => workspace.settle(path, savedText)}>
            {isDeleted ? 'Discard Mine' : "Take the Disk's"}
          </Button>
        </>
      }
    >
      <Diff before={{ name: 'On disk', text: savedText }} after={{ name: 'Mine', text }} />
    </Dialog>
  )
}
