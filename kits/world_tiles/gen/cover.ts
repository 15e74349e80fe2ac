import { required } from '#engine/base/invariant'
import type { PropKind } from '../biome'
import { ALL_WAYS, offsetsIn } from '../nav/ways'
import type { PassParams } from '../passes'
import { NO_PROP, spreadTilesOf } from '../terrain'
import { NoRoom, type Draft } from './draft'
import { select, sprinkle } from './select'

export function ground(params: PassParams<'ground'>, draft: Draft): void {
  const laid = draft.indexOf('grounds', params.ground)
  for (const tile of select(draft, params.where)) draft.grounds[tile] = laid
}

export function scatter(params: PassParams<'scatter'>, draft: Draft): void {
  const { count, perMille, spacingTiles } = params
  const kind = draft.indexOf('props', params.prop)
  const tiles = select(draft, params.where)
  const wanted = count + Math.floor((tiles.length * perMille) / 1000)
  const placed = sprinkle(draft, tiles, { wanted, spacingTiles }, planter(draft, kind))
  if (placed < count) throw new NoRoom(`${count} of "${params.prop}", only for ${placed}`)
}

/** Returns what tries to put a prop of one kind on a tile. */
function planter(draft: Draft, kind: number): (tile: number) => boolean {
  const prop = required(draft.biome.props[kind], 'such kind of prop')
  const spreadTiles = spreadTilesOf(prop.radiusM)
  // It strays from the middle of its tile only as far as keeps it within the tiles that it holds.
  const stray = spreadTiles > 0 ? 0 : 8 - Math.ceil(prop.radiusM * 16)
  const fits = fitter(draft, prop, spreadTiles)
  const strayed = () => draft.random.below(2 * stray + 1) - stray

  return (tile) => {
    if (!fits(tile)) return false
    draft.around(tile, spreadTiles, (under) => {
      draft.propAt[under] = draft.props.length
      if (prop.blocksBody) draft.blocked[under] = 1
    })
    const variant = draft.random.below(256)
    draft.props.push({ kind, tile, east: strayed(), south: strayed(), variant })
    return true
  }
}

/** What blocks bodies must have open ground all round it, so that no way is ever shut. */
function fitter(draft: Draft, prop: PropKind, spreadTiles: number): (tile: number) => boolean {
  const { ways, blocked, levels, propAt, keptClear } = draft
  const offsets = offsetsIn(draft)
  const isFree = (tile: number) =>
    propAt[tile] === NO_PROP &&
    !keptClear[tile] &&
    (!prop.blocksBody ||
      (ways[tile] === ALL_WAYS && offsets.every((offset) => !blocked[tile + offset])))
  if (spreadTiles === 0) return isFree

  return (centre) => {
    let suiting = 0
    draft.around(centre, spreadTiles, (tile) => {
      if (isFree(tile) && levels[tile] === levels[centre]) suiting++
    })
    return suiting === (2 * spreadTiles + 1) * (2 * spreadTiles + 1)
  }
}
