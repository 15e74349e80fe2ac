import { canonicalJson } from '#engine/base/json'
import { entryOf } from '#engine/base/records'
import { vec3 } from '#engine/base/vec3'
import { archetype } from '#engine/kit/documents/entities'
import { style } from '#engine/kit/documents/look'
import { Look, workshopOf } from '#engine/present/look'
import { createStage, type Stage } from '#engine/present/stage'
import type { Game } from '#engine/sim/game'
import { lowestBase } from '#kits/maps/lay'
import type { Meaning, TileMap } from '#kits/maps/map'
import type { Biome } from '#kits/world_tiles/biome'
import { views } from '../../state/media'
import { attempt } from '../../state/notices'
import type { Dispose } from '../../state/signal'
import { groundsFor } from './model/materials'
import { BARE, withoutProp } from './model/painting'
import { added } from './model/pieces'
import { surfaceOf } from './model/scene'
import type { Swatch } from './model/swatches'
import { quickly } from './quickly'

export const THUMBNAIL_PX = 96
const SIDE_TILES = 19
const MIDDLE = (SIDE_TILES - 1) / 2
const GROUND_M = 2.4

/** A tile and perhaps an entity on it, amid some ground. */
export interface Subject {
  readonly meaning: Meaning
  readonly arch?: string | undefined
}

/** Undefined for a marker, which has no picture. `usual` is the ground that things stand on. */
export function subjectOf(swatch: Swatch, usual: string | undefined): Subject | undefined {
  const bare = { ...BARE, ground: usual }
  if ('paint' in swatch) return { meaning: swatch.paint(bare) ?? bare }
  return swatch.arch === undefined ? undefined : { meaning: bare, arch: swatch.arch }
}

function plotOf({ meaning, arch }: Subject, like: TileMap, biome: Biome, game: Game): TileMap {
  const row = '.'.repeat(SIDE_TILES)
  const rows = Array.from({ length: SIDE_TILES }, () => row)
  const plot: TileMap = {
    ...like,
    interior: undefined,
    legend: {
      '.':
        meaning.wall > 0 ? { ...BARE, ground: groundsFor(biome, 'turf')[0] } : withoutProp(meaning),
      x: meaning,
    },
    tiles: rows.with(MIDDLE, `${row.slice(0, MIDDLE)}x${row.slice(0, MIDDLE)}`),
    heights: [],
    entities: [],
    places: [],
    areas: [],
    doors: [],
  }
  return arch ? added(plot, game, 'entities', 'shown', { arch, at: [MIDDLE, MIDDLE] }).map : plot
}

/** Draws the palette's pictures with the game's own profile, one at a time between other work. */
export class Thumbnails {
  private readonly drawn = new Map<string, HTMLCanvasElement>()
  private readonly waiting = new Map<HTMLCanvasElement, { subject: Subject; like: TileMap }>()
  private readonly holder = document.createElement('div')
  private readonly look: Look | undefined
  private easel: { stage: Stage; draw: () => void } | undefined
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly game: Game,
    private readonly biome: Biome,
  ) {
    const chosen = game.find(style, game.manifest.style)
    this.look = chosen && new Look(game, chosen, workshopOf(views))
  }

  /** Fills a canvas, soon. What it returns calls that off. */
  draw(onto: HTMLCanvasElement, subject: Subject, like: TileMap): Dispose {
    this.waiting.set(onto, { subject, like })
    this.timer ??= setTimeout(() => this.next())
    return () => this.waiting.delete(onto)
  }

  /** Gives its graphics context back. It takes another if it is asked for more. */
  rest(): void {
    clearTimeout(this.timer)
    this.easel?.stage.dispose()
    this.holder.replaceChildren()
    this.timer = this.easel = undefined
  }

  private next(): void {
    // From the top of the palette down, in whatever order they were asked for.
    const [first] = [...this.waiting].sort(
      ([a], [b]) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft,
    )
    this.timer = first && setTimeout(() => this.next())
    if (!first) return
    const [onto, { subject, like }] = first
    this.waiting.delete(onto)
    attempt(() => {
      const picture = entryOf(this.drawn, canonicalJson({ ...subject }), () =>
        this.take(subject, like),
      )
      onto.getContext('2d')?.drawImage(picture, 0, 0)
    })
  }

  private take(subject: Subject, like: TileMap): HTMLCanvasElement {
    const { game, biome } = this
    const { stage, draw } = (this.easel ??= this.open())
    const plot = plotOf(subject, like, biome, game)
    const { meaning, arch } = subject
    const model = arch
      ? game.find(archetype, arch)?.model
      : biome.props.find(({ id }) => id === meaning.prop)?.model
    const { radiusM = 0, heightM = meaning.wall * biome.levelHeightM } =
      (model && this.look?.mesh(model)) || {}
    const acrossM = radiusM > 0 ? Math.max(1.2, 2.2 * radiusM, 1.25 * heightM) : GROUND_M
    const [x, y] = [MIDDLE + 0.5, lowestBase(plot, biome) * biome.levelHeightM]

    stage.annotate({ camera: { point: vec3(x, y, x), zoom: 1 } })
    const [feet, east] = [stage.toScreen(vec3(x, y, x)), stage.toScreen(vec3(x + 1, y, x))]
    const pixelsPerM = Math.hypot(east[0] - feet[0], east[1] - feet[1])
    // A sprite stands up to the north of its feet.
    const isFlat = this.look?.style.profile === 'flat_2d'
    const point = isFlat ? vec3(x, y, x - 0.4 * heightM) : vec3(x, y + 0.45 * heightM, x)
    stage.annotate({ camera: { point, zoom: THUMBNAIL_PX / acrossM / pixelsPerM } })
    stage.ticked(surfaceOf(plot, biome, game))
    draw()

    const picture = Object.assign(document.createElement('canvas'), {
      width: THUMBNAIL_PX,
      height: THUMBNAIL_PX,
    })
    const painted = this.holder.querySelector('canvas')
    if (painted?.width)
      picture.getContext('2d')?.drawImage(painted, 0, 0, THUMBNAIL_PX, THUMBNAIL_PX)
    return picture
  }

  private open() {
    const stage = createStage(
      this.holder.appendChild(document.createElement('canvas')),
      this.game,
      views,
    )
    stage.resize(THUMBNAIL_PX, THUMBNAIL_PX)
    return { stage, draw: quickly(stage) }
  }
}
