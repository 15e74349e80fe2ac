import {
  DynamicDrawUsage,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  type InstancedBufferGeometry,
} from 'three'

/** The attributes that differ for each copy of a geometry, written afresh for each picture. */
export class Instances {
  private buffer: InstancedInterleavedBuffer | undefined
  private numbers = new Float32Array()
  private readonly stride: number

  constructor(
    private readonly geometry: InstancedBufferGeometry,
    private readonly sizes: Readonly<Record<string, number>>,
  ) {
    this.stride = Object.values(sizes).reduce((sum, size) => sum + size, 0)
  }

  /** Where to write each copy's numbers in turn, in the order of `sizes`. */
  room(count: number): Float32Array {
    if (!this.buffer || count * this.stride > this.numbers.length) {
      this.numbers = new Float32Array((2 * count + 8) * this.stride)
      this.buffer = this.bound()
    }
    this.buffer.needsUpdate = true
    this.geometry.instanceCount = count
    return this.numbers
  }

  private bound(): InstancedInterleavedBuffer {
    // Three.js frees buffers, and forgets how many copies fit, only when the geometry is disposed.
    this.geometry.dispose()
    const buffer = new InstancedInterleavedBuffer(this.numbers, this.stride)
    let offset = 0
    for (const [name, size] of Object.entries(this.sizes)) {
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, size, offset))
      offset += size
    }
    return buffer.setUsage(DynamicDrawUsage)
  }
}
