import { test } from 'vitest'
import { atStart, expectMarked, manifest } from '#engine/pack/tests/rig'
import { meadow } from '../world_tiles/shorthand'

const START = '{"action": "start_dialogue", "dialogue": "dlg.a", "with": "player"}'
const SCREEN = `{"kind": "Screen", "id": "ui.talk", "openWhile": "game.talking", "widgets": [
  {"id": "next", "widget": {"type": "button", "text": "On", "effect": {"type": "command", "command": "next_line"}}}]}`

const game = (nodes, { id = '"dlg.a"', start = START, screen = SCREEN } = {}) => ({
  'game.json': manifest('"kits": ["kit.dialogue"]'),
  'world.json': JSON.stringify(meadow()),
  'rules.json': atStart(start),
  'screen.json': screen,
  'talk.json': `{"kind": "Dialogue", "id": ${id}, "start": "a", "nodes": [${nodes}]}`,
})

test('a part that nothing leads to is told once, at its way in', () => {
  const nodes = '{"id": "a"}, {"id": "c"}, {"id": ⟦"b"⟧, "to": "c"}'
  expectMarked(game(nodes), /dialogue.unreachable: .* the node b/, 'L1')
})

test('`to` is no way on from a node with a choice that must be made', () => {
  const nodes = (more, b) =>
    `{"id": "a", "choices": [{"id": "x", "text": "X"${more}}], "to": "b"}, {"id": ${b}}`
  expectMarked(game(nodes('', '⟦"b"⟧')), /dialogue.unreachable/, 'L1')
  expectMarked(game(nodes(', "once": true', '"b"')), [], 'L1')
})

test('a loop with no way out', () => {
  const nodes = `{"id": "a", "choices": [{"id": "x", "text": "X", "to": "b"}, {"id": "y", "text": "Y"}]},
    {"id": ⟦"b"⟧, "lines": ["Again."], "to": "b"}`
  expectMarked(game(nodes), /dialogue.endless: From the node b/, 'L1')
})

test('one that nothing starts, and one that nothing shows', () => {
  expectMarked(game('{"id": "a"}', { id: '⟦"dlg.a"⟧', start: '' }), /never_started/, 'L1')
  const start = START.replace('"start_dialogue"', '⟦$&⟧')
  expectMarked(game('{"id": "a"}', { start, screen: '[]' }), /dialogue.no_screen/, 'L1')
})

test('nodes and the Exprs in lines are checked like any other', () => {
  const nodes = '{"id": "a", "lines": ["Hi, {self.⟦nmae⟧}."], "to": ⟦"bb"⟧}, {"id": "b"}'
  expectMarked(game(nodes), [/nmae/, /no node "bb"/])
})
