/** A mesh's pictures, as layers of one size that repeat without end. */
export interface Texture {
  readonly width: number
  readonly height: number
  /** Each layer in turn, as the bytes of Pixels. */
  readonly rgba: Uint8ClampedArray
  /** Whether texels stay square when they are enlarged. */
  readonly isCrisp: boolean
  /** For each corner: u, v, its layer, and 1 if its triangle is seen from both sides. */
  readonly uvs: Float32Array
}

/** Red, green, blue and alpha from 0 to 1, at a point given by its weight for each corner. */
export function texelAt(
  { width, height, rgba, uvs }: Texture,
  triangle: number,
  w0: number,
  w1: number,
  w2: number,
): readonly [red: number, green: number, blue: number, alpha: number] {
  const number = (at: number) => uvs[12 * triangle + at] ?? 0
  const along = (axis: number, texels: number) => {
    const at = w0 * number(axis) + w1 * number(axis + 4) + w2 * number(axis + 8)
    return Math.min(texels - 1, Math.floor((at - Math.floor(at)) * texels))
  }
  const start = 4 * ((number(2) * height + along(1, height)) * width + along(0, width))
  const channel = (index: number) => (rgba[start + index] ?? 255) / 255
  return [channel(0), channel(1), channel(2), channel(3)]
}
