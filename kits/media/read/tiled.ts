import { XMLParser } from 'fast-xml-parser'
import { damaged, notA, unsupported } from '#engine/media/refusals'
import { textOf } from '#engine/media/text'

export interface WangSet {
  readonly name: string
  readonly type: string
  readonly colors: readonly string[]
  /** Colours count from 1, and go clockwise from the north side. 0 is no colour. */
  readonly tiles: readonly { readonly id: number; readonly wang: readonly number[] }[]
}

export interface Tiled {
  readonly image: string
  /** The colour that stands for nothing, as `rrggbb`. */
  readonly clearColor: string | undefined
  readonly tilePx: number
  readonly marginPx: number
  readonly gapPx: number
  readonly wangSets: readonly WangSet[]
}

interface Element {
  readonly $?: Readonly<Record<string, string | undefined>>
  readonly tileset?: readonly Element[]
  readonly image?: readonly Element[]
  readonly tile?: readonly Element[]
  readonly wangsets?: readonly Element[]
  readonly wangset?: readonly Element[]
  readonly wangcolor?: readonly Element[]
  readonly wangtile?: readonly Element[]
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  attributesGroupName: '$',
  isArray: (_name, _path, _isLeaf, isAttribute) => !isAttribute,
})

function rootOf(path: string, bytes: Uint8Array): Element {
  const what = 'a Tiled tileset'
  const text = textOf(path, bytes, what)
  let whole: Element
  try {
    whole = parser.parse(text, true)
  } catch {
    throw text.includes('<tileset') ? damaged(path, 'its XML is broken') : notA(path, bytes, what)
  }
  if (whole.tileset?.[0]) return whole.tileset[0]
  throw notA(path, bytes, what)
}

function wangSetOf(path: string, set: Element, unused: ReadonlySet<number>): WangSet {
  const tiles = (set.wangtile ?? []).map(({ $: { tileid, wangid = '' } = {} }) => {
    if (wangid.startsWith('0x')) {
      throw unsupported(
        path,
        'is from Tiled 1.4 or older',
        'Open it in a newer Tiled, and save it.',
      )
    }
    const [id, wang] = [Number(tileid), wangid.split(',').map(Number)]
    if (wang.length === 8 && [id, ...wang].every(Number.isInteger)) return { id, wang }
    throw damaged(path, `the Wang tile ${tileid} does not have eight colours`)
  })
  return {
    name: set.$?.name ?? '',
    type: set.$?.type ?? 'mixed',
    colors: (set.wangcolor ?? []).map((color) => color.$?.name ?? ''),
    tiles: tiles.filter(({ id }) => !unused.has(id)),
  }
}

/** Reads a `.tsx` file. */
export function readTiled(path: string, bytes: Uint8Array): Tiled {
  const { $: sizes = {}, image, tile = [], wangsets } = rootOf(path, bytes)
  const { source, trans } = image?.[0]?.$ ?? {}
  if (source === undefined) {
    throw unsupported(path, 'is a collection of pictures', 'Base the tileset on one picture.')
  }
  const [tilePx = 0, tallPx, marginPx = 0, gapPx = 0] = [
    sizes.tilewidth,
    sizes.tileheight,
    sizes.margin,
    sizes.spacing,
  ].map((size = '0') => Number(size))
  if (tilePx < 1 || ![tilePx, marginPx, gapPx].every((px) => Number.isInteger(px) && px >= 0)) {
    throw damaged(path, 'it does not say how large its tiles are')
  }
  if (tilePx !== tallPx) {
    throw unsupported(path, `has tiles of ${tilePx} × ${tallPx} pixels`, 'Use square tiles.')
  }
  const unused = new Set(tile.flatMap(({ $ }) => ($?.probability === '0' ? Number($.id) : [])))
  const wangSets = (wangsets?.[0]?.wangset ?? []).map((set) => wangSetOf(path, set, unused))
  if (wangSets.length === 0) {
    throw unsupported(path, 'has no Wang set', 'In Tiled, add a Terrain Set and mark its tiles.')
  }
  return { image: source, clearColor: trans, tilePx, marginPx, gapPx, wangSets }
}
