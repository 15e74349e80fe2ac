import { grouped } from '#engine/base/limits'

/** Such as `1 error` or `2,000 events`. */
export const counted = (count: number, noun: string): string =>
  `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`
