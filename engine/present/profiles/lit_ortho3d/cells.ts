import { Box3, BufferAttribute, DynamicDrawUsage, Vector3, type BufferGeometry } from 'three'
import { entryOf } from '../../../base/records'
import type { Lens } from '../../lens'

const CELL_M = 4
/** For what sways, and for a lens that has yet to be snapped. */
const MARGIN_M = 0.25

interface Cell {
  readonly box: Box3
  readonly corners: number[]
  isShown: boolean
}

/** Draws only those triangles of a geometry that are near the picture, and still in one call. */
export class Cells {
  private readonly cells: readonly Cell[]
  private readonly index: BufferAttribute

  constructor(
    private readonly geometry: BufferGeometry,
    positions: Float32Array,
  ) {
    const cells = new Map<string, Cell>()
    const point = new Vector3()
    for (let first = 0; first < positions.length / 3; first += 3) {
      const { x, z } = point.fromArray(positions, 3 * first)
      const key = `${Math.floor(x / CELL_M)} ${Math.floor(z / CELL_M)}`
      const cell = entryOf(cells, key, () => ({ box: new Box3(), corners: [], isShown: false }))
      for (let corner = first; corner < first + 3; corner++) {
        cell.box.expandByPoint(point.fromArray(positions, 3 * corner))
        cell.corners.push(corner)
      }
    }
    this.cells = [...cells.values()]
    this.index = new BufferAttribute(new Uint32Array(positions.length / 3), 1)
    geometry.setIndex(this.index.setUsage(DynamicDrawUsage))
    geometry.setDrawRange(0, 0)
  }

  /** Says whether there is anything to draw. */
  cull(lens: Lens): boolean {
    let hasChanged = false
    for (const cell of this.cells) {
      const { min, max } = cell.box
      const [x, y, z] = [(min.x + max.x) / 2, (min.y + max.y) / 2, (min.z + max.z) / 2]
      const isShown = lens.showsBox(x, y, z, Math.max(max.x - x, max.z - z), max.y - y, MARGIN_M)
      hasChanged ||= isShown !== cell.isShown
      cell.isShown = isShown
    }
    if (hasChanged) {
      let count = 0
      for (const { corners } of this.cells.filter(({ isShown }) => isShown)) {
        this.index.set(corners, count)
        count += corners.length
      }
      this.index.needsUpdate = true
      this.geometry.setDrawRange(0, count)
    }
    return this.geometry.drawRange.count > 0
  }
}
