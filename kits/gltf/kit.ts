import { defineKit } from '#engine/kit/define-kit'
import { mediaFile } from '#engine/kit/documents/media'
import { field, type ContentOf } from '#engine/kit/field'
import { POSES } from '#engine/surface/surface'
import core from '../core/kit'

const pose = field.object(
  {
    pose: field.enum(POSES, 'Which pose.'),
    clip: field.string("The animation's name in the file. One with no name goes by its number."),
    cycleSec: field.optional(
      field.number(
        "Loops it in this time. Left out, `idle` and `work` loop in the clip's own time, `walk` keeps to the stride, and any other lasts as long as its pose.",
        { min: 0.05 },
      ),
    ),
  },
  'A clip for a pose.',
)

const params = {
  file: mediaFile('glTF file', 'The model. Its buffers and textures may lie beside it.'),
  scale: field.number("How many metres one of the file's units is.", { min: 1e-6, default: 1 }),
  faces: field.enum(['+z', '+x', '-z', '-x'], 'The way that its front faces in the file.', {
    default: '+z',
  }),
  offsetM: field.list(field.number('A number.'), 'Moves it once it is scaled and faces +X.', {
    minItems: 3,
    maxItems: 3,
    default: [0, 0, 0],
  }),
  tint: field.optional(field.ref('color', 'A palette slot that multiplies its colours.')),
  material: field.optional(field.ref('material', 'What it is made of. Left out, it is matte.')),
  poses: field.list(pose, 'How it moves. A pose that is left out shows `idle`.', { key: 'pose' }),
}

export type GltfParams = ContentOf<typeof params>

export default defineKit({
  id: 'kit.gltf',
  name: 'glTF',
  version: '1.0.0',
  description: 'Makes Models of glTF and GLB files. Only a game with this kit ships their loader.',
  requires: [core],
  builders: {
    'mesh.gltf': { description: 'A glTF or GLB file.', makes: 'Model', version: 1, params },
  },
})
