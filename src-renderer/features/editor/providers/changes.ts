import type { Fix } from '#engine/language/queries'
import { host } from '../../../host'
import { openFile, reveal } from '../../../state/editors'
import { attempt } from '../../../state/notices'
import { workspace } from '../../../state/workspace'
import { positionAt } from '../../../state/workspace/text-edit'
import { askAbout } from '../ask-about'
import { fromRange, toEdit } from '../coordinates'
import { LANGUAGES } from '../grammars'
import { monaco } from '../monaco'

const APPLY_FIX = 'gamewright.applyFix'

/** In a new entry, the value that follows its name. It is selected, to be typed over. */
const FIRST_BLANK = /", "\w+": ("[^"]*"|[\w.-]+)/d

async function applyFix({ changes, create, isWorthShowing }: Fix): Promise<void> {
  await workspace.openAndEdit(changes)
  const [change] = changes
  const added = change?.edits.at(-1)
  if (change && added && isWorthShowing) {
    const { content } = added
    const inFile = (offset: number) => {
      const { line, column } = positionAt(content, offset)
      return {
        line: added.line + line - 1,
        column: line === 1 ? added.column + column - 1 : column,
      }
    }
    const [from, to] = FIRST_BLANK.exec(content)?.indices?.[1] ?? [content.length, content.length]
    const end = inFile(to)
    reveal({ file: change.path, ...inFile(from), endLine: end.line, endColumn: end.column })
  }
  if (!create) return
  await host.files.write(create.path, create.text, null)
  openFile(create.path)
}

/** Quick fixes and formatting. */
export function provideChanges(): void {
  monaco.editor.registerCommand(APPLY_FIX, (_, fix: Fix) => attempt(() => applyFix(fix)))
  monaco.languages.registerCodeActionProvider(LANGUAGES, {
    async provideCodeActions(model, range, { markers }) {
      if (markers.length === 0) return undefined
      const fixes = await askAbout(model, (path) => host.language.fixes(path, fromRange(range)))
      const actions = (fixes ?? []).map((fix, at) => ({
        title: fix.title,
        kind: 'quickfix',
        isPreferred: at === 0,
        command: { id: APPLY_FIX, title: fix.title, arguments: [fix] },
      }))
      return { actions, dispose() {} }
    },
  })
  monaco.languages.registerDocumentFormattingEditProvider(LANGUAGES, {
    provideDocumentFormattingEdits: async (model) =>
      (await askAbout(model, (path) => host.language.format(path)))?.map(toEdit),
  })
}
