import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import core from '../core/kit'
import { biome } from './biome'
import { passes } from './passes'
import { worldGen } from './world-gen'

const point = ['p', field.vec3('A point or an entity.')] as const

export default defineKit({
  id: 'kit.world_tiles',
  name: 'Tile world',
  version: '1.0.0',
  description:
    'A world of tiles made from a seed: levels, grounds, water, props and named places, with paths and lines of sight across it.',
  requires: [core],
  documents: [worldGen, biome],
  passes,
  tables: {
    props: {
      description: 'The props that have been taken from. The rest are as they were made.',
      key: field.string("The world's id, a slash and the prop's id."),
      row: { taken: field.integer('How many of its stages are gone.') },
    },
    grounds: {
      description: 'The tiles whose ground `set_ground` has changed.',
      key: field.string("The scene's id, a slash, and the tile's column and row."),
      row: { ground: field.string('The id of the ground.') },
    },
  },
  actions: {
    restore_props: {
      description: 'Brings back every prop of a kind, whole.',
      params: { prop: field.ref('prop', 'Which kind.') },
    },
    set_ground: {
      description: 'Lays another ground, as when a field is tilled. Walls stay as they are.',
      params: {
        at: field.expr('vec3', 'A point on the tile. A place or a position brings its scene.'),
        ground: field.refOrExpr('ground', "One of the grounds of that scene's Biome."),
        radiusM: field.tunable('Tiles whose middles are this near are laid too.', {
          min: 0,
          default: 0,
        }),
      },
    },
    reset_scene: {
      description:
        'Puts a scene back as a new game has it: its entities, its props, its ground and its locks. The player stays as they are. Those who go end their touches first, and emit no `entity.despawned`.',
      params: {
        scene: field.optional(field.ref('scene', "Which. Left out, the player's.")),
        except: field.optional(
          field.ref(
            'tag',
            'An entity with this tag is left alone, and one that would start with it is not brought back.',
          ),
        ),
        relock: field.bool('Whether its doors are locked again.', { default: true }),
      },
    },
  },
  events: {
    'scene.entered': {
      description: 'The player came into another scene.',
      fields: {
        self: field.entity('The player.'),
        scene: field.ref('scene', 'Where they are.'),
        from: field.ref('scene', 'Where they were.'),
      },
    },
    'scene.reset': {
      description: '`reset_scene` has put a scene back.',
      fields: { scene: field.ref('scene', 'Which.') },
    },
  },
  conditions: {
    scene: {
      description: 'The player came into this scene.',
      event: 'scene.entered',
      field: 'scene',
    },
  },
  gameMembers: { scene: field.ref('scene', 'The scene that the player is in.') },
  functions: {
    place: {
      description: "Where a named place is: in the player's scene, or else in any.",
      args: [['name', field.ref('place', 'A place.')]],
      returns: 'vec3',
    },
    tile: {
      description: 'The middle of the tile under a point, on the ground.',
      args: [point],
      returns: 'vec3',
    },
    ground_at: {
      description: 'The id of the ground at a point, or `water` where it is wet.',
      args: [point],
      returns: 'string',
      space: 'ground',
      or: ['water'],
    },
    walkable: {
      description: 'Whether a body can stand at a point.',
      args: [point],
      returns: 'bool',
    },
    cover_at: {
      description: 'How well props hide a body at a point, from 0 to 1.',
      args: [point],
      returns: 'number',
    },
  },
  entityMembers: {
    scene: field.ref('scene', 'The scene that it is in.'),
    level: field.integer('The level of the ground under it.'),
    ground: field.ref('ground', 'The id of the ground under it, or `water`.', { or: ['water'] }),
  },
  fields: {
    height: {
      name: 'Height',
      type: 'scalar',
      unit: 'm',
      description: 'How high the ground is, or the bed where there is water.',
    },
    walkability: {
      name: 'Walkability',
      type: 'scalar',
      unit: '×',
      description: "What the ground multiplies a body's speed by. At 0 it cannot stand there.",
    },
    path_flow: {
      name: 'Path flow',
      type: 'vector',
      description: 'The shortest way to the player. There is no arrow where there is no way.',
    },
  },
  subjects: {
    prop: { description: 'The nearest prop of a kind that can be walked to.', space: 'prop' },
    place: { description: 'A named place.', space: 'place' },
  },
})
