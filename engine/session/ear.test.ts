import { expect, test } from 'vitest'
import { boot, play } from '#kits/rig'
import { earOf } from './ear'

const sound = (name, loop = false) => ({
  kind: 'Sound',
  id: `snd.${name}`,
  builder: 'synth.sfx',
  loop,
})
const fields = [
  { name: 'self', type: 'entity' },
  { name: 'ground', type: 'string' },
]

function hearing(scape, kits = []) {
  const documents = [
    ...['sand', 'rock', 'squeak'].map((name) => sound(name)),
    ...['day', 'night', 'hum'].map((name) => sound(name, true)),
    { kind: 'Archetype', id: 'arch.hero' },
    { kind: 'Archetype', id: 'arch.cart', cues: [{ on: 'entity.spawned', cue: 'snd.squeak' }] },
    { kind: 'RuleSet', id: 'rules.all', events: [{ id: 'trod', fields }] },
    { kind: 'Soundscape', id: 'scape.all', ...scape },
  ]
  const manifest = { kits: ['kit.synth', ...kits], player: { arch: 'arch.hero' } }
  const sim = boot(documents, { manifest })
  const told = (heard) => [...heard].map(({ sound: { id }, gain, offset }) => [id, gain, ...offset])
  const after = (action) => {
    sim.stage(action)
    return told(earOf(sim).cues())
  }
  return { sim, after, loops: () => told(earOf(sim).loops().values()) }
}

test('an event plays the cues whose `where` holds, at their gain', () => {
  const { after, sim } = hearing({
    cues: [
      { id: 'sand', on: 'trod', where: "event.ground == 'sand'", cue: 'snd.sand' },
      { id: 'rock', on: 'trod', where: "event.ground == 'rock'", cue: 'snd.rock', gain: 0.5 },
    ],
  })
  const tread = (ground) =>
    after({ action: 'emit', event: 'trod', fields: { self: 'player', ground } })
  expect(tread("'sand'")).toEqual([['snd.sand', 1, 0, 0]])
  expect(tread("'rock'")).toEqual([['snd.rock', 0.5, 0, 0]])
  expect(earOf(play(sim, 1)).cues()).toEqual([])
  expect(after({ action: 'play_cue', cue: 'snd.rock' })).toEqual([['snd.rock', 1, 0, 0]])
})

test("an archetype's cue is heard from the nearest that makes it, and not from afar", () => {
  const { after } = hearing({})
  const carts = (at) => after({ action: 'spawn', arch: 'arch.cart', count: 3, at })
  expect(carts('vec(24 - 4 * index, 0, 0)')).toEqual([['snd.squeak', 0.25, 16, 0]])
  expect(carts('vec(40, 0, 0)')).toEqual([])
})

test('a hum comes from the nearest of its kind within range', () => {
  const { after, loops } = hearing({
    hums: [{ id: 'cart', arch: 'arch.cart', cue: 'snd.hum', rangeM: 10 }],
  })
  after({ action: 'spawn', arch: 'arch.cart', at: 'vec(0, 0, 11)' })
  expect(loops()).toEqual([])
  after({ action: 'spawn', arch: 'arch.cart', at: 'vec(0, 0, -5)' })
  expect(loops()).toEqual([['snd.hum', 0.25, 0, -5]])
})

test('the day bed fades into the night bed, at the same power throughout', () => {
  const beds = ['day', 'night'].map((id) => ({ id, cue: `snd.${id}`, during: id }))
  const { after, loops } = hearing({ beds }, ['kit.clock'])
  const at = (hour) => after({ action: 'set_clock', hour }) && loops()
  expect(at(12)).toEqual([['snd.day', 1, 0, 0]])
  expect(at(0)).toEqual([['snd.night', 1, 0, 0]])
  const dusk = [18, 18.5, 19, 19.5, 20, 20.5].map(at).find((heard) => heard.length === 2)
  expect(Math.hypot(dusk[0][1], dusk[1][1])).toBeCloseTo(1)
})
