import type { Vec3 } from '../base/vec3'
import type { Game } from '../sim/game'
import type { Ground } from '../sim/input-frame'
import type { Surface } from '../surface/surface'
import { Director } from './director'
import type { Views } from './view'

export type { KitView, Profile, View, Views } from './view'

export interface Pick {
  readonly point: Ground
  /** An entity's id, or `prop:` and a prop's id. Never the body that the camera follows. */
  readonly target?: string
}

export type Sighting = 'seen' | 'out of frame' | 'hidden'

/** What the studio draws over a game. */
export interface Notes {
  /** The id of an entity to ring. */
  readonly selected?: string | undefined
  /** Paths to draw as dotted trails, such as those of an earlier run, and where each body is now. */
  readonly ghosts?: readonly { readonly path: readonly Vec3[]; readonly now?: Vec3 | undefined }[]
}

/** What the last picture cost. */
export interface Costs {
  readonly draws: number
  readonly triangles: number
  /** The buffers, textures and shaders that the renderer holds. */
  readonly held: number
  readonly quality: 'full' | 'medium' | 'low'
}

/** Draws a game on a canvas, from its surface and its documents alone. */
export interface Stage {
  /** Call after every step, and whenever another tick is to be shown. */
  ticked(surface: Surface): void
  /**
   * Draws. In play, `alpha` says how far the frame is from the tick before to this one, and quality
   * drops if frames come slowly. With no `alpha` it is a still of this tick, at full quality.
   */
  present(alpha?: number): void
  /** Forgets all earlier ticks, so that the picture depends on this one alone. For shots and seeks. */
  settle(): void
  /** The size in CSS pixels. The canvas's own style is left to the page. */
  resize(width: number, height: number, pixelRatio?: number): void
  /** What lies under a point of the canvas, in CSS pixels from its top left. */
  pick(x: number, y: number): Pick | undefined
  /** A direction on the screen, +x right and +y down, as one on the ground of the same length. */
  toWorld(screenMove: readonly [x: number, y: number]): Ground
  /** Where a point of the world is on the canvas, in CSS pixels. */
  toScreen(point: Vec3): readonly [x: number, y: number] | undefined
  /** Whether a shot of this tick would show a subject. It draws nothing. */
  sees(subject: { readonly id: string; readonly pos: Vec3 }): Sighting
  annotate(notes: Notes): void
  /** Takes an edit, and rebuilds only what it changed. Follow it with `ticked`. */
  setGame(game: Game): void
  costs(): Costs | undefined
  dispose(): void
}

/** A game with no Style gets a stage that draws nothing and asks nothing of the canvas. */
export const createStage = (canvas: HTMLCanvasElement, game: Game, views: Views): Stage =>
  new Director(canvas, game, views)
