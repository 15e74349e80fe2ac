// Making Tideline's island, and one of ten times the area, and finding a way across it.
import { required } from '#engine/base/invariant'
import { gameOfFiles } from '#kits/rig'
import { biome } from '#kits/world_tiles/biome'
import { generate } from '#kits/world_tiles/gen/generate'
import { Land } from '#kits/world_tiles/land'
import { findPath } from '#kits/world_tiles/nav/paths'
import { centreOf } from '#kits/world_tiles/terrain'
import { worldGen } from '#kits/world_tiles/world-gen'
import { readPack } from '#main/services/pack/read-pack'
import { heldMb, median, sample, sideBySide, timed } from './measure'
import { TENFOLD_TILES } from './packs'
import { judge, ms, report, shown } from './report'

const tideline = gameOfFiles(await readPack('samples/tideline'))
const gen = tideline.get(worldGen, 'gen.tideline')
const tenfold = { ...gen, sizeTiles: [TENFOLD_TILES, TENFOLD_TILES] }
const made = (from: typeof gen, seed: number) =>
  generate(from, tideline.get(biome, gen.biome), seed)

/** The memory that one such world holds on to. */
function megabytes(from: typeof gen): number {
  const before = heldMb()
  const worlds = [1, 2, 3].map((seed) => made(from, seed))
  return (heldMb() - before) / worlds.length
}

const times = sample(31, (seed) => made(gen, seed))
const making = (from: typeof gen) => {
  let seed = 0
  return () => timed(() => made(from, seed++))
}
const [small = NaN, large = NaN] = sideBySide(15, [making(gen), making(tenfold)])
const first = `the first in a process ${ms(times[0] ?? NaN)}`
judge("Generating Tideline's world", median(times), { most: 100, unit: ' ms' }, first)
judge('Ten times the area: time', large / small, { most: 12, unit: '×' }, ms(large))
const [smallMb, largeMb] = [megabytes(gen), megabytes(tenfold)]
judge(
  'Ten times the area: memory held',
  largeMb / smallMb,
  { most: 12, unit: '×' },
  shown(largeMb, ' MB'),
)

const land = new Land(made(gen, 3))
const placed = (name: string) =>
  centreOf(land.terrain, required(land.terrain.places.get(name), name))
const crossings = sample(31, () =>
  findPath(land, placed('strand'), placed('headland'), { withinM: 1 }),
)
report('A path across the island', ms(median(crossings)))
