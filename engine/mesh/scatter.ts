import { lerp } from '../base/maths'

/** A number from 0 up to 1 that depends only on three whole numbers. It moves no random stream. */
export function scatter(a: number, b: number, c = 0): number {
  let mixed = Math.imul(a, 0x27d4eb2f) ^ Math.imul(b, 0x165667b1) ^ Math.imul(c + 1, 0x9e3779b1)
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b)
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 0x1_0000_0000
}

/** The same, from -1 to 1. */
export const stray = (a: number, b: number, c = 0): number => 2 * scatter(a, b, c) - 1

export const eased = (share: number): number => share * share * (3 - 2 * share)

/** From 0 to 1, changing smoothly over about one unit. */
export function mottle(x: number, z: number, salt: number): number {
  const [column, row] = [Math.floor(x), Math.floor(z)]
  const across = eased(x - column)
  const along = (at: number) =>
    lerp(scatter(column, at, salt), scatter(column + 1, at, salt), across)
  return lerp(along(row), along(row + 1), eased(z - row))
}

export function saltOf(text: string): number {
  let salt = 0
  for (let at = 0; at < text.length; at++) salt = (Math.imul(salt, 31) + text.charCodeAt(at)) | 0
  return salt
}
