import { expect, test } from 'vitest'
import { Scrubber } from '#engine/run/scrubber'
import { answerOf, Why } from '#engine/run/why/why'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, addVar, at, ruleSet, tell, vars } from '../../core/shorthand'
import { boot, firstDrift, gameOf, play, reloaded, told } from '../../rig'
import { held, read } from '../../use/shorthand'
import { estate, startingIn, toured } from '../shorthand'

const IN_YARD = startingIn('map.yard')
const NORTH = { move: [0, -1] }
const CHEST = { id: 'chest', arch: 'arch.chest', at: [1, 5], holds: { 'item.key': 1 } }
const CAT = { id: 'cat', arch: 'arch.cat', at: [7, 5] }

const problemsIn = (documents, text) =>
  toured(gameOf(documents, IN_YARD), text).problems.map(({ message }) => message)

test('walking into a door leads out of its twin, facing away from it', () => {
  const sim = boot(estate(), IN_YARD)
  while (sim.scene.value === 'map.yard' && sim.tick < 120) play(sim, 1, NORTH)
  expect(read(sim, 'player.pos')).toMatchObject({ x: 2.5, z: 3.5 })
  expect(sim.entities.facing.get(sim.player)).toBeCloseTo(-Math.PI / 2)
  expect(sim.events.emitted.map(({ id }) => id)).toEqual(
    expect.arrayContaining(['door.passed', 'scene.entered']),
  )
  expect(sim.surface().daylight).toMatchObject({ nightfall: 0.5, indoors: true })
})

test('a house fills its square, bar its doorway', () => {
  const sim = boot(estate({ yard: { places: [{ id: 'start', at: [3, 5] }] } }), IN_YARD)
  expect(read(play(sim, 200, NORTH), 'player.pos')).toMatchObject({
    x: 3.5,
    z: expect.closeTo(3.3),
  })
})

test('a locked door refuses once for each try, spends its key once, and stays open', () => {
  const documents = estate({ front: { key: 'item.key' }, yard: { entities: [CHEST] } })
  const sim = boot(documents, IN_YARD)
  const refusals = Array.from({ length: 200 }, () => told(play(sim, 1, NORTH))).flat()
  expect(refusals).toEqual([expect.stringContaining('It is locked.')])
  expect(problemsIn(documents, 'enter front')).toEqual([
    expect.stringContaining('The door "front" will not open: It is locked.'),
  ])
  const tour = `try_door front
    await barred:front 1
    use chest
    assert (is_locked('front') and player.item_count == 1)
    enter front
    assert (not is_locked('front') and player.item_count == 0)
    enter back
    enter front
    assert (game.scene == 'map.hall')`
  expect(problemsIn(documents, tour)).toEqual([])
})

test("a door's `when` bars it, and its entity can be used to go through", () => {
  const front = { when: 'var.open', otherwise: 'Not yet.', arch: 'arch.door' }
  const documents = [
    ...estate({ front }),
    vars({ open: false }),
    { kind: 'Archetype', id: 'arch.door' },
  ]
  expect(problemsIn(documents, 'use door.front')).toEqual([expect.stringContaining('Not yet.')])
  const opened = 'do {"action": "set_var", "var": "open", "value": true}\nuse door.front'
  expect(problemsIn(documents, `${opened}\nassert (game.scene == 'map.hall')`)).toEqual([])
})

test('a scene keeps its state while the player is away, and its walkers wait', () => {
  const cat = {
    ...CAT,
    route: [
      [7, 0],
      [7, 5],
    ],
  }
  const documents = [...estate({ yard: { entities: [CHEST, cat] } }), vars({ z: 0 })]
  const tour = `use chest
    goto place:hoard
    do {"action": "set_var", "var": "z", "value": "entity('cat').z"}
    wait 3
    assert (game.scene == 'map.vault' and entity('cat').z == var.z and var.z < 5)
    goto chest
    wait 1
    assert (entity('chest').item_count == 0 and entity('cat').z != var.z)`
  expect(problemsIn(documents, tour)).toEqual([])
})

