import { DataTexture, FloatType, RGBAFormat } from 'three'
import type { Affine } from '../../../mesh/affine'

export const JOINTS_A_ROW = 64
const NUMBERS_A_JOINT = 12
/** Every WebGL 2 has textures 2,048 rows tall. Bodies past that stand at rest. */
const MOST_POSED = 2048 * JOINTS_A_ROW

/** The joints of every posed body, one after another, so that all bodies of a Model are one draw. */
export class JointTexture {
  private numbers = new Float32Array(NUMBERS_A_JOINT * JOINTS_A_ROW * 8)
  private count = 0
  /** Bodies that share a pose share its joints. */
  private readonly added = new Map<readonly Affine[], number>()
  private texture: DataTexture | undefined

  /** The index that the first of these joints now has, or -1. */
  add(joints: readonly Affine[] | undefined): number {
    if (!joints?.length) return -1
    const known = this.added.get(joints)
    if (known !== undefined) return known
    if (this.count + joints.length > MOST_POSED) return -1
    const first = this.count
    this.added.set(joints, first)
    this.count += joints.length
    while (NUMBERS_A_JOINT * this.count > this.numbers.length) {
      const grown = new Float32Array(2 * this.numbers.length)
      grown.set(this.numbers)
      this.numbers = grown
      this.dispose()
    }
    let at = NUMBERS_A_JOINT * first
    for (const joint of joints) {
      for (const row of joint) {
        this.numbers.set(row, at)
        at += 4
      }
    }
    return first
  }

  /** Ends a picture. The next `add` starts from the first row again. */
  finish(): DataTexture {
    const height = this.numbers.length / (NUMBERS_A_JOINT * JOINTS_A_ROW)
    this.texture ??= new DataTexture(this.numbers, 3 * JOINTS_A_ROW, height, RGBAFormat, FloatType)
    this.texture.needsUpdate = true
    this.count = 0
    this.added.clear()
    return this.texture
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = undefined
  }
}
