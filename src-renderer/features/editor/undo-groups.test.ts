import { expect, test } from 'vitest'
import { UndoGroups } from './undo-groups'

const put = (rangeOffset, text) => ({ rangeOffset, rangeLength: 0, text })
const cut = (rangeOffset, rangeLength = 1) => ({ rangeOffset, rangeLength, text: '' })

/** A letter for each action's group, where an action is a list of changes made in one go. */
async function grouped(...actions) {
  const groups = new UndoGroups()
  const ids = []
  for (const action of actions) {
    for (const change of [action].flat()) ids.push(groups.of([change]))
    await Promise.resolve()
  }
  const distinct = [...new Set(ids)]
  return ids.map((id) => 'abcdef'[distinct.indexOf(id)]).join('')
}

test.each([
  ['a word, until a space', [put(0, 'h'), put(1, 'i'), put(2, ' '), put(3, 'x')], 'aabb'],
  ['inside a pair that closed itself', [put(0, '""'), put(1, 'x')], 'aa'],
  ['not across a move of the cursor', [put(0, 'a'), put(9, 'b')], 'ab'],
  ['deletions, apart from typing', [put(4, 'a'), cut(4), cut(3), cut(3), put(3, 'b')], 'abbbc'],
  ['a paste by itself', [put(0, 'a'), put(1, 'pasted'), put(7, 'b')], 'abc'],
  ['a completion with its comma', [put(0, 'a'), [put(9, ','), put(11, '"bulk": 1')]], 'abb'],
])('one undo takes %s', async (_, actions, letters) => {
  expect(await grouped(...actions)).toBe(letters)
})
