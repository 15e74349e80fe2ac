import {
  BufferAttribute,
  BufferGeometry,
  InstancedBufferGeometry,
  type Mesh,
  type Scene,
  type Texture,
} from 'three'
import type { Facets } from '../../../mesh/facets'
import {
  SPARK_LOOKS,
  type Patch,
  type Shaft,
  type Sketch,
  type Spark,
  type Thing,
} from '../../sketch'
import { meshOf, waterGeometry, withFacets } from './geometry'
import { Instances } from './instances'
import type { JointTexture } from './joint-texture'
import { layersFor } from './layers'
import { BEAM, BEAM_GLOW, type Materials } from './materials'
import { LAMP_SPILL } from './uniforms'

/** What a batch is drawn into. */
export interface Passes {
  readonly seen: Scene
  readonly casting: Scene
  readonly materials: Materials
  readonly joints: JointTexture
}

const UNLIT = { lamps: false, marks: false }

/** What is no higher than this hides no one, and is never stippled. */
const LOW_M = 1.9
const WHITE = [1, 1, 1] as const
const NO_FLASH = { color: [0, 0, 0], share: 0 } as const

/** All the things in a picture that have the same facets, as one draw. */
export class Crowd {
  private readonly geometry: InstancedBufferGeometry
  private readonly instances: Instances
  private readonly mesh: Mesh
  private readonly caster: Mesh
  private readonly materialFor: Materials['thing']
  private readonly layers: Texture | undefined

  constructor(
    facets: Facets,
    private readonly passes: Passes,
  ) {
    this.geometry = withFacets(new InstancedBufferGeometry(), facets)
    this.instances = new Instances(this.geometry, { place: 4, form: 4, mood: 3, tint: 3, flash: 4 })
    const [{ materials }, { texture }] = [passes, facets]
    this.materialFor = texture ? materials.imported : materials.thing
    this.mesh = meshOf(this.geometry, this.materialFor(UNLIT))
    this.caster = meshOf(this.geometry, texture ? materials.importedShadow : materials.thingShadow)
    this.layers = texture && layersFor(texture, [this.mesh, this.caster])
  }

  show(things: readonly Thing[], { revealed, lamps }: Sketch): void {
    const { seen, casting, joints } = this.passes
    const numbers: number[] = []
    for (const thing of things) {
      const { x, y, z, facing, scale, squash = 0, attention = 0, shade = 1, spent = 0 } = thing
      const { color, share } = thing.flash ?? NO_FLASH
      const stipples =
        thing.mesh.heightM * scale > LOW_M && !revealed.some((feet) => feet.x === x && feet.z === z)
      numbers.push(x, y, z, facing)
      numbers.push(scale / Math.sqrt(1 - squash), scale * (1 - squash))
      numbers.push(joints.add(thing.joints), Number(stipples))
      numbers.push(attention, Number(thing.lit ?? false), spent)
      // The shader squares it, as it does every colour.
      for (const part of thing.tint ?? WHITE) numbers.push(part * Math.sqrt(shade))
      numbers.push(color[0], color[1], color[2], share)
    }
    this.instances.set(numbers)
    this.mesh.material = this.materialFor({ lamps: lamps.length > 0, marks: false })
    seen.add(this.mesh)
    casting.add(this.caster)
  }

  dispose(): void {
    this.geometry.dispose()
    this.layers?.dispose()
  }
}

/** One patch of ground, with its water. */
export class Plot {
  private readonly ground: Mesh
  private readonly caster: Mesh
  private readonly water: Mesh | undefined

  constructor(
    private readonly patch: Patch,
    private readonly passes: Passes,
  ) {
    const { materials } = passes
    const geometry = withFacets(new BufferGeometry(), patch.facets)
    this.ground = meshOf(geometry, materials.ground(UNLIT))
    this.caster = meshOf(geometry, materials.groundShadow)
    this.caster.onBeforeRender = () => geometry.setDrawRange(0, patch.castingCorners)
    this.caster.onAfterRender = () => geometry.setDrawRange(0, Infinity)
    this.water = patch.water && meshOf(waterGeometry(patch.water), materials.water(UNLIT))
  }

  show({ lens, lamps, marks, shading }: Sketch): void {
    const { seen, casting, materials } = this.passes
    const { low, high, facets, castingCorners } = this.patch
    if (castingCorners > 0) casting.add(this.caster)
    const [x, y, z] = [(low.x + high.x) / 2, (low.y + high.y) / 2, (low.z + high.z) / 2]
    const halfM = high.x - x
    if (!lens.showsBox(x, y, z, halfM, high.y - y, 0)) return

    const reaches = (from: { x: number; z: number }, radiusM: number) =>
      Math.max(Math.abs(from.x - x), Math.abs(from.z - z)) < halfM + radiusM
    const needs = {
      lamps: lamps.some((lamp) => reaches(lamp, lamp.radiusM * LAMP_SPILL)),
      marks: shading !== undefined || marks.some(({ at, radiusM }) => reaches(at, radiusM)),
    }
    this.ground.material = materials.ground(needs)
    if (facets.positions.length > 0) seen.add(this.ground)
    if (!this.water) return
    this.water.material = materials.water(needs)
    seen.add(this.water)
  }

  dispose(): void {
    this.ground.geometry.dispose()
    this.water?.geometry.dispose()
  }
}

const SQUARE = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0])

/** Every spark and beam of a picture, as one draw. */
export class Swarm {
  private readonly geometry = new InstancedBufferGeometry()
  private readonly instances = new Instances(this.geometry, { place: 4, ink: 4, kind: 2, reach: 3 })
  private readonly mesh: Mesh

  constructor(private readonly passes: Passes) {
    this.geometry.setAttribute('position', new BufferAttribute(SQUARE, 3))
    this.mesh = meshOf(this.geometry, passes.materials.spark)
  }

  show(sparks: readonly Spark[], beams: readonly Shaft[]): void {
    const numbers: number[] = []
    for (const { from, to, radiusM, color, power } of beams) {
      numbers.push(from.x, from.y, from.z, 2 * radiusM * BEAM_GLOW, ...color, power, BEAM, 0)
      numbers.push(to.x - from.x, to.y - from.y, to.z - from.z)
    }
    for (const { x, y, z, sizeM, color, opacity, look, share = 0 } of sparks) {
      numbers.push(x, y, z, sizeM, ...color, opacity, SPARK_LOOKS.indexOf(look), share, 0, 0, 0)
    }
    this.instances.set(numbers)
    this.passes.seen.add(this.mesh)
  }

  dispose(): void {
    this.geometry.dispose()
  }
}
