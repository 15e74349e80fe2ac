import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import use from '../use/kit'
import { lootTable } from './loot-table'

const table = field.ref('LootTable', 'What to roll on.')
const moved = {
  self: field.entity('Who.'),
  item: field.ref('Item', 'Which item.'),
  count: field.integer('How many.'),
}

export default defineKit({
  id: 'kit.inventory',
  name: 'Inventory',
  version: '1.0.0',
  description: 'A limit to what a body carries, tools, things left on the ground, and loot.',
  requires: [use],
  documents: [lootTable],
  components: {
    inventory: {
      description: 'Limits what it holds, by the `bulk` and `stack` of each item.',
      params: {
        capacity: field.tunable('The most bulk that it carries.', {
          min: 0,
          default: 20,
          scope: { looksOnly: true },
        }),
        announces: field.bool('Whether the player is told of what they gather, make and pick up.', {
          default: true,
        }),
        dropsAs: field.optional(
          field.ref(
            'Archetype',
            'The `pickup` that holds what it drops. Left out, it drops nothing.',
          ),
        ),
      },
      state: { inHand: field.string('The tool that it last worked with.') },
    },
    pickup: {
      description: 'Gives what it holds to the player who uses it, and is despawned once empty.',
    },
  },
  commands: {
    drop: {
      description: 'Puts one of an item on the ground.',
      args: { item: field.ref('Item', 'Which item.') },
    },
  },
  actions: {
    drop_loot: {
      description: 'Rolls on a table, and leaves what comes up on the ground.',
      params: {
        table,
        arch: field.ref('Archetype', 'What holds it there. It should be a `pickup`.'),
        at: field.expr('vec3', 'Where.', { default: 'self.pos' }),
      },
    },
    hand_over: {
      description:
        'Moves all that one entity holds to another, or as much as fits: the contents of a chest.',
      params: {
        from: field.expr('entity', 'Whose.', { default: 'self' }),
        target: field.expr('entity', 'To whom.', { default: 'player' }),
      },
    },
    give_loot: {
      description:
        'Rolls on a table, and gives what comes up. It fails whole if that does not fit.',
      params: { table, target: field.expr('entity', 'To whom.', { default: 'self' }) },
    },
  },
  entityMembers: {
    bulk: field.number('The bulk of all that it holds.'),
    item_count: field.integer('How many things it holds, of all kinds together.'),
    bulk_max: field.number('The most bulk that it carries, or 0 if it has no `inventory`.'),
    held_item: field.ref(
      'Item',
      'The tool that it last worked with, or else any. Empty with none.',
    ),
    held_name: field.string('The name of that tool.'),
  },
  lists: { carried: { description: 'What the player holds. Choosing a row drops one.' } },
  events: {
    'inventory.picked_up': {
      description: 'Items were taken from a `pickup`, or by `hand_over`.',
      fields: moved,
    },
    'inventory.dropped': { description: 'The player put an item down.', fields: moved },
  },
  conditions: {
    picked_up: {
      description: 'The player picked this item up.',
      event: 'inventory.picked_up',
      field: 'item',
    },
  },
  tourVerbs: {
    drop: {
      description: 'Drops one of an item, and fails if that is refused.',
      forms: ['{item}'],
      args: { item: field.ref('Item', 'Which item.') },
    },
  },
})
