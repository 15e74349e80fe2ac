import { lerp, wrapAngle } from '#engine/base/maths'
import { archetype } from '#engine/kit/documents/entities'
import type { Stance } from '#engine/mesh/figure'
import type { Mesh } from '#engine/mesh/mesh'
import { rgbOf, rgbOfBits } from '#engine/mesh/rgb'
import { saltOf, scatter } from '#engine/mesh/scatter'
import { blend, jointsIn, stanceIn } from '#engine/mesh/stance'
import { positionIn, type Frame } from '#engine/present/frame'
import type { Look } from '#engine/present/look'
import { MOST_REVEALED, showsThing, type Sketch, type Thing } from '#engine/present/sketch'
import type { View } from '#engine/present/view'
import { NO_TINT, POSES, type Pose, type Surface } from '#engine/surface/surface'
import { StockPoses } from './stock-poses'

/** How a body was last drawn. It softens what the simulation does in a single tick. */
interface Drawn {
  /** A number of its own, from 0 to 1. */
  readonly own: number
  readonly timeSec: number
  readonly facing: number
  readonly pose: Pose
  readonly stance: Stance
  readonly leaving?: { readonly stance: Stance; readonly sinceSec: number } | undefined
}

const POSE_CHANGE_SEC = 0.1
const TURN_RATE = 22
/** Less attention than this gets no sign. */
const NOTICEABLE = 0.03
/** Past so many in a picture, bodies take stock poses, and go from one to the next at once. */
const MOST_POSED_APART = 16

/** How far through its pose a body is at this frame. A walk's share goes round from 1 to 0. */
function shareOf({ surface: { rows, before }, alpha }: Frame, row: number): number {
  const [from = 0, to = 0] = [before.poseShare[row], rows.poseShare[row]]
  const goesOn =
    before.generation[row] === rows.generation[row] && before.pose[row] === rows.pose[row]
  if (!goesOn || alpha === 1) return to
  if (to >= from) return lerp(from, to, alpha)
  return POSES[rows.pose[row] ?? 0] === 'walk' ? lerp(from - 1, to, alpha) : to
}

function turnedTo(facing: number, timeSec: number, last: Drawn | undefined): number {
  if (!last || timeSec < last.timeSec) return facing
  return facing + wrapAngle(last.facing - facing) * Math.exp(-TURN_RATE * (timeSec - last.timeSec))
}

function softened(now: Drawn, last: Drawn | undefined): Drawn {
  if (!last || now.timeSec < last.timeSec) return now
  const leaving =
    now.pose === last.pose ? last.leaving : { stance: last.stance, sinceSec: last.timeSec }
  const share = leaving ? (now.timeSec - leaving.sinceSec) / POSE_CHANGE_SEC : 1
  if (!leaving || share >= 1) return now
  return { ...now, leaving, stance: blend(leaving.stance, now.stance, share) }
}

/** Draws each entity as its archetype's Model, with a sign over any that has noticed something. */
export class Bodies implements View {
  private drawn = new Map<string, Drawn>()
  private readonly stock = new StockPoses()
  private readonly feet = new Map<string | undefined, number | undefined>()

  constructor(private readonly look: Look) {}

  settle(): void {
    this.drawn.clear()
  }

  draw(frame: Frame, sketch: Sketch): void {
    const { rows, lights } = frame.surface
    const lit = new Set(lights.map(({ row }) => row))
    const before = this.drawn
    this.drawn = new Map()
    for (let row = 0; row < rows.count; row++) {
      const scale = rows.scale[row]
      const mesh = scale && rows.visible[row] && this.meshOf(frame.surface, row)
      if (!mesh) continue
      const [x, y, z] = positionIn(rows, row)
      if (!showsThing(sketch.lens, { x, y, z }, mesh, scale)) continue
      const thing = this.posed(
        frame,
        row,
        mesh,
        before.get(frame.surface.ids[row] ?? ''),
        lit.has(row),
      )
      sketch.things.push(thing)
      signAttention(thing, sketch)
    }
  }

  /** In a flat game an archetype's sheet stands for its own Model, and not for another put in its place. */
  private meshOf({ rows, models, archetypes }: Surface, row: number): Mesh | undefined {
    const { look } = this
    const model = models[rows.model[row] ?? 0]
    const kind = look.isFlat
      ? look.game.find(archetype, archetypes[rows.archetype[row] ?? 0])
      : undefined
    if (kind?.sprite !== undefined && model === (kind.model ?? ''))
      return look.sheetMesh(kind.sprite)
    return model ? look.mesh(model) : undefined
  }

  private footOf(kind: string | undefined): number | undefined {
    if (this.feet.has(kind)) return this.feet.get(kind)
    const body = this.look.game
      .find(archetype, kind)
      ?.components.find((one) => one.component === 'body')
    this.feet.set(kind, typeof body?.radiusM === 'number' ? body.radiusM : undefined)
    return this.feet.get(kind)
  }

  private posed(
    frame: Frame,
    row: number,
    mesh: Mesh,
    last: Drawn | undefined,
    lit: boolean,
  ): Thing {
    const { surface, timeSec } = frame
    const { rows } = surface
    const id = surface.ids[row] ?? ''
    const pose = POSES[rows.pose[row] ?? 0] ?? 'idle'
    const share = shareOf(frame, row)
    const { x, y, z, facing } = frame.place(row)
    // Each keeps its own time, or a crowd would breathe as one.
    const own = last?.own ?? scatter(saltOf(id), 0)
    const acting = { pose, share, timeSec: timeSec + 10 * own }
    const isExtra = this.drawn.size >= MOST_POSED_APART && row !== surface.playerRow
    const stock = isExtra ? this.stock.of(mesh.figure, pose, share, acting.timeSec) : undefined
    const stance = stock?.stance ?? stanceIn(mesh.figure, pose, share, acting.timeSec)
    const now = { own, timeSec, facing: turnedTo(facing, timeSec, last), pose, stance }
    const drawn = stock ? now : softened(now, last)
    this.drawn.set(id, drawn)
    const tint = rows.tint[row] ?? NO_TINT
    return {
      x,
      y,
      z,
      id,
      picks: true,
      mesh,
      variant: Math.floor(own * mesh.variants.length),
      facing: drawn.facing,
      scale: rows.scale[row] ?? 1,
      tint: tint === NO_TINT ? undefined : rgbOfBits(tint),
      joints: stock?.joints ?? jointsIn(mesh.figure, drawn.stance),
      acting,
      footM: this.footOf(surface.archetypes[rows.archetype[row] ?? 0]),
      attention: pose === 'down' ? 0 : (rows.attention[row] ?? 0),
      spent: pose === 'down' ? share : 0,
      lit,
    }
  }
}

function signAttention(
  { x, y, z, mesh, scale, attention = 0 }: Thing,
  { sparks, style, revealed }: Sketch,
): void {
  if (attention < NOTICEABLE) return
  if (revealed.length > 0 && revealed.length < MOST_REVEALED) revealed.push({ x, y, z })
  sparks.push({
    x,
    y: y + mesh.heightM * scale + 1.1,
    z,
    look: 'gauge',
    sizeM: 0.8,
    color: rgbOf(attention < 1 ? style.marks.alert : style.marks.danger),
    opacity: Math.min(1, attention * 8),
    share: attention,
  })
}
