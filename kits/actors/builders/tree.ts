import { cos, lerp, sin } from '#engine/base/maths'
import type { ContentOf } from '#engine/kit/field'
import { affine, apply, plus, type Point } from '#engine/mesh/affine'
import type { Figure, Triangle } from '#engine/mesh/figure'
import { scatter, stray } from '#engine/mesh/scatter'
import type kit from '../kit'
import { roughen } from './roughen'
import { ball, lathe, moved, tube } from './solids'
import { stillFigure, stillPiece } from './still'

type Tree = ContentOf<(typeof kit)['builders']['mesh.tree']['params']>

const GOLDEN_ANGLE = 2.4

/** A skirt of boughs, longer on the lee side. */
function tier({ heightM, spreadM, count, leanM }: Tree, index: number, salt: number): Triangle[] {
  const up = index / count
  const foot = heightM * lerp(0.28, 0.92, up)
  const top = index === count - 1 ? heightM : foot + (heightM * 1.2) / count
  const radius = spreadM * lerp(1, 0.24, up) * (1 + 0.1 * stray(index, salt))
  const outline = [
    [0, (top - foot) * 0.15],
    [radius, 0],
    [0, top - foot],
  ]
  const turn = affine([0, foot, 0], [0, 360 * scatter(index, salt, 1), 0])
  const lee = (1.1 * leanM) / heightM
  return moved(roughen(lathe(outline, 7), radius * 0.15, salt + index), (corner) => {
    const [x, y, z] = apply(turn, corner)
    return [x + lee * Math.abs(x), y, z]
  })
}

function clump({ heightM, spreadM, count }: Tree, index: number, salt: number): Triangle[] {
  const up = count === 1 ? 1 : index / (count - 1)
  const size = spreadM * (1.3 + 0.2 * stray(index, salt))
  const out = spreadM * 0.5 * (1 - up * up)
  const angle = index * GOLDEN_ANGLE + salt
  const at: Point = [
    out * cos(angle),
    lerp(heightM * 0.5, heightM - size * 0.4, up),
    out * sin(angle),
  ]
  const solid = roughen(ball([size, size * 0.8, size]), size * 0.07, salt + index)
  return moved(solid, (corner) => plus(corner, at))
}

export function buildTree(tree: Tree): Figure {
  const { heightM, count } = tree
  return stillFigure(tree.variants, (variant) => {
    const leanM = tree.leanM * (1 - 0.18 * variant)
    const bent = (triangles: Triangle[]) =>
      moved(triangles, ([x, y, z]) => [x + (leanM * y * y) / (heightM * heightM), y, z])
    const girth = heightM * 0.04
    const path = [
      [0, -0.3, 0, girth * 1.7],
      [0, heightM * 0.08, 0, girth],
      [0, heightM * 0.6, 0, girth * 0.55],
    ]
    const crown = Array.from({ length: count }, (_, index) => {
      const leaves = (tree.crown === 'tiers' ? tier : clump)(tree, index, 17 * variant + 1)
      return stillPiece(bent(leaves), (index >= count * 0.6 && tree.tips) || tree.leaves)
    })
    return [stillPiece(bent(tube(path, 5)), tree.trunk), ...crown]
  })
}
