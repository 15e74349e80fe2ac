import { archetype } from '#engine/kit/documents/entities'
import { defineChecks, warning } from '#engine/pack/kit-checks'
import kit from './kit'
import { tasks } from './tasks'

export default defineChecks({
  kit,
  codes: {
    'move.cannot_walk': {
      meaning: 'An action, a task or a tour sends an entity walking, and it has no `move`.',
      mend: 'Give its archetype the component `move`.',
    },
    'move.no_way': {
      meaning:
        'A tour sends the player to something that is not there or that no path leads to, or `walk_to` sends a body to a scene that no open door leads to.',
      mend: 'Open the run where it failed. For a generated world, use `reachableFrom` or a `trail`.',
    },
  },

  *L1(content) {
    const sites = Object.keys(tasks).flatMap((id) =>
      content.picks('task', id).map(({ site }) => site),
    )
    for (const { id, components } of content.all(archetype)) {
      const machine = components.find(({ component }) => component === 'brain_fsm')?.machine
      if (typeof machine !== 'string' || components.some(({ component }) => component === 'move'))
        continue
      if (!sites.some((site) => site.startsWith(`${machine}#`))) continue
      const message = `${machine} has tasks that walk, and ${id} cannot.`
      const hint = 'Add the component "move".'
      yield warning(`${id}#components/brain_fsm`, 'move.cannot_walk', message, hint)
    }
  },
})
