import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import { GAITS } from '../move/tasks'
import use from '../use/kit'
import { tiles } from '../world_tiles/where'
import { map } from './map'

const self = field.entity('The body.')
const area = field.ref('area', 'The area.')
const door = field.ref('door', 'The door.')

export default defineKit({
  id: 'kit.maps',
  name: 'Maps',
  version: '1.0.0',
  description:
    'Places made by hand, as scenes or as parts of a generated world, with their entities, trigger areas and doors.',
  requires: [use],
  documents: [map],
  passes: {
    stamp: {
      description:
        'Lays a Map over the world, with all that is in it. Its spaces leave the world as it is.',
      params: {
        map: field.ref('Map', 'What to lay. It is then no scene of its own.'),
        at: field.ref('place', 'Where its middle goes. Its level 0 is the level of this place.'),
        blendTiles: tiles('How far round it the land is sloped to meet it.', 4),
      },
    },
  },
  entityState: {
    areas: field.list(field.string('An area.'), 'The trigger areas that it is in.'),
  },
  state: {
    refusedAt: field.string('The door that has refused the player, while they stand in it.'),
  },
  tables: {
    unlocked: {
      description: 'The doors that a key has opened.',
      key: door,
      row: { tick: field.integer('When.') },
    },
    journeys: {
      description: 'The bodies that are walking to somewhere beyond a door.',
      key: field.string("The body's id."),
      row: {
        door: field.string('The door that it is making for.'),
        scene: field.string('The scene where it is bound.'),
        x: field.number('How far east its goal is.'),
        z: field.number('How far south its goal is.'),
        withinM: field.number('How near the goal counts as there.'),
        gait: field.enum(GAITS, 'How it goes.'),
      },
    },
  },
  systems: {
    rounds: {
      description: 'Sends bodies along their routes, and notes where each body starts the tick.',
      phase: 'think',
      after: ['brain_fsm'],
    },
    areas: { description: 'Reports the bodies that have entered or left an area.', phase: 'act' },
    doors: {
      description: 'Takes the bodies that have walked into a door through it.',
      phase: 'act',
      after: ['areas'],
    },
  },
  functions: {
    in_area: {
      description: 'Whether a body is in a trigger area.',
      args: [
        ['e', self],
        ['area', area],
      ],
      returns: 'bool',
    },
    count_in: {
      description: 'How many bodies are in a trigger area.',
      args: [['area', area]],
      returns: 'number',
    },
    is_locked: {
      description: 'Whether a door has a key that has not yet opened it.',
      args: [['door', door]],
      returns: 'bool',
    },
  },
  events: {
    'area.enter': { description: 'A body came into a trigger area.', fields: { self, area } },
    'area.exit': {
      description: 'A body left a trigger area, or was despawned in it.',
      fields: { self, area },
    },
    'door.passed': {
      description: 'A body went through a door.',
      fields: { self, door, to: field.ref('door', 'The door that it came out of.') },
    },
    'door.unlocked': { description: "A body's key opened a door.", fields: { self, door } },
    'door.refused': { description: 'A door would not let a body through.', fields: { self, door } },
  },
  conditions: {
    entered: { description: 'A body came into this area.', event: 'area.enter', field: 'area' },
    left: { description: 'A body left this area.', event: 'area.exit', field: 'area' },
    passed: { description: 'A body went through this door.', event: 'door.passed', field: 'door' },
    unlocked: { description: 'A key opened this door.', event: 'door.unlocked', field: 'door' },
    barred: { description: 'This door refused a body.', event: 'door.refused', field: 'door' },
  },
  subjects: {
    door: { description: 'The doorstep: where one stands to go in.', space: 'door' },
    area: { description: 'The middle of a trigger area.', space: 'area' },
  },
  tourVerbs: {
    enter: {
      description: 'Walks the player to a door and through it, and fails if it will not open.',
      forms: ['{door}'],
      args: { door },
    },
    try_door: {
      description: 'Walks the player into a door, whether it opens or not.',
      forms: ['{door}'],
      args: { door },
    },
  },
})
