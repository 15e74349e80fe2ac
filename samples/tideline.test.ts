import { expect, test } from 'vitest'
import { play } from '#engine/run/playthrough'
import { gameOfFiles } from '#kits/rig'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'

const files = await readPack('samples/tideline')
const game = gameOfFiles(files)
const tour = (text) => play(game, { kind: 'tour', file: 'test.tour', text })

test('it has no problem of shape or meaning', () => {
  expect(createCompiler().compile(files, { level: 'L1' }).diagnostics).toEqual([])
})

test.each(['test.proof', 'test.win'])('%s passes', (id) => {
  expect(play(game, { kind: 'playtest', id }).problems).toEqual([])
})

test('a fire that is fed sees the wanderer through the night, and then goes out', () => {
  const { problems } = tour(`
    gather driftwood until (holds(player, 'item.driftwood') == 6)
    hour 18.5
    make rcp.campfire
    repeat 3 { use arch.campfire }
    await dawn 200
    assert (player.health == 10 and player.warmth == 100)
    await (count('fire') == 0) 60`)
  expect(problems).toEqual([])
})

test('the goal moves on for a player who does things out of turn', () => {
  const gifts = ['axe', 'mirror'].map(
    (item) => `do {"action": "give", "target": "player", "item": "item.${item}"}`,
  )
  expect(tour(`${gifts.join('\n')}\nwait 0.1`).vars.goal).toMatch(/timber/)
})
