import type { Node, Primitive } from '@gltf-transform/core'
import { required } from '#engine/base/invariant'
import {
  apply,
  compose,
  IDENTITY,
  partway,
  pointOf,
  type Affine,
  type Point,
} from '#engine/mesh/affine'
import type { Coat, Coats } from './coats'
import { determinant, fromColumns, turnedNormal } from './matrices'
import { FAN, STRIP, TRIANGLES } from './outline'

/** A corner of a triangle of the model at rest. */
export interface Corner {
  readonly at: Point
  readonly normal: Point | undefined
  /** In linear light. */
  readonly color: readonly number[]
  readonly uv: readonly [u: number, v: number]
  readonly coat: Coat
  /** The nodes that move it, with shares that add up to 1. */
  readonly pulls: readonly { readonly node: Node; readonly share: number }[]
}

interface Bone {
  readonly node: Node
  /** Takes the mesh from how it was written to how this node holds it at rest. */
  readonly matrix: Affine
}

/** The index of each corner of each triangle in turn. */
function cornerIndices(primitive: Primitive, vertices: number): number[] {
  const indices = primitive.getIndices()
  const [mode, count] = [primitive.getMode(), indices?.getCount() ?? vertices]
  const order: number[] = []
  for (let at = 0; at + 2 < count; at += mode === TRIANGLES ? 3 : 1) {
    if (mode === TRIANGLES) order.push(at, at + 1, at + 2)
    else if (mode === STRIP) order.push(at, at + 1 + (at % 2), at + 2 - (at % 2))
    else if (mode === FAN) order.push(at + 1, at + 2, 0)
  }
  return indices ? order.map((at) => indices.getScalar(at)) : order
}

function vertexOf(primitive: Primitive, index: number, own: Bone, bones: Bone[], coat: Coat) {
  const read = (name: string) => primitive.getAttribute(name)?.getElement<number[]>(index, [])
  const weights = read('WEIGHTS_0') ?? []
  const skinned = (read('JOINTS_0') ?? []).flatMap((joint, at) => {
    const [bone, weight = 0] = [bones[joint], weights[at]]
    return bone && weight > 0 ? { ...bone, weight } : []
  })
  const holders = skinned.length > 0 ? skinned : [{ ...own, weight: 1 }]
  let [matrix, total] = [IDENTITY, 0]
  for (const holder of holders) {
    total += holder.weight
    matrix = partway(matrix, holder.matrix, holder.weight / total)
  }
  const [normal, tint] = [read('NORMAL'), read('COLOR_0')]
  const corner: Corner = {
    at: apply(matrix, pointOf(read('POSITION') ?? [])),
    normal: normal && turnedNormal(matrix, pointOf(normal)),
    color: coat.color.map((channel, at) => channel * (tint?.[at] ?? 1)),
    uv: coat.uv(read(`TEXCOORD_${coat.uvSet}`) ?? []),
    coat,
    pulls: holders.map(({ node, weight }) => ({ node, share: weight / total })),
  }
  return { corner, isMirrored: determinant(matrix) < 0 }
}

function bonesOf(node: Node, places: ReadonlyMap<Node, Affine>): Bone[] {
  const bound = node.getSkin()?.getInverseBindMatrices()
  return (node.getSkin()?.listJoints() ?? []).map((joint, index) => ({
    node: joint,
    matrix: compose(
      places.get(joint) ?? IDENTITY,
      bound ? fromColumns(bound.getElement<number[]>(index, [])) : IDENTITY,
    ),
  }))
}

/** Every triangle of these nodes. Throws if one names a vertex that is not there. */
export function* trianglesOf(
  places: ReadonlyMap<Node, Affine>,
  coats: Coats,
): Iterable<readonly [Corner, Corner, Corner]> {
  for (const [node, matrix] of places) {
    const bones = bonesOf(node, places)
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const coat = coats.of(primitive.getMaterial())
      const length = primitive.getAttribute('POSITION')?.getCount() ?? 0
      const vertices = Array.from({ length }, (_, index) =>
        vertexOf(primitive, index, { node, matrix }, bones, coat),
      )
      const indices = cornerIndices(primitive, length)
      const vertex = (at: number) => required(vertices[indices[at] ?? -1], 'vertex')
      for (let at = 0; at < indices.length; at += 3) {
        const [a, b, c] = [vertex(at), vertex(at + 1).corner, vertex(at + 2).corner]
        yield a.isMirrored ? [a.corner, c, b] : [a.corner, b, c]
      }
    }
  }
}
