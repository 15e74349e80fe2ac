import { describe, expect, test } from 'vitest'
import { Scrubber } from '#engine/run/scrubber'
import { answerOf, Why } from '#engine/run/why/why'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, addVar, arch, at, ruleSet, spawn, tell, vars } from '../../core/shorthand'
import { body, feels } from '../../motion/shorthand'
import { boot, firstDrift, gameOf, play, told } from '../../rig'
import { read } from '../../use/shorthand'
import { estate, startingIn, toured } from '../shorthand'

const { manifest } = startingIn('map.yard')
const IN_YARD = { manifest: { ...manifest, kits: [...manifest.kits, 'kit.motion'] } }
const CHEST = { id: 'chest', arch: 'arch.chest', at: [1, 5], holds: { 'item.key': 1 } }
const CAT = { id: 'cat', arch: 'arch.cat', at: [7, 5] }
const RESET = act('reset_scene')

const problemsIn = (documents, text) =>
  toured(gameOf(documents, IN_YARD), text).problems.map(({ message }) => message)

test('it brings back entities, ground and locks, and leaves the player be', () => {
  const documents = estate({ front: { key: 'item.key' }, yard: { entities: [CHEST, CAT] } })
  const tour = `use chest
    do {"action": "despawn", "target": "entity('cat')"}
    do {"action": "set_ground", "at": "place('start')", "ground": "'mud' if true else 'grass'"}
    enter front
    assert (ground_at(place('start')) == 'mud')
    do {"action": "reset_scene", "scene": "map.yard"}
    assert (exists('cat') and entity('chest').item_count == 1 and is_locked('front'))
    assert (ground_at(place('start')) == 'grass' and game.scene == 'map.hall')`
  expect(problemsIn(documents, tour)).toEqual([])
})

test('it can leave the locks open, and those with a tag as they are', () => {
  const entities = [CHEST, CAT].map((entity) => ({ ...entity, tags: ['once'] }))
  const documents = estate({ front: { key: 'item.key' }, yard: { entities } })
  const tour = `use chest
    do {"action": "despawn", "target": "entity('cat')"}
    enter front
    do {"action": "reset_scene", "scene": "map.yard", "except": "once", "relock": false}
    assert (not exists('cat') and entity('chest').item_count == 0 and not is_locked('front'))`
  expect(problemsIn(documents, tour)).toEqual([])
})

const weigh = (value) => [
  act('add_stat', { target: "entity('gate')", stat: 'weights', value }),
  addVar('down', value),
]
const PARTS = [
  vars({ down: 0 }, [{ id: 'weights' }]),
  arch('gate'),
  arch('crate', { components: [body(0.4), feels()] }),
  arch('plate', { components: [body(0.2), feels('crate')] }),
]
const GATE = { id: 'gate', arch: 'arch.gate', at: [1, 1] }
const PLATE = { id: 'plate', arch: 'arch.plate', at: [7, 3] }
const crateAt = (...spot) => ({ id: 'crate', arch: 'arch.crate', at: spot })
const BY_TOUCH = [
  { on: 'touch.enter', for: 'plate', do: weigh(1) },
  { on: 'touch.exit', for: 'plate', do: weigh(-1) },
]
const pad = (more) => ({ id: 'pad', at: [7, 3], ...more })
const PLATES = {
  'a plate': { entities: [PLATE], rules: BY_TOUCH },
  'an area': { areas: [pad({ onEnter: weigh(1), onExit: weigh(-1) })] },
  "an area's rules": {
    areas: [pad()],
    rules: [
      { on: 'area.enter', do: weigh(1) },
      { on: 'area.exit', do: weigh(-1) },
    ],
  },
}
const weights = (sim) => [read(sim, "entity('gate').weights"), sim.vars().down, sim.problems]
const onPlate = (id) => act('move_to', { target: `entity('${id}')`, at: 'vec(7.5, 0, 3.5)' })

describe.each(Object.entries(PLATES))('what %s counts', (_, { entities = [], areas, rules }) => {
  const start = (yard, hall = []) =>
    boot(
      [
        ...estate({ yard: { entities: yard, areas }, hall: { entities: hall } }),
        ...PARTS,
        ruleSet(rules ?? []),
      ],
      IN_YARD,
    )
  const room = [crateAt(2, 4), ...entities]

  test.each([
    ['listed first', [GATE, ...room], []],
    ['listed last', [GATE, ...room].toReversed(), []],
    ['in another scene', room, [GATE]],
    ['in another scene, listed the other way', room.toReversed(), [GATE]],
  ])('is 0 again, for a gate that is %s', (__, yard, hall) => {
    const sim = start(yard, hall)
    sim.stage(onPlate('crate'))
    expect(weights(play(sim, 1))).toEqual([1, 1, []])
    sim.stage(RESET)
    expect(weights(play(sim, 2))).toEqual([0, 0, []])
  })

  test('is 0 again, though the crate went just before', () => {
    const sim = start([GATE, ...room])
    sim.stage(onPlate('crate'))
    const gone = act('despawn', { target: "entity('crate')" })
    play(sim, 1).stage(act('if', { when: true, then: [gone, RESET] }))
    expect(weights(play(sim, 2))).toEqual([0, 0, []])
  })

  test.each([
    ['a key', [{ on: 'input.pressed', do: [RESET] }], []],
    ['a trap listed first', [], [pad({ id: 'trap', for: 'crate', onEnter: [RESET] })]],
  ])('is 0 again, though %s resets it as the crate arrives', (__, more, traps) => {
    const yard = { entities: [GATE, ...room], areas: [...traps, ...(areas ?? [])] }
    const sim = boot([...estate({ yard }), ...PARTS, ruleSet([...more, ...(rules ?? [])])], IN_YARD)
    sim.stage(onPlate('crate'))
    play(sim, 1, { pressed: ['use'] })
    expect([...weights(play(sim, 2)), read(sim, "entity('crate').x")]).toEqual([0, 0, [], 2.5])
  })

  test('is 1 again, where the crate starts on it', () => {
    const sim = play(start([GATE, crateAt(7, 3), ...entities]), 1)
    sim.stage(RESET)
    expect(weights(play(sim, 2))).toEqual([1, 1, []])
  })
})

