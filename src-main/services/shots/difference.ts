import pixelmatch from 'pixelmatch'
import { PNG } from 'pngjs'
import { Failure } from '#engine/base/failure'

export interface Picture {
  readonly file: string
  readonly bytes: Uint8Array
}

export interface Difference {
  readonly differing: number
  readonly pixels: number
  /** The first picture, faded, with each pixel that differs in red. */
  png(): Uint8Array
}

function decode({ file, bytes }: Picture): PNG {
  try {
    return PNG.sync.read(Buffer.from(bytes))
  } catch {
    throw new Failure('shot.not_png', `${file} is not a whole PNG picture.`, 'Take the shot again.')
  }
}

/** `threshold` is how far apart two colours may be and count as one, from 0 to 1. */
export function differenceOf(first: Picture, second: Picture, threshold: number): Difference {
  const [a, b] = [decode(first), decode(second)]
  const { width, height } = a
  if (width !== b.width || height !== b.height) {
    throw new Failure(
      'shot.sizes_differ',
      `${first.file} is ${width}x${height}, and ${second.file} is ${b.width}x${b.height}.`,
      'Take both with the same --size.',
    )
  }
  const marked = new PNG({ width, height })
  const options = { threshold, includeAA: threshold === 0 }
  const differing = pixelmatch(a.data, b.data, marked.data, width, height, options)
  return { differing, pixels: width * height, png: () => PNG.sync.write(marked) }
}
