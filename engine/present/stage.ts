import type { Vec3 } from '../base/vec3'
import type { Game } from '../sim/game'
import type { Ground } from '../sim/input-frame'
import type { Surface } from '../surface/surface'
import { Easel } from './easel'
import { pointAt } from './lens'
import type { Notes } from './notes'
import type { Sighting } from './sightlines'
import { Sketcher, type Pick } from './sketcher'
import { mediaIn, type Costs, type Views } from './view'

export type { Views } from './view'
export type { Sighting }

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
  toScreen(point: Vec3): readonly [x: number, y: number]
  /** Whether a shot of this tick would show a subject. It draws nothing. */
  sees(subject: { readonly id: string; readonly pos: Vec3 }): Sighting
  annotate(notes: Notes): void
  /** Takes an edit, and rebuilds only what it changed. Follow it with `ticked`. */
  setGame(game: Game): void
  /** Draws on a fresh canvas from now on, as it must once the browser has taken a context away. */
  renew(): void
  /** What the last picture cost. */
  costs(): Costs | undefined
  dispose(): void
}

/**
 * Throws a Failure if the browser cannot draw the game. One with no Style gets a stage that draws
 * nothing, and asks nothing of the browser.
 */
export function createStage(canvas: HTMLCanvasElement, game: Game, views: Views): Stage {
  const sketcher = new Sketcher(views)
  const easel = new Easel(canvas, views)
  const unlisten = mediaIn(views)?.onArrival((kind) => {
    if (kind === 'Model' || kind === 'SpriteSheet' || kind === 'Tileset') sketcher.refresh()
  })
  const stage: Stage = {
    ticked: (surface) => sketcher.ticked(surface),
    settle: () => sketcher.settle(),
    present(alpha) {
      const sketch = sketcher.sketch(alpha)
      if (sketch) easel.paint(sketch, alpha === undefined ? 'still' : 'moving')
    },
    resize(width, height, pixelRatio = 1) {
      easel.size = { width, height, pixelRatio }
      sketcher.reshape(width / height)
    },
    pick: (x, y) => sketcher.pick((2 * x) / easel.size.width - 1, 1 - (2 * y) / easel.size.height),
    toWorld([x, y]) {
      const [rightX, , rightZ] = sketcher.lens().right
      return [x * rightX - y * rightZ, x * rightZ + y * rightX]
    },
    toScreen(point) {
      const [u, v] = sketcher.lens().project(pointAt(point))
      return [((u + 1) / 2) * easel.size.width, ((1 - v) / 2) * easel.size.height]
    },
    sees: (subject) => sketcher.sees(subject),
    annotate: (notes) => sketcher.annotate(notes),
    setGame(edited) {
      sketcher.setGame(edited)
      if (sketcher.look) easel.prepare(sketcher.look.style.profile)
      else easel.wipe()
    },
    renew: () => easel.renew(),
    costs: () => easel.costs,
    dispose() {
      unlisten?.()
      easel.dispose()
    },
  }
  stage.setGame(game)
  return stage
}
