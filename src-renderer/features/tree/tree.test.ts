import { expect, test } from 'vitest'
import { applyEdits } from '../../state/workspace/text-edit'
import { freshIds } from './fresh-ids'
import { copyPath, treeRows } from './rows'

const entries = [
  '../lib/',
  '../lib/pack.json',
  'Zoo.json',
  'ant.json',
  'game.json',
  'b/',
  'b/c/',
  'b/c/d.tour',
].map((path) => ({ path: path.replace(/\/$/, ''), type: path.endsWith('/') ? 'folder' : 'file' }))
const outline = (isOpen) => treeRows(entries, isOpen).map(({ level, name }) => `${level} ${name}`)

test('the manifest comes first, then folders, files, and library packs', () => {
  expect(outline(() => true)).toEqual([
    '1 game.json',
    '1 b',
    '2 c',
    '3 d.tour',
    '1 ant.json',
    '1 Zoo.json',
    '1 ../lib',
    '2 pack.json',
  ])
})

test('a closed folder hides all that is in it', () => {
  expect(outline((folder) => folder === 'b/c')).toEqual([
    '1 game.json',
    '1 b',
    '1 ant.json',
    '1 Zoo.json',
    '1 ../lib',
  ])
})

test.each([
  ['ant.json', 'ant-copy-2.json'],
  ['v1.2/intro.actions.json', 'v1.2/intro-copy.actions.json'],
  ['actions.json', 'actions-copy.actions.json'],
  ['../lib/rules', '../lib/rules-copy'],
])('a copy of %s is %s', (path, copy) => {
  expect(copyPath(path, (taken) => taken === 'ant-copy.json')).toBe(copy)
})

test('the documents of a copy get ids that are free, and nothing else changes', () => {
  const text =
    '// wolves\n[{"id": "arch.wolf", "states": [{"id": "a"}]}, {"id": "arch.wolf_2"}, {"id": 3},]'
  const edits = freshIds(text, (id) => id === 'arch.wolf_2')
  expect(applyEdits(text, edits).text).toBe(
    '// wolves\n[{"id": "arch.wolf_3", "states": [{"id": "a"}]}, {"id": "arch.wolf_4"}, {"id": 3},]',
  )
})
