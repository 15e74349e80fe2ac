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

async function applyFix({ changes, create, isWorthShowing }: Fix): Promise<void> {
  await workspace.openAndEdit(changes)
  const [change] = changes
  const added = change?.edits.at(-1)
  if (change && added && isWorthShowing) {
    const end = positionAt(added.content, added.content.length)
    const column = end.line === 1 ? added.column + end.column - 1 : end.column
    reveal({ file: change.path, line: added.line + end.line - 1, column })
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
