import { BufferGeometry, type Mesh } from 'three'
import type { Patch, Sketch } from '../../sketch'
import { UNLIT, type Passes } from './batches'
import { Cells } from './cells'
import { meshOf, waterGeometry, withFacets } from './geometry'
import type { Tier } from './tiers'
import { LAMP_SPILL } from './uniforms'

interface Culled {
  readonly mesh: Mesh
  readonly cells: Cells
}

const culled = (mesh: Mesh, positions: Float32Array): Culled => ({
  mesh,
  cells: new Cells(mesh.geometry, positions),
})

/** One patch of ground, with its water. */
export class Plot {
  private readonly ground: Culled
  private readonly water: Culled | undefined
  private readonly caster: Mesh

  constructor(
    private readonly patch: Patch,
    private readonly passes: Passes,
  ) {
    const { materials } = passes
    const { facets, water, castingCorners } = patch
    const geometry = withFacets(new BufferGeometry(), facets)
    const whole = new BufferGeometry()
    whole.attributes = geometry.attributes
    whole.setDrawRange(0, castingCorners)
    this.caster = meshOf(whole, materials.groundShadow)
    this.ground = culled(meshOf(geometry, materials.ground(UNLIT)), facets.positions)
    this.water =
      water && culled(meshOf(waterGeometry(water), materials.water(UNLIT)), water.positions)
  }

  show({ lens, lamps, marks, shading }: Sketch, { hasFineLamps }: Tier): void {
    const { ground, water, passes } = this
    const { seen, casting, materials } = passes
    const { low, high, castingCorners } = this.patch
    if (castingCorners > 0) casting.add(this.caster)
    const [x, z] = [(low.x + high.x) / 2, (low.z + high.z) / 2]
    const reaches = (from: { x: number; z: number }, radiusM: number) =>
      Math.max(Math.abs(from.x - x), Math.abs(from.z - z)) < high.x - x + radiusM
    const needs = {
      lamps: lamps.some((lamp) => reaches(lamp, lamp.radiusM * LAMP_SPILL)),
      marks: shading !== undefined || marks.some(({ at, radiusM }) => reaches(at, radiusM)),
    }
    if (ground.cells.cull(lens)) {
      ground.mesh.material = materials.ground({ ...needs, lamps: needs.lamps && hasFineLamps })
      seen.add(ground.mesh)
    }
    if (water?.cells.cull(lens)) {
      water.mesh.material = materials.water(needs)
      seen.add(water.mesh)
    }
  }

  dispose(): void {
    for (const mesh of [this.ground.mesh, this.caster, this.water?.mesh]) mesh?.geometry.dispose()
  }
}
