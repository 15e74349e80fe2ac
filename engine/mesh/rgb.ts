/** A colour as it is written, in sRGB, from 0 to 1. */
export type Rgb = readonly [red: number, green: number, blue: number]

export const rgbOf = (hex: string): Rgb => rgbOfBits(Number.parseInt(hex.slice(1), 16))

/** From 0xrrggbb. */
export function rgbOfBits(bits: number): Rgb {
  return [(bits >> 16) / 255, ((bits >> 8) & 255) / 255, (bits & 255) / 255]
}
