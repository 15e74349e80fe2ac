import { describe, expect, test } from 'vitest'
import { act, addVar, arch, at, ruleSet, spawn, tell, vars } from '#kits/core/shorthand'
import { boot, firstDrift, gameOf, play, reloaded, told } from '#kits/rig'
import { NO_INPUT } from '../input-frame'
import { Sim } from '../sim'
import { readSave } from './save'

const HEALTH = { id: 'health', min: 0, max: 50, default: 5 }
const SHELL = { kind: 'Item', id: 'item.shell' }

/** Births, deaths, rolls, waits, letters and runs, all the time. */
const colony = () =>
  boot(
    [
      vars({ sum: 0 }, [HEALTH]),
      SHELL,
      arch('ant', { components: [{ component: 'brain_fsm', machine: 'sm.ant' }] }),
      {
        kind: 'StateMachine',
        id: 'sm.ant',
        initial: 'dig',
        states: [
          { id: 'dig', onEnter: [act('give', { item: 'item.shell' })] },
          { id: 'die', onEnter: [act('despawn')] },
        ],
        transitions: [
          { from: 'dig', to: 'die', on: 'entity.spawned', when: 'random() < 0.3' },
          { from: 'dig', to: 'die', when: "holds(self, 'item.shell') > 2" },
          { from: 'dig', to: 'dig', afterSec: 'random() / 10' },
        ],
      },
      ruleSet([
        {
          on: 'game.tick',
          do: [spawn('ant', { count: 'random() * 5' }), act('run_sequence', { sequence: 's' })],
        },
        {
          on: 'game.tick',
          for: 'ant',
          cooldownSec: 0.05,
          do: [act('add_stat', { stat: 'health', value: 'random()' })],
        },
        { on: 'entity.despawned', cooldownSec: 0.1, do: [addVar('sum', 'self.health')] },
      ]),
    ],
    {
      files: {
        'actions.json': JSON.stringify({
          version: 1,
          sequences: [
            {
              name: 's',
              onRepeat: 'parallel',
              steps: [
                { waitFrames: 4 },
                { action: 'add_var', args: { var: 'sum', value: 'random()' } },
              ],
            },
          ],
        }),
      },
    },
  )

const idle = (ticks) => Array.from({ length: ticks }, () => NO_INPUT)

test('saving and loading at every tick gives the hashes of straight play, whatever the slots', () => {
  const sim = colony()
  expect(firstDrift(sim, idle(150))).toBeUndefined()
  expect(sim.entities.rowCount).toBeLessThan(sim.state().cells.spawned / 2)
})

test('state that is kept outside the store shows as drift', () => {
  const sim = colony()
  let undeclared = 0
  sim.events.on('game.tick', () => (sim.variables.cell('sum').value += ++undeclared > 2 ? 1 : 0))
  expect(firstDrift(sim, idle(10))).toBe(3)
})

test('a snapshot restores any number of times, in its own simulation or a new one', () => {
  const sim = play(colony(), 40)
  const [snapshot, events] = [sim.snapshot(), sim.happenings()]
  const later = play(sim, 60).hash()
  for (const target of [sim, new Sim(sim.game, sim.seed), sim]) {
    target.restore(snapshot)
    expect(target.happenings()).toEqual(events)
    expect(play(target, 60).hash()).toBe(later)
  }
})

test('looking changes nothing', () => {
  const sim = play(colony(), 10)
  const hash = sim.hash()
  sim.look('random() + 1 / 0').of(0)
  sim.surface()
  sim.judge({ command: 'none' })
  expect(sim.hash()).toBe(hash)
})

test('the hash is fixed', () => {
  expect(play(colony(), 100).hash()).toMatchInlineSnapshot(
    `"43f4460a339ff39747eb8fe302270b88a9e2cb7e33ad4750169edc1e183211c9"`,
  )
})

describe('a save under an edit', () => {
  const holder = arch('crab', {
    holds: [{ item: 'item.shell', count: 2 }],
    stats: [{ stat: 'health', base: 40 }],
  })
  const before = () =>
    play(
      boot([
        vars({ kept: 1, gone: 2, retyped: 3 }, [HEALTH, { id: 'luck' }]),
        SHELL,
        holder,
        arch('gull'),
        ruleSet([{ ...at(0, spawn('gull'), spawn('crab'), addVar('kept', 8)), once: true }]),
      ]),
      5,
    )

  test('keeps what it can by name, gives the new its default, and reports the rest', () => {
    const stats = [
      { ...HEALTH, max: 20 },
      { id: 'speed', default: 7 },
    ]
    const edited = gameOf([vars({ kept: 1, retyped: 'text', fresh: true }, stats), arch('crab')])
    const { sim, dropped } = reloaded(before(), edited)
    expect([sim.tick, sim.vars()]).toEqual([5, { kept: 9, retyped: 'text', fresh: true }])
    expect(sim.state().columns).toMatchObject({
      id: ['crab.0'],
      'stat.health': [20],
      'stat.speed': [7],
      holds: [{}],
    })
    expect(dropped).toEqual([
      '3 in var.retyped',
      'the entity "gull.0", whose archetype is gone',
      'item.shell in holds',
      'var.gone',
      'stat.luck',
      'that rule "rule0" of rules.test had fired',
    ])
  })

  test('starts a component that an archetype has gained', () => {
    const edited = gameOf([
      arch('gull', { components: [{ component: 'brain_fsm', machine: 'sm.gull' }] }),
      {
        kind: 'StateMachine',
        id: 'sm.gull',
        initial: 'wake',
        states: [{ id: 'wake', onEnter: [tell('awake')] }],
      },
    ])
    expect(told(reloaded(before(), edited).sim)).toEqual(['5 awake'])
  })
})

test.each([
  ['save.newer', (save) => ({ ...save, version: 2 })],
  ['save.damaged', (save) => ({ ...save, state: { ...save.state, cells: {} } })],
  ['save.damaged', (save) => ({ ...save, seed: 5 })],
  ['save.damaged', (save) => ({ ...save, stamps: [] })],
  ['save.damaged', () => 'text'],
])('a save that cannot be trusted is refused as %s', (code, spoil) => {
  expect(() => readSave(spoil(colony().save()))).toThrow(expect.objectContaining({ code }))
})
