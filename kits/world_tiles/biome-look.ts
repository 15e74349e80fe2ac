import { field } from '#engine/kit/field'

// What a Biome says only to renderers.

export const groundLook = field.object(
  {
    material: field.optional(field.string("One of the Style's materials.")),
    palette: field.ref('color', "Its colour, from the Style's palette."),
  },
  'How it is drawn.',
)

export const waterLook = {
  palette: field.optional(field.ref('color', "Its colour, from the Style's palette.")),
}
