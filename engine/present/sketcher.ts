import { required } from '../base/invariant'
import type { Vec3 } from '../base/vec3'
import { cameraRig, style } from '../kit/documents/look'
import type { Game } from '../sim/game'
import type { Ground } from '../sim/input-frame'
import type { Surface } from '../surface/surface'
import { Follower } from './follower'
import { Frame, LEVEL_GROUND } from './frame'
import { lampsIn } from './lamps'
import { pointAt, type Lens } from './lens'
import { Look, workshopOf, type Workshop } from './look'
import { drawNotes, type Notes } from './notes'
import { drawPointing } from './pointing'
import { defaultRig, fittedTo, heldIn, lensOn, zoomed } from './rigs'
import { raysOver, type Sighting } from './sightlines'
import type { Sketch, Thing } from './sketch'
import { standeesOf } from './standees'
import { kitViewsIn, type Eyes, type Land, type View, type Views } from './view'

export interface Pick {
  readonly point: Ground
  /** An entity's id, or `prop:` and a prop's id. Never the player. */
  readonly target?: string
}

/** Turns ticks into sketches, and answers what is where in them. It needs no canvas. */
export class Sketcher {
  look: Look | undefined
  private rig = defaultRig()
  private drawing: readonly View[] = []
  private surface: Surface | undefined
  private aspect = 16 / 9
  private notes: Notes = {}
  /** The last sketch of this tick, while nothing has happened that would change it. */
  private last: Sketch | undefined
  private isOutdated = false
  private readonly follower = new Follower()
  private readonly workshop: Workshop

  constructor(private readonly views: Views) {
    this.workshop = workshopOf(views)
  }

  setGame(game: Game): void {
    if (game !== this.look?.game) {
      // Ground is the bulk of what is built, and each edit to its colours makes all of it anew.
      this.workshop.patches.turnOver()
      this.workshop.plots.turnOver()
    }
    const chosen = game.find(style, game.manifest.style)
    const look = chosen && new Look(game, chosen, this.workshop)
    const offered = kitViewsIn(this.views)
    const used = game.vocabulary.kits.flatMap(({ id }) =>
      offered.filter(({ kit }) => kit.id === id),
    )
    this.look = look
    this.isOutdated = false
    this.rig = game.find(cameraRig, game.manifest.camera) ?? defaultRig(chosen?.profile)
    this.drawing = look ? used.flatMap(({ view }) => view?.(look) ?? []) : []
    this.surface = this.last = undefined
  }

  /** A file has arrived. The next sketch is made by new views, which will find it. */
  refresh(): void {
    this.isOutdated = true
    this.last = undefined
  }

  ticked(surface: Surface): void {
    this.surface = surface
    this.last = undefined
    this.follower.ticked(surface, this.rig)
    for (const view of this.drawing) view.ticked?.(surface)
  }

  settle(): void {
    const { surface } = this
    if (!surface) return
    this.last = undefined
    this.follower.settle(surface, this.land().middle)
    for (const view of this.drawing) view.settle?.(surface)
  }

  reshape(aspect: number): void {
    this.aspect = aspect
    this.last = undefined
  }

  annotate(notes: Notes): void {
    this.notes = notes
    this.last = undefined
  }

  lens(alpha = 1): Lens {
    const { camera } = this.notes
    if (camera) return lensOn(pointAt(camera.point), zoomed(this.rig, camera.zoom), this.aspect)
    const lens = lensOn(this.follower.at(alpha), fittedTo(this.rig, this.aspect), this.aspect)
    const { bounds } = this.land()
    return bounds ? heldIn(lens, bounds) : lens
  }

  /** Undefined for a game with no Style, and before its first tick. */
  sketch(alpha = 1): Sketch | undefined {
    if (this.isOutdated) this.renewViews()
    const { look, surface } = this
    if (!look || !surface) return undefined
    const frame = new Frame(surface, alpha, this.land())
    const lens = this.lens(alpha)
    const subjects = new Set([surface.playerRow, surface.camera.targetRow])
    const shown = [...subjects].filter((row) => surface.rows.visible[row])
    const sketch: Sketch = {
      style: look.style,
      timeSec: frame.timeSec,
      daylight: surface.daylight,
      lens,
      revealed: this.rig.occlusion === 'stipple' ? shown.map((row) => frame.place(row)) : [],
      lamps: lampsIn(frame, lens, look.style.lights.budget),
      patches: [],
      things: [],
      plots: [],
      standees: [],
      marks: [],
      sparks: [],
      beams: [],
    }
    for (const view of this.drawing) view.draw(frame, sketch)
    drawPointing(frame, sketch)
    drawNotes(this.notes, frame, sketch)
    sketch.standees = standeesOf(sketch, look)
    return (this.last = sketch)
  }

  /** `u` and `v` go from -1 to 1, right and up. */
  pick(u: number, v: number): Pick | undefined {
    const sketch = this.last ?? this.sketch()
    if (!sketch) return undefined
    const { ids, playerRow } = required(this.surface, 'surface')
    const picks = (one: Thing) => one.picks && one.id !== ids[playerRow]
    const { point, thing } = this.eyes().pick(sketch, u, v, picks)
    return { point, ...(thing && { target: thing.id }) }
  }

  sees(subject: { id: string; pos: Vec3 }): Sighting {
    const sketch = this.last ?? this.sketch()
    return sketch ? this.eyes().sees(sketch, subject) : 'out of frame'
  }

  private eyes(): Eyes {
    const profiles = this.views.filter((entry) => 'profile' in entry)
    const own = profiles.find(({ profile }) => profile === this.look?.style.profile)
    return own?.eyes ?? raysOver(this.land())
  }

  private renewViews(): void {
    const { look, surface } = this
    if (!look || !surface) return
    this.setGame(look.game)
    this.surface = surface
    for (const view of this.drawing) view.settle?.(surface)
  }

  private land(): Land {
    const { surface } = this
    const lands = this.drawing.flatMap((view) => (surface && view.land?.(surface)) ?? [])
    return lands[0] ?? LEVEL_GROUND
  }
}
