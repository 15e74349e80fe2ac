import { mapValues } from '#engine/base/records'
import { token, useTheme } from '../../state/theme'
import { monaco } from './monaco'

const INKS = {
  '': '--text',
  key: '--series-0',
  verb: '--series-0',
  string: '--series-1',
  keyword: '--series-2',
  number: '--series-3',
  name: '--series-4',
  root: '--series-5',
  function: '--series-6',
  member: '--text',
  operator: '--text-muted',
  comment: '--text-faint',
}

const SURFACES = {
  focusBorder: '--accent',
  'editor.background': '--bg-editor',
  'editor.foreground': '--text',
  'editor.lineHighlightBackground': '--bg-hover',
  'editorCursor.foreground': '--accent',
  'editorLineNumber.foreground': '--text-faint',
  'editorLineNumber.activeForeground': '--text',
  'editorIndentGuide.background1': '--border',
  'editorIndentGuide.activeBackground1': '--border-strong',
  'editorError.foreground': '--error',
  'editorWarning.foreground': '--warning',
  'editorWidget.background': '--bg-raised',
  'editorWidget.border': '--border-strong',
  'editorHoverWidget.border': '--border-strong',
  'editorSuggestWidget.border': '--border-strong',
  'list.activeSelectionBackground': '--bg-selected',
  'list.activeSelectionForeground': '--text',
  'list.focusHighlightForeground': '--accent',
  'list.highlightForeground': '--accent',
  'input.background': '--bg-input',
  'menu.background': '--bg-raised',
  'textLink.foreground': '--accent',
}

/** The build shortens `#ffffff` to `#fff`, which Monaco refuses. */
const colorOf = (name: string) =>
  token(name).replace(/^#\w{3,4}$/, (short) => short.replace(/\w/g, '$&$&'))

function apply(): void {
  const { theme } = useTheme.getState()
  monaco.editor.defineTheme(`gamewright-${theme}`, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: false,
    rules: Object.entries(INKS).map(([kind, ink]) => ({ token: kind, foreground: colorOf(ink) })),
    colors: mapValues(SURFACES, colorOf),
  })
  monaco.editor.setTheme(`gamewright-${theme}`)
}

/** Dresses Monaco in the studio's colours, now and whenever they change. */
export function followTheme(): void {
  apply()
  useTheme.subscribe(apply)
}