describe('the player', () => {
  const start = (area) =>
    boot([...estate({ yard: { entities: [GATE], areas: [pad(area)] } }), ...PARTS], IN_YARD)

  test('leaves an area for the old scene, and enters it for the new', () => {
    const sim = start({ onEnter: weigh(1), onExit: weigh(-1) })
    sim.stage(onPlate('player'))
    play(sim, 1).stage(RESET)
    expect(weights(sim)).toEqual([0, 0, []])
    expect(weights(play(sim, 1))).toEqual([1, 1, []])
  })

  test.each([
    [{ onEnter: [RESET] }, []],
    [{}, [{ on: 'area.enter', where: "event.area == 'trap'", do: [RESET] }]],
  ])('sets off a trap once, and is counted once by an area beside it: %#', (trap, rules) => {
    const areas = [pad({ id: 'trap', ...trap }), pad({ onEnter: weigh(1), onExit: weigh(-1) })]
    const all = ruleSet([...rules, { on: 'scene.reset', do: [tell('reset')] }])
    const sim = boot([...estate({ yard: { entities: [GATE], areas } }), ...PARTS, all], IN_YARD)
    sim.stage(onPlate('player'))
    expect([told(sim, 5), weights(sim)]).toEqual([['1 reset'], [1, 1, []]])
  })
})

describe('the rules that it sets off', () => {
  const documents = (...rules) => [
    ...estate({ yard: { entities: [GATE, crateAt(7, 3), PLATE] } }),
    ...PARTS,
    ruleSet(rules),
  ]

  test('take nobody for dead, and leave nothing behind', () => {
    const drop = [spawn('cat', { at: 'self' })]
    const rules = [
      { on: 'entity.despawned', do: [tell('died')] },
      { on: 'touch.exit', do: [...drop, tell('dropped')] },
    ]
    const sim = boot(documents(...rules, at(2, RESET)), IN_YARD)
    expect([told(sim, 3), read(sim, "count('cat')")]).toEqual([['2 dropped'], 0])
  })

  test('run once, before the rest of the list, and cannot reset it again', () => {
    const rules = [
      at(2, act('move_to', { target: "entity('crate')", at: 'player' })),
      at(2, spawn('crate', { at: "entity('plate')" })),
      { on: 'touch.exit', for: 'plate', do: [RESET, tell('{other.id} left')] },
      { on: 'scene.reset', do: [tell('reset')] },
    ]
    const sim = boot(documents(...rules), IN_YARD)
    expect(told(sim, 3)).toEqual(['3 crate.0 left', '3 crate left', '3 reset'])
  })

  test.each(['machine', 'sequence'])('run in the middle of a %s, which goes on', (by) => {
    const steps = [
      { waitFrames: 2 },
      { ...RESET, args: {} },
      { action: 'show_message', args: { text: 'after' } },
    ]
    const sequences = [{ name: 'again', steps }]
    const machine = {
      kind: 'StateMachine',
      id: 'sm.clock',
      initial: 'before',
      states: [{ id: 'before' }, { id: 'after', onEnter: [RESET, tell('after')] }],
      transitions: [{ from: 'before', to: 'after', when: 'game.tick == 2' }],
    }
    const begin =
      by === 'machine'
        ? spawn('clock', { at: "place('hoard')" })
        : act('run_sequence', { sequence: 'again' })
    const start = () =>
      boot(
        [
          ...documents(...BY_TOUCH, at(0, begin), { on: 'touch.exit', do: [tell('left')] }),
          machine,
          arch('clock', { components: [{ component: 'brain_fsm', machine: 'sm.clock' }] }),
        ],
        { ...IN_YARD, files: { 'actions.json': JSON.stringify({ version: 1, sequences }) } },
      )
    const sim = start()
    expect([told(sim, 4), weights(sim)]).toEqual([
      ['2 left', '2 after'],
      [1, 1, []],
    ])
    expect(firstDrift(start(), Array(5).fill(NO_INPUT))).toBeUndefined()
  })

  test('save, load and answer why like any other', () => {
    const rules = [...BY_TOUCH, at(3, RESET)]
    const frames = Array.from({ length: 6 }, () => NO_INPUT)
    expect(firstDrift(boot(documents(...rules), IN_YARD), frames)).toBeUndefined()
    const game = gameOf(documents(...rules), IN_YARD)
    const { run } = toured(game, 'until (game.tick == 3) 1')
    const scrubber = new Scrubber(run, new Map([[run.bundle, game]]))
    scrubber.playback().playTo(run.steps)
    const { chain } = answerOf(new Why(scrubber).change(run.steps, { name: 'down' }))
    expect(chain.map(({ title }) => title).join(' < ')).toMatch(/touch.exit.* < reset_scene < /)
  })
})
