import { Scene } from 'three'
import { entryOf } from '../../../base/records'
import type { Facets } from '../../../mesh/facets'
import type { Patch, Sketch, Spark, Thing } from '../../sketch'
import { Crowd, Swarm, type Passes } from './batches'
import { JointTexture } from './joint-texture'
import type { Materials } from './materials'
import { Plot } from './plot'
import type { Tier } from './tiers'

/** Frees the batches whose keys are not wanted. */
function keepOnly<Key>(batches: Map<Key, { dispose(): void }>, wanted: { has(key: Key): boolean }) {
  for (const [key, batch] of batches) {
    if (wanted.has(key)) continue
    batch.dispose()
    batches.delete(key)
  }
}

function byFacets(things: readonly Thing[]): Map<Facets, Thing[]> {
  const groups = new Map<Facets, Thing[]>()
  for (const thing of things) {
    const facets = thing.mesh.variants[thing.variant]
    if (facets) entryOf(groups, facets, () => []).push(thing)
  }
  return groups
}

/** A sketch as Three.js objects. Whatever the latest sketch does not have is freed at once. */
export class Scenery implements Passes {
  readonly seen = new Scene()
  readonly casting = new Scene()
  readonly joints = new JointTexture()
  private readonly crowds = new Map<Facets, Crowd>()
  private readonly plots = new Map<Patch, Plot>()
  private readonly swarm: Swarm

  constructor(readonly materials: Materials) {
    this.swarm = new Swarm(this)
  }

  show(sketch: Sketch, sparks: readonly Spark[], tier: Tier): void {
    const groups = byFacets(sketch.things)
    keepOnly(this.crowds, groups)
    keepOnly(this.plots, new Set(sketch.patches))
    this.seen.clear()
    this.casting.clear()
    // Things go first, so that the ground behind them is not shaded for nothing.
    for (const [facets, things] of groups) {
      entryOf(this.crowds, facets, () => new Crowd(facets, this)).show(things, sketch, tier)
    }
    for (const patch of sketch.patches) {
      entryOf(this.plots, patch, () => new Plot(patch, this)).show(sketch, tier)
    }
    this.swarm.show(sparks, sketch.beams)
  }

  dispose(): void {
    for (const part of [...this.crowds.values(), ...this.plots.values(), this.swarm, this.joints]) {
      part.dispose()
    }
  }
}
