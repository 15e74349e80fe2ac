import { onPlayhead } from '../../state/playback'
import { seekToLine, tourLine } from '../../state/playback/tour-lines'
import { disposeAll, type Dispose } from '../../state/signal'
import { toRange } from './coordinates'
import { monaco, type CodeEditor } from './monaco'

const UNDER_WAY = {
  isWholeLine: true,
  className: 'line-under-way',
  lineNumberClassName: 'number-under-way',
}

/** Marks the line of a tour that is under way at the playhead. A click on a line's number seeks to it. */
export function followTour(editor: CodeEditor, path: string): Dispose {
  const marks = editor.createDecorationsCollection()
  function mark() {
    const at = tourLine()
    marks.set(at?.file === path ? [{ range: toRange(at), options: UNDER_WAY }] : [])
  }
  const clicks = editor.onMouseDown(({ target }) => {
    if (target.type !== monaco.editor.MouseTargetType.GUTTER_LINE_NUMBERS) return
    seekToLine(path, target.position.lineNumber)
  })
  mark()
  return disposeAll(onPlayhead(mark), () => clicks.dispose())
}
