import { hasTag, viewOf } from '#engine/media/bytes'
import { damaged, notA } from '#engine/media/refusals'

const isAny = (bytes: Uint8Array, tags: readonly string[]) =>
  bytes.length >= 12 && tags.some((tag) => hasTag(bytes, 0, tag))

/** Where the last table of a TrueType or OpenType font ends. */
function endOfTables(view: DataView): number {
  const listEnd = 12 + 16 * view.getUint16(4)
  let end = listEnd
  for (let at = 12; at < listEnd && listEnd <= view.byteLength; at += 16) {
    end = Math.max(end, view.getUint32(at + 8) + view.getUint32(at + 12))
  }
  return end
}

/** Sees that a font is one, and is all there. */
export function vetFont(path: string, bytes: Uint8Array): void {
  const isWeb = isAny(bytes, ['wOFF', 'wOF2'])
  if (!isWeb && !isAny(bytes, ['\0\x01\0\0', 'OTTO', 'true'])) throw notA(path, bytes, 'a font')
  const end = isWeb ? viewOf(bytes).getUint32(8) : endOfTables(viewOf(bytes))
  if (end > bytes.length) throw damaged(path, 'it is cut short')
}
