import type { Codes } from '../catalogue'

export default {
  'sim.missing_kit': {
    meaning: 'The bundle was baked with a kit that this engine does not have.',
    mend: 'Bake the pack again with this version of Gamewright.',
  },
  'sim.unknown_name': {
    meaning: 'A replay or a watch names something that an edit has since taken out of the game.',
    mend: 'Record it again, or put the name back.',
  },
  'action.id_taken': {
    meaning: '`spawn` was given an `id` that a living entity has.',
    mend: 'Despawn the other first, or leave `id` out.',
  },
  'action.id_for_several': {
    meaning: '`spawn` was given an `id` and a count above 1.',
    mend: 'Leave `id` out, or spawn one.',
  },
  'action.negative_count': {
    meaning: 'The `count` of an action came out below 0.',
    mend: 'Bound it, as with `max(0, …)`.',
  },
  'action.too_few': {
    meaning: '`take` asked for more than the entity holds, so it took none.',
    mend: 'Test with `holds` first, or give the step an `onFailure`.',
  },
  'action.no_room': {
    meaning: '`give` would have passed what the entity can carry, so it gave none.',
    mend: 'Give fewer, or raise its capacity.',
  },
  'limit.chain': {
    meaning:
      'In one tick, more than 64 events, spawns and sequence starts each caused the next. The run stops.',
    mend: 'Give the rule, state or sequence that is named a condition that ends the loop.',
  },
  'limit.events': {
    meaning: 'One tick had more than 500,000 events and sequence starts. The run stops.',
    mend: 'Look for an event that emits several more of itself.',
  },
  'limit.actions': {
    meaning: 'One tick had more than 10,000,000 actions. The run stops.',
    mend: 'Look for a `for_each` inside another, and spread the work over several ticks.',
  },
  'limit.entities': {
    meaning: 'There would have been more than 100,000 living entities. The run stops.',
    mend: 'Spawn fewer, or despawn those that are done.',
  },
  'limit.sequence_runs': {
    meaning: 'There would have been more than 100,000 sequence runs at once. The run stops.',
    mend: 'Let runs end, or set `onRepeat` to `ignore` or `restart`.',
  },
  'save.damaged': {
    meaning: 'A save is cut short, or was changed after it was written.',
    mend: 'Load an earlier one.',
  },
  'save.foreign': {
    meaning: 'A player imported a file that is no save, or is a save of another game.',
    mend: 'If the game had another id when it was saved, list that in `formerIds`.',
  },
  'save.newer': {
    meaning: 'A save has a newer format than this engine reads.',
    mend: 'Open it with a newer version of the game.',
  },
} satisfies Codes
