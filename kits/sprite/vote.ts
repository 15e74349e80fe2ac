import { NOTHING, type Depths } from './depths'
import type { Face } from './faces'

/** This share of a pixel is enough to ink it, so that a reed or a blade does not break up. */
const LEAST_COVER = 0.3
/** How many more votes the nearest piece has, so that an eye or a handle is not lost in its ground. */
const NEAREST_BONUS = 1.7

/**
 * The one sample that stands for a pixel, or NOTHING. Pixel art takes the colour that fills most of
 * a pixel, where an average would blur it.
 */
export function chooseSample(depths: Depths, faces: readonly Face[], x: number, y: number): number {
  const { fine, across, nearest, nearness } = depths
  const samples: number[] = []
  for (let step = 0; step < fine * fine; step++) {
    // The middle comes first, and so wins a tie.
    const cell = (step + ((fine * fine) >> 1)) % (fine * fine)
    const sample = (y * fine + Math.floor(cell / fine)) * across + x * fine + (cell % fine)
    if (nearest[sample] !== NOTHING) samples.push(sample)
  }
  if (samples.length < LEAST_COVER * fine * fine) return NOTHING
  const coatAt = (sample: number) => faces[nearest[sample] ?? 0]?.coat
  const front = samples.reduce((a, b) => ((nearness[b] ?? 0) > (nearness[a] ?? 0) ? b : a))
  let [chosen, most] = [NOTHING, 0]
  for (const sample of samples) {
    const coat = coatAt(sample)
    const count = samples.reduce((sum, other) => sum + Number(coatAt(other) === coat), 0)
    const votes = coat === coatAt(front) ? count * NEAREST_BONUS : count
    if (votes > most) [chosen, most] = [sample, votes]
    if (count === samples.length) break
  }
  return chosen
}
