import { expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { act, arch, at, ruleSet } from '../../core/shorthand'
import { boot, firstDrift } from '../../rig'
import { read } from '../../use/shorthand'
import { estate, startingIn } from '../shorthand'

const IN_YARD = startingIn('map.yard')

test('nothing in another scene is near, whatever its coordinates', () => {
  const sim = boot(estate(), IN_YARD)
  expect(read(sim, "dist(player, place('hoard'))")).toBe(1e6)
  expect(read(sim, "dist(place('hoard'), vec(1.5, place('hoard').y, 2.5))")).toBe(2)
})

test('a point in an event keeps its scene until a machine hears it, through a save too', () => {
  const listener = (id) => ({ entities: [{ id, arch: 'arch.ear', at: [3, 3] }] })
  const noise = act('emit', { event: 'noise', fields: { at: 'player.pos' } })
  const documents = [
    ...estate({ yard: listener('near'), hall: listener('far') }),
    arch('ear', { components: [{ component: 'brain_fsm', machine: 'sm.ear' }] }),
    {
      kind: 'StateMachine',
      id: 'sm.ear',
      initial: 'asleep',
      states: [{ id: 'asleep' }, { id: 'awake' }],
      transitions: [{ from: 'asleep', to: 'awake', on: 'noise', when: 'dist(self, event.at) < 5' }],
    },
    ruleSet([at(2, noise)], [{ id: 'noise', fields: [{ name: 'at', type: 'vec3' }] }]),
  ]
  const sim = boot(documents, IN_YARD)
  expect(firstDrift(sim, Array(6).fill(NO_INPUT))).toBeUndefined()
  const states = ['near', 'far'].map((id) => read(sim, `entity('${id}').brain_fsm.state`))
  expect(states).toEqual(['awake', 'asleep'])
})
