import { clamp, lerp } from '#engine/base/maths'
import { columnOf, rowOf, waterDepth } from '#kits/world_tiles/terrain'
import type { Chart } from './chart'

type Rgb = readonly [number, number, number]

/** `#rrggbb` by slot. */
export type Palette = ReadonlyMap<string, string>

/** For a game whose Style does not say. */
const PLAIN_GROUNDS = ['#87905a', '#d5cdb8', '#7c8188', '#5e734f', '#9c8a68', '#a3a49f']
const [PLAIN_SHALLOWS, PLAIN_DEEP] = ['#579aa0', '#21435a']

export const PROP_COLORS = { blocks: '#1c2a24', gives: '#ff9d3c' }

const rgbOf = (hex: string): Rgb => {
  const value = Number.parseInt(hex.slice(1), 16)
  return [value >> 16, (value >> 8) & 255, value & 255]
}

const mixed = (from: Rgb, to: Rgb, share: number): Rgb => [
  lerp(from[0], to[0], share),
  lerp(from[1], to[1], share),
  lerp(from[2], to[2], share),
]

const [BLACK, WHITE] = [rgbOf('#000000'), rgbOf('#ffffff')]

const differs = (chart: Chart, before: Chart, tile: number) =>
  (['levels', 'waters', 'grounds', 'propKinds'] as const).some(
    (column) => chart[column][tile] !== before[column][tile],
  )

/** A pixel for each tile, lit from the north-west. With `before`, what is unchanged is dimmed. */
export function paint(
  chart: Chart,
  palette: Palette,
  before?: Chart,
): Uint8ClampedArray<ArrayBuffer> {
  const { biome, levels, width } = chart
  const slot = (name: string | undefined, plain = '') => rgbOf(palette.get(name ?? '') ?? plain)
  const grounds = biome.grounds.map(({ look }, at) =>
    slot(look?.palette[0], PLAIN_GROUNDS[at % PLAIN_GROUNDS.length]),
  )
  const shallows = slot(biome.water.palette?.[0], PLAIN_SHALLOWS)
  const deep = slot(biome.water.palette?.[1], PLAIN_DEEP)
  const props = biome.props.map(({ blocksBody, take }) =>
    blocksBody ? rgbOf(PROP_COLORS.blocks) : take && rgbOf(PROP_COLORS.gives),
  )

  function colorOf(tile: number): Rgb {
    const prop = props[chart.propKinds[tile] ?? -1]
    const depth = waterDepth(chart, tile)
    if (prop) return prop
    if (depth > 0)
      return mixed(
        shallows,
        deep,
        depth > biome.water.wadeLevels ? Math.min(1, 0.4 + depth / 7) : 0,
      )
    const behind = tile - (rowOf(chart, tile) > 0 ? width : 0) - (columnOf(chart, tile) > 0 ? 1 : 0)
    const light = clamp(((levels[tile] ?? 0) - (levels[behind] ?? 0)) * 0.13, -0.65, 0.35)
    return mixed(
      grounds[chart.grounds[tile] ?? 0] ?? BLACK,
      light < 0 ? BLACK : WHITE,
      Math.abs(light),
    )
  }

  const pixels = new Uint8ClampedArray(levels.length * 4).fill(255)
  for (let tile = 0; tile < levels.length; tile++) {
    const isDimmed = before !== undefined && !differs(chart, before, tile)
    pixels.set(isDimmed ? mixed(colorOf(tile), BLACK, 0.7) : colorOf(tile), tile * 4)
  }
  return pixels
}

/** As in `x 12, z 40: level 5, sand, driftwood`. */
export function describeTile(chart: Chart, tile: number): string {
  const { biome } = chart
  const depth = waterDepth(chart, tile)
  const facts = [
    `level ${chart.levels[tile]}`,
    biome.grounds[chart.grounds[tile] ?? 0]?.id,
    depth > 0 && (depth > biome.water.wadeLevels ? 'deep water' : 'wading water'),
    biome.props[chart.propKinds[tile] ?? -1]?.id,
    ...chart.spawns.filter((spawn) => spawn.tile === tile).map(({ arch }) => arch),
  ]
  return `x ${columnOf(chart, tile)}, z ${rowOf(chart, tile)}: ${facts.filter(Boolean).join(', ')}`
}
