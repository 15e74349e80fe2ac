import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import worldTiles from '../world_tiles/kit'
import { gait, tasks, withinM } from './tasks'

export const USUAL_RADIUS_M = 0.3

const target = field.expr('entity', 'Who.', { default: 'self' })
const self = field.entity('The body.')
const what = { type: 'subject', description: 'An entity, an archetype or `KIND:NAME`.' } as const
const spot = { x: field.number('Metres east.'), z: field.number('Metres south.') }

export default defineKit({
  id: 'kit.move',
  name: 'Movement',
  version: '1.0.0',
  description:
    'Bodies that walk the tile world: the player by keys, stick or click, and creatures by tasks.',
  requires: [worldTiles],
  components: {
    body: {
      description: 'Gives it a size, and keeps other solid bodies out of it.',
      params: {
        radiusM: field.number('Half its width.', { min: 0, max: 4, default: USUAL_RADIUS_M }),
        solid: field.expr(
          'bool',
          'Whether it and other solid bodies block each other. An Expr makes a gate.',
          { default: true, scope: { looksOnly: true } },
        ),
      },
    },
    move: {
      description: 'Lets it walk. The player is steered by input, and any other by its tasks.',
      params: {
        speedMps: field.tunable('Its speed at a walk.', { min: 0, default: 3.5 }),
        runMul: field.tunable('Multiplies its speed at a run.', { min: 0, default: 1.6 }),
        sneakMul: field.tunable('Multiplies its speed when it sneaks.', { min: 0, default: 0.5 }),
        turnDegPerSec: field.tunable('How fast it turns.', { min: 0, default: 900 }),
        strideM: field.number('The length of two paces.', { min: 0.1, default: 1.9 }),
        footsteps: field.bool('Whether each pace emits `move.stepped`.', { default: false }),
        runWith: field.optional(field.ref('input', 'What the player holds to run.')),
        sneakWith: field.optional(field.ref('input', 'What the player holds to sneak.')),
      },
      state: {
        gait: gait('walk'),
        speedMps: field.number('How fast it went in the last tick.'),
        stride: field.number('How far through its stride it is, from 0 to 1.'),
        heading: field.number('The way that it is turning to face, in radians.'),
        wishX: field.number('The eastward part of how it is steered for the coming tick.'),
        wishZ: field.number('The southward part of how it is steered for the coming tick.'),
        heldUntil: field.integer('The last tick in which it cannot walk or turn.', { default: -1 }),
        dashX: field.number('The eastward speed at which it is carried while held.'),
        dashZ: field.number('The southward speed at which it is carried while held.'),
        going: field.bool('Whether it is following a path.'),
        reason: field.enum(
          ['task', 'order', 'click', 'door', 'thwarted'],
          'Why it set out on its path, or `thwarted` once it has given an order up.',
        ),
        goalX: field.number('How far east its path leads.'),
        goalZ: field.number('How far south its path leads.'),
        nextX: field.number('How far east the corner that it is making for is.'),
        nextZ: field.number('How far south that corner is.'),
        withinM: field.number('How near the goal counts as there.'),
        corners: field.list(field.object(spot, 'A corner.'), 'The corners after that one.'),
        stuckTicks: field.integer('How long it has made no headway.'),
        restUntil: field.integer('The tick at which its task next decides something.'),
        stops: field.integer('How many stops it has made on its patrol.'),
        home: field.vec3('Where it was spawned.'),
        quarry: field.entity('Whom it chases, watches or flees, if anyone.'),
        lastKnown: field.vec3('Where it last knew its quarry to be.'),
      },
    },
  },
  tables: {
    glides: {
      description: 'The entities that `move_to` is carrying.',
      key: field.string("The entity's id."),
      row: {
        ...spot,
        scene: field.string('Its scene.'),
        endsAt: field.integer('The tick at which it is there.'),
      },
    },
  },
  gameMembers: {
    aim: field.vec3(
      'Where the player aims: at the pointer, or else a few metres along the aiming stick, or else ahead. Steering puts the pointer away, unless the InputMap has `pointerAims`.',
    ),
  },
  systems: {
    steer: {
      description: "Turns the frame's stick and click into the player's wish.",
      phase: 'input',
      provides: ['intent'],
    },
    move: {
      description: 'Moves each body as far as the land, props and other bodies let it.',
      phase: 'move',
      consumes: ['intent'],
    },
  },
  tasks,
  actions: {
    walk_to: {
      description:
        'Sends a body along a path, through doors if need be. It emits `move.arrived` when it gets there, or `move.gave_up` when it can get no nearer.',
      params: {
        target,
        at: field.expr('vec3', 'Where to. A place or a position brings its scene.'),
        withinM: withinM(0.3),
        gait: gait('walk'),
        wait: field.bool(
          'Whether a sequence waits here until the body gets there, or stops for any other reason.',
          { default: false },
        ),
      },
    },
    turn_to: {
      description:
        'Turns an entity to face a point or another entity: at its own rate if it has `move`, and else at once.',
      params: {
        target,
        at: field.expr('vec3', 'Towards what.'),
      },
    },
    move_to: {
      description:
        'Sets an entity down somewhere else: at once, or in a straight glide through whatever is in the way. A sequence waits for a glide, which emits `move.arrived`.',
      params: {
        target,
        at: field.expr('vec3', 'Where. A place or a position brings its scene.'),
        scene: field.optional(field.ref('scene', 'The scene that the point is in.')),
        overSec: field.tunable('How long it takes. To another scene it takes no time.', {
          min: 0,
          default: 0,
        }),
      },
    },
  },
  functions: {
    is_free: {
      description: 'Whether the land lets a body stand at a point, and no solid body is there.',
      args: [['p', field.vec3('A point.')]],
      returns: 'bool',
    },
    in_sight: {
      description:
        'Whether no wall, rise or prop that blocks is between two points, half a metre up.',
      args: [
        ['a', field.vec3('A point.')],
        ['b', field.vec3('A point.')],
      ],
      returns: 'bool',
    },
  },
  events: {
    'move.arrived': {
      description: 'A body got to where `walk_to`, `go_to` or a glide sent it.',
      fields: { self },
    },
    'move.gave_up': {
      description: 'A body that `walk_to` or `go_to` sent has stopped short, as at a shut gate.',
      fields: { self },
    },
    'move.reached_click': {
      description: 'The player got to where they clicked, or as near as there is a way.',
      fields: { self },
    },
    'move.stepped': {
      description: 'A body with `footsteps` took a pace.',
      fields: {
        self,
        ground: field.ref('ground', 'The id of the ground, or `water`.', { or: ['water'] }),
        gait: gait('walk'),
      },
    },
  },
  conditions: {
    arrived: { description: 'The walk that a click began is over.', event: 'move.reached_click' },
  },
  tourVerbs: {
    goto: {
      description:
        'Walks the player up to something, through doors if need be, or to within so many metres of it.',
      forms: ['{what}', 'near {what} {withinM}'],
      args: { what, withinM: field.number('Metres.', { min: 0 }) },
    },
    at: {
      description: 'Sets the player down beside something. The run records it as staging.',
      forms: ['{what}'],
      args: { what },
    },
    scene: {
      description:
        'Sets the player down in a scene: at its first place, or else near its middle. The run records it as staging.',
      forms: ['{scene}'],
      args: { scene: field.ref('scene', 'A scene.') },
    },
  },
})
