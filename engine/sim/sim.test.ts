import { expect, test } from 'vitest'
import { act, arch, at, ruleSet, spawn, tell, vars } from '#kits/core/shorthand'
import { boot, play, told } from '#kits/rig'
import { NO_INPUT } from './input-frame'

const crabs = (...rules) => boot([vars({ x: 0 }), arch('crab'), ruleSet(rules)])

test('boot spawns the player before the game starts', () => {
  const documents = [arch('hero'), ruleSet([at(0, tell('{player.arch}'))])]
  expect(told(boot(documents, { manifest: { player: { arch: 'arch.hero' } } }))).toEqual([
    '0 arch.hero',
  ])
})

test('staging answers its events at once, and steps nothing', () => {
  const sim = crabs({ on: 'entity.spawned', do: [tell('{self.id}')] })
  sim.stage(spawn('crab'))
  expect(told(sim)).toEqual(['0 crab.0'])
})

test.each([spawn('gone'), act('vanish'), act('set_var', { var: 'x', value: 'var.gone' })])(
  'staging that has outlived its names fails, and changes nothing: %j',
  (action) => {
    const sim = crabs()
    const hash = sim.hash()
    expect(() => sim.stage(action)).toThrow(expect.objectContaining({ code: 'sim.unknown_name' }))
    expect(sim.hash()).toBe(hash)
  },
)

test('a refused command is answered, and leaves the state as an idle tick would', () => {
  const sim = crabs()
  const [receipt] = sim.step({ ...NO_INPUT, commands: [{ command: 'fly' }] })
  expect(receipt).toEqual({ ok: false, reason: 'This game has no command "fly".' })
  expect(sim.happenings().map(({ id }) => id)).toEqual(['command.refused'])
  expect(sim.hash()).toBe(play(crabs(), 1).hash())
})

test('the surface has a row for each entity, and marks the rows that changed', () => {
  const sim = crabs(
    at(0, spawn('crab', { count: 3, at: 'vec(index, 0, 0)' })),
    at(2, act('despawn', { target: "entity('crab.1')" })),
  )
  expect(sim.surface()).toMatchObject({ ids: ['crab.0', 'crab.1', 'crab.2'], dirty: [[0, 3]] })
  expect([...sim.surface().rows.x]).toEqual([0, 1, 2])
  expect(play(sim, 1).surface().dirty).toEqual([])
  const { rows, dirty, events } = play(sim, 1).surface()
  expect([[...rows.generation], dirty]).toEqual([[1, 0, 3], [[1, 2]]])
  expect(events).toEqual([{ id: 'entity.despawned', fields: { self: 'crab.1' } }])
})
