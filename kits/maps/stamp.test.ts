import { expect, test } from 'vitest'
import { gameOf, boot } from '../rig'
import { read } from '../use/shorthand'
import { meadow, pass, ring } from '../world_tiles/shorthand'
import { BIOME, CAST, room, startingIn, toured } from './shorthand'

const IN_WORLD = startingIn('gen.test', 'middle')

const world = (camp, ...passes) => [
  meadow([...passes, pass('camp', 'stamp', { map: 'map.camp', at: 'middle' })])[0],
  BIOME,
  ...CAST,
  room('camp', [' ,,, ', ',,,,,', ',,,,,', ',,,,,', ' ,,, '], camp),
]

test('a stamp brings its tiles and entities, uproots what was there, and leaves its gaps alone', () => {
  const entities = [{ id: 'cat', arch: 'arch.cat', at: [3, 2] }]
  const sim = boot(world({ entities }, ring('post', 2, 2)), IN_WORLD)
  expect(read(sim, "entity('cat').pos")).toMatchObject({ x: 17.5, z: 16.5 })
  const groundAt = (x, z) => read(sim, `ground_at(vec(${x}, 0, ${z}))`)
  expect([groundAt(14.5, 14.5), groundAt(15.5, 14.5)]).toEqual(['grass', 'mud'])
  expect(sim.subject('prop:post')).toBeUndefined()
})

test('the land is sloped up to a high stamp, and its door leads to a scene and back', () => {
  const camp = {
    heights: Array.from({ length: 5 }, () => '33333'),
    doors: [{ id: 'hatch', at: [2, 0], to: 'ladder' }],
  }
  const den = room('den', ['...', '...'], { doors: [{ id: 'ladder', at: [1, 0], to: 'hatch' }] })
  const far = pass('far', 'place', { place: 'far', prefer: 'south' })
  const tour = `enter hatch
    assert (game.scene == 'map.den')
    goto place:far
    assert (game.scene == 'gen.test' and player.level == 0)`
  expect(toured(gameOf([...world(camp, far), den], IN_WORLD), tour).problems).toEqual([])
})

test("an edit to a stamped Map changes the world's digest and stamp", () => {
  const [a, b] = [{}, { legend: { ',': {} } }].map((camp) => boot(world(camp), IN_WORLD))
  expect(a.worldDigest()).not.toBe(b.worldDigest())
  expect(a.game.bundle.manifest.worldStamp).not.toBe(b.game.bundle.manifest.worldStamp)
})
