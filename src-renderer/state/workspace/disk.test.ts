import { describe, expect, test } from 'vitest'
import { isDirty } from './buffer'
import { mergedText } from './merge'
import { Workspace } from './workspace'

/** A workspace on one file, whose stamp is its text. */
function over(text) {
  const disk = { text, failure: undefined }
  const workspace = new Workspace({
    read: async () => (disk.text === null ? undefined : { text: disk.text, stamp: disk.text }),
    async write(_, written, base) {
      if (disk.failure) throw new Error(disk.failure)
      if (base !== disk.text) throw new Error('It has changed on disk.')
      return (disk.text = written)
    },
  })
  return {
    disk,
    workspace,
    buffer: () => workspace.get('a'),
    type: (content) => workspace.edit([{ path: 'a', edits: [{ offset: 0, length: 0, content }] }]),
    change: (to) => {
      disk.text = to
      return workspace.follow('a')
    },
  }
}

async function opened(text) {
  const rig = over(text)
  await rig.workspace.open('a')
  return rig
}

test('a save keeps the BOM and the line ends', async () => {
  const { workspace, disk, type } = await opened('\uFEFFone\r\n')
  type('zero\n')
  await workspace.save('a')
  expect(disk.text).toBe('\uFEFFzero\r\none\r\n')
})

test('a save that fails leaves the buffer unsaved, and says why', async () => {
  const { workspace, disk, type, buffer } = await opened('one')
  type('x')
  disk.failure = 'The disk is full.'
  await expect(workspace.save('a')).rejects.toThrow('The disk is full.')
  expect([buffer().text, isDirty(buffer()), buffer().conflict]).toEqual(['xone', true, undefined])
})

test('saving twice at once, and hearing of it, is no conflict', async () => {
  const { workspace, disk, type, buffer } = await opened('one')
  type('x')
  const first = workspace.save('a')
  await Promise.resolve()
  type('y')
  await Promise.all([first, workspace.follow('a'), workspace.save('a')])
  expect([disk.text, isDirty(buffer()), buffer().conflict]).toEqual(['yxone', false, undefined])
})

describe('a change on disk', () => {
  test('reloads a clean buffer, in a way that can be undone', async () => {
    const { workspace, change, buffer, disk } = await opened('one')
    await change('\uFEFFtwo')
    expect([buffer().text, buffer().bom, isDirty(buffer())]).toEqual(['two', true, false])
    workspace.travel('undo')
    await workspace.save('a')
    expect(disk.text).toBe('\uFEFFone')
  })

  test('closes a clean buffer whose file is gone', async () => {
    const { change, buffer } = await opened('one')
    await change(null)
    expect(buffer()).toBeUndefined()
  })

  test.each(['two', null])(
    'to %s leaves a dirty buffer its text, unsaveable until settled',
    async (theirs) => {
      const { workspace, change, type, buffer, disk } = await opened('one')
      type('x')
      await change(theirs)
      expect(buffer()).toMatchObject({ text: 'xone', conflict: { stamp: theirs } })
      await expect(workspace.save('a')).rejects.toThrow('changed on disk')
      workspace.settle('a', 'xone')
      await workspace.save('a')
      expect(disk.text).toBe('xone')
    },
  )

  test('that nobody reported is found by the save that it refuses', async () => {
    const { workspace, type, buffer, disk } = await opened('one')
    type('x')
    disk.text = 'two'
    await expect(workspace.save('a')).rejects.toThrow('changed on disk')
    expect(buffer()).toMatchObject({ savedText: 'two', conflict: { stamp: 'two' } })
  })

  test('that is taken can be undone', async () => {
    const { workspace, change, type, buffer } = await opened('one')
    type('x')
    await change('two')
    workspace.settle('a', buffer().savedText)
    expect([buffer().text, isDirty(buffer())]).toEqual(['two', false])
    workspace.travel('undo')
    expect(buffer()).toMatchObject({ text: 'xone', stamp: 'two', conflict: undefined })
  })

  test.each(['one', 'xone'])('to %s ends the conflict by itself', async (then) => {
    const { change, type, buffer } = await opened('one')
    type('x')
    await change('two')
    await change(then)
    expect(buffer()).toMatchObject({
      text: 'xone',
      savedText: then,
      stamp: then,
      conflict: undefined,
    })
  })

  test.each([
    ['a\nb\nC\n', 'x\na\nb\nC\n'],
    ['a\r\nb\r\nC\r\n', 'x\r\na\r\nb\r\nC\r\n'],
    ['y\na\nb\nc\n', undefined],
  ])('to %j merges as %j', async (theirs, merged) => {
    const { change, type, buffer } = await opened('a\nb\nc\n')
    type('x\n')
    await change('a first change')
    await change(theirs)
    expect(mergedText(buffer())).toBe(merged)
  })
})

describe('a recovered draft', () => {
  test('is unsaved, and undo gives the file', async () => {
    const { workspace, buffer } = over('\uFEFFone')
    await workspace.recover('a', { text: '\uFEFFmine', base: '\uFEFFone' })
    expect(buffer()).toMatchObject({ text: 'mine', savedText: 'one', conflict: undefined })
    workspace.travel('undo')
    expect([buffer().text, isDirty(buffer())]).toEqual(['one', false])
  })

  test.each(['two', null])('has a conflict if the file has become %s', async (now) => {
    const { workspace, buffer } = over(now)
    await workspace.recover('a', { text: 'mine', base: 'one' })
    expect(buffer()).toMatchObject({ text: 'mine', conflict: { stamp: now, baseText: undefined } })
  })

  test('is clean if the crash came just after its save', async () => {
    const { workspace, buffer } = over('mine')
    await workspace.recover('a', { text: 'mine', base: 'one' })
    expect([isDirty(buffer()), buffer().stamp, buffer().conflict]).toEqual([
      false,
      'mine',
      undefined,
    ])
  })
})
