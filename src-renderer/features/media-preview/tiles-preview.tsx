import { tileset } from '#engine/kit/documents/media'
import { autotileAt } from '#engine/media/autotiles'
import type { DocumentPreviewProps } from '../../feature'
import { useLoaded } from '../../state/media'
import { PixelCanvas } from './pixel-canvas'

/** It has sides, outer and inner corners, a hole, paths and a lone tile. */
const ISLAND = [
  '####...#...#',
  '######.#....',
  '##.#######..',
  '######.#.###',
  '.####..#.###',
  '..##..##..##',
]

/** Clockwise from the north. */
const AROUND = [
  [0, -1],
  [1, -1],
  [1, 0],
  [1, 1],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [-1, -1],
] as const

const isLand = (x: number, y: number) => ISLAND[y]?.[x] === '#'

const CELLS = ISLAND.flatMap((row, y) =>
  Array.from(row, (_, x) => {
    const mask = AROUND.reduce((m, [dx, dy], bit) => m | (Number(isLand(x + dx, y + dy)) << bit), 0)
    return { x, y, mask }
  }),
).filter(({ x, y }) => isLand(x, y))

/** A patch of ground in these tiles, so that a wrong layout shows at once. */
export function TilesPreview({ id }: DocumentPreviewProps) {
  const [, tiles] = useLoaded('Tileset', (game) => game.find(tileset, id))
  if (!tiles) return null
  const { tilePx } = tiles
  return (
    <div className="media-preview">
      <PixelCanvas
        label={`Ground laid with ${id}`}
        width={tilePx * (ISLAND[0]?.length ?? 0)}
        height={tilePx * ISLAND.length}
        pieces={CELLS.map(({ x, y, mask }) => [
          autotileAt(tiles, mask, x + y),
          x * tilePx,
          y * tilePx,
        ])}
      />
      <p className="muted">Tiles of {tilePx} pixels</p>
    </div>
  )
}
