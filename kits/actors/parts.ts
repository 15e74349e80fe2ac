import { field, type Content, type ContentOf } from '#engine/kit/field'
import { MOST_JOINTS } from '#engine/mesh/figure'
import { POSES } from '#engine/surface/surface'

const numbers = (count: number, description: string, byDefault?: readonly number[]) =>
  field.list(field.number('A number.'), description, {
    minItems: count,
    maxItems: count,
    ...(byDefault && { default: byDefault }),
  })

const NONE = [0, 0, 0]
const turnDeg = (what: string) =>
  numbers(3, `${what}: roll about X, then pitch about Z, then yaw about Y.`, NONE)
const joint = (description: string) => field.ref('.joint', description)
const sides = field.integer('How many flat sides go round.', { min: 3, max: 24, default: 6 })

export const paintFields = {
  color: field.ref('color', "A slot of the Model's palette or the Style's."),
  material: field.optional(field.ref('material', 'What it is made of. Left out, it is matte.')),
}

export const variantsField = field.integer('How many different takes to build.', {
  min: 1,
  max: 4,
  default: 1,
})

const everyPart = {
  id: field.name('.part', 'Names the part, for edits and for its roughness.'),
  ...paintFields,
  atM: numbers(3, "Where its origin is, from the Model's feet.", NONE),
  turnDeg: turnDeg('How it is turned'),
  scale: numbers(3, 'Stretches it along its own axes.', [1, 1, 1]),
  roughM: field.number('How far its corners stray, as if hewn.', { min: 0, default: 0 }),
  joint: field.optional(joint('The joint that it moves with.')),
  mirror: field.bool('Adds its twin on the other side, across Z.', { default: false }),
  mirrorJoint: field.optional(joint('The joint that the twin moves with, if it is another.')),
  repeat: field.optional(
    field.object(
      {
        count: field.integer('How many there are in all.', { min: 2, max: 32 }),
        stepM: numbers(3, 'How far each is from the last.', NONE),
        aroundDeg: field.number("How far each is turned from the last, about the Model's Y.", {
          default: 0,
        }),
        grow: field.number("Each one's size over the last one's.", {
          min: 0.1,
          max: 2,
          default: 1,
        }),
      },
      'Makes a row or a ring of it.',
    ),
  ),
  shown: field.enum(
    ['always', 'lit', 'unlit'],
    'Shows it only while its body gives light, or not.',
    {
      default: 'always',
    },
  ),
}

const part = field.variant(
  'shape',
  {
    box: {
      description: 'A block about its origin.',
      fields: {
        ...everyPart,
        sizeM: numbers(3, 'Its length, height and width.'),
        taper: numbers(2, "Its top's length and width over its bottom's.", [1, 1]),
      },
    },
    ball: {
      description: 'A faceted ball about its origin.',
      fields: {
        ...everyPart,
        sizeM: numbers(3, 'Its length, height and width.'),
        fine: field.bool('80 facets in place of 20.', { default: false }),
      },
    },
    lathe: {
      description: 'An outline turned about Y: a cone, a barrel, a hood.',
      fields: {
        ...everyPart,
        sides,
        ringsM: field.list(
          numbers(2, 'A radius and a height.'),
          'The outline, from the bottom up.',
          {
            minItems: 2,
            maxItems: 32,
          },
        ),
      },
    },
    tube: {
      description: 'A limb, a branch or a rib along a path.',
      fields: {
        ...everyPart,
        sides,
        pathM: field.list(numbers(4, 'X, Y, Z and a radius.'), 'The points that it goes through.', {
          minItems: 2,
          maxItems: 32,
        }),
      },
    },
    slab: {
      description: 'A flat shape: a blade, a fin, a sail.',
      fields: {
        ...everyPart,
        thickM: field.number('How thick it is, along Z.', { min: 0.001, default: 0.04 }),
        outlineM: field.list(
          numbers(2, 'X and Y.'),
          'Its corners in order. Each must be in a straight line of sight from the first.',
          { minItems: 3, maxItems: 32 },
        ),
      },
    },
  },
  'A solid of one colour.',
)

const bend = field.object(
  {
    joint: joint('Which joint.'),
    turnDeg: turnDeg('How it is turned'),
    moveM: numbers(3, 'How far it is moved.', NONE),
    scale: numbers(3, 'How it is stretched.', [1, 1, 1]),
  },
  'How one joint differs from rest.',
)

const pose = field.object(
  {
    pose: field.enum(POSES, 'When it is shown. A body with no such pose shows `idle`.'),
    cycleSec: field.optional(
      field.number('Repeats the keys this often, however far through the pose the body is.', {
        min: 0.05,
      }),
    ),
    keys: field.list(
      field.object(
        {
          share: field.number('How far through, from 0 to 1.', { min: 0, max: 1, default: 0 }),
          bends: field.list(bend, 'The joints that are not at rest.', { key: 'joint' }),
        },
        'The body at one moment.',
      ),
      'The moments to move between. `walk` and any pose with `cycleSec` go round again.',
      { minItems: 1 },
    ),
  },
  'A pose.',
)

export const partsParams = {
  joints: field.list(
    field.object(
      {
        id: field.name('.joint', 'Names the joint.'),
        parent: field.optional(joint('The joint that carries it.')),
        atM: numbers(3, "What it turns about, from the Model's feet.", NONE),
      },
      'A joint.',
    ),
    'What poses can move.',
    { key: 'id', maxItems: MOST_JOINTS },
  ),
  parts: field.list(part, 'The solids that it is made of.', {
    key: 'id',
    minItems: 1,
    maxItems: 256,
  }),
  poses: field.list(pose, 'How it moves.', { key: 'pose' }),
  variants: variantsField,
}

export type Part = Content<typeof part>
export type PartsParams = ContentOf<typeof partsParams>
