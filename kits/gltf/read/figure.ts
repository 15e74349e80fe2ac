import type { Animation, Document, Node, Scene } from '@gltf-transform/core'
import { required } from '#engine/base/invariant'
import { clamp } from '#engine/base/maths'
import { entryOf } from '#engine/base/records'
import { LOOPING_POSES } from '#engine/media/sheet'
import { affine, compose, IDENTITY, pointOf, type Affine } from '#engine/mesh/affine'
import { normalOf } from '#engine/mesh/facets'
import type { Clip, Detail, Figure, Triangle } from '#engine/mesh/figure'
import { AT_REST } from '#engine/mesh/stance'
import type { GltfParams } from '../kit'
import { placesIn, spanOf } from './clips'
import { coatsOf, type Coats, type DecodePicture } from './coats'
import { trianglesOf, type Corner } from './corners'
import { documentOf } from './document'
import { inverse } from './matrices'
import { blamingFile, type Outline } from './outline'

const YAW_DEG = { '+z': 90, '+x': 0, '-z': -90, '-x': 180 }
const KEYS_A_SEC = 30
const MOST_KEYS = 300

/** From linear light. The power of 5/12 is made of square roots, which every engine rounds alike. */
function srgbOf(light: number): number {
  if (light < 0.003_130_8) return 12.92 * light
  let root = Math.sqrt(Math.sqrt(light))
  let power = root
  for (let term = 0; term < 6; term++, root = Math.sqrt(root)) power *= root = Math.sqrt(root)
  return 1.055 * power - 0.055
}

const placesOf = ([a, b, c]: readonly [Corner, Corner, Corner]): Triangle => [a.at, b.at, c.at]

/** Adds to `joints` each node that moves a corner. */
function detailOf(
  triangles: readonly (readonly [Corner, Corner, Corner])[],
  coats: Coats,
  joints: Map<Node, number>,
): Detail {
  const numbers = (each: number) => new Float32Array(3 * each * triangles.length)
  const [colors, normals, uvs] = [numbers(4), numbers(3), numbers(4)]
  const skin = { joints: new Uint16Array(colors.length), weights: numbers(4) }
  let at = 0
  for (const triangle of triangles) {
    for (const { color, normal, uv, coat, pulls } of triangle) {
      colors.set([...color.map(srgbOf), coat.glow], 4 * at)
      normals.set(normal ?? normalOf(placesOf(triangle)), 3 * at)
      uvs.set([...uv, coat.layer, Number(coat.isTwoSided)], 4 * at)
      for (const [index, { node, share }] of pulls.entries()) {
        skin.joints[4 * at + index] = entryOf(joints, node, () => joints.size)
        skin.weights[4 * at + index] = share
      }
      at++
    }
  }
  return { colors, normals, skin, texture: { ...coats.layers, uvs } }
}

/** Keys so close together that mixing their matrices is as good as turning the joints. */
function clipOf(
  { pose, cycleSec }: GltfParams['poses'][number],
  animation: Animation,
  changesAt: (moment: readonly [Animation, number]) => Affine[],
): Clip {
  const [fromSec, toSec] = spanOf(animation)
  const ownSec = toSec - fromSec
  const loops = cycleSec !== undefined || LOOPING_POSES.includes(pose)
  const steps = clamp(Math.round(ownSec * KEYS_A_SEC), 1, MOST_KEYS)
  const keys = Array.from({ length: loops ? steps : steps + 1 }, (_, step) => ({
    share: step / steps,
    stance: changesAt([animation, fromSec + (ownSec * step) / steps]).map((matrix) => ({
      ...AT_REST,
      matrix,
    })),
  }))
  return { keys, cycleSec: cycleSec ?? (loops && pose !== 'walk' ? ownSec || 1 : undefined) }
}

function build(params: GltfParams, outline: Outline, document: Document, coats: Coats): Figure {
  const { scale, faces, offsetM, tint, material, poses } = params
  const file = document.getRoot()
  const scene = required<Scene>(file.getDefaultScene() ?? file.listScenes()[0], 'scene')
  const root = affine(pointOf(offsetM), [0, YAW_DEG[faces], 0], [scale, scale, scale])
  const rest = placesIn(scene, root)
  const corners = [...trianglesOf(rest, coats)]
  const nodes = new Map<Node, number>()
  const detail = detailOf(corners, coats, nodes)

  // Each joint has its whole change from rest, so none needs a parent.
  const joints = [...nodes.keys()].map((node) => ({
    node,
    undo: inverse(rest.get(node) ?? IDENTITY),
  }))
  const changesAt = (moment: readonly [Animation, number]) => {
    const places = placesIn(scene, root, moment)
    return joints.map(({ node, undo }) => compose(places.get(node) ?? IDENTITY, undo))
  }
  const clips = poses.map((pose) => {
    const animation = file.listAnimations()[outline.clips.indexOf(pose.clip)]
    return [pose.pose, clipOf(pose, required(animation, `clip ${pose.clip}`), changesAt)] as const
  })
  const triangles = corners.map(placesOf)
  return {
    joints: clips.length > 0 ? joints.map(() => ({ parent: -1, pivot: [0, 0, 0] })) : [],
    clips: Object.fromEntries(clips),
    variants: [[{ triangles, color: tint, material, joint: -1, shown: 'always' }]],
    detail,
  }
}

/** A Figure like any builder's, from a file and the bytes of those that it names, by URI. */
export async function figureOf(
  params: GltfParams,
  outline: Outline,
  companions: Readonly<Record<string, Uint8Array>>,
  decode: DecodePicture,
): Promise<Figure> {
  const document = await documentOf(params.file, outline, companions)
  const coats = await coatsOf(document, outline.json, decode)
  return blamingFile(params.file, () => build(params, outline, document, coats))
}
