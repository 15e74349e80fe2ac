import { required } from '../base/invariant'
import { canonicalJson, own } from '../base/json'
import { entryOf } from '../base/records'
import type { DocumentOf } from '../kit/define-document'
import { model, style } from '../kit/documents/look'
import { spriteSheet, tileset } from '../kit/documents/media'
import type { Autotiles } from '../media/autotiles'
import type { Sheet } from '../media/sheet'
import type { MeshBuilders } from '../mesh/builders'
import type { Finish } from '../mesh/facets'
import type { Figure } from '../mesh/figure'
import { meshOfSheet, paintFigure, type Mesh, type Paint } from '../mesh/mesh'
import { rgbOf, type Rgb } from '../mesh/rgb'
import { remembered } from '../pack/remembered'
import type { Game } from '../sim/game'
import type { Media } from './media'
import { Memo } from './memo'
import { MOST_PLOTS, type Patch, type Plot } from './sketch'
import { kitViewsIn, mediaIn, type KitView, type Views } from './view'

export type Style = DocumentOf<typeof style>
type Model = DocumentOf<typeof model>

const MATTE: Finish = { grain: 0.3, gloss: 0, glow: 0, sway: 0, alerts: 0 }

const FAMILIES: Record<Style['materials'][number]['family'], Finish> = {
  made: MATTE,
  found: { ...MATTE, grain: 0, gloss: 0.7 },
  water: { ...MATTE, grain: 0, gloss: 1 },
  foliage: { ...MATTE, grain: 0.35, sway: 1 },
  emissive: { ...MATTE, grain: 0.25, glow: 1 },
}

/** An imported Model, until its file has arrived. */
const NO_FIGURE: Figure = { joints: [], clips: {}, variants: [[]] }

/** What has been built, by its recipe. It outlives edits, so that they rebuild only what changed. */
export interface Workshop {
  readonly builders: MeshBuilders
  readonly figures: Memo<Figure>
  readonly meshes: WeakMap<Figure, Memo<Mesh>>
  readonly media: Media | undefined
  readonly patches: Memo<Patch>
  readonly plots: Memo<Plot>
  readonly sprites: KitView['sprites']
}

export const workshopOf = (views: Views): Workshop => ({
  builders: Object.fromEntries(
    kitViewsIn(views).flatMap(({ meshes = {} }) => Object.entries(meshes)),
  ),
  figures: new Memo(256),
  meshes: new WeakMap(),
  media: mediaIn(views),
  patches: new Memo(96),
  plots: new Memo(MOST_PLOTS),
  sprites: kitViewsIn(views).find(({ sprites }) => sprites)?.sprites,
})

/** One game's colours, materials and Models. When a file arrives, a new Look takes its place. */
export class Look {
  private readonly meshes = new Map<string, Mesh>()

  constructor(
    readonly game: Game,
    readonly style: Style,
    readonly workshop: Workshop,
  ) {}

  get isFlat(): boolean {
    return this.style.profile === 'flat_2d'
  }

  /** A slot that the Style lacks comes from whichever document defines it, as baking saw to. */
  color(slot: string, within?: Model): Rgb {
    const palettes = [within, this.style, ...this.game.all(style), ...this.game.all(model)]
    const entry = palettes.flatMap((one) => one?.palette ?? []).find((one) => one.slot === slot)
    return rgbOf(required(entry, `colour ${slot}`).color)
  }

  finish(id: string | undefined): Finish {
    const all = [this.style, ...this.game.all(style)].flatMap(({ materials }) => materials)
    const material = all.find((one) => one.id === id)
    if (!material) return MATTE
    const family = FAMILIES[material.family]
    return { ...family, grain: material.grain ?? family.grain, alerts: Number(material.alerts) }
  }

  mesh(id: string): Mesh {
    return entryOf(this.meshes, id, () => this.build(this.game.get(model, id)))
  }

  sheet(id: string): Sheet | undefined {
    return this.workshop.media?.of(this.game, 'SpriteSheet', this.game.get(spriteSheet, id))
  }

  /** A SpriteSheet as a body to place. Undefined until its file has arrived. */
  sheetMesh(id: string): Mesh | undefined {
    const sheet = this.sheet(id)
    const empty = () => paintFigure(NO_FIGURE, () => ({ color: [1, 1, 1], finish: MATTE }))
    return sheet && entryOf(this.meshes, id, () => meshOfSheet(empty(), sheet))
  }

  autotiles(id: string): Autotiles | undefined {
    return this.workshop.media?.of(this.game, 'Tileset', this.game.get(tileset, id))
  }

  private figure(document: Model): Figure {
    const { builder, params } = document
    const { builders, figures, media } = this.workshop
    const build = own(builders, builder)
    if (!build) return media?.of(this.game, 'Model', document) ?? NO_FIGURE
    return figures.of(canonicalJson([builder, params]), () => build(params))
  }

  private build(document: Model): Mesh {
    const figure = this.figure(document)
    const paint: Paint = ({ color, material }) => ({
      color: color === undefined ? [1, 1, 1] : this.color(color, document),
      finish: figure.detail ? { ...this.finish(material), grain: 0 } : this.finish(material),
    })
    const painted = remembered(this.workshop.meshes, figure, () => new Memo<Mesh>(32))
    const coats = canonicalJson(figure.variants[0]?.map(paint))
    return painted.of(coats, () => paintFigure(figure, paint))
  }
}
