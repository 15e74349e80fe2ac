import { archetype } from '#engine/kit/documents/entities'
import { textIn } from '#engine/kit/place'
import { defineChecks, warning } from '#engine/pack/kit-checks'
import kit from './kit'
import { lootTable } from './loot-table'

export default defineChecks({
  kit,
  codes: {
    'inventory.not_a_pickup': {
      meaning: 'Items are left on the ground in an entity that they cannot be taken from again.',
      mend: 'Give that archetype the component `pickup`.',
    },
  },

  *L1(content) {
    const holders = [
      ...content.picks('action', 'drop_loot').map((pick) => [pick, 'arch'] as const),
      ...content.picks('component', 'inventory').map((pick) => [pick, 'dropsAs'] as const),
    ]
    for (const [{ site, value }, key] of holders) {
      const holder = content.get(archetype, textIn(value, key))
      if (!holder || holder.components.some(({ component }) => component === 'pickup')) continue
      const message = `What is left in ${holder.id} can never be picked up.`
      const hint = 'Give it the component "pickup".'
      yield warning(`${site}/${key}`, 'inventory.not_a_pickup', message, hint)
    }
  },

  ways: (content) =>
    ['drop_loot', 'give_loot'].flatMap((action) =>
      content.picks('action', action).map(({ site, value }) => {
        const table = content.get(lootTable, textIn(value, 'table'))
        const items = table?.entries.filter(({ weight }) => weight !== 0).map(({ item }) => item)
        const gives = [...(items ?? []), textIn(value, 'arch')].flatMap((id) => id ?? [])
        return { site, what: `The loot ${table?.id}`, needs: [], gives }
      }),
    ),
})
