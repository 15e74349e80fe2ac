import type { Site } from '../base/diagnostic'
import type { JsonObject } from '../base/json'
import type { Vec3 } from '../base/vec3'
import type { Chart, GroundField } from './fields'

export const POSES = ['idle', 'walk', 'work', 'windup', 'swing', 'dodge', 'hurt', 'down'] as const
export type Pose = (typeof POSES)[number]

/** Entities as typed columns. A row's index is the entity's slot. */
export interface Rows {
  /** How many rows are in use. The columns may be longer. */
  readonly count: number
  /** 0 for a row that is empty or in another scene. It changes when a row gets a new entity. */
  readonly generation: Uint32Array
  /** An index into the surface's `archetypes`. */
  readonly archetype: Uint16Array
  readonly x: Float32Array
  readonly y: Float32Array
  readonly z: Float32Array
  readonly facing: Float32Array
  /** An index into POSES, and how far through it the body is, from 0 to 1. */
  readonly pose: Uint8Array
  readonly poseShare: Float32Array
  /** How intent it is on something, from 0 to 1. */
  readonly attention: Float32Array
  /** An index into the surface's `models`, where 0 is none. */
  readonly model: Uint16Array
  /** What its colours are multiplied by, as 0xrrggbb. */
  readonly tint: Uint32Array
  readonly scale: Float32Array
  /** 0 for a body that is there and is not drawn. */
  readonly visible: Uint8Array
}

export const NO_TINT = 0xffffff

/** How one body looks, where that is not as its archetype does. */
export interface RowLook {
  /** A Model's id. */
  readonly model?: string | undefined
  /** `#rrggbb`. */
  readonly tint?: string | undefined
  readonly scale?: number | undefined
  readonly visible?: boolean | undefined
}

/** The one thing that the camera frames: `point` if there is one, and otherwise a row, or -1. */
interface CameraIntent {
  readonly targetRow: number
  readonly point?: Vec3 | undefined
}

/** A marker along the way that a body faces, as far off as its target. */
export interface Aim {
  readonly row: number
  readonly targetRow?: number | undefined
  readonly minDistanceM: number
  readonly radiusM: number
  readonly color: string
}

/** A level ray of light from a body: the way that it faces, or as far as a point. */
export interface Beam {
  readonly id: string
  readonly row: number
  readonly toward?: Vec3 | undefined
  /** It is off at 0, and below its threshold. */
  readonly power: number
  readonly threshold: number
  readonly lengthM: number
  readonly radiusM: number
  readonly heightM: number
  readonly color: string
}

export interface Light {
  readonly id: string
  readonly pos: Vec3
  readonly radiusM: number
  readonly tone: 'warm' | 'cold'
  /** The row that carries it, so that it moves as smoothly as the body does. */
  readonly row?: number
}

export interface Daylight {
  readonly hour: number
  /** 0 by day, 1 at night, and between at dawn and dusk. */
  readonly nightfall: number
  /** There is no sky: `nightfall` is how dark the room is, and all beyond it is black. */
  readonly indoors?: boolean
}

/** An event as plain data, with each entity as its id. */
export interface Happening {
  readonly id: string
  readonly fields: JsonObject
}

/** A key to something that one kit publishes and views read, such as the terrain. */
export interface Layer<Data> {
  readonly id: string
  readonly '~data'?: Data
}

export const defineLayer = <Data>(id: string): Layer<Data> => ({ id })

/** All that a renderer may know of one tick. It is good until the next one is published. */
export interface Surface {
  readonly tick: number
  readonly tickHz: number
  readonly scene: string
  readonly archetypes: readonly string[]
  /** The ids of the game's Models, after an empty one. */
  readonly models: readonly string[]
  readonly ids: readonly string[]
  readonly rows: Rows
  /** The rows as last published, to interpolate from where the generation is the same. */
  readonly before: Rows
  /** The runs of rows that differ from `before`, each from its start up to but not its end. */
  readonly dirty: readonly (readonly [start: number, end: number])[]
  /** The row that the player drives, or -1. The camera may be looking at another. */
  readonly playerRow: number
  readonly camera: CameraIntent
  readonly aim: Aim | undefined
  readonly beams: readonly Beam[]
  readonly daylight: Daylight
  readonly lights: readonly Light[]
  readonly events: readonly Happening[]
  /** None in a game that has no world. */
  readonly chart: Chart | undefined
  /** Works out a field that one of the game's kits declares. Until then it has cost nothing. */
  field(id: string): GroundField | undefined
  layer<Data>(layer: Layer<Data>): Data | undefined
}

/** A surface while the kits fill it in, each after those that it requires. */
export interface SurfaceDraft {
  readonly rows: Rows
  /** It starts on the player. */
  camera: CameraIntent
  aim: Aim | undefined
  readonly beams: Beam[]
  chart: Chart | undefined
  daylight: Daylight
  readonly lights: Light[]
  pose(row: number, pose: Pose, share?: number): void
  /** A Model that the game lacks hides the body, and a bad tint is left off. Each warns at `site`. */
  look(row: number, look: RowLook, site: Site): void
  put<Data>(layer: Layer<Data>, data: Data): void
}
