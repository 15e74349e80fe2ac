import { DataTexture, FloatType, RGBAFormat } from 'three'
import type { Affine } from '../../../mesh/affine'
import { MOST_JOINTS } from '../../../mesh/figure'

const TEXELS_A_BODY = 3 * MOST_JOINTS
/** Every WebGL 2 has textures this tall. Bodies past it stand at rest. */
const MOST_BODIES = 2048

/** The joints of every posed body, a row each, so that all bodies of a Model are one draw. */
export class JointTexture {
  private numbers = new Float32Array(4 * TEXELS_A_BODY * 16)
  private rows = 0
  private texture: DataTexture | undefined

  /** The row that now holds these joints, or -1. */
  add(joints: readonly Affine[] | undefined): number {
    if (!joints?.length || this.rows === MOST_BODIES) return -1
    const start = 4 * TEXELS_A_BODY * this.rows
    if (start === this.numbers.length) {
      const grown = new Float32Array(2 * start)
      grown.set(this.numbers)
      this.numbers = grown
      this.dispose()
    }
    let at = start
    for (const joint of joints) {
      for (const row of joint) {
        this.numbers.set(row, at)
        at += 4
      }
    }
    return this.rows++
  }

  /** Ends a picture. The next `add` starts from the first row again. */
  finish(): DataTexture {
    const height = this.numbers.length / (4 * TEXELS_A_BODY)
    this.texture ??= new DataTexture(this.numbers, TEXELS_A_BODY, height, RGBAFormat, FloatType)
    this.texture.needsUpdate = true
    this.rows = 0
    return this.texture
  }

  dispose(): void {
    this.texture?.dispose()
    this.texture = undefined
  }
}
