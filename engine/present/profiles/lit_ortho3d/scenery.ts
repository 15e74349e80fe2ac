import { BufferAttribute, BufferGeometry, InstancedBufferGeometry, Scene, type Mesh } from 'three'
import { entryOf } from '../../../base/records'
import type { Facets } from '../../../mesh/facets'

import { SPARK_LOOKS, type Patch, type Sketch, type Spark, type Thing } from '../../sketch'
import { meshOf, waterGeometry, withFacets } from './geometry'
import { Instances } from './instances'
import { JointTexture } from './joint-texture'
import type { Materials } from './materials'
import type { Uniforms } from './uniforms'

interface Held {
  readonly meshes: readonly Mesh[]
  readonly instances?: Instances
}

/** What is no higher than this hides no one, and is never stippled. */
const LOW_M = 1.9
const NO_FLASH = { color: [0, 0, 0], share: 0 } as const
const SQUARE = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0])

/** A sketch as Three.js objects. Whatever the latest sketch does not have is freed at once. */
export class Scenery {
  readonly seen = new Scene()
  readonly casting = new Scene()
  private held = new Map<Patch | Facets | 'sparks', Held>()
  private readonly joints = new JointTexture()

  constructor(
    private readonly materials: Materials,
    private readonly uniforms: Uniforms,
  ) {}

  show({ patches, things, lens, revealed }: Sketch, sparks: readonly Spark[]): void {
    const stale = this.held
    this.held = new Map()
    this.seen.clear()
    this.casting.clear()
    const keep = (key: Patch | Facets | 'sparks', make: () => Held) => {
      const held = entryOf(this.held, key, () => stale.get(key) ?? make())
      stale.delete(key)
      return held
    }

    // Things go first, so that the ground behind them is not shaded for nothing.
    for (const [facets, alike] of byFacets(things)) {
      const { meshes, instances } = keep(facets, () => this.crowdOf(facets))
      const numbers: number[] = []
      for (const thing of alike) this.write(thing, revealed, numbers)
      instances?.set(numbers)
      this.add(meshes, true)
    }
    for (const patch of patches) {
      const { low, high } = patch
      const [x, y, z] = [(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2]
      const isSeen = lens.showsBox(x, y, z, high.x - x, high.y - y, 0)
      this.add(keep(patch, () => this.groundOf(patch)).meshes, isSeen)
      if (patch.water) this.uniforms.foam.value = squared(patch.water.foam)
    }
    const { meshes, instances } = keep('sparks', () => this.sparks())
    instances?.set(sparks.flatMap(numbersOf))
    this.add(meshes, true)

    this.uniforms.joints.value = this.joints.finish()
    free(stale.values())
  }

  dispose(): void {
    free(this.held.values())
    this.joints.dispose()
  }

  private add(meshes: readonly Mesh[], isSeen: boolean): void {
    const { groundShadow, thingShadow } = this.materials
    for (const mesh of meshes) {
      if (mesh.material === groundShadow || mesh.material === thingShadow) this.casting.add(mesh)
      else if (isSeen) this.seen.add(mesh)
    }
  }

  private write(thing: Thing, revealed: Sketch['revealed'], numbers: number[]): void {
    const { x, y, z, facing, scale, squash = 0, attention = 0, shade = 1, spent = 0 } = thing
    const { color, share } = thing.flash ?? NO_FLASH
    const stipples =
      thing.mesh.heightM > LOW_M && !revealed.some((feet) => feet.x === x && feet.z === z)
    numbers.push(x, y, z, facing)
    numbers.push(scale / Math.sqrt(1 - squash), scale * (1 - squash))
    numbers.push(this.joints.add(thing.joints), Number(stipples))
    numbers.push(attention, Number(thing.lit ?? false), shade, spent)
    numbers.push(color[0], color[1], color[2], share)
  }

  private crowdOf(facets: Facets): Held {
    const geometry = withFacets(new InstancedBufferGeometry(), facets)
    const { thing, thingShadow } = this.materials
    return {
      meshes: [meshOf(geometry, thing), meshOf(geometry, thingShadow)],
      instances: new Instances(geometry, { place: 4, form: 4, mood: 4, flash: 4 }),
    }
  }

  private groundOf({ facets, castingCorners, water }: Patch): Held {
    const { materials } = this
    const geometry = withFacets(new BufferGeometry(), facets)
    const caster = meshOf(geometry, materials.groundShadow)
    caster.onBeforeRender = () => geometry.setDrawRange(0, castingCorners)
    caster.onAfterRender = () => geometry.setDrawRange(0, Infinity)
    const meshes = [
      ...(facets.positions.length > 0 ? [meshOf(geometry, materials.ground)] : []),
      ...(castingCorners > 0 ? [caster] : []),
      ...(water ? [meshOf(waterGeometry(water), materials.water)] : []),
    ]
    return { meshes }
  }

  private sparks(): Held {
    const geometry = new InstancedBufferGeometry()
    geometry.setAttribute('position', new BufferAttribute(SQUARE, 3))
    return {
      meshes: [meshOf(geometry, this.materials.spark)],
      instances: new Instances(geometry, { place: 4, ink: 4, kind: 2 }),
    }
  }
}

const squared = ([red, green, blue]: readonly [number, number, number]) =>
  [red * red, green * green, blue * blue] as const

function byFacets(things: readonly Thing[]): Map<Facets, Thing[]> {
  const groups = new Map<Facets, Thing[]>()
  for (const thing of things) {
    const facets = thing.mesh.variants[thing.variant]
    if (facets) entryOf(groups, facets, () => []).push(thing)
  }
  return groups
}

function numbersOf({ x, y, z, sizeM, color, opacity, look, share = 0 }: Spark): number[] {
  return [x, y, z, sizeM, ...color, opacity, SPARK_LOOKS.indexOf(look), share]
}

function free(all: Iterable<Held>): void {
  for (const { meshes } of all) for (const { geometry } of meshes) geometry.dispose()
}
