export const MISSES = Infinity

/**
 * The share of a straight move, from 0 to 1, at which a point first comes within reach of the
 * origin, or MISSES. Swapping the two bodies that it stands for gives the same to the bit.
 */
export function approach(
  x: number,
  z: number,
  east: number,
  south: number,
  reachM: number,
): number {
  const outside = x * x + z * z - reachM * reachM
  if (outside <= 0) return 0
  const closing = -(x * east + z * south)
  if (closing <= 0) return MISSES
  const spare = closing * closing - (east * east + south * south) * outside
  if (spare < 0) return MISSES
  const share = outside / (closing + Math.sqrt(spare))
  return share <= 1 ? share : MISSES
}
