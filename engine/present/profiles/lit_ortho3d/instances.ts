import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type InstancedBufferGeometry,
} from 'three'

/** The attributes that differ for each copy of a geometry, written afresh for each picture. */
export class Instances {
  private buffer: InstancedInterleavedBuffer | undefined
  private readonly stride: number

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    private readonly sizes: Readonly<Record<string, number>>,
  ) {
    this.stride = Object.values(sizes).reduce((sum, size) => sum + size, 0)
  }

  /** Each copy's numbers in turn, in the order of `sizes`. */
  set(numbers: readonly number[]): void {
    if (!this.buffer || numbers.length > this.buffer.array.length) {
      this.buffer = this.grown(2 * numbers.length + 8 * this.stride)
    }
    this.buffer.set(numbers, 0)
    this.buffer.needsUpdate = true
    this.geometry.instanceCount = numbers.length / this.stride
  }

  private grown(length: number): InstancedInterleavedBuffer {
    // Three.js frees buffers, and forgets how many copies fit, only when the geometry is disposed.
    this.geometry.dispose()
    const buffer = new InstancedInterleavedBuffer(new Float32Array(length), this.stride)
    let offset = 0
    for (const [name, size] of Object.entries(this.sizes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset))
      offset += size
    }
    return buffer.setUsage(DynamicDrawUsage)
  }
}
