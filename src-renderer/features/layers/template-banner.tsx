import { isTemplateFile } from '#engine/pack/files'
import { Lock } from 'lucide-react'
import { runCommand } from '../../state/commands'
import { useCurrentDocument } from '../../state/current-document'
import { Banner, Button } from '../../ui/controls'
import { editFieldCommand, overrideCommand } from './commands'

/** Over a template's file, which cannot be changed: the two ways to change what it does. */
export function TemplateBanner() {
  const { current } = useCurrentDocument()
  if (!current || !isTemplateFile(current.path)) return null
  return (
    <Banner tone="info">
      <Lock aria-hidden />
      <span className="spacer ellipsis">
        <span className="mono">{current.id}</span> belongs to the template, and is read-only here.
      </span>
      <Button
        title="Change the field at the cursor with an Edit. The rest still follows the template."
        onClick={() => runCommand(editFieldCommand)}
      >
        Edit This Field
      </Button>
      <Button
        title="Copy the whole document into your pack, where it replaces the template's."
        onClick={() => runCommand(overrideCommand)}
      >
        Override
      </Button>
    </Banner>
  )
}
