export interface PictureSize {
  readonly width: number
  readonly height: number
}

/** Rows from the top, with four bytes to a pixel: sRGB, and an alpha that is not multiplied in. */
export interface Pixels extends PictureSize {
  readonly rgba: Uint8ClampedArray
}

export interface Rect extends PictureSize {
  readonly x: number
  readonly y: number
}

function mapped(
  from: Pixels,
  { width, height }: PictureSize,
  sourceOf: (x: number, y: number) => number,
): Pixels {
  const source = new Uint32Array(from.rgba.buffer, from.rgba.byteOffset, from.rgba.length / 4)
  const made = new Uint32Array(width * height)
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) made[y * width + x] = source[sourceOf(x, y)] ?? 0
  }
  return { width, height, rgba: new Uint8ClampedArray(made.buffer) }
}

export const cut = (from: Pixels, rect: Rect): Pixels =>
  mapped(from, rect, (x, y) => (rect.y + y) * from.width + rect.x + x)

export const mirrored = (from: Pixels): Pixels =>
  mapped(from, from, (x, y) => (y + 1) * from.width - 1 - x)

/** Each pixel is the nearest one of the source, so pixel art keeps its colours. */
export function resized(from: Pixels, width: number, height: number): Pixels {
  if (width === from.width && height === from.height) return from
  const column = (x: number) => Math.floor(((x + 0.5) * from.width) / width)
  const row = (y: number) => Math.floor(((y + 0.5) * from.height) / height)
  return mapped(from, { width, height }, (x, y) => row(y) * from.width + column(x))
}

export const isClear = ({ rgba }: Pixels): boolean =>
  rgba.every((value, at) => at % 4 < 3 || value === 0)
