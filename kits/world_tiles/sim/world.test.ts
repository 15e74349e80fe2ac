import { describe, expect, test } from 'vitest'
import { vec3 } from '#engine/base/vec3'
import { Scope } from '#engine/expr/value'
import { arch } from '../../core/shorthand'
import { boot, gameOf, reloaded } from '../../rig'
import { worldLayer } from '../layer'
import { isInSight } from '../nav/lines'
import { findPath } from '../nav/paths'
import { EAST_SEA, hero, heroWith, ledge, meadow, pass, ring } from '../shorthand'
import worldSim from './index'

const SETTING = heroWith('kit.world_tiles')
const start = (passes, ...more) => boot([...meadow(passes), ...hero([]), ...more], SETTING)
const read = (sim, src) => sim.look(src).read(new Scope())
const landOf = (sim) => sim.api(worldSim).land

describe('a new game', () => {
  test('stands the player on their place, and then what the passes spawn', () => {
    const crabs = pass('crabs', 'spawns', { arch: 'arch.crab', count: 2, where: { minLevel: 5 } })
    const sim = start([ledge(3), crabs], arch('crab'))
    expect(read(sim, 'player.pos')).toEqual(vec3(16.5, 2, 16.5))
    expect(read(sim, "place('middle') == player.pos")).toBe(true)
    expect(read(sim, "entity('crab.1').level")).toBe(7)
    expect(read(sim, "entity('crab.1').y")).toBe(3.5)
  })

  test('shares its world with every other of that seed, even after an edit', () => {
    const [one, edited] = [start([]), start([], arch('crab'))]
    expect(landOf(edited).terrain).toBe(landOf(one).terrain)
    expect(landOf(edited)).not.toBe(landOf(one))
  })

  test.each([
    ['ground_at(player)', 'grass'],
    ['ground_at(vec(28.5, 0, 3))', 'water'],
    ['ground_at(vec(-1, 0, 3))', ''],
    ['walkable(vec(28.5, 0, 3))', true],
    ['walkable(vec(29.5, 0, 3))', false],
    ['walkable(vec(5, 0, 32))', false],
    ['cover_at(player)', 0.9],
    ['cover_at(vec(3, 0, 3))', 0],
    ['cover_at(vec(1e300, 0, -1e300))', 0],
  ])('%s is %j', (src, value) => {
    expect(read(start([EAST_SEA, ring('bush', 1)]), src)).toBe(value)
  })

  test('count_near follows spawns and despawns within a tick', () => {
    const sim = start([], arch('crab'))
    const near = () => read(sim, "count_near('crab', player, 5)")
    sim.stage({
      action: 'spawn',
      arch: 'arch.crab',
      count: 4,
      at: 'player.pos + vec(2 * index, 9, 0)',
    })
    expect(near()).toBe(3)
    sim.stage({ action: 'despawn', target: "entity('crab.1')" })
    expect(near()).toBe(2)
  })
})

describe('what is taken from props', () => {
  const felled = () => {
    const sim = start([ring('post', 3)])
    const before = sim.snapshot()
    sim.api(worldSim).setTaken(0, 1)
    const { x, z } = landOf(sim).posOf(0)
    return { sim, before, isOpen: (other) => landOf(other).isWalkable(x, z) }
  }

  test('is state: it is saved, shown and undone by going back', () => {
    const { sim, before, isOpen } = felled()
    const { revision, stagesLeft } = sim.surface().layer(worldLayer)
    expect([isOpen(sim), isOpen(reloaded(sim).sim), stagesLeft[0]]).toEqual([true, true, 0])
    sim.restore(before)
    expect(isOpen(sim)).toBe(false)
    expect(sim.surface().layer(worldLayer).revision).not.toBe(revision)
  })

  test('comes back with restore_props, and leaves no trace', () => {
    const { sim, isOpen } = felled()
    sim.stage({ action: 'restore_props', prop: 'post' })
    expect(isOpen(sim)).toBe(false)
    expect(sim.hash()).toBe(start([ring('post', 3)]).hash())
  })

  test('is dropped, by name, when an edit takes the prop or the world away', () => {
    const { sim } = felled()
    const [gen, biome] = meadow()
    const under = (edited) => reloaded(sim, gameOf([edited, biome, ...hero([])], SETTING))
    expect(under(gen).dropped).toEqual([
      expect.stringMatching(/props that are no longer in gen.test/),
    ])
    const renamed = under({ ...gen, id: 'gen.other' })
    expect(renamed.dropped).toContain('the world gen.test')
    expect(read(renamed.sim, 'player.ground')).toBe('grass')
  })
})

describe('sight', () => {
  test('is stopped by the lip of a cliff, and not by a step', () => {
    const sees = (rise, z) =>
      isInSight(landOf(start([ledge(rise)])), vec3(5.5, 3, 12), vec3(5.5, 3 + rise / 2, z))
    expect([sees(1, 2), sees(6, 8.7), sees(6, 2)]).toEqual([true, true, false])
  })

  test('is stopped by a post, unless it passes beside it or above it', () => {
    const land = landOf(start([ring('post', 3)]))
    const { x, z } = land.posOf(0)
    const sees = (y, aside) => isInSight(land, vec3(x - 4, y, z + aside), vec3(x + 4, y, z + aside))
    expect([sees(3, 0), sees(3, 0.6), sees(6, 0)]).toEqual([false, true, true])
  })
})

describe('a path', () => {
  const from = { x: 16.5, z: 16.5 }

  test('is one leg over open ground', () => {
    const to = { x: 3.2, z: 29.9 }
    expect(findPath(landOf(start([])), from, to, { withinM: 0 })).toEqual({
      corners: [to],
      arrives: true,
    })
  })

  test('leads as near as it can to what is cut off', () => {
    const path = findPath(landOf(start([ledge(3)])), from, { x: 4.5, z: 8.5 }, { withinM: 2 })
    expect(path.arrives).toBe(false)
    expect(path.corners.at(-1)).toMatchObject({ x: 4.5, z: 9.5 })
  })

  test('finds the nearest prop by the walk, and none that is cut off', () => {
    const above = pass('above', 'scatter', { prop: 'bush', perMille: 1000, where: { minLevel: 5 } })
    const below = { ...ring('bush', 14), id: 'below' }
    expect(start([ledge(3), above]).subject('prop:bush')).toBeUndefined()
    expect(start([ledge(3), above, below]).subject('prop:bush').pos.y).toBe(2)
  })
})