const fetching = (more = {}) => {
  const walk = {
    action: 'walk_to',
    args: { target: { actor: 'cat' }, at: "place('hoard')", wait: true },
  }
  const steps = [walk, { action: 'show_message', args: { text: "{entity('cat').scene}" } }]
  const sequences = [{ name: 'fetch', onRepeat: 'ignore', steps }]
  return boot(
    [
      ...estate({ yard: { entities: [CAT] }, ...more }),
      ruleSet([at(1, act('run_sequence', { sequence: 'fetch' }))]),
    ],
    { ...IN_YARD, files: { 'actions.json': JSON.stringify({ version: 1, sequences }) } },
  )
}

test('walk_to crosses doors out of sight, and a sequence waits for the arrival', () => {
  const sim = fetching()
  expect(told(sim, 400)).toEqual([expect.stringMatching(/^\d{3} map.vault$/)])
  expect(read(sim, "dist(entity('cat'), place('hoard'))")).toBeLessThan(0.31)
  expect(sim.scene.value).toBe('map.yard')
})

test('walk_to fails where the only way is locked', () => {
  const sim = play(fetching({ down: { key: 'item.key' } }), 5)
  expect(read(sim, "entity('cat').move.going")).toBe(false)
  expect(sim.warnings.list.map(({ code }) => code)).toEqual(['move.no_way'])
})

test('a save at any tick goes on alike, through doors, locks and journeys', () => {
  const sim = fetching({ front: { key: 'item.key' } })
  for (const id of ['player', 'cat']) sim.holdings.set(sim.entities.find(id), 'item.key', 1)
  const frames = Array.from({ length: 260 }, () => ({ ...NO_INPUT, ...NORTH }))
  expect(firstDrift(sim, frames, 3)).toBeUndefined()
  expect([sim.scene.value, held(sim)]).toEqual(['map.vault', {}])
})

test('scrubbing goes back through a door, and why leads from a rule to the door', () => {
  const count = ruleSet([{ on: 'scene.entered', do: [addVar('rooms'), tell('In.')] }])
  const game = gameOf([...estate(), vars({ rooms: 0 }), count], IN_YARD)
  const { run, stateHash } = toured(game, 'goto place:hoard')
  const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
  scrubber.playback().playTo(run.steps)
  const playback = scrubber.playback()
  const sceneAt = (step) => (playback.seek(step), playback.sim.surface().scene)
  expect([run.steps, 5, 70, run.steps].map(sceneAt)).toEqual(
    ['vault', 'yard', 'hall', 'vault'].map((id) => `map.${id}`),
  )
  expect(playback.sim.hash()).toBe(stateHash)
  const { chain } = answerOf(new Why(scrubber).change(run.steps, { name: 'rooms' }))
  expect(chain.map(({ title }) => title).join('\n')).toMatch(/scene.entered[^]*doors/)
})

test('a save follows edits to a Map, and leaves a scene that is gone', () => {
  const sim = play(boot(estate({ yard: { entities: [CHEST, CAT] } }), IN_YARD), 70, NORTH)
  sim.holdings.take(sim.entities.find('chest'), 'item.key', 1)
  const entities = [
    { ...CHEST, at: [2, 6] },
    { ...CAT, id: 'kitten' },
  ]
  const edited = reloaded(sim, gameOf(estate({ yard: { entities } }), IN_YARD))
  expect(edited.dropped).toEqual([expect.stringContaining('cat, which is no longer in its Map')])
  expect(read(edited.sim, "entity('chest').x == 2.5 and entity('chest').item_count == 0")).toBe(
    true,
  )
  expect(read(edited.sim, "exists('kitten') and game.scene == 'map.hall'")).toBe(true)

  const yardAlone = estate({ front: { to: undefined } }).filter(({ id }) => !/hall|vault/.test(id))
  const { sim: moved, dropped } = reloaded(sim, gameOf(yardAlone, IN_YARD))
  expect(dropped.join()).toContain('map.hall')
  expect(read(moved, "game.scene == 'map.yard' and walkable(player)")).toBe(true)
})
