import type { Look } from './look'
import type { Sketch, Standee, Thing } from './sketch'

/** What is lower than this lies on the ground, as a mat does, and is walked over. */
const LYING_M = 0.15

const stands = ({ mesh, scale }: Thing) => Number(mesh.heightM * scale >= LYING_M)

/** In a flat game, a sketch's things as sprites: from north to south, and then from west to east. */
export function standeesOf({ things, timeSec }: Sketch, look: Look): Standee[] {
  const { sprites } = look.workshop
  if (!look.isFlat || !sprites) return []
  return things
    .toSorted((a, b) => stands(a) - stands(b) || a.z - b.z || a.x - b.x)
    .map((thing) => ({ thing, sprite: sprites(thing, look.style, timeSec) }))
}
