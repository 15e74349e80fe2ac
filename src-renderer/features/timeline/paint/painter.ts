import type { Inks } from './inks'
import type { Scale } from '../viewport'

/** All that it takes to draw a frame of the timeline. */
export interface Painter {
  readonly pen: CanvasRenderingContext2D
  readonly scale: Scale
  readonly inks: Inks
  /** How far the run has been read. A stretch that has not ended is drawn up to here. */
  readonly steps: number
  readonly kindOf: (event: number) => string
  readonly thumbnail: (step: number) => HTMLCanvasElement | undefined
}
