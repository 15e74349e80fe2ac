import { expect, test } from 'vitest'
import { addVar, arch, at, ruleSet, spawn, vars } from '../../core/shorthand'
import { boot, play } from '../../rig'
import { hero, heroWith, ledge, meadow } from '../../world_tiles/shorthand'
import { HANDS, problemsOf, read, refusalOf, TAP } from '../shorthand'

/** Levers at some offsets from the player, who faces east. */
function start(offsets, usable = {}) {
  const lever = { component: 'usable', hint: 'Pull {self.id}', do: [addVar('pulls')], ...usable }
  const spawns = offsets.map(([x, z]) => spawn('lever', { at: `player.pos + vec(${x}, 0, ${z})` }))
  const documents = [
    arch('lever', { components: [lever] }),
    vars({ pulls: 0 }),
    ruleSet([at(0, ...spawns)]),
  ]
  return boot([...meadow([ledge(3)]), ...hero(HANDS), ...documents], heroWith('kit.use'))
}

const hint = (sim) => read(sim, 'player.use_hint')
const pull = { command: 'use', target: 'lever.0' }

test('a press uses what the hint names, once however long it is held', () => {
  const sim = start([[1, 0]])
  expect(hint(sim)).toBe('Pull lever.0')
  expect(play(sim, 1, TAP).happenings()).toContainEqual({
    id: 'use.used',
    fields: { self: 'lever.0', source: 'player' },
  })
  expect(play(sim, 30, { down: ['use'] }).vars().pulls).toBe(1)
})

test('what is ahead wins over what is a little nearer behind, and what works over what does not', () => {
  const both = [
    [-0.8, 0],
    [1.2, 0],
  ]
  expect(hint(start(both))).toBe('Pull lever.1')
  expect(hint(start(both, { when: "self.id == 'lever.0'", otherwise: 'Stuck.' }))).toBe(
    'Pull lever.0',
  )
  expect(hint(start([[2, 0]]))).toBe('')
})

test.each([
  ['too far', [2, 0], {}, 'That is out of reach.'],
  [
    'not ready',
    [1, 0],
    { when: false, otherwise: 'It is stuck at {var.pulls}.' },
    'It is stuck at 0.',
  ],
  ['not offered', [1, 0], { when: false }, 'There is nothing there to use.'],
])('what is %s is refused', (_, offset, usable, reason) => {
  expect(refusalOf(start([offset], usable), pull)).toBe(reason)
})

test('what is over a cliff is out of reach, by key or by click', () => {
  const sim = play(start([[0, -7.8]]), 200, { move: [0, -1] })
  expect(hint(sim)).toBe('')
  expect(refusalOf(sim, pull)).toBe('That is out of reach.')
  play(play(sim, 1, { clicked: true, target: 'lever.0' }), 60)
  expect([sim.vars().pulls, sim.message.tick > 202]).toEqual([0, true])
})

test('a click walks up to it and uses it, unless the stick takes over', () => {
  const clicked = () => play(start([[8, 5]]), 1, { clicked: true, target: 'lever.0' })
  expect(play(clicked(), 300).vars().pulls).toBe(1)
  expect(play(play(clicked(), 1, { move: [1, 0] }), 300).vars().pulls).toBe(0)
})

test('a tour uses by name, by the key and by a click, and fails when refused', () => {
  const sim = start([[8, 5]], { when: 'var.pulls < 4', otherwise: 'It is worn out.' })
  const text = `click lever.0; await arrived 9; await used 0
    use
    use until used 1
    goto place:middle; use arch.lever
    assert (var.pulls == 4)
    use`
  expect(problemsOf(sim, text)).toEqual([expect.stringMatching(/could not do it: It is worn out/)])
})

test('a hint that reads itself is a warning, not a crash', () => {
  const sim = start([[1, 0]], { hint: '{player.use_hint}' })
  expect(hint(sim)).toBe('')
  expect(sim.problems).toHaveLength(1)
})
