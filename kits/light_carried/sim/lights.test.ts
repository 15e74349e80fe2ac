import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, spawn, vars } from '../../core/shorthand'
import { boot, play } from '../../rig'

const camp = (fireRadiusM = 'self.fuel') =>
  boot(
    [
      { kind: 'Item', id: 'item.lantern', name: 'Lantern' },
      { kind: 'InputMap', id: 'input.test', actions: [{ id: 'flick' }] },
      vars({}, [{ id: 'fuel', default: 8 }]),
      arch('hero', {
        holds: [{ item: 'item.lantern' }],
        components: [{ component: 'lamp', item: 'item.lantern', toggleWith: 'flick', radiusM: 4 }],
      }),
      arch('fire', { components: [{ component: 'light', radiusM: fireRadiusM }] }),
    ],
    { manifest: { kits: ['kit.light_carried'], player: { arch: 'arch.hero' } } },
  )

const lightAt = (sim, x) => sim.look(`light_at(vec(${x}, 0, 0))`).of(0)
const flick = (sim) => play(sim, 1, { pressed: ['flick'] })

test('a lamp lights its bearer, fades to its edge, and is on the surface', () => {
  const sim = flick(camp())
  expect([0, 2, 3, 4].map((x) => lightAt(sim, x))).toEqual([1, 1, 0.5, 0])
  expect(sim.surface().lights).toMatchObject([{ id: 'lamp', radiusM: 4, row: sim.player }])
  expect(flick(sim).surface().lights).toEqual([])
})

test('a lamp that is lost goes out, and the player is told why it will not light', () => {
  const sim = flick(camp())
  sim.stage(act('take', { target: 'player', item: 'item.lantern' }))
  expect(play(sim, 1).happenings()).toEqual([{ id: 'lamp.out', fields: { self: 'player' } }])
  expect(flick(sim).message.text).toBe('You have no lantern.')
  expect(sim.step({ ...NO_INPUT, commands: [{ command: 'toggle_lamp' }] })).toEqual([
    { ok: false, reason: 'You have no lantern.' },
  ])
})

test("a fire's reach follows its Expr, and at 0 it is no light", () => {
  const sim = camp()
  sim.stage(spawn('fire', { at: 'vec(10, 0, 0)' }))
  expect([lightAt(sim, 4), sim.subject('light:fire').id]).toEqual([0.5, 'fire.0'])
  sim.stage(act('set_stat', { target: "entity('fire.0')", stat: 'fuel', value: 0 }))
  expect([lightAt(sim, 10), sim.subject('light:fire')]).toEqual([0, undefined])
})

test('a light whose reach asks how light it is does not ask for ever', () => {
  const sim = camp('4 + light_at(self)')
  sim.stage(spawn('fire'))
  expect(lightAt(sim, 3)).toBe(0.5)
})
