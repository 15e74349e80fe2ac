import { TAU } from '#engine/base/maths'
import type { Vec3 } from '#engine/base/vec3'
import { between } from '#engine/mesh/affine'
import { rgbOf } from '#engine/mesh/rgb'
import { scatter } from '#engine/mesh/scatter'
import type { Spark } from '#engine/present/sketch'
import type { Spray } from '../effect'

/** One particle at an age. It is worked out whole from its salt, so none is ever stored. */
function particle(spray: Spray, from: Vec3, salt: number, index: number, ageSec: number): Spark[] {
  const roll = (which: number) => scatter(salt, index, which)
  const spent = ageSec / (spray.lifeSec * (0.6 + 0.4 * roll(0)))
  if (spent >= 1) return []
  const { look, sizeM, color, endColor = color } = spray
  const angle = TAU * roll(1)
  const outM = spray.outMps * (0.35 + 0.65 * roll(2)) * ageSec * (1 - 0.4 * spent)
  const upM = (spray.upMps * (0.5 + 0.5 * roll(3)) - (spray.gravityMps2 * ageSec) / 2) * ageSec
  const isPuff = look === 'puff'
  return [
    {
      x: from.x + outM * Math.cos(angle) + spray.windMps * ageSec * spent,
      y: from.y + Math.max(0.05, spray.heightM + upM),
      z: from.z + outM * Math.sin(angle),
      look,
      sizeM: sizeM * (0.7 + 0.6 * roll(4)) * (isPuff ? 0.4 + spent : 1 - 0.7 * spent * spent),
      color: between(rgbOf(color), rgbOf(endColor), spent),
      opacity: isPuff ? 0.45 * Math.min(1, spent * 8) * (1 - spent) : 1,
      share: roll(5) + spent * (isPuff ? 0.1 : 0.6),
    },
  ]
}

const each = ({ count }: Spray) => Array.from({ length: count }, (_, index) => index)

/** A spray thrown all at once, `ageSec` ago. */
export const burst = (spray: Spray, from: Vec3, salt: number, ageSec: number): Spark[] =>
  each(spray).flatMap((index) => particle(spray, from, salt, index, ageSec))

/** A spray that has always been going, in which each particle is born again when its time is up. */
export const stream = (spray: Spray, from: Vec3, salt: number, timeSec: number): Spark[] =>
  each(spray).flatMap((index) => {
    const lives = timeSec / spray.lifeSec + index / spray.count
    const life = Math.floor(lives)
    return particle(spray, from, salt + life, index, (lives - life) * spray.lifeSec)
  })
