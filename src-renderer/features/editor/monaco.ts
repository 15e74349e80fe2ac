import * as monaco from 'monaco-editor/editor'
// oxlint-disable-next-line import/default -- The build gives a `?worker` its default export.
import EditorWorker from 'monaco-editor/editor/editor.worker?worker'
import 'monaco-editor/features/register.all'
// `register.all` leaves this out, and without it a provider of semantic tokens is never asked.
import 'monaco-editor/editor/contrib/semanticTokens/browser/documentSemanticTokens'

self.MonacoEnvironment = { getWorker: () => new EditorWorker() }

// Monaco drops its own outdated requests by rejecting them, and does not catch them all.
self.addEventListener('unhandledrejection', (event) => {
  if (event.reason instanceof Error && event.reason.name === 'Canceled') event.preventDefault()
})

export { monaco }

export type Model = monaco.editor.ITextModel
export type CodeEditor = monaco.editor.IStandaloneCodeEditor
