import fc from 'fast-check'
import { expect, test } from 'vitest'
import { isDirty } from './buffer'
import { applyEdits, editBetween, offsetAt, positionAt } from './text-edit'
import { Workspace } from './workspace'

async function over(files) {
  const workspace = new Workspace({
    read: async (path) => ({
      text: files[path],
      stamp: '',
      readOnly: path === 'locked' ? 'It is not yours.' : undefined,
    }),
    write: async (path, text) => (files[path] = text),
  })
  await Promise.all(Object.keys(files).map((path) => workspace.open(path)))
  return { workspace, texts: () => workspace.all().map(({ text }) => text) }
}

const prefix = (path, content) => ({ path, edits: [{ offset: 0, length: 0, content }] })
const anyText = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '\r\n', '😀'), maxLength: 12 })

test('an edit of several files is one undo, which says where it was', async () => {
  const { workspace, texts } = await over({ a: 'one', b: 'two' })
  workspace.edit([prefix('a', '1\n2'), prefix('b', '2')])
  workspace.travel('undo')
  expect([texts(), workspace.dirty()]).toEqual([['one', 'two'], []])
  expect(workspace.travel('redo')).toMatchObject({ file: 'b', line: 1, column: 2 })
  expect(texts()).toEqual(['1\n2one', '2two'])
})

test('an edit that one file refuses changes none', async () => {
  const { workspace, texts } = await over({ a: 'one', locked: 'two' })
  expect(() => workspace.edit([prefix('a', 'x'), prefix('locked', 'x')])).toThrow(
    'It is not yours.',
  )
  expect([texts(), workspace.history.canUndo]).toEqual([['one', 'two'], false])
})

test('edits in one group are one undo, until a save parts them', async () => {
  const { workspace, texts } = await over({ a: '' })
  const type = (letter) => workspace.edit([prefix('a', letter)], { group: 'word' })
  ;['a', 'b'].forEach(type)
  await workspace.save('a')
  ;['c', 'd'].forEach(type)
  workspace.travel('undo')
  expect([texts(), isDirty(workspace.get('a'))]).toEqual([['ba'], false])
  workspace.travel('undo')
  expect(texts()).toEqual([''])
})

test('undo follows a renamed file, and forgets a closed one', async () => {
  const { workspace, texts } = await over({ a: 'one', b: 'two' })
  workspace.edit([prefix('a', 'x')])
  workspace.edit([prefix('b', 'y')])
  workspace.move('a', 'c')
  workspace.close('b')
  expect(workspace.travel('undo').file).toBe('c')
  expect([texts(), workspace.history.canUndo]).toEqual([['one'], false])
})

test('line ends that are mixed stay as they were, around an edit by line and column', async () => {
  const files = { a: '\uFEFFone\r\ntwo\nthree\rfour' }
  const { workspace } = await over(files)
  const edit = { line: 3, column: 2, endLine: 3, endColumn: 99, content: 'X\nY' }
  workspace.edit([{ path: 'a', edits: [edit] }])
  await workspace.save('a')
  expect(files.a).toBe('\uFEFFone\r\ntwo\ntX\r\nY\rfour')
})

test('the edit between two texts gives the second, and its inverse the first', () => {
  fc.assert(
    fc.property(anyText, anyText, (before, after) => {
      const { text, inverse } = applyEdits(before, [editBetween(before, after)])
      expect([text, applyEdits(text, inverse).text]).toEqual([after, before])
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('an offset comes back from its line and column', () => {
  fc.assert(
    fc.property(anyText, anyText, (head, tail) => {
      expect(offsetAt(head + tail, positionAt(head + tail, head.length))).toBe(head.length)
    }),
    { seed: 1 },
  )
})
