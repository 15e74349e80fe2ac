import { test } from 'vitest'
import { atStart, expectMarked, manifest } from '#engine/pack/tests/rig'

const game = (quest, actions = '') => ({
  'game.json': manifest('"kits": ["kit.quests"]'),
  'quest.json': `[{"kind": "Item", "id": "item.gem"}, {"kind": "Quest", "reward": [{"item": "item.gem"}], ${quest}}]`,
  'rules.json': atStart(actions),
})

test('a quest that nothing starts, and a step that nothing finishes', () => {
  const quest = '"id": ⟦"quest.a"⟧, "steps": [{"id": ⟦"go"⟧, "text": "Go"}]'
  expectMarked(game(quest), [/quest.never_started/, /quest.never_finished/], 'L1')
})

test('actions count as ways to start and finish, and a reward as a way to obtain', () => {
  const actions =
    '{"action": "start_quest", "quest": "quest.a"}, {"action": "finish_step", "step": "go"}'
  expectMarked(game('"id": "quest.a", "steps": [{"id": "go", "text": "Go"}]', actions), [], 'L1')
})

test('a step named in an Expr is checked', () => {
  const quest = `"id": "quest.a", "steps": [{"id": "go", "text": "Go", "doneWhen": "at_step('⟦og⟧')"}]`
  expectMarked(game(quest), /og/)
})
