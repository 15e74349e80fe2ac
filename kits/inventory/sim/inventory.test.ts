import { describe, expect, test } from 'vitest'
import { compile, manifest } from '#engine/pack/tests/rig'
import { arch } from '../../core/shorthand'
import { boot, play } from '../../rig'
import { HANDS, held, problemsOf, read, refusalOf, TAP } from '../../use/shorthand'
import { hero, heroWith, meadow } from '../../world_tiles/shorthand'

const THINGS = [
  { kind: 'Item', id: 'item.log', name: 'Oak log', description: 'Heavy.', bulk: 3 },
  { kind: 'Item', id: 'item.sea_pearl', bulk: 0.1, stack: 4 },
  { kind: 'Item', id: 'item.saw', bulk: 0, tool: { verb: 'cut' } },
  arch('pile', { components: [{ component: 'pickup' }] }),
]

function start({ holds = [], entries = [{}], rolls = 1, pack = {}, seed = 1 } = {}) {
  const inventory = { component: 'inventory', capacity: 10, dropsAs: 'arch.pile', ...pack }
  const loot = { kind: 'LootTable', id: 'loot.test', entries, rolls }
  const documents = [...meadow(), ...hero([...HANDS, inventory], { holds }), ...THINGS, loot]
  return boot(documents, { ...heroWith('kit.inventory'), seed })
}

const logs = (count) => ({ item: 'item.log', count })
const give = (sim, item, count) => sim.stage({ action: 'give', target: 'player', item, count })
const dropLoot = (sim) =>
  sim.stage({ action: 'drop_loot', table: 'loot.test', arch: 'arch.pile', at: 'player.pos' })
const DROP = { command: 'drop', item: 'item.log' }

describe('carrying', () => {
  test('is limited by bulk and by stack, and a gift that does not fit gives nothing', () => {
    const sim = start({ holds: [logs(2)] })
    expect(() => give(sim, 'item.log', 2)).toThrow('Too heavy. Drop something first.')
    expect(() => give(sim, 'item.sea_pearl', 5)).toThrow('You cannot carry more than 4 sea pearl.')
    give(sim, 'item.log', 1)
    expect([held(sim), read(sim, 'player.bulk'), read(sim, 'player.bulk_max')]).toEqual([
      { 'item.log': 3 },
      9,
      10,
    ])
  })

  test('can be asked about beforehand', () => {
    const sim = start({ holds: [logs(2)] })
    const asked = ["'item.log', 1", "'item.log', 2", "'item.sea_pearl', 5", 'player.id, 1']
    expect(asked.map((args) => read(sim, `can_hold(player, ${args})`))).toEqual([
      true,
      false,
      false,
      false,
    ])
  })

  test('is not thrown by the rounding of tenths', () => {
    const sim = start({ pack: { capacity: 0.3 } })
    give(sim, 'item.sea_pearl', 3)
    expect(held(sim)).toEqual({ 'item.sea_pearl': 3 })
  })

  test('is listed for screens, with the tool in hand', () => {
    const sim = start({ holds: [logs(2), { item: 'item.saw' }] })
    expect(sim.rows('carried')).toMatchObject([
      { label: 'Oak log', detail: 'Heavy.', count: 2, command: DROP },
      { label: 'Saw', count: 1 },
    ])
    expect([read(sim, 'player.held_item'), read(sim, 'player.held_name')]).toEqual([
      'item.saw',
      'Saw',
    ])
  })
})

describe('things on the ground', () => {
  test('are dropped in one pile, which goes when it is picked up', () => {
    const sim = play(start({ holds: [logs(3)] }), 2, { commands: [DROP] })
    expect([held(sim), read(sim, "count('pile')")]).toEqual([{ 'item.log': 1 }, 1])
    expect(read(sim, 'player.use_hint')).toBe('Pick up 2 oak log')
    play(sim, 1, TAP)
    expect([held(sim), read(sim, "count('pile')")]).toEqual([{ 'item.log': 3 }, 0])
    expect(sim.message.text).toBe('Oak log +2 (3 in all)')
  })

  test('are picked up as far as there is room, and the rest stays', () => {
    const sim = start({ entries: [logs(5)] })
    dropLoot(sim)
    play(sim, 1, TAP)
    expect([held(sim), sim.message.text]).toEqual([
      { 'item.log': 3 },
      'You have no room for 2 oak log.',
    ])
    expect(refusalOf(sim, { command: 'use', target: 'pile.0' })).toBe(
      'Too heavy. Drop something first.',
    )
  })

  test('cannot be dropped without the item, or with nothing to hold it', () => {
    expect(refusalOf(start(), DROP)).toBe('You have none of that.')
    const bare = start({ holds: [logs(1)], pack: { dropsAs: undefined } })
    expect([refusalOf(bare, DROP), bare.rows('carried')[0].command]).toEqual([
      'You cannot put things down.',
      undefined,
    ])
  })

  test('are dropped and picked up by a tour', () => {
    const text = 'drop item.log; use arch.pile; await picked_up:item.log 0; drop item.saw'
    expect(problemsOf(start({ holds: [logs(1)] }), text)).toEqual([
      expect.stringMatching(/You have none of that/),
    ])
  })
})

describe('loot', () => {
  test('comes up by weight, and a roll may give nothing', () => {
    const entries = [
      { ...logs(2), weight: '1 + 2' },
      { weight: 1 },
      { item: 'item.saw', weight: 0 },
    ]
    const sim = start({ entries, rolls: 1000 })
    dropLoot(sim)
    const [[item, count], ...others] = sim.holdings.of(sim.entities.find('pile.0'))
    expect([item, others]).toEqual(['item.log', []])
    expect(Math.abs(count - 1500)).toBeLessThan(100)
  })

  test('leaves no empty pile', () => {
    const sim = start()
    dropLoot(sim)
    expect(read(sim, "count('pile')")).toBe(0)
  })

  test('that is given and does not fit changes nothing, not even the next roll', () => {
    const sim = start({ entries: [logs(2)] })
    const giveLoot = () => sim.stage({ action: 'give_loot', table: 'loot.test', target: 'player' })
    giveLoot()
    const before = sim.hash()
    expect(giveLoot).toThrow('Too heavy')
    expect([held(sim), sim.hash()]).toEqual([{ 'item.log': 2 }, before])
  })

  test('counts as a way to get an item, and must be left in a pickup', () => {
    const drop = { action: 'drop_loot', table: 'loot.a', arch: 'arch.rock', at: 'vec(1, 0, 1)' }
    const documents = [
      ...meadow(),
      THINGS[0],
      arch('rock'),
      { kind: 'LootTable', id: 'loot.a', entries: [logs(1)] },
      { kind: 'RuleSet', id: 'rules.a', rules: [{ id: 'a', on: 'game.start', do: [drop] }] },
    ]
    const files = {
      'game.json': manifest('"kits": ["kit.inventory"]'),
      'a.json': JSON.stringify(documents),
    }
    expect(compile(files, 'L1').diagnostics.map(({ code }) => code)).toEqual([
      'inventory.not_a_pickup',
    ])
  })
})
