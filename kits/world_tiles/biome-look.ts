import { field } from '#engine/kit/field'

// What a Biome says only to renderers.

const colors = (description: string) =>
  field.list(field.ref('color', "A slot of the Style's palette."), description, {
    minItems: 1,
    maxItems: 3,
  })

export const groundLook = field.object(
  {
    material: field.optional(field.ref('material', 'What it is made of. Left out, it is matte.')),
    palette: colors('Its colour, then one that mottles it, then one for what grows on it.'),
    pattern: field.enum(
      ['speckle', 'tufts', 'grain', 'flagstones', 'planks', 'cracks', 'plain'],
      'Its fine detail. Cliffs take the colours of the first ground with `cracks`.',
      { default: 'speckle' },
    ),
    tiles: field.optional(field.ref('Tileset', 'Drawn tiles for it, in a flat game.')),
    edge: field.enum(['terrace', 'slope'], 'Whether a step of one level is a bank or a slope.', {
      default: 'terrace',
    }),
    square: field.optional(
      field.bool(
        'Whether it is drawn to the edges of its tiles, as a field or a puzzle needs. Left out, only `planks` are.',
      ),
    ),
  },
  'How it is drawn.',
)

export const waterLook = {
  palette: field.optional(colors('The shallows, then the deep, then foam.')),
}
