import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import move from '../move/kit'

const job = field.string('The kind of job, such as `take` or `make`.')

export default defineKit({
  id: 'kit.use',
  name: 'Using things',
  version: '1.0.0',
  description:
    'One key or click for whatever is at hand, a hint that says what it will do, and jobs that take time.',
  requires: [move],
  components: {
    use: {
      description: 'Lets the player use what is near, and do jobs such as gathering and making.',
      params: {
        reachM: field.tunable("How far it reaches, from its middle to the thing's edge.", {
          min: 0,
          default: 1.3,
          scope: { looksOnly: true },
        }),
        useWith: field.ref('input', 'What the player presses, or holds to go on.', {
          default: 'use',
        }),
      },
      state: {
        job: field.string('The kind of job in hand, or nothing.'),
        subject: field.string('The id of what the job is about.'),
        label: field.string('What the player is told that the job is.'),
        beganAt: field.integer('The tick at which the job began.'),
        endsAt: field.integer('The tick at which it will be done.'),
        settled: field.bool('Whether the stick has been let go since it began.'),
        sought: field.string('What was clicked, to be used on getting there.'),
      },
    },
    usable: {
      description: 'Lets the player use it: a lever, a fire to feed, a sign.',
      params: {
        hint: field.text('What using it does, such as `Feed the fire`.'),
        when: field.expr('bool', 'It can be used only while this holds.', {
          default: true,
          scope: { looksOnly: true },
        }),
        otherwise: field.optional(
          field.text('What the player is told when it does not. Left out, it is not offered.'),
        ),
        do: field.actions('What using it does.', { scope: { ownStream: true } }),
      },
    },
  },
  systems: {
    use: {
      description: 'Answers the key and the click, and carries on the job in hand.',
      phase: 'input',
      after: ['steer'],
    },
  },
  commands: {
    use: {
      description: 'Uses something within reach.',
      args: { target: field.string("An entity's id, or `prop:` and a prop's id.") },
    },
  },
  entityMembers: {
    use_hint: field.string('What using would do now, for a HUD. Empty if nothing is at hand.'),
    job_label: field.string('What its job in hand is, for a HUD. Empty if it has none.'),
    job_share: field.number('How much of its job in hand is done, from 0 to 1.'),
  },
  events: {
    'use.used': {
      description: 'The player used an entity that is `usable`.',
      fields: { self: field.entity('What was used.'), source: field.entity('Who used it.') },
    },
    'use.began': {
      description: 'A job began.',
      fields: { self: field.entity('Who does it.'), job },
    },
    'use.broke_off': {
      description: 'A job was left undone, and has cost nothing.',
      fields: { self: field.entity('Who was doing it.'), job },
    },
  },
  conditions: { used: { description: 'The player used a `usable` entity.', event: 'use.used' } },
  tasks: {
    use: {
      by: ['bot'],
      description: 'Walks up to something and uses it, and is `done` when that is over.',
      params: {
        what: field.expr(
          'string',
          "An entity's id, an archetype's or `'prop:KIND'`. Read as the task starts.",
          { default: 'target.id' },
        ),
      },
    },
  },
  tourVerbs: {
    use: {
      description:
        'Uses what is at hand, or walks up to something and uses that, and fails if refused. With `until`, it holds the key until then and never fails.',
      forms: ['', '{what}', 'until {condition} {secs}'],
      args: {
        what: { type: 'subject', description: 'An entity, an archetype or `prop:KIND`.' },
        condition: { type: 'condition', description: 'When to let go.' },
        secs: field.number('The most seconds to hold it.', { min: 0 }),
      },
    },
  },
})
