/** In `count` ascending keys, the index of the first above `value`; `count` if none is. */
export function firstAbove(
  count: number,
  keyAt: (index: number) => number | undefined,
  value: number,
): number {
  let low = 0
  let high = count
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((keyAt(middle) ?? Infinity) > value) high = middle
    else low = middle + 1
  }
  return low
}
