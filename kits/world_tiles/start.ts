import { squaredDistance } from './gen/select'
import { canStand } from './nav/ways'
import { NO_PROP, tileAt, waterDepth, type Terrain } from './terrain'

/** Where the player starts: at a place or, with none, on the open land nearest the middle. */
export function startTile(terrain: Terrain, place: string | undefined): number {
  const named = place === undefined ? undefined : terrain.places.get(place)
  if (named !== undefined) return named
  const middle = tileAt(terrain, terrain.width >> 1, terrain.depth >> 1)
  let [start, least] = [middle, Infinity]
  terrain.propAt.forEach((prop, tile) => {
    const apart = squaredDistance(terrain, tile, middle)
    if (apart >= least || prop !== NO_PROP || waterDepth(terrain, tile) > 0) return
    if (!canStand(terrain, tile)) return
    start = tile
    least = apart
  })
  return start
}
