import { field } from '#engine/kit/field'

const tunable = (description: string, byDefault: number, max?: number) =>
  field.tunable(description, { min: 0, max, default: byDefault })

/** Views read these too, so they may not draw on a random stream. */
const shown = (description: string, byDefault: number, max?: number) =>
  field.tunable(description, { min: 0, max, default: byDefault, scope: { looksOnly: true } })

const key = (description: string) => field.optional(field.ref('input', description))

export const components = {
  melee: {
    description:
      'Lets it strike. From wind-up to the end of recovery it can neither walk nor turn.',
    params: {
      attackWith: key('What the player presses to strike.'),
      tag: field.optional(field.ref('tag', 'Whom it hurts. Left out, all of another archetype.')),
      damage: tunable('What a blow takes.', 1),
      reachM: shown("How far a blow reaches, from its own middle to the other's edge.", 1.2),
      arcDeg: shown('How wide a blow sweeps.', 100, 360),
      lungeM: shown('How far it is carried forward while the blow is active.', 0),
      windupSec: tunable('The warning before a blow.', 0.15),
      activeSec: tunable('How long the blow can land.', 0.1),
      recoverySec: tunable('How long it is open afterwards.', 0.25),
    },
    state: {
      phase: field.enum(['idle', 'windup', 'active', 'recovery'], 'Where it is in a blow.'),
      since: field.integer('The tick at which this phase began.'),
      until: field.integer('The tick at which this phase ends.'),
      met: field.list(field.string("An entity's id."), 'Those whom this blow has met.'),
      askedUntil: field.integer('A press made while it was busy still counts before this tick.'),
    },
  },
  dodge: {
    description: 'Lets it leap clear, untouchable for a moment. A dodge breaks off its own blow.',
    params: {
      dodgeWith: key('What the player presses. They leap the way they steer, or else backwards.'),
      distanceM: tunable('How far it leaps.', 2.4),
      durationSec: tunable('How long the leap takes.', 0.3),
      safeSec: tunable('How long no blow can touch it.', 0.3),
      cooldownSec: tunable('How long after a leap before the next.', 0.3),
    },
    state: {
      since: field.integer('The tick at which its last leap began.'),
      until: field.integer('The tick at which that leap ends.'),
      safeUntil: field.integer('Before this tick no blow can touch it.'),
      readyAt: field.integer('The first tick at which it may leap again.'),
    },
  },
  vulnerable: {
    description: 'Lets blows hurt it. It may have a plate in front and a working part behind.',
    params: {
      stat: field.ref('stat', 'What blows take from. At 0 or its `min`, the body is down.', {
        default: 'health',
        use: 'writes',
      }),
      plateDeg: shown('How much of its front is plate, on which blows ring.', 0, 360),
      plateMul: tunable('Multiplies the damage of a blow on the plate.', 0),
      backDeg: shown('How much of its back is a working part.', 0, 360),
      backMul: tunable('Multiplies the damage of a blow on the working part.', 2),
      staggerSec: tunable(
        'How long a hit stops it, breaking off its blow. At 0 it does not.',
        0.25,
      ),
      knockM: tunable('How far a stagger throws it back.', 0.5),
    },
    state: {
      down: field.bool('Whether its stat is spent. It rises again if the stat does.'),
      since: field.integer('The tick at which it was last hit, or went down.'),
      staggeredUntil: field.integer('Before this tick it can neither strike nor dodge.'),
    },
  },
} as const
