import type { Completion } from '#engine/language/queries'
import { host } from '../../../host'
import { askAbout } from '../ask-about'
import { fromPosition, toEdit, toRange } from '../coordinates'
import { JSON_LANGUAGE, LANGUAGES, TOUR_LANGUAGE } from '../grammars'
import { prose } from '../markdown'
import { monaco, type Model } from '../monaco'

const { CompletionItemKind: Kind, CompletionItemInsertTextRule } = monaco.languages

const KINDS = {
  key: Kind.Property,
  value: Kind.EnumMember,
  name: Kind.Reference,
  member: Kind.Field,
  function: Kind.Function,
  keyword: Kind.Keyword,
  snippet: Kind.Snippet,
  color: Kind.Color,
}

const TRIGGERS = { [JSON_LANGUAGE]: `".'(/`, [TOUR_LANGUAGE]: `".'(: ` }
const LEAD_ON = 'gamewright.leadOn'

/** As if by typing, so that nothing is shown where there is nothing to offer. */
function suggestIn(model: Model | undefined): void {
  const editor = monaco.editor.getEditors().find((each) => each.hasTextFocus())
  if (!editor || (model && editor.getModel() !== model)) return
  // Monaco will not ask while it still shows an older list.
  editor.trigger(LEAD_ON, 'hideSuggestWidget', {})
  editor.trigger(LEAD_ON, 'editor.action.triggerSuggest', { auto: true })
}

function toItem(completion: Completion, index: number): monaco.languages.CompletionItem {
  const { label, kind, detail, documentation, snippet, range, filter, also, leadsOn } = completion
  return {
    label: { label, description: detail },
    kind: KINDS[kind],
    documentation:
      kind === 'color' || !documentation ? documentation : { value: prose(documentation) },
    insertText: snippet,
    insertTextRules: CompletionItemInsertTextRule.InsertAsSnippet,
    range: toRange(range),
    filterText: filter,
    sortText: String(index).padStart(6, '0'),
    additionalTextEdits: also && [toEdit(also)],
    command: leadsOn ? { id: LEAD_ON, title: 'Offer what comes next' } : undefined,
  }
}

/** Whether the last thing typed was one that asks for completions. */
function isStillTyping(model: Model, triggers: string): boolean {
  const at = monaco.editor
    .getEditors()
    .find((editor) => editor.getModel() === model)
    ?.getPosition()
  const typed = at && model.getLineContent(at.lineNumber)[at.column - 2]
  return typeof typed === 'string' && (/\w/.test(typed) || triggers.includes(typed))
}

export function provideCompletion(): void {
  monaco.editor.registerCommand(LEAD_ON, () => {
    suggestIn(undefined)
    const editor = monaco.editor.getEditors().find((each) => each.hasTextFocus())
    editor?.trigger(LEAD_ON, 'editor.action.triggerParameterHints', {})
  })
  for (const [language, triggers] of Object.entries(TRIGGERS)) {
    monaco.languages.registerCompletionItemProvider(language, {
      triggerCharacters: triggers.split(''),
      async provideCompletionItems(model, position, _context, cancel) {
        const at = fromPosition(position)
        const found = await askAbout(model, (path) => host.language.completions(path, at))
        // Monaco asks once for a word, so an answer that typing overtook has to be asked for anew.
        if (!found && !cancel.isCancellationRequested && isStillTyping(model, triggers))
          suggestIn(model)
        return { suggestions: (found ?? []).map(toItem) }
      },
    })
  }
  monaco.languages.registerSignatureHelpProvider(LANGUAGES, {
    signatureHelpTriggerCharacters: ['(', ',', ' '],
    async provideSignatureHelp(model, position) {
      const at = fromPosition(position)
      const help = await askAbout(model, (path) => host.language.signatureHelp(path, at))
      if (!help) return undefined
      const signatures = help.signatures.map(({ label, documentation, parameters }) => ({
        label,
        documentation: { value: prose(documentation) },
        parameters: parameters.map(([start, end]) => ({ label: [start, end] as [number, number] })),
      }))
      const { activeParameter } = help
      return { value: { signatures, activeParameter, activeSignature: 0 }, dispose() {} }
    },
  })
}
