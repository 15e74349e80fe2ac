import { FileDiff } from 'lucide-react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/shallow'
import { useEditors } from '../../state/editors'
import { attempt } from '../../state/notices'
import { workspace } from '../../state/workspace'
import { Banner, Button } from '../../ui/controls'
import { counted } from '../../ui/plural'
import { compareWithDisk } from './compare'

/** One banner however many files a checkout touched, for the one in front if that is among them. */
export function ConflictBanner() {
  const active = useEditors((editors) => editors.active)
  const disputed = useStore(
    workspace.store,
    useShallow(() => workspace.all().filter(({ conflict }) => conflict)),
  )
  const first = disputed.find(({ path }) => path === active) ?? disputed[0]
  if (!first) return null
  const happened = first.conflict?.stamp === null ? 'was deleted' : 'changed'
  return (
    <Banner tone="warning">
      <FileDiff aria-hidden />
      <span className="spacer">
        {first.path} {happened} on disk, and has unsaved changes here.
        {disputed.length > 1 && ` So did ${counted(disputed.length - 1, 'other file')}.`}
      </span>
      <Button onClick={() => attempt(() => compareWithDisk(first.path))}>Compare…</Button>
    </Banner>
  )
}
