import { required } from '#engine/base/invariant'
import { entryOf } from '#engine/base/records'
import { disposeAll, type Dispose } from '../../state/signal'
import { workspace } from '../../state/workspace'
import { positionAt } from '../../state/workspace/text-edit'
import { fromRange, toRange, uriOf } from './coordinates'
import { languageOf } from './grammars'
import { followProblems } from './markers'
import { monaco, type Model } from './monaco'
import { UndoGroups } from './undo-groups'

/**
 * Keeps a model and its buffer the same, whichever is edited. Edits cross by line and column,
 * because Monaco gives all lines one ending and the buffer keeps each as it is in the file.
 */
function mirror(model: Model, path: string): Dispose {
  const groups = new UndoGroups()
  let isFollowing = false
  const typing = model.onDidChangeContent(({ changes }) => {
    if (isFollowing) return
    // Monaco lists changes from last to first, which matters for two at one place.
    const edits = changes
      .toReversed()
      .map(({ range, text }) => ({ ...fromRange(range), content: text }))
    workspace.edit([{ path, edits }], { origin: model, group: groups.of(changes) })
  })
  const stopFollowing = workspace.changed.on(({ buffer, before, edits, origin }) => {
    if (buffer.path !== path || origin === model) return
    const operations = edits.map(({ offset, length, content: text }) => {
      const { line: endLine, column: endColumn } = positionAt(before.text, offset + length)
      return { range: toRange({ ...positionAt(before.text, offset), endLine, endColumn }), text }
    })
    isFollowing = true
    model.pushEditOperations(null, operations, () => null)
    isFollowing = false
  })
  return disposeAll(() => typing.dispose(), stopFollowing)
}

interface Shared {
  readonly model: Model
  readonly dispose: Dispose
  holders: number
}

const shared = new Map<string, Shared>()

function share(path: string): Shared {
  const { text } = required(workspace.get(path), `open buffer for ${path}`)
  const model = monaco.editor.createModel(text, languageOf(path), uriOf(path))
  const stops = disposeAll(
    mirror(model, path),
    followProblems(model),
    workspace.closed.on((buffer) => buffer.path === path && dispose()),
  )
  function dispose() {
    if (model.isDisposed()) return
    shared.delete(path)
    stops()
    model.dispose()
  }
  return { model, dispose, holders: 0 }
}

/** The model of an open buffer. It goes when its last holder lets go, or the buffer closes. */
export function holdModel(path: string): { model: Model; release: Dispose } {
  const held = entryOf(shared, path, () => share(path))
  held.holders++
  function release() {
    if (--held.holders === 0) held.dispose()
  }
  return { model: held.model, release }
}
