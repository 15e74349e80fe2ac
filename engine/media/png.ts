import { decode, hasPngSignature } from 'fast-png'
import { grouped, LIMITS } from '../base/limits'
import { hasTag, viewOf } from './bytes'
import type { PictureSize } from './pixels'
import { damaged, notA, tooLarge, unsupported } from './refusals'

/** The kind of a picture that is no PNG, if browsers can decode it. */
export function otherPictureKind(bytes: Uint8Array): 'JPEG' | 'WebP' | undefined {
  if (hasTag(bytes, 0, '\xff\xd8\xff')) return 'JPEG'
  return hasTag(bytes, 0, 'RIFF') && hasTag(bytes, 8, 'WEBP') ? 'WebP' : undefined
}

/** Decodes a PNG to see that it is whole, and gives its size. Players leave decoding to the browser. */
export function vetPng(path: string, bytes: Uint8Array): PictureSize {
  const other = otherPictureKind(bytes)
  if (other) throw unsupported(path, `is a ${other} with the name of a PNG`, 'Save it as a PNG.')
  if (!hasPngSignature(bytes) || bytes.length < 24) throw notA(path, bytes, 'a PNG')
  const [width, height] = [viewOf(bytes).getUint32(16), viewOf(bytes).getUint32(20)]
  if (Math.max(width, height) > LIMITS.pictureSidePx) {
    const why = `is ${width} × ${height} pixels, and the limit is ${grouped(LIMITS.pictureSidePx)} a side`
    throw tooLarge(path, why, 'Scale it down, or split it.')
  }
  const [bitsAChannel = 8, isInterlaced] = [bytes[24], bytes[28] === 1]
  if (isInterlaced && bitsAChannel < 8) {
    throw unsupported(
      path,
      `is an interlaced ${bitsAChannel}-bit PNG`,
      'Save it with interlacing off.',
    )
  }
  try {
    decode(bytes, { checkCrc: true })
  } catch {
    throw damaged(path, 'its pixels are cut short or changed')
  }
  return { width, height }
}
