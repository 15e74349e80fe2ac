import { archetype } from '#engine/kit/documents/entities'
import { createStage, type Stage } from '#engine/present/stage'
import { lowestBase, terrainOfMap } from '#kits/maps/lay'
import type { TileMap } from '#kits/maps/map'
import { sizeOf } from '#kits/maps/rows'
import { AT_ORIGIN, spotOf } from '#kits/maps/shapes'
import { media, views } from '../../state/media'
import { attempt } from '../../state/notices'
import { disposeAll, Signal, type Dispose } from '../../state/signal'
import { find, piecesAt } from './model/pieces'
import { surfaceOf } from './model/scene'
import type { Gesture, Outcome, Pointer } from './model/strokes'
import { dab, isOn, tileUnder } from './model/tiles'
import { commit } from './open-map'
import { drawOverlay } from './overlay'
import { quickly } from './quickly'
import { useMapEditor, type OpenMap } from './state'
import { benchNow, swatchOn, TOOLS, type Tool } from './tools'
import { Vantage, type Pixel } from './vantage'

/** A small Map is not blown up past this when it is fitted to the view. */
const FITTED_PIXELS_A_METRE = 72
/** The picture is drawn again at its best, once it has been left alone this long. */
const SETTLE_MS = 600

/** The editor's picture, and the stroke that is being made on it. None of this passes through React. */
export class Board {
  readonly vantage: Vantage
  /** The cursor, the view or the Map has changed. */
  readonly drawn = new Signal()
  readonly dispose: Dispose
  cursor: Pointer | undefined
  private open: OpenMap
  private stroke: { tool: Tool; gesture: Gesture; outcome: Outcome } | undefined
  private readonly stage: Stage
  private readonly draw: () => boolean
  private readonly overlay = document.createElement('canvas')
  /** The Map that the stage has, and the view that it last drew. */
  private staged: TileMap | undefined
  private pictured = ''
  private frame: number | undefined
  private settling: ReturnType<typeof setTimeout> | undefined
  private isFitted = false

  constructor(holder: HTMLElement, open: OpenMap) {
    const picture = document.createElement('canvas')
    holder.append(picture, this.overlay)
    this.open = open
    this.stage = createStage(picture, open.scenery, views)
    this.draw = quickly(this.stage)
    this.vantage = new Vantage(this.stage)
    const sizes = new ResizeObserver(() => this.resize([holder.clientWidth, holder.clientHeight]))
    sizes.observe(holder)
    this.dispose = disposeAll(
      useMapEditor.subscribe((now) => this.follow(now.open)),
      media.onArrival(() => this.repaint()),
      () => sizes.disconnect(),
      () => clearTimeout(this.settling),
      () => this.frame !== undefined && cancelAnimationFrame(this.frame),
      () => this.stage.dispose(),
      () => holder.replaceChildren(),
    )
  }

  /** With the stroke so far. */
  get map(): TileMap {
    return this.stroke?.outcome.map ?? this.open.map
  }

  get isPressed(): boolean {
    return this.stroke !== undefined
  }

  /** By the ground as it was before the stroke, so that what a stroke raises does not steer it. */
  pointerAt(pixel: Pixel, isFine: boolean): Pointer {
    const spot = this.vantage.spotAt(terrainOfMap(this.open.map, this.open.biome), pixel)
    const target = this.stroke ? undefined : this.stage.pick(...pixel)?.target
    return { ...spot, target, isFine }
  }

  moveTo(at: Pointer | undefined): void {
    this.cursor = at
    if (at && this.stroke) this.stroke.outcome = this.stroke.gesture(at)
    this.redraw()
  }

  press(at: Pointer, tool = TOOLS[useMapEditor.getState().tool]): void {
    const bench = benchNow()
    const isLocked = useMapEditor.getState().refusal !== undefined
    const gesture = bench && !isLocked ? tool.begin(bench, at) : undefined
    this.stroke = gesture && { tool, gesture, outcome: gesture(at) }
    this.moveTo(at)
  }

  release(): void {
    const { stroke } = this
    this.cancel()
    if (!stroke) return
    const { tool, outcome } = stroke
    attempt(() => (tool.end ? tool.end(outcome) : commit(outcome.map)))
    useMapEditor.setState({ selected: outcome.named })
  }

  cancel(): void {
    this.stroke = undefined
    this.redraw()
  }

  fit(): void {
    const { map, biome } = this.open
    const y = lowestBase(map, biome) * biome.levelHeightM
    this.vantage.fit({ ...AT_ORIGIN, ...sizeOf(map) }, y, FITTED_PIXELS_A_METRE)
    this.cursor = spotOf(tileUnder(this.vantage.middle), AT_ORIGIN)
    this.redraw()
  }

  /** At the next frame. The picture itself is painted only if the Map or the view has changed. */
  redraw(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined
      if (!this.isFitted) return
      attempt(() => this.paint())
      this.mark()
      this.drawn.emit()
    })
  }

  private repaint(): void {
    this.staged = undefined
    this.redraw()
  }

  private resize(size: Pixel): void {
    if (size.includes(0)) return
    this.vantage.resize(size, devicePixelRatio)
    const [width, height] = size.map((pixels) => Math.round(pixels * devicePixelRatio))
    Object.assign(this.overlay, { width, height })
    if (!this.isFitted) this.fit()
    this.isFitted = true
    this.redraw()
  }

  private follow(open: OpenMap | undefined): void {
    const was = this.open
    if (open && open !== was) {
      // A stroke is made on the text as it was, so it cannot outlast a change to that.
      Object.assign(this, { open, stroke: undefined, staged: undefined })
      if (open.scenery !== was.scenery) this.stage.setGame(open.scenery)
      if (open.scenery !== was.scenery) this.vantage.lookAt(this.vantage.middle)
      if (open.map.id !== was.map.id) this.fit()
    }
    this.redraw()
  }

  private paint(): void {
    const { stage, map, open, vantage } = this
    const view = JSON.stringify([vantage.size, vantage.corners()])
    if (map === this.staged && view === this.pictured) return
    if (map !== this.staged) stage.ticked(surfaceOf(map, open.biome, open.scenery))
    Object.assign(this, { staged: map, pictured: view })
    clearTimeout(this.settling)
    if (this.draw()) this.settling = setTimeout(() => this.stroke || stage.present(), SETTLE_MS)
  }

  private mark(): void {
    const { map, cursor, stroke, open } = this
    const { tool, sizeTiles, showsGrid, selected } = useMapEditor.getState()
    const [pen, bench] = [this.overlay.getContext('2d'), benchNow()]
    if (!pen || !bench) return
    const swatch = swatchOn(bench)
    const isWide = TOOLS[tool].isWide && (tool !== 'brush' || (swatch && 'paint' in swatch))
    const under = cursor && tool !== 'pan' ? dab(tileUnder(cursor), isWide ? sizeTiles : 1) : []
    const points = cursor && !stroke && ['select', 'route', 'link', 'picker'].includes(tool)
    const isUnseen = ({ arch }: { arch: string }) => !open.scenery.find(archetype, arch)?.model
    pen.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0)
    pen.clearRect(0, 0, ...this.vantage.size)
    drawOverlay(pen, this.vantage, {
      map,
      terrain: terrainOfMap(map, open.biome),
      showsGrid,
      brush: under.filter((tile) => isOn(map, tile)),
      hovered: points ? piecesAt(map, open.biome, cursor)[0] : undefined,
      selected: find(map, open.biome, stroke ? stroke.outcome.named : selected),
      unseen: new Set(map.entities.filter(isUnseen).map(({ id }) => id)),
    })
  }
}
