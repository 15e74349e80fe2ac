import { expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { Scrubber } from '#engine/run/scrubber'
import { answerOf, Why } from '#engine/run/why/why'
import { Sim } from '#engine/sim/sim'
import { gameOfFiles, reloaded } from '#kits/rig'
import { templates } from './index'

const { starterFiles } = templates.find(({ id }) => id === 'tpl.adventure')
const game = gameOfFiles(starterFiles)

test('the errand can be finished at the hardest that its knobs allow', () => {
  const edits = Object.entries({ pocket_money: 0, oil_price: 8, walk_speed: 12 }).map(
    ([knob, value]) => ({ op: 'set', path: `knobs/${knob}/value`, value }),
  )
  const edit = JSON.stringify({ kind: 'Edit', id: 'edit.hard', target: 'tune.game', edits })
  const hard = gameOfFiles({ ...starterFiles, 'hard.json': edit })
  expect(play(hard, { kind: 'playtest', id: 'test.errand' })).toMatchObject({
    outcome: 'win',
    problems: [],
  })
})

test('it can be finished with a dialogue screen that stops the world', () => {
  const edits = [{ op: 'set', path: 'pauses', value: true }]
  const edit = JSON.stringify({ kind: 'Edit', id: 'edit.still', target: 'ui.dialogue', edits })
  const still = gameOfFiles({ ...starterFiles, 'still.json': edit })
  expect(play(still, { kind: 'playtest', id: 'test.errand' })).toMatchObject({
    outcome: 'win',
    problems: [],
  })
})

const TO_THE_KEY = `talk maud; choose help; watch
do {"action": "give", "target": "player", "item": "item.bun"}
talk pip; choose pay`

test('why a reward came goes back through the step and the choice to the command', () => {
  const { run } = play(game, { kind: 'tour', file: 'key.tour', text: TO_THE_KEY })
  const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
  scrubber.playback().playTo(run.steps)
  const key = { owner: 'player', name: 'item.key' }
  const { chain } = answerOf(new Why(scrubber).change(run.steps, key))
  expect(chain.map(({ title }) => title)).toEqual([
    'player.item.key went from 0 to 1',
    'finish_step',
    'node "terms" of dlg.pip',
    'The command answer {choice: pay}',
    "The player's input",
  ])
})

test('a save made in the last cutscene still ends the game, once an update has changed it', () => {
  const sim = new Sim(game, 1)
  sim.boot()
  sim.stage({ action: 'play_cutscene', sequence: 'homecoming' })
  const file = 'story/cutscenes.actions.json'
  const updated = gameOfFiles({
    ...starterFiles,
    [file]: starterFiles[file].replace('Ahoy', 'Hey'),
  })
  expect(reloaded(sim, updated).sim.outcome).toBe('win')
})
