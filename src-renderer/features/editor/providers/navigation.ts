import type { OutlineEntry } from '#engine/language/queries'
import { host } from '../../../host'
import { reveal } from '../../../state/editors'
import type { Dispose } from '../../../state/signal'
import { workspace } from '../../../state/workspace'
import { askAbout } from '../ask-about'
import { fromPosition, fromRange, pathOf, toRange, uriOf } from '../coordinates'
import { LANGUAGES } from '../grammars'
import { holdModel } from '../models'
import { monaco } from '../monaco'

/** Monaco shows a definition's text under the pointer, so the last one found keeps its model. */
let releaseTarget: Dispose | undefined

function provideDefinitions(): void {
  monaco.languages.registerDefinitionProvider(LANGUAGES, {
    async provideDefinition(model, position) {
      const at = fromPosition(position)
      const [found] = (await askAbout(model, (path) => host.language.definitions(path, at))) ?? []
      if (!found) return undefined
      await workspace.open(found.file)
      const { release } = holdModel(found.file)
      releaseTarget?.()
      releaseTarget = release
      return { uri: uriOf(found.file), range: toRange(found) }
    },
  })
  monaco.editor.registerEditorOpener({
    openCodeEditor(_source, uri, at = { lineNumber: 1, column: 1 }) {
      reveal({ file: pathOf(uri), ...('lineNumber' in at ? fromPosition(at) : fromRange(at)) })
      return true
    },
  })
}

const toSymbol = ({
  name,
  detail,
  range,
  children,
}: OutlineEntry): monaco.languages.DocumentSymbol => ({
  name,
  detail,
  kind: monaco.languages.SymbolKind.Object,
  tags: [],
  range: toRange(range),
  selectionRange: toRange({ line: range.line, column: range.column }),
  children: children.map(toSymbol),
})

export function provideNavigation(): void {
  provideDefinitions()
  monaco.languages.registerDocumentSymbolProvider(LANGUAGES, {
    provideDocumentSymbols: async (model) =>
      (await askAbout(model, (path) => host.language.outline(path)))?.map(toSymbol),
  })
}
