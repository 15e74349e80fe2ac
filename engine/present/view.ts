import type { Vec3 } from '../base/vec3'
import type { Point } from '../mesh/affine'
import type { MeshBuilders } from '../mesh/builders'
import type { Sprite } from '../mesh/raster'
import type { Ground } from '../sim/input-frame'
import type { Surface } from '../surface/surface'
import type { SoundBuilders } from './audio/builders'
import type { Frame } from './frame'
import type { Look, Style } from './look'
import { Media, type Loaders, type MediaSource } from './media'
import type { Sighting } from './sightlines'
import type { Sketch, Thing } from './sketch'

/** A rectangle of the ground, in metres. */
export interface Bounds {
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** The ground as it is drawn, which may be rounder than the ground that bodies walk on. */
export interface Land {
  /** Where the camera looks when there is no body to follow. */
  readonly middle: Point
  readonly lowestM: number
  readonly highestM: number
  /** What the camera keeps within, if anything. */
  readonly bounds?: Bounds
  /** The height of the ground, or of the water over it. */
  topAt(x: number, z: number): number
  /** Where to draw the feet of a body that the simulation has at this point. */
  footing(x: number, y: number, z: number): number
}

/** What one kit draws. It lasts until the game is edited, and never touches the simulation. */
export interface View {
  land?(surface: Surface): Land | undefined
  /** Takes in what must be carried from one tick to the next. */
  ticked?(surface: Surface): void
  /** Forgets all that it carries from before this tick. */
  settle?(surface: Surface): void
  /** Adds to the sketch, after the views of the kits that its own requires. */
  draw(frame: Frame, sketch: Sketch): void
}

/**
 * The default export of `kits/NAME/view/index.ts`. It counts only in a game that has the kit. Its
 * view turns the surface into a Sketch, and only a Profile touches a canvas, so views, picking and
 * sighting are tested with no browser.
 */
export interface KitView {
  readonly kit: { readonly id: string }
  readonly meshes?: MeshBuilders
  readonly sounds?: SoundBuilders
  readonly sprites?: (thing: Thing, style: Style, timeSec: number) => Sprite
  readonly loaders?: Loaders
  readonly view?: (look: Look) => View
}

export const QUALITIES = ['full', 'medium', 'low'] as const
export type Quality = (typeof QUALITIES)[number]

export interface Size {
  readonly width: number
  readonly height: number
  readonly pixelRatio: number
}

/** What a picture cost. */
export interface Costs {
  readonly draws: number
  readonly triangles: number
  /** The buffers, textures and shaders that the renderer holds. */
  readonly held: number
  readonly quality: Quality
}

/** Turns sketches into pixels, and holds nothing that the last one did not need. */
export interface Painter {
  /** Whether it is known to be slow before it has drawn anything. */
  readonly isSlow: boolean
  /** A `scale` under 1 asks for fewer pixels still, of a painter whose time goes on those. */
  paint(sketch: Sketch, size: Size, quality: Quality, scale?: number): Costs
  dispose(): void
}

/** Says what is where in a picture. */
export interface Eyes {
  /** The ground at a point of the picture, and the foremost thing there of those that `picks`. */
  pick(
    sketch: Sketch,
    u: number,
    v: number,
    picks: (thing: Thing) => boolean,
  ): { readonly point: Ground; readonly thing: Thing | undefined }
  sees(sketch: Sketch, subject: { readonly id: string; readonly pos: Vec3 }): Sighting
}

/** The default export of `profiles/NAME/index.ts`, for Styles whose `profile` is NAME. */
export interface Profile {
  readonly profile: string
  /** Throws a Failure if this browser cannot draw it. */
  open(canvas: HTMLCanvasElement): Painter
  /** Left out, rays are sent through the sketch's meshes. */
  readonly eyes?: Eyes
}

/** All that an entry point offers to draw with. An export offers only what its game uses. */
export type Views = readonly (Profile | KitView | Media)[]

export const kitViewsIn = (views: Views): KitView[] => views.filter((entry) => 'kit' in entry)

export const soundBuildersIn = (views: Views): SoundBuilders =>
  Object.fromEntries(kitViewsIn(views).flatMap(({ sounds = {} }) => Object.entries(sounds)))

/** The same views, able to load the files that documents name. */
export function withMedia(views: Views, source: MediaSource): Views {
  const loaders = kitViewsIn(views).reduce((all, one) => ({ ...all, ...one.loaders }), {})
  return [...views, new Media(loaders, source)]
}

/** Without any, whatever is drawn from a file is left out. */
export const mediaIn = (views: Views): Media | undefined =>
  views.find((entry) => entry instanceof Media)
