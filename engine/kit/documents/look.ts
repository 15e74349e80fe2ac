import { keysOf } from '../../base/records'
import { defineDocument } from '../define-document'
import { field } from '../field'
import { PROFILES, RIGS } from '../profiles'
import { TOKENS } from './screen'

const share = (description: string, byDefault: number) =>
  field.number(description, { min: 0, max: 1, default: byDefault })

const tint = (description: string, byDefault: string) =>
  field.color(description, { default: byDefault })

const palette = (description: string) =>
  field.list(
    field.object(
      {
        slot: field.name('color', 'What models and grounds call it.', { many: true }),
        color: field.color('The colour.'),
      },
      'A named colour.',
    ),
    description,
    { key: 'slot' },
  )

const material = field.object(
  {
    id: field.name('material', 'What models and grounds call it.', { many: true }),
    family: field.enum(
      ['made', 'found', 'water', 'foliage', 'emissive'],
      '`made` is matte and rough, `found` is smooth with a cold sheen, `water` is glossy, `foliage` sways and `emissive` glows.',
    ),
    grain: field.optional(
      field.number("How much facets differ in shade. Left out, it is the family's.", {
        min: 0,
        max: 1,
      }),
    ),
    alerts: field.bool(
      "Turns the Style's `alert` and `danger` colours with its body's attention.",
      {
        default: false,
      },
    ),
  },
  'How a surface takes the light.',
)

export const style = defineDocument({
  kind: 'Style',
  prefix: 'style.',
  scope: { looksOnly: true },
  description: 'How the game is drawn: its render profile, colours, materials, sky and screens.',
  fields: {
    profile: field.enum(keysOf(PROFILES), 'The renderer.'),
    palette: palette('The colours that models and grounds share.'),
    materials: field.list(material, 'What things are made of.', { key: 'id' }),
    sky: field.object(
      {
        sunColor: tint('Sunlight at noon.', '#fff1dc'),
        duskColor: tint('Sunlight at dawn and dusk.', '#ffae6b'),
        moonColor: tint('Moonlight.', '#74a0f5'),
        ambientDay: tint('The light in shadows by day.', '#a3b8d6'),
        ambientDusk: tint('The light in shadows at dawn and dusk.', '#8c8fc4'),
        ambientNight: tint('The light in shadows at night.', '#4068d0'),
        nightLevel: share('How bright night is beside day.', 0.12),
        fogColor: tint('The haze by day. It dims with the sky.', '#b9c9d2'),
        fogDensity: share('How much of the top of the picture is lost in haze.', 0.1),
        clouds: share('How dark the shadows of passing clouds are.', 0.25),
      },
      'The light by the hour.',
      { default: {} },
    ),
    lights: field.object(
      {
        budget: field.integer('The most that shine at once. The nearest are chosen.', {
          min: 0,
          max: 8,
          default: 6,
        }),
        warmColor: tint('A warm light, such as a fire.', '#ffc47a'),
        coldColor: tint('A cold light.', '#7fe3ff'),
      },
      'Lamps and fires.',
      { default: {} },
    ),
    marks: field.object(
      {
        click: tint('Where a click sent the player.', '#fff6df'),
        sight: tint('What a calm creature can see.', '#8fe6ff'),
        alert: tint('A creature that suspects something.', '#ffc23d'),
        danger: tint('A creature that is sure, and where its blow will land.', '#ff4530'),
      },
      'Signs drawn over the world.',
      { default: {} },
    ),
    ui: field.object(
      {
        manner: field.enum(
          ['slate', 'storybook'],
          '`slate` is pale words on dark stone, and `storybook` ink on paper. Each has its own colours.',
          { default: 'slate' },
        ),
        tokens: field.map(
          field.enum(TOKENS, 'A role.'),
          field.color('Its colour.'),
          'Colours by role.',
        ),
      },
      'How screens look.',
      { default: {} },
    ),
  },
})

export const cameraRig = defineDocument({
  kind: 'CameraRig',
  prefix: 'cam.',
  scope: { looksOnly: true },
  description: 'Where the camera stands and how it follows the player.',
  fields: {
    rig: field.enum(
      keysOf(RIGS),
      '`ortho3d` looks down at a slant, `topdown2d` is for a flat game, and `planar.top-down-follow.v1` looks straight down in perspective.',
    ),
    yawDeg: field.number('How far it is turned left from looking north, along -Z.', {
      default: 45,
    }),
    pitchDeg: field.number('How steeply it looks down.', { min: 20, max: 90, default: 40 }),
    viewHeightM: field.number(
      "How much world fits the screen's height, or its width if that is less.",
      {
        min: 1,
        max: 80,
        default: 18,
      },
    ),
    distanceM: field.number('How far back it stands.', { min: 1, default: 60 }),
    fovDeg: field.number("In perspective, the angle that the screen's height takes in.", {
      min: 5,
      max: 100,
      default: 20,
    }),
    targetScreenX: share('In perspective, where its subject is, from the left of the screen.', 0.5),
    targetScreenY: share('In perspective, where its subject is, from the bottom.', 0.5),
    nearM: field.number('In perspective, nothing nearer is drawn.', { min: 0.01, default: 0.5 }),
    farM: field.number('In perspective, nothing further is drawn.', { min: 1, default: 500 }),
    followRate: field.number(
      'How fast it catches up, per second. 0 keeps it fixed on the player.',
      {
        min: 0,
        default: 6,
      },
    ),
    snapTexels: field.bool('Moves by whole pixels, so edges do not crawl.', { default: true }),
    occlusion: field.enum(['stipple', 'none'], 'What becomes of things that hide the player.', {
      default: 'stipple',
    }),
  },
})

export const model = defineDocument({
  kind: 'Model',
  prefix: 'model.',
  scope: { looksOnly: true },
  description: 'A recipe for a mesh. It faces +X, with +Y up and its feet at the origin.',
  fields: {
    builder: field.ref('builder', 'What builds it.'),
    params: field.builderParams('builder', "The builder's parameters."),
    palette: palette("Its own colours, which come before the Style's."),
    budget: field.object(
      {
        tris: field.integer('The most triangles.', { min: 1, default: 600 }),
        draws: field.integer('The most draw calls. Each variant takes one.', {
          min: 1,
          default: 2,
        }),
      },
      'What it may cost to draw.',
      { default: {} },
    ),
  },
})
