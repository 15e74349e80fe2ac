// A crowd is searched in other ways than a few are: by an index, with the wide and the fast apart.
import { expect, test } from 'vitest'
import { act, arch, spawn } from '../../core/shorthand'
import { boot, play } from '../../rig'
import { hero, heroWith, meadow } from '../../world_tiles/shorthand'
import { body, feels, motion, put, thing, touches } from '../shorthand'

const start = (...things) => boot([...meadow(), ...hero([]), ...things], heroWith('kit.motion'))

const RADII = { shot: 0.1, bolt: 0.1, bat: 0.3, ogre: 1.5 }
const flier = (slug, speedMps, tags, felt) =>
  arch(slug, {
    tags,
    components: [body(RADII[slug]), motion({ speedMps, atWall: 'pass' }), feels(...felt)],
  })
const FLIERS = [
  flier('shot', 12, ['shot'], ['foe', 'winged']),
  flier('bolt', 90, ['foe'], []),
  flier('bat', 3, ['foe', 'winged'], []),
  flier('ogre', 1, ['foe'], []),
]

/** How near two came in one tick, each going straight. */
function gapM([a, b], before, after) {
  const [x, z] = ['x', 'z'].map((axis) => before[a][axis] - before[b][axis])
  const [east, south] = [after[a].x - after[b].x - x, after[a].z - after[b].z - z]
  const share = Math.min(1, Math.max(0, -(x * east + z * south) / (east ** 2 + south ** 2)))
  const [first, second] = [a, b].map((id) => RADII[id.split('.')[0]])
  return Math.hypot(x + east * share, z + south * share) - first - second
}

test.each([
  { shot: 60, bat: 80, ogre: 0, bolt: 0 },
  { shot: 60, bat: 80, ogre: 3, bolt: 4 },
  { shot: 60, bat: 80, ogre: 9, bolt: 9 },
  { shot: 60, bat: 5, ogre: 2, bolt: 0 },
  { shot: 6, bat: 300, ogre: 2, bolt: 2 },
])('shots meet just the foes that they come near, once each: %o', (counts) => {
  const sim = start(...FLIERS)
  const scattered = { at: 'vec(10 + random() * 12, 0, 10 + random() * 12)', facing: 'random() * 7' }
  for (const [slug, count] of Object.entries(counts))
    sim.stage(spawn(slug, { count, ...scattered }))
  const { entities } = sim
  const idsOf = (tag) => entities.tagged(tag).slots.map((entity) => entities.id.get(entity))
  const places = () =>
    Object.fromEntries(
      entities.all.slots.map((each) => [entities.id.get(each), entities.pos(each)]),
    )
  let waiting = idsOf('shot').flatMap((shot) => idsOf('foe').map((foe) => [shot, foe]))
  const pairs = waiting.length
  for (let tick = 0; tick < 20; tick++) {
    const before = places()
    const enters = touches(sim, 1).filter((words) => words.startsWith('enter'))
    const after = places()
    const meets = (pair) => gapM(pair, before, after) <= 0.02
    const expected = waiting.filter(meets).map((pair) => `enter ${pair.join(' ')}`)
    expect(enters.sort()).toEqual(expected.sort())
    waiting = waiting.filter((pair) => !meets(pair))
  }
  expect(pairs - waiting.length).toBeGreaterThan(10)
})

test.each([0, 12])(
  'a wide body stops others from when it comes until it goes, beside %i more',
  (count) => {
    const walker = thing('walker', body(0.3, true), motion({ speedMps: 3 }))
    const sim = start(walker, thing('boulder', body(2, true)))
    sim.stage(spawn('boulder', { count, at: 'vec(28, 0, 28)' }))
    const entity = put(sim, 'walker', 4, 8)
    play(sim, 10)
    put(sim, 'boulder', 8, 8)
    const apartM = sim.look("dist(entity('walker'), entity('boulder'))")
    const nearestM = Math.min(...Array.from({ length: 30 }, () => apartM.of(play(sim, 1).player)))
    expect(nearestM).toBeCloseTo(2.3, 1)
    const stoppedAt = sim.entities.pos(entity)
    sim.stage(act('despawn', { target: "entity('boulder')" }))
    play(sim, 60)
    expect(sim.entities.x.get(entity)).toBeCloseTo(stoppedAt.x + 3)
    expect(sim.entities.z.get(entity)).toBe(stoppedAt.z)
  },
)
