import { clamp, radians, TAU } from '#engine/base/maths'
import type { Figure } from '#engine/mesh/figure'
import type { Mesh } from '#engine/mesh/mesh'
import type { Sprite } from '#engine/mesh/raster'
import { rgbOf } from '#engine/mesh/rgb'
import { jointsIn, stanceIn } from '#engine/mesh/stance'
import { remembered } from '#engine/pack/remembered'
import type { Style } from '#engine/present/look'
import { Memo } from '#engine/present/memo'
import type { Acting, Thing } from '#engine/present/sketch'
import { bake } from '../bake'
import { walks } from '../faces'
import { spriteOfSheet } from './sheets'

/** How many frames a pose has. */
export const FRAMES = 6
/** How many ways a body faces, and anything else. */
const WAYS = { body: 8, other: 24 }
/** A body that faces east or west is turned this far toward us, so that its face shows. */
const TOWARD_US = radians(24)
const SCALE_STEPS = 16
const MOST_SPRITES_A_MESH = 1024

/** A mesh is the same object while its recipe is, so it bakes once however many things show it. */
const baked = new WeakMap<Mesh, Memo<Sprite>>()

/** The pose that is shown, and which of its frames, as a share of the way through it. */
function frameIn({ clips }: Figure, { pose: asked, share, timeSec }: Acting) {
  const pose = clips[asked] ? asked : 'idle'
  const cycleSec = clips[pose]?.cycleSec
  const looped = (turns: number) => Math.floor((turns - Math.floor(turns)) * FRAMES) / FRAMES
  if (cycleSec !== undefined) return { pose, share: looped(timeSec / cycleSec), cycleSec }
  if (pose === 'idle') return { pose, share: 0, cycleSec: 0 }
  const last = FRAMES - 1
  const through = pose === 'walk' ? looped(share) : Math.round(clamp(share, 0, 1) * last) / last
  return { pose, share: through, cycleSec: 0 }
}

/** The sprite that is nearest to how a thing stands, baked the first time that it is asked for. */
export function spriteOf(thing: Thing, style: Style, timeSec: number): Sprite {
  const { mesh, variant, lit = false, mirrored = false, attention = 0 } = thing
  const { figure } = mesh
  const acting = thing.acting ?? { pose: 'idle', share: 0, timeSec }
  const scale = Math.max(1, Math.round(thing.scale * SCALE_STEPS)) / SCALE_STEPS
  if (mesh.sheet) return spriteOfSheet(mesh.sheet, acting, thing.facing, scale)
  const { pose, share, cycleSec } = frameIn(figure, acting)
  const ways = walks(figure) ? WAYS.body : WAYS.other
  const way = ((Math.round((thing.facing / TAU) * ways) % ways) + ways) % ways
  const spent = Math.round((thing.spent ?? 0) * FRAMES) / FRAMES
  const squared = thing.squared ?? !walks(figure)
  const mood =
    attention < 0.1 ? undefined : attention < 0.9 ? style.marks.alert : style.marks.danger

  const memo = remembered(baked, mesh, () => new Memo<Sprite>(MOST_SPRITES_A_MESH))
  const recipe = [variant, way, scale, mirrored, squared, pose, share, lit, spent, mood].join()
  return memo.of(recipe, () => {
    const joints = jointsIn(figure, stanceIn(figure, pose, share, share * cycleSec))
    const aside = walks(figure) ? Number(way === 0) - Number(way === ways / 2) : 0
    const facing = (way / ways) * TAU + aside * TOWARD_US
    const roused = mood === undefined ? undefined : rgbOf(mood)
    return bake(mesh, { variant, facing, scale, mirrored, squared, joints, lit, spent, roused })
  })
}
