import { cos, sin } from '#engine/base/maths'
import type { ContentOf } from '#engine/kit/field'
import { affine, apply } from '#engine/mesh/affine'
import { normalOf } from '#engine/mesh/facets'
import type { Figure, Triangle } from '#engine/mesh/figure'
import { scatter, stray } from '#engine/mesh/scatter'
import type kit from '../kit'
import { roughen } from './roughen'
import { ball, lathe, moved } from './solids'
import { stillFigure, stillPiece } from './still'

type Rock = ContentOf<(typeof kit)['builders']['mesh.rock']['params']>

/** One wide and one high, with its foot below the ground so that it sits on a slope. */
const CRAG = [
  [0.5, -0.25],
  [0.53, 0.28],
  [0.36, 0.74],
  [0, 0.98],
]

function stone({ widthM, heightM, count }: Rock, index: number, salt: number): Triangle[] {
  const turn = 360 * scatter(index, salt)
  if (index === 0) {
    const place = affine(
      [0, 0, 0],
      [11, turn, 9 * stray(salt, 1)],
      [widthM, heightM, widthM * 0.85],
    )
    return moved(roughen(lathe(CRAG, 6), 0.13, salt), (corner) => apply(place, corner))
  }
  const size = widthM * (0.3 + 0.3 * scatter(index, salt, 1))
  const angle = (6 * index) / count + salt
  const out = widthM * 0.45 + size * 0.4
  const place = affine([out * cos(angle), size * 0.15, out * sin(angle)], [20, turn, 0])
  const pebble = roughen(ball([size * 1.2, size * 0.85, size]), size * 0.1, salt + index)
  return moved(pebble, (corner) => apply(place, corner))
}

export function buildRock(rock: Rock): Figure {
  const { cap } = rock
  const isCapped = (triangle: Triangle) =>
    normalOf(triangle)[1] > 0.82 && triangle[0][1] > rock.heightM * 0.5
  return stillFigure(rock.variants, (variant) => {
    const all = Array.from({ length: rock.count }, (_, index) =>
      stone(rock, index, 13 * variant + 2),
    ).flat()
    if (!cap) return [stillPiece(all, rock.stone)]
    const bare = all.filter((triangle) => !isCapped(triangle))
    return [stillPiece(bare, rock.stone), stillPiece(all.filter(isCapped), cap)]
  })
}
