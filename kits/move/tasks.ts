import { field } from '#engine/kit/field'

export const GAITS = ['walk', 'run', 'sneak'] as const
export type Gait = (typeof GAITS)[number]

export const gait = (byDefault: Gait) => field.enum(GAITS, 'How it goes.', { default: byDefault })

export const withinM = (byDefault: number) =>
  field.tunable('How near counts as there.', { min: 0, default: byDefault })

const roaming = {
  radiusM: field.tunable('How far it strays.', { min: 0, default: 5 }),
  pauseSec: field.tunable('How long it waits at each stop.', { min: 0, default: 1 }),
  gait: gait('walk'),
}

const whom = field.optional(
  field.expr(
    'entity',
    'Makes this its quarry, and always knows where it is. Left out in a Bot, `target`.',
  ),
)

const by = ['body', 'bot'] as const

export const tasks = {
  patrol: {
    by,
    description:
      'Strolls from spot to spot round its home, or round each of some places in turn, or keeps to the route that its Map gives it.',
    params: {
      ...roaming,
      places: field.list(
        field.ref('place', 'A place.'),
        'Its beat. Left out, it keeps to its route, or else its home.',
      ),
    },
  },
  search: {
    description: 'Casts about the point where it last knew its quarry to be.',
    params: roaming,
  },
  watch: {
    description: 'Stands, and turns to the point where it last knew its quarry to be.',
    params: { whom },
  },
  chase: {
    by,
    description:
      'Makes for the point where it last knew its quarry to be, round what is in the way.',
    params: { whom, withinM: withinM(1), gait: gait('run') },
  },
  flee: {
    by,
    description: 'Gets away from the point where it last knew its quarry to be.',
    params: {
      whom,
      safeM: field.tunable('It stops this far off.', { min: 0, default: 12 }),
      gait: gait('run'),
    },
  },
  steer: {
    by,
    description: 'Heads for a point that may change at any tick. It seeks no path.',
    params: {
      toward: field.pointOrEntity('Where to, read each tick. With nobody, it stands.'),
      gait: gait('walk'),
    },
  },
  go_to: {
    by,
    description:
      'Walks to a point, where a body emits `move.arrived` and a Bot is `done`. A body that has to give up tries again, at most every two seconds.',
    params: {
      at: field.expr('vec3', 'Where. Read each time that it sets out.', {
        default: 'self.move.home',
      }),
      withinM: withinM(0.3),
      gait: gait('walk'),
    },
  },
} as const
