import { defineDocument } from '../define-document'
import { field } from '../field'

const palette = field.list(
  field.object(
    {
      slot: field.name('color', 'What models and grounds call it.', { many: true }),
      color: field.color('The colour.'),
    },
    'A named colour.',
  ),
  'Named colours.',
  { key: 'slot' },
)

export const style = defineDocument({
  kind: 'Style',
  prefix: 'style.',
  description: 'How the game is drawn: its render profile, colours, materials, sky and screens.',
  fields: {
    profile: field.enum(['lit_ortho3d'], 'The renderer.'),
    palette,
    ui: field.object(
      {
        tokens: field.map(field.string('A token.'), field.color('Its colour.'), 'Colours by role.'),
      },
      'How screens look.',
      { default: {} },
    ),
  },
})

export const cameraRig = defineDocument({
  kind: 'CameraRig',
  prefix: 'cam.',
  description: 'Where the camera stands and how it follows the player.',
  fields: {
    rig: field.enum(['ortho3d'], 'The kind of camera.'),
    yawDeg: field.number('How far it is turned from looking north.', { default: 45 }),
    pitchDeg: field.number('How steeply it looks down.', { min: 10, max: 90, default: 40 }),
    viewHeightM: field.number("How much world fits the screen's height.", { min: 1, default: 18 }),
    distanceM: field.number('How far back it stands.', { min: 1, default: 60 }),
    followRate: field.number('How fast it catches up, per second.', { min: 0, default: 6 }),
    snapTexels: field.bool('Moves by whole pixels, so edges do not crawl.', { default: true }),
    occlusion: field.enum(['stipple', 'none'], 'What becomes of things that hide the player.', {
      default: 'stipple',
    }),
  },
})

export const model = defineDocument({
  kind: 'Model',
  prefix: 'model.',
  description: 'A recipe for a mesh.',
  fields: {
    builder: field.ref('builder', 'What builds it.'),
    params: field.builderParams('builder', "The builder's parameters."),
    palette,
    budget: field.object(
      {
        tris: field.integer('The most triangles.', { min: 1, default: 600 }),
        draws: field.integer('The most draw calls.', { min: 1, default: 2 }),
      },
      'What it may cost to draw.',
      { default: {} },
    ),
  },
})
