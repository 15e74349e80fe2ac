import {
  BufferAttribute,
  InstancedBufferGeometry,
  type Mesh,
  type Scene,
  type DataArrayTexture,
} from 'three'
import { times } from '../../../mesh/affine'
import type { Facets } from '../../../mesh/facets'
import type { Lens } from '../../lens'
import { SPARK_LOOKS, type Shaft, type Sketch, type Spark, type Thing } from '../../sketch'
import { meshOf, withFacets } from './geometry'
import { Instances } from './instances'
import type { JointTexture } from './joint-texture'
import { bindLayers, layersFor } from './layers'
import { BEAM, BEAM_GLOW, type Materials } from './materials'
import type { Tier } from './tiers'

/** What a batch is drawn into. */
export interface Passes {
  readonly seen: Scene
  readonly casting: Scene
  readonly materials: Materials
  readonly joints: JointTexture
}

export const UNLIT = { lamps: false, marks: false }

/** What is no higher than this hides no one, and is never stippled. */
const LOW_M = 1.9
const WHITE = [1, 1, 1] as const
const NO_FLASH = { color: [0, 0, 0], share: 0 } as const

const THING_NUMBERS = 18
const SPARK_NUMBERS = 13

/** A pose may lay a body flat, or reach out. */
function isInView(
  { x, y, z, mesh: { radiusM, heightM }, scale, joints }: Thing,
  lens: Lens,
): boolean {
  const reachM = joints?.length ? radiusM + heightM : 1.25 * Math.max(radiusM, heightM / 2) + 0.3
  return lens.shows(x, y + (scale * heightM) / 2, z, scale * reachM)
}

/** All the things in a picture that have the same facets, as one draw. */
export class Crowd {
  private readonly geometry: InstancedBufferGeometry
  private readonly instances: Instances
  private readonly mesh: Mesh
  private readonly caster: Mesh
  private readonly materialFor: Materials['thing']
  private readonly layers: DataArrayTexture | undefined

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
    this.layers = texture && layersFor(texture)
  }

  show(things: readonly Thing[], sketch: Sketch, tier: Tier): void {
    const { seen, casting } = this.passes
    const casts =
      things.length <= tier.mostCasters &&
      things.some(
        ({ mesh, scale, joints }) => joints?.length || mesh.heightM * scale >= tier.shortestCasterM,
      )
    // Those that are here for their shadows alone go last, where the picture's draw can leave them out.
    const [inView, beside]: [Thing[], Thing[]] = [[], []]
    for (const thing of things) (isInView(thing, sketch.lens) ? inView : beside).push(thing)
    const all = casts ? [...inView, ...beside] : inView
    const numbers = this.instances.room(all.length)
    for (const [index, thing] of all.entries())
      this.write(thing, sketch, numbers, index * THING_NUMBERS)
    this.mesh.onBeforeRender = () => this.prepare(this.mesh, inView.length)
    this.caster.onBeforeRender = () => this.prepare(this.caster, all.length)
    const lamps = tier.hasFineLamps && sketch.lamps.length > 0
    this.mesh.material = this.materialFor({ lamps, marks: false })
    if (inView.length > 0) seen.add(this.mesh)
    if (casts) casting.add(this.caster)
  }

  private prepare(mesh: Mesh, count: number): void {
    this.geometry.instanceCount = count
    if (this.layers) bindLayers(mesh, this.layers)
  }

  private write(thing: Thing, { revealed }: Sketch, numbers: Float32Array, at: number): void {
    const { x, y, z, facing, scale, squash = 0, attention = 0, shade = 1, spent = 0 } = thing
    const { color, share } = thing.flash ?? NO_FLASH
    const stipples =
      thing.mesh.heightM * scale > LOW_M && !revealed.some((feet) => feet.x === x && feet.z === z)
    const firstJoint = this.passes.joints.add(thing.joints)
    // The shader squares it, as it does every colour.
    const tint = times(thing.tint ?? WHITE, Math.sqrt(shade))
    numbers.set([x, y, z, facing], at)
    numbers.set(
      [scale / Math.sqrt(1 - squash), scale * (1 - squash), firstJoint, Number(stipples)],
      at + 4,
    )
    numbers.set([attention, Number(thing.lit ?? false), spent, tint[0], tint[1], tint[2]], at + 8)
    numbers.set([color[0], color[1], color[2], share], at + 14)
  }

  dispose(): void {
    this.geometry.dispose()
    this.layers?.dispose()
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
    const numbers = this.instances.room(beams.length + sparks.length)
    let count = 0
    const add = (one: number[]) => numbers.set(one, SPARK_NUMBERS * count++)
    for (const { from, to, radiusM, color, power } of beams) {
      const reach = [to.x - from.x, to.y - from.y, to.z - from.z]
      add([from.x, from.y, from.z, 2 * radiusM * BEAM_GLOW, ...color, power, BEAM, 0, ...reach])
    }
    for (const { x, y, z, sizeM, color, opacity, look, share = 0 } of sparks) {
      add([x, y, z, sizeM, ...color, opacity, SPARK_LOOKS.indexOf(look), share, 0, 0, 0])
    }
    this.passes.seen.add(this.mesh)
  }

  dispose(): void {
    this.geometry.dispose()
  }
}
