import { describe, expect, test } from 'vitest'
import { Recorder } from '#engine/run/recorder'
import { NO_INPUT } from '#engine/sim/input-frame'
import { gameOfFiles } from '#kits/rig'
import worldSim from '#kits/world_tiles/sim/index'
import { centreOf } from '#kits/world_tiles/terrain'
import { readPack } from '../../services/pack/read-pack'
import { faultReport, soak } from './soak'
import { Watchdog } from './watchdog'

const game = gameOfFiles(await readPack('samples/larkmead'))

/** A watched game that has passed its first second, for a test to break. */
function watched() {
  const recorder = new Recorder(game)
  const { counts } = new Watchdog(recorder)
  const step = (ticks = 1, input = {}) => {
    for (let left = ticks; left > 0; left--) recorder.step({ ...NO_INPUT, ...input })
  }
  recorder.boot(1)
  step(60)
  return { recorder, sim: recorder.sim, step, counts }
}

describe('nothing is NaN', () => {
  test('in a column', () => {
    const { sim, step } = watched()
    sim.events.tap('game.tick', () => sim.entities.y.set(sim.player, NaN))
    expect(step).toThrow("player's y is NaN.")
  })

  test('deep in a value', () => {
    const { sim, step } = watched()
    sim.store.columns.get('holds').plain.set(sim.player, { 'item.bun': Infinity })
    expect(step).toThrow("player's holds/item.bun is Infinity.")
  })

  test('in an event', () => {
    const { sim } = watched()
    expect(() => sim.events.emit('clock.hour', { hour: NaN })).toThrow('clock.hour/hour is NaN.')
  })
})

describe('no body is', () => {
  test('in a wall', () => {
    const { sim, step } = watched()
    const world = sim.api(worldSim)
    const { terrain } = world.scene('map.cottage').land
    const { x, z } = centreOf(terrain, terrain.walls.findIndex(Boolean))
    world.put(sim.player, x, z, 'map.cottage')
    expect(step).toThrow(/^player is in a wall.* of map.cottage/)
  })

  test('in a prop', () => {
    const { sim, step } = watched()
    const world = sim.api(worldSim)
    const { x, z } = world.land.posOf(world.land.terrain.propAt[world.land.blocked.indexOf(1)])
    sim.events.tap('game.tick', () => world.put(sim.player, x, z))
    expect(step).toThrow('player is in the prop')
  })
})

describe('no item comes from nowhere', () => {
  test('though an author may give one', () => {
    const { recorder, sim, step } = watched()
    recorder.stage({ action: 'give', target: 'player', item: 'item.bun', count: 2 })
    step()
    sim.holdings.give(sim.player, 'item.bun', 1)
    expect(step).toThrow('1 of item.bun came from nowhere.')
  })

  test('nor from a purchase that is not paid for', () => {
    const { recorder, sim, step } = watched()
    recorder.stage({ action: 'give', target: 'player', item: 'item.copper', count: 5 })
    const shop = game.bundle.documents.find(({ kind }) => kind === 'Shop')
    sim.holdings.give(sim.player, 'item.bun', 1)
    sim.events.emit('shop.bought', { shop: shop.id, item: 'item.bun', price: 3 })
    expect(step).toThrow('3 of item.copper came from nowhere.')
  })
})

test('a refused command changes nothing', () => {
  const { sim, step } = watched()
  const buy = () => step(1, { commands: [{ command: 'buy', item: 'item.bun' }] })
  buy()
  sim.events.tap('command.refused', () => sim.entities.facing.set(sim.player, 1))
  expect(buy).toThrow('{"command":"buy","item":"item.bun"} was refused, and changed the state.')
})

test('a game that is saved and loaded goes on alike, unless it keeps state undeclared', () => {
  const { sim, step, counts } = watched()
  while (!counts.has('reload')) step()
  step(60)
  let undeclared = 0
  sim.events.tap('game.tick', () => sim.entities.y.set(sim.player, ++undeclared))
  expect(() => step(2000)).toThrow(/^Saved and loaded at tick \d+, the game has another state/)
})

test('a round is settled by its seed, which a failure gives in a command', () => {
  const [once, again, other] = [2, 2, 3].map((seed) => soak(game, seed, 200).run)
  expect(again).toEqual(once)
  expect(other.frames).not.toEqual(once.frames)
  expect(faultReport('samples/larkmead', 2, 'It broke.')).toContain(
    'npm run soak -- samples/larkmead --seed 2',
  )
})
