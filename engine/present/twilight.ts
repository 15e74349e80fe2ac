import { clamp } from '../base/maths'
import { eased } from '../mesh/scatter'
import type { Daylight } from '../surface/surface'

const ramp = (x: number, from: number, to: number) => eased(clamp((x - from) / (to - from), 0, 1))

/** How far the light has turned to gold, and how far to night. Each is from 0 to 1. */
export const twilightOf = ({ hour, nightfall }: Daylight): { golden: number; dark: number } => ({
  golden: Math.max(0.85 * ramp(Math.abs(hour - 12), 3.5, 6.3), ramp(nightfall, 0, 0.3)),
  dark: ramp(nightfall, 0.15, 0.95),
})
