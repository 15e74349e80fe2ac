import { MOST_SEED } from '../../base/limits'
import { defineDocument } from '../define-document'
import { field } from '../field'
import { mediaFile } from './media'

const kits = (description: string) =>
  field.list(field.string('The id of a kit, such as `kit.clock`.', { among: 'kit' }), description, {
    key: true,
  })

const chosen = (kind: string, what: string) =>
  field.optional(field.ref(kind, `${what} Left out, it is the game's only ${kind}.`))

export const seedField = (description: string, options?: { default: number }) =>
  field.integer(description, { min: 0, max: MOST_SEED, ...options })

export const gameManifest = defineDocument({
  kind: 'GameManifest',
  prefix: 'game.',
  description: 'The one document that makes a folder a game. It lives in `game.json`.',
  fields: {
    template: field.object(
      {
        id: field.string('The id of a template, such as `tpl.logic`.', { among: 'template' }),
        version: field.string('The versions that will do: `1`, `1.2` or `1.2.0`.', {
          pattern: '^\\d+(\\.\\d+){0,2}$',
          default: '1',
        }),
      },
      'The template that lies under the game.',
    ),
    engine: field.optional(field.string('The engine versions that may bake it, such as `^0.1`.')),
    packs: field.list(field.string('A path from this folder.'), 'Library packs, lowest first.', {
      key: true,
    }),
    kits: kits("Kits to add to the template's."),
    rootSeed: seedField('The seed of a run that names none.', { default: 1 }),
    freshSeeds: field.optional(
      field.bool(
        'Whether each new game in an export draws a seed of its own. Left out, all have `rootSeed`, and so the same luck and the same world.',
      ),
    ),
    sim: field.object(
      { tickHz: field.integer('Ticks in a second.', { min: 1, max: 1000, default: 60 }) },
      'How the simulation steps.',
      { default: {} },
    ),
    world: chosen('scene', 'The WorldGen or the Map that a game starts in.'),
    player: field.optional(
      field.object(
        {
          arch: field.ref('Archetype', 'What the player is.'),
          spawn: field.optional(field.ref('place', 'Where the player starts.')),
        },
        'The entity that boot spawns with the id `player`.',
      ),
    ),
    flow: field.object(
      {
        title: field.optional(field.ref('Screen', 'Shown before a game starts.')),
        hud: field.optional(field.ref('Screen', 'Shown over the game.')),
        pause: field.optional(field.ref('Screen', 'Shown while the game is paused.')),
        won: field.optional(field.ref('Screen', 'Shown when the game is won.')),
        lost: field.optional(field.ref('Screen', 'Shown when the game is lost.')),
      },
      'The screens that frame the game.',
      { default: {} },
    ),
    input: chosen('InputMap', 'The controls.'),
    camera: chosen('CameraRig', 'The camera.'),
    style: chosen('Style', 'The look.'),
    icon: field.optional(mediaFile('PNG file', "The icon of the exported game's page.")),
    saves: field.object(
      {
        slots: field.integer("How many slots the player's own menu can save to.", {
          min: 0,
          max: 20,
          default: 3,
        }),
        autosaveSec: field.number('The time between autosaves. With 0 there are none.', {
          min: 0,
          default: 30,
        }),
      },
      'How players save.',
      { default: {} },
    ),
    formerIds: field.list(
      field.string('An id that the game was released under.', {
        pattern: '^game\\.[a-z0-9_][a-z0-9_.-]*$',
      }),
      'Saves kept under these ids are copied to this one, once.',
      { key: true },
    ),
    platforms: field.list(field.enum(['web'], 'A platform.'), 'Where it is exported to.', {
      key: true,
      default: ['web'],
    }),
  },
})

export const packManifest = defineDocument({
  kind: 'PackManifest',
  prefix: 'pack.',
  description:
    'Makes a folder a library pack, which games list in `packs`. It lives in `pack.json`.',
  fields: { kits: kits('Kits that its documents need.') },
})

export const template = defineDocument({
  kind: 'Template',
  prefix: 'tpl.',
  description: 'The kits and default documents that lie under a game, with a starter game to copy.',
  fields: {
    version: field.string('Its exact version.', { pattern: '^\\d+\\.\\d+\\.\\d+$' }),
    description: field.string('What kind of game it is for.'),
    kits: kits('The kits that every game on it has.'),
    defaults: field.list(
      field.string('A document id.'),
      'The documents of its layer, filled in from its `defaults/` folder.',
    ),
    knobs: field.list(field.string('A knob id.'), "The starter game's knobs worth trying first."),
    questions: field.list(
      field.object(
        {
          id: field.string('Names the question.'),
          ask: field.string('What New Pack asks.'),
          knob: field.string('The knob that the answer sets.'),
        },
        'A question.',
      ),
      'Asked when a pack is made.',
      { key: 'id' },
    ),
    acceptance: field.list(field.string('A Playtest id.'), 'The playtests that a new pack passes.'),
  },
})

export const edit = defineDocument({
  kind: 'Edit',
  prefix: 'edit.',
  description: 'Changes part of a document, in this layer or one below, and leaves the rest.',
  fields: {
    target: field.string('The id of the document to change.', { among: 'document' }),
    edits: field.list(
      field.object(
        {
          op: field.enum(['set', 'add', 'remove'], '`add` appends to a list.'),
          path: field.string('Fields and list keys, as in `stats/health/base`. Never positions.'),
          value: field.optional(field.json('What to set or add.')),
        },
        'One change.',
      ),
      'The changes, in order.',
    ),
  },
})
