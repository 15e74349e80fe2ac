import { parseXml, XmlElement } from '@rgrove/parse-xml'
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

const inside = (parent: XmlElement | undefined, name: string): XmlElement[] =>
  (parent?.children ?? [])
    .filter((child) => child instanceof XmlElement)
    .filter((child) => child.name === name)

function rootOf(path: string, bytes: Uint8Array): XmlElement {
  const what = 'a Tiled tileset'
  const text = textOf(path, bytes, what)
  let root: XmlElement | null
  try {
    root = parseXml(text.trimStart()).root
  } catch {
    throw text.includes('<tileset') ? damaged(path, 'its XML is broken') : notA(path, bytes, what)
  }
  if (root?.name === 'tileset') return root
  throw notA(path, bytes, what)
}

function wangSetOf(path: string, set: XmlElement, unused: ReadonlySet<number>): WangSet {
  const tiles = inside(set, 'wangtile').map(({ attributes: { tileid, wangid = '' } }) => {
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
    name: set.attributes.name ?? '',
    type: set.attributes.type ?? 'mixed',
    colors: inside(set, 'wangcolor').map((color) => color.attributes.name ?? ''),
    tiles: tiles.filter(({ id }) => !unused.has(id)),
  }
}

/** Reads a `.tsx` file. */
export function readTiled(path: string, bytes: Uint8Array): Tiled {
  const root = rootOf(path, bytes)
  const sizes = root.attributes
  const { source, trans } = inside(root, 'image')[0]?.attributes ?? {}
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
  const unused = new Set(
    inside(root, 'tile').flatMap(({ attributes: { id, probability } }) =>
      probability === '0' ? Number(id) : [],
    ),
  )
  const wangSets = inside(inside(root, 'wangsets')[0], 'wangset').map((set) =>
    wangSetOf(path, set, unused),
  )
  if (wangSets.length === 0) {
    throw unsupported(path, 'has no Wang set', 'In Tiled, add a Terrain Set and mark its tiles.')
  }
  return { image: source, clearColor: trans, tilePx, marginPx, gapPx, wangSets }
}
