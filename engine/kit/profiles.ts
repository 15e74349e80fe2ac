/** What a game may ask a renderer to draw, in words that follow "cannot draw". */
export const ABILITIES = {
  models: 'Models that are built from recipes',
  meshFiles: 'Models that come from glTF files',
  sheets: 'sprite sheets',
  tilesets: 'tilesets',
  particles: 'particles',
  beams: 'beams',
} as const

export type Ability = keyof typeof ABILITIES

/** Each kind of camera, with the fields of a CameraRig that it reads. */
export const RIGS = {
  ortho3d: [
    'yawDeg',
    'pitchDeg',
    'viewHeightM',
    'distanceM',
    'followRate',
    'snapTexels',
    'occlusion',
  ],
  topdown2d: ['viewHeightM', 'followRate', 'snapTexels', 'occlusion'],
  'planar.top-down-follow.v1': [
    'distanceM',
    'fovDeg',
    'targetScreenX',
    'targetScreenY',
    'nearM',
    'farM',
    'followRate',
    'occlusion',
  ],
} as const

type RigId = keyof typeof RIGS

export interface ProfileDeclaration {
  /** A game with no CameraRig gets the first. */
  readonly rigs: readonly [RigId, ...RigId[]]
  readonly draws: readonly Ability[]
  /** A kit without which it draws no Model. */
  readonly kit?: string
}

/** What each folder of `present/profiles` can draw. It is data, so that checking needs no renderer. */
export const PROFILES = {
  lit_ortho3d: {
    rigs: ['ortho3d', 'planar.top-down-follow.v1'],
    draws: ['models', 'meshFiles', 'particles', 'beams'],
  },
  flat_2d: {
    rigs: ['topdown2d'],
    kit: 'kit.sprite',
    draws: ['models', 'meshFiles', 'sheets', 'tilesets', 'particles', 'beams'],
  },
} as const satisfies Record<string, ProfileDeclaration>

export type ProfileId = keyof typeof PROFILES
