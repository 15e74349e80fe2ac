/** A point or a direction, in metres. +Y is up, so the ground is the XZ plane. */
export type Vec3 = { readonly x: number; readonly y: number; readonly z: number }

export const vec3 = (x: number, y: number, z: number): Vec3 => ({ x, y, z })

export const ORIGIN = vec3(0, 0, 0)

export function distance(a: Vec3, b: Vec3): number {
  const x = a.x - b.x
  const y = a.y - b.y
  const z = a.z - b.z
  return Math.sqrt(x * x + y * y + z * z)
}
