import { defineDocument } from '../define-document'
import { field } from '../field'

export const sound = defineDocument({
  kind: 'Sound',
  prefix: 'snd.',
  description: 'A recipe for a sound.',
  scope: { looksOnly: true },
  fields: {
    builder: field.ref('builder', 'What builds it.'),
    params: field.builderParams('builder', "The builder's parameters."),
    category: field.enum(['sfx', 'ui', 'bed', 'music'], 'Its group on the mix sheet.', {
      default: 'sfx',
    }),
    levelDb: field.number('How loud its peak is. 0 is full scale.', {
      min: -60,
      max: 0,
      default: -12,
    }),
    variants: field.integer('How many takes to pick among.', { min: 1, max: 8, default: 1 }),
    loop: field.bool('Whether it is made to repeat, as beds and hums must be.', { default: false }),
  },
})

const cue = field.ref('Sound', 'What to play.')
const gain = field.tunable('How much of it is heard, from 0 to 1.', { min: 0, max: 1, default: 1 })
const inMenus = (when: string) => field.optional(field.ref('Sound', `Played when ${when}.`))

export const soundscape = defineDocument({
  kind: 'Soundscape',
  prefix: 'scape.',
  description: 'When sounds play. All of these count together, beside the `cues` of archetypes.',
  scope: { looksOnly: true },
  fields: {
    cues: field.list(
      field.object(
        {
          id: field.name('.cue', 'Names the cue.'),
          on: field.ref('event', 'The event. One with a `self` is heard from where that stands.'),
          where: field.expr('bool', 'Only if this holds.', { default: true }),
          cue,
          gain,
        },
        'A cue.',
        { scope: { eventIn: 'on' } },
      ),
      'Sounds that follow events.',
      { key: 'id' },
    ),
    beds: field.list(
      field.object(
        {
          id: field.name('.bed', 'Names the bed.'),
          cue,
          during: field.enum(['always', 'day', 'night'], 'Day and night fade into each other.', {
            default: 'always',
          }),
          gain,
        },
        'A bed.',
      ),
      'Loops that are heard everywhere.',
      { key: 'id' },
    ),
    hums: field.list(
      field.object(
        {
          id: field.name('.hum', 'Names the hum.'),
          arch: field.ref('Archetype', 'What makes it. The nearest one is heard.'),
          cue,
          rangeM: field.number('How far it carries.', { min: 1, default: 12 }),
        },
        'A hum.',
      ),
      'Loops that come from entities.',
      { key: 'id' },
    ),
    menus: field.object(
      {
        move: inMenus('the focus moves'),
        choose: inMenus('something is chosen'),
        refuse: inMenus('something greyed is chosen'),
        won: inMenus('the game is won'),
        lost: inMenus('the game is lost'),
        turn: inMenus('a screen opens or closes'),
      },
      'The sounds of screens.',
      { default: {} },
    ),
  },
})
