import { runCommand } from '../../state/commands'
import { useEditors } from '../../state/editors'
import { disposeAll, type Dispose } from '../../state/signal'
import { token } from '../../state/theme'
import { workspace } from '../../state/workspace'
import { fromPosition, toRange } from './coordinates'
import { registerGrammars } from './grammars'
import { prose } from './markdown'
import { holdModel } from './models'
import { monaco, type CodeEditor } from './monaco'
import { findReferencesCommand, renameCommand } from './name-commands'
import { openEditors } from './open-editors'
import { provideChanges } from './providers/changes'
import { provideColors } from './providers/colors'
import { provideCompletion } from './providers/completion'
import { provideHover } from './providers/hover'
import { provideNavigation } from './providers/navigation'
import { followTheme } from './theme'
import { followTour } from './tour-playhead'

/** Monaco's languages and theme belong to the page, and last as long as it does. */
export function setUpMonaco(): void {
  registerGrammars()
  followTheme()
  provideCompletion()
  provideHover()
  provideColors()
  provideNavigation()
  provideChanges()
}

const OPTIONS: monaco.editor.IStandaloneEditorConstructionOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontSize: 13,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  tabSize: 2,
  padding: { top: 6 },
  minimap: { enabled: false },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  wordWrap: 'on',
  wordWrapBreakAfterCharacters: ' \t,',
  wordWrapBreakBeforeCharacters: '',
  wrappingIndent: 'indent',
  stickyScroll: { enabled: false },
  'semanticHighlighting.enabled': true,
  quickSuggestions: { other: true, strings: true, comments: false },
  wordBasedSuggestions: 'off',
  suggest: { showWords: false, snippetsPreventQuickSuggestions: false },
  // A pack's text is never a link, and opening a file changes nothing in it.
  links: false,
  unusualLineTerminators: 'off',
  unicodeHighlight: { ambiguousCharacters: false },
  defaultColorDecorators: 'never',
}

/** Shows the place that was asked for, once the dock has brought the tab to the front. */
function followReveals(editor: CodeEditor, path: string): Dispose {
  function show() {
    const { pending } = useEditors.getState()
    if (pending?.path !== path || !editor.getModel()) return
    useEditors.setState({ pending: undefined })
    editor.layout()
    if (pending.location) {
      const range = toRange(pending.location)
      editor.setSelection(range)
      editor.revealRangeInCenterIfOutsideViewport(range, monaco.editor.ScrollType.Immediate)
    }
    if (pending.focus) editor.focus()
  }
  show()
  return useEditors.subscribe(({ pending }) => pending?.path === path && queueMicrotask(show))
}

function tellCursor(editor: CodeEditor, path: string): void {
  const tell = () => {
    const at = editor.getPosition()
    if (at) useEditors.setState({ cursor: { path, ...fromPosition(at) } })
  }
  editor.onDidChangeCursorPosition(tell)
  editor.onDidFocusEditorText(tell)
}

function addNameActions(editor: CodeEditor): Dispose {
  const { KeyCode, KeyMod } = monaco
  const keyed = [
    [findReferencesCommand, KeyMod.Shift | KeyCode.F12],
    [renameCommand, KeyCode.F2],
  ] as const
  const actions = keyed.map(([command, keys], order) =>
    editor.addAction({
      id: command.id,
      label: command.title,
      keybindings: [keys],
      contextMenuGroupId: 'navigation',
      contextMenuOrder: 2 + order,
      run: () => runCommand(command),
    }),
  )
  return () => actions.forEach((action) => action.dispose())
}

/** Fills an element with an editor of an open buffer. */
export function createEditor(element: HTMLElement, path: string): Dispose {
  const { model, release } = holdModel(path)
  const readOnly = workspace.get(path)?.readOnly
  const editor = monaco.editor.create(element, {
    ...OPTIONS,
    model,
    ariaLabel: path,
    fontFamily: token('--font-mono'),
    readOnly: readOnly !== undefined,
    readOnlyMessage: { value: prose(readOnly ?? '') },
  })
  // A tab gets its size after it mounts, and lines that come into view so are otherwise left plain
  // until the page is idle, which it is not while a game plays.
  editor.onDidLayoutChange(() => editor.handleInitialized?.())
  openEditors.set(path, editor)
  tellCursor(editor, path)
  return disposeAll(
    followReveals(editor, path),
    addNameActions(editor),
    followTour(editor, path),
    () => openEditors.get(path) === editor && openEditors.delete(path),
    () => editor.dispose(),
    release,
  )
}
