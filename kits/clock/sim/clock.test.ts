import { expect, test } from 'vitest'
import { Scope } from '#engine/expr/value'
import { boot, gameOf, play, reloaded } from '../../rig'
import { darknessAt } from '../day'

const SETTING = { manifest: { kits: ['kit.clock'] } }
const clock = (fields, id = 'clock.test') => ({ kind: 'Clock', id, ...fields })
const start = (fields) => boot([clock(fields)], SETTING)
const read = (sim, src) => sim.look(src).read(new Scope())
const events = (sim) =>
  sim.happenings().map(({ id, fields }) => [id, ...Object.values(fields)].join(' '))

test('with no Clock, a day starts at eight and a second is two minutes', () => {
  const sim = play(boot([], SETTING), 60 * 45 + 1)
  expect(['clock', 'minute', 'day', 'night'].map((name) => read(sim, `game.${name}`))).toEqual([
    '09:30',
    30,
    1,
    false,
  ])
  expect(read(reloaded(sim).sim, 'game.hour')).toBe(read(sim, 'game.hour'))
})

test('a day has each hour, one dusk and one dawn', () => {
  const sim = start({ startHour: 12, minutesPerSec: 600, duskHour: 18.5, dawnHour: 5.5 })
  const all = Array.from({ length: 144 }, () => events(play(sim, 1))).flat()
  expect(all.filter((event) => event.startsWith('clock.hour'))).toHaveLength(24)
  expect(all.filter((event) => !event.startsWith('clock.hour'))).toEqual([
    'clock.dusk 1',
    'clock.dawn 2',
  ])
})

test('the pace is read every tick, and time never runs back', () => {
  const sim = play(start({ startHour: 0, minutesPerSec: '60 if game.hour < 1 else -60' }), 100)
  expect(read(sim, 'game.clock')).toBe('01:00')
})

test.each([
  [{ action: 'set_clock', hour: 19.5 }, ['clock.hour 19 1', 'clock.dusk 1'], '19:30'],
  [{ action: 'set_clock', hour: 7 }, ['clock.hour 7 2', 'clock.dusk 2', 'clock.dawn 2'], '07:00'],
  [{ action: 'set_clock', hour: 8 }, [], '08:00'],
  [{ action: 'set_clock', hour: 24 }, ['clock.hour 0 2', 'clock.dusk 2'], '00:00'],
  [
    { action: 'advance_clock', minutes: 2160 },
    ['clock.hour 20 2', 'clock.dawn 2', 'clock.dusk 2'],
    '20:00',
  ],
])('%j goes forward, and tells what it passed', (action, passed, shown) => {
  const sim = start({})
  sim.stage(action)
  expect([events(sim), read(sim, 'game.clock')]).toEqual([passed, shown])
})

test('advance_clock refuses to go back', () => {
  const back = { action: 'advance_clock', minutes: '(6.5 - game.hour) * 60' }
  expect(() => start({}).stage(back)).toThrow('The clock cannot go back by 90 minutes.')
})

test('it darkens through twilight, for rules and renderers alike', () => {
  const day = { dawnHour: 6, duskHour: 19, twilightHours: 2 }
  const hours = [0, 5, 6, 7, 12, 18, 18.5, 19, 20]
  expect(hours.map((hour) => darknessAt(day, hour))).toEqual([1, 1, 0.5, 0, 0, 0, 0.25, 0.5, 1])
  expect(darknessAt({ ...day, dawnHour: 0, duskHour: 24 }, 0)).toBe(0)
  expect(darknessAt({ ...day, twilightHours: 0 }, 19)).toBe(1)
  expect(start({ startHour: 19.5 }).surface().daylight).toEqual({ hour: 19.5, nightfall: 0.75 })
})

test('a second Clock is refused', () => {
  expect(() => gameOf([clock({}), clock({}, 'clock.two')], SETTING)).toThrow(
    /already has the Clock/,
  )
})
