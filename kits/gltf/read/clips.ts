import type { Animation, AnimationSampler, Node, Scene } from '@gltf-transform/core'
import { atan2, clamp, sin } from '#engine/base/maths'
import { compose, type Affine } from '#engine/mesh/affine'
import { fromPlacing, type Placing } from './matrices'

const dotted = (a: readonly number[], b: readonly number[]) =>
  a.reduce((sum, value, at) => sum + value * (b[at] ?? 0), 0)

const summed = (...terms: (readonly [values: readonly number[], by: number])[]) =>
  (terms[0]?.[0] ?? []).map((_, at) =>
    terms.reduce((sum, [values, by]) => sum + (values[at] ?? 0) * by, 0),
  )

/** The short way round, at an even speed. The result is not of unit length. */
function turnedBetween(from: number[], to: number[], share: number): number[] {
  const cosine = dotted(from, to)
  const side = cosine < 0 ? -1 : 1
  const angle = atan2(Math.sqrt(Math.max(1 - cosine * cosine, 1e-8)), side * cosine)
  return summed([from, sin((1 - share) * angle)], [to, side * sin(share * angle)])
}

const timesOf = (sampler: AnimationSampler): number[] =>
  Array.from<number>(sampler.getInput()?.getArray() ?? [])

function sampled(sampler: AnimationSampler, timeSec: number, isTurn: boolean): number[] {
  const times = timesOf(sampler)
  const value = (index: number) => sampler.getOutput()?.getElement<number[]>(index, []) ?? []
  const from = Math.max(
    0,
    times.findLastIndex((time) => time <= timeSec),
  )
  const to = Math.min(from + 1, times.length - 1)
  const spanSec = (times[to] ?? 0) - (times[from] ?? 0)
  const t = spanSec > 0 ? clamp((timeSec - (times[from] ?? 0)) / spanSec, 0, 1) : 0
  switch (sampler.getInterpolation()) {
    case 'STEP':
      return value(from)
    case 'CUBICSPLINE':
      // Each key is three values: the slope into it, itself, and the slope out.
      return summed(
        [value(3 * from + 1), (2 * t - 3) * t * t + 1],
        [value(3 * from + 2), spanSec * t * (t - 1) * (t - 1)],
        [value(3 * to + 1), (3 - 2 * t) * t * t],
        [value(3 * to), spanSec * t * t * (t - 1)],
      )
    default:
      return isTurn
        ? turnedBetween(value(from), value(to), t)
        : summed([value(from), 1 - t], [value(to), t])
  }
}

/** When a clip's first key comes, and its last. */
export function spanOf(clip: Animation): readonly [fromSec: number, toSec: number] {
  const times = clip.listSamplers().map(timesOf)
  const ends = times.flatMap((each) => [each[0] ?? 0, each.at(-1) ?? 0])
  return ends.length > 0 ? [Math.min(...ends), Math.max(...ends)] : [0, 0]
}

const restOf = (node: Node): Placing => ({
  translation: node.getTranslation(),
  rotation: node.getRotation(),
  scale: node.getScale(),
})

function movedBy(clip: Animation, timeSec: number): Map<Node, Placing> {
  const moved = new Map<Node, Placing>()
  for (const channel of clip.listChannels()) {
    const [node, sampler, path] = [
      channel.getTargetNode(),
      channel.getSampler(),
      channel.getTargetPath(),
    ]
    if (!node || !sampler || !path || path === 'weights') continue
    const values = sampled(sampler, timeSec, path === 'rotation')
    const length = path === 'rotation' ? Math.sqrt(dotted(values, values)) || 1 : 1
    moved.set(node, { ...(moved.get(node) ?? restOf(node)), [path]: summed([values, 1 / length]) })
  }
  return moved
}

/** Where each node of a scene is, at rest or at a moment of a clip. `root` carries them all. */
export function placesIn(
  scene: Scene,
  root: Affine,
  moment?: readonly [clip: Animation, timeSec: number],
): Map<Node, Affine> {
  const moved = moment && movedBy(...moment)
  const places = new Map<Node, Affine>()
  const place = (node: Node, carrier: Affine) =>
    places.set(node, compose(carrier, fromPlacing(moved?.get(node) ?? restOf(node))))
  for (const node of scene.listChildren()) place(node, root)
  for (const [node, carrier] of places) {
    for (const child of node.listChildren()) place(child, carrier)
  }
  return places
}
