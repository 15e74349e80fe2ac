import { entryOf } from '#engine/base/records'
import { NOBODY, type Entity } from '#engine/expr/value'
import type { Entities } from '#engine/sim/entities'
import type { Grid } from '../terrain'
import { Cells, type Circle } from './cells'

/**
 * Finds the entities of one scene by where they are. Their order depends on their cells and on when
 * they were spawned, never on their slots, so it is the same after a load.
 */
export class Crowd {
  /** What the last `gather` found. */
  found = new Int32Array(0)
  private readonly cells: Cells
  private readonly parts = new Map<readonly boolean[], Crowd>()
  private isStale = true
  private revisionAtSort = 0

  /** `kinds` says, by the index of the archetype, who belongs. Without it everybody does. */
  constructor(
    private readonly entities: Entities,
    readonly scene: string,
    grid: Grid,
    private readonly kinds?: readonly boolean[],
  ) {
    this.cells = new Cells(entities, grid)
  }

  /** Those of some archetypes alone, for a search that would only pass over the rest. */
  only(kinds: readonly boolean[]): Crowd {
    return entryOf(
      this.parts,
      kinds,
      () => new Crowd(this.entities, this.scene, this.cells.grid, kinds),
    )
  }

  /** Whoever moves or spawns an entity says so, and the next query sorts them again. */
  stir(): void {
    this.isStale = true
    for (const part of this.parts.values()) part.stir()
  }

  /** The living entities within a distance of a point on the ground. */
  near(x: number, z: number, radiusM: number): Entity[] {
    const count = this.gather({ x, z, radiusM })
    const near: Entity[] = []
    for (let at = 0; at < count; at++) near.push(this.found[at] ?? NOBODY)
    return near
  }

  /** `near` without the array: it fills the start of `found`, and returns how many. */
  gather(circle: Circle): number {
    if (this.isStale) this.sort()
    const count = this.cells.gather(circle, this.found)
    return this.entities.revision === this.revisionAtSort ? count : this.keepLiving(count)
  }

  private keepLiving(count: number): number {
    const { found } = this
    let kept = 0
    for (let at = 0; at < count; at++) {
      const entity = found[at] ?? NOBODY
      if (this.entities.isAlive(entity)) found[kept++] = entity
    }
    return kept
  }

  private sort(): void {
    const { entities, kinds, scene } = this
    if (this.found.length < entities.rowCount) this.found = new Int32Array(2 * entities.rowCount)
    const { found } = this
    const { slots } = entities.all
    let count = 0
    for (let at = 0; at < slots.length; at++) {
      const entity = slots[at] ?? 0
      if (kinds && !kinds[entities.kindOf(entity).index]) continue
      if (entities.isAlive(entity) && entities.scene.get(entity) === scene) found[count++] = entity
    }
    this.cells.sort(found, count)
    this.isStale = false
    this.revisionAtSort = entities.revision
  }
}
