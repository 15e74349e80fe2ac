import { archetype } from '#engine/kit/documents/entities'
import type { Game } from '#engine/sim/game'
import { map as mapKind, type Meaning, type TileMap } from '#kits/maps/map'
import { spreadTilesOf } from '#kits/world_tiles/terrain'
import type { Biome } from '#kits/world_tiles/biome'
import { deepLevels, groundsFor, wallLevels } from './materials'
import { BARE, withoutProp, type Paint } from './painting'
import type { List } from './pieces'

interface Labelled {
  /** Such as `ground:sand`. It outlasts edits, as the swatch itself does not. */
  readonly key: string
  readonly label: string
}

export interface PaintSwatch extends Labelled {
  readonly paint: Paint
  /** Whether it changes the prop, and so whether a fill stops at one. */
  readonly isProp: boolean
}

export interface PieceSwatch extends Labelled {
  readonly list: List
  readonly arch?: string
}

/** Something in the palette. */
export type Swatch = PaintSwatch | PieceSwatch

export interface Shelf {
  readonly title: string
  readonly swatches: readonly Swatch[]
}

const SOUTH_DEG = 90

export function describe({ ground, prop, water, wall }: Meaning, biome: Biome): string {
  const base = ground ?? biome.grounds[0]?.id ?? ''
  const under = wall > 0 ? `${base} wall ${wall}` : water > 0 ? `water ${water} over ${base}` : base
  return prop === undefined ? under : `${prop} on ${under}`
}

const paints = (key: string, label: string, paint: Paint, isProp = false) => ({
  key,
  label,
  paint,
  isProp,
})

function watersOf(biome: Biome): Swatch[] {
  const [ground] = groundsFor(biome, 'bed')
  return [
    paints('water:shallow', 'shallows', () => ({ ...BARE, ground, water: 1 })),
    paints('water:deep', 'deep', () => ({ ...BARE, ground, water: deepLevels(biome) })),
  ]
}

function wallsOf(biome: Biome): Swatch[] {
  const { high, low } = wallLevels(biome)
  return groundsFor(biome, 'wall').flatMap((ground) => [
    paints(`wall:${ground}`, ground, () => ({ ...BARE, ground, wall: high })),
    paints(`low:${ground}`, `low ${ground}`, () => ({ ...BARE, ground, wall: low })),
  ])
}

/** One that is wider than a tile, or that some Map already has facing some way, is put so. */
function propSwatch({ id, radiusM }: Biome['props'][number], meanings: readonly Meaning[]): Swatch {
  const usual = meanings.find(({ prop }) => prop === id)
  const facingDeg = usual ? usual.facingDeg : spreadTilesOf(radiusM) > 0 ? SOUTH_DEG : undefined
  return paints(
    `prop:${id}`,
    id,
    (was) => ({ ...withoutProp(was ?? BARE), prop: id, facingDeg }),
    true,
  )
}

/** All that can be put in a Map. */
export function shelvesOf(map: TileMap, biome: Biome, game: Game): Shelf[] {
  const grounds = biome.grounds.map(({ id }) =>
    paints(`ground:${id}`, id, (was) => ({
      ...(was?.water === 0 ? was : BARE),
      ground: id,
      wall: 0,
    })),
  )
  const markers = (['doors', 'places', 'areas'] as const).map((list) => ({
    key: `new:${list}`,
    label: list.slice(0, -1),
    list,
  }))
  const entities = game
    .all(archetype)
    .filter(({ id }) => id !== game.manifest.player?.arch)
    .map(({ id }) => ({
      key: id,
      label: id.slice(archetype.prefix.length),
      list: 'entities' as const,
      arch: id,
    }))
  const legend = Object.entries(map.legend).map(([character, meaning]) =>
    paints(
      `legend:${character}`,
      `${character} ${describe(meaning, biome)}`,
      () => meaning,
      meaning.prop !== undefined,
    ),
  )
  const meanings = [map, ...game.all(mapKind)].flatMap((each) => Object.values(each.legend))
  const shelves: Shelf[] = [
    { title: 'Ground', swatches: grounds },
    { title: 'Water', swatches: watersOf(biome) },
    { title: 'Walls', swatches: wallsOf(biome) },
    { title: 'Props', swatches: biome.props.map((prop) => propSwatch(prop, meanings)) },
    { title: 'Markers', swatches: markers },
    { title: 'Entities', swatches: entities },
    { title: 'Legend', swatches: legend },
  ]
  return shelves.filter(({ swatches }) => swatches.length > 0)
}
