import type { Refusal } from '#engine/language/queries'
import type { Command } from '../../feature'
import { host } from '../../host'
import { askUntilAnswered } from '../../state/ask-language'
import { useEditors, type Cursor } from '../../state/editors'
import { notify } from '../../state/notices'
import { lastRevision, workspace } from '../../state/workspace'
import { askText } from '../../ui/ask'
import { counted } from '../../ui/plural'
import { showReferences } from '../search/results'
import { activeEditor } from './open-editors'

function cursorOfActive(): Cursor | undefined {
  const { active: path } = useEditors.getState()
  const at = activeEditor()?.getPosition()
  return at && path !== undefined ? { path, line: at.lineNumber, column: at.column } : undefined
}

function unlessRefused<Answer extends object>(answer: Answer | Refusal | undefined): Answer {
  if (answer === undefined) throw new Error('The pack has not been checked yet.')
  if ('refusal' in answer) throw new Error(answer.refusal)
  return answer
}

async function findReferences({ path, ...at }: Cursor): Promise<void> {
  const names = await askUntilAnswered(() => host.language.namesAt(path, at))
  if (names?.length) showReferences(names)
  else notify({ tone: 'info', text: 'Put the cursor on a name, such as an id, a stat or a state.' })
}

async function renameTo(name: string, { path, ...at }: Cursor): Promise<void> {
  const askedAt = lastRevision()
  const { changes } = unlessRefused(
    await askUntilAnswered(() => host.language.rename(path, at, name)),
  )
  await Promise.all(changes.map((change) => workspace.open(change.path)))
  if (lastRevision() !== askedAt) throw new Error('The text changed meanwhile. Try again.')
  workspace.edit(changes)
  const places = counted(changes.flatMap(({ edits }) => edits).length, 'place')
  notify({ tone: 'success', text: `Renamed ${places} in ${counted(changes.length, 'file')}.` })
}

async function rename(cursor: Cursor): Promise<void> {
  const { path, ...at } = cursor
  const { name } = unlessRefused(await askUntilAnswered(() => host.language.renameTarget(path, at)))
  await askText({
    title: `Rename ${name}`,
    label: 'New name',
    confirm: 'Rename',
    initial: name,
    selection: [name.indexOf('.') + 1, name.length],
    hint: 'It changes in documents, Exprs, sequences and tours, as one undo.',
    accept: (typed) => renameTo(typed, cursor),
  })
  activeEditor()?.focus()
}

const atCursor = (act: (cursor: Cursor) => Promise<void>): Pick<Command, 'enabled' | 'run'> => ({
  enabled: () => useEditors.getState().active !== undefined,
  run() {
    const cursor = cursorOfActive()
    return cursor && act(cursor)
  },
})

// These two reach across files, and so are not Monaco's own.

export const findReferencesCommand: Command = {
  id: 'editor.references',
  title: 'Find References',
  menu: ['Edit', 3],
  keys: 'Shift+F12',
  ...atCursor(findReferences),
}

/** Its key, F2, is the editor's alone, since in the pack tree that renames a file. */
export const renameCommand: Command = {
  id: 'editor.rename',
  title: 'Rename Everywhere…',
  menu: ['Edit', 3],
  ...atCursor(rename),
}
