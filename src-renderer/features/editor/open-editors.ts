import { useEditors } from '../../state/editors'
import type { CodeEditor } from './monaco'

/** The editor in each tab, by its file's path. */
export const openEditors = new Map<string, CodeEditor>()

export const activeEditor = (): CodeEditor | undefined =>
  openEditors.get(useEditors.getState().active ?? '')
