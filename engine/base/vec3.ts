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

export class ScenePoint implements Vec3 {
  #scene: string

  constructor(
    public x: number,
    public y: number,
    public z: number,
    scene: string,
  ) {
    this.#scene = scene
  }

  get scene(): string {
    return this.#scene
  }

  /** Only for one that its owner uses again and again, and that nobody keeps. */
  set scene(scene: string) {
    this.#scene = scene
  }
}

/**
 * A point that knows its scene, as that of a place or an entity does while an Expr passes it on. As
 * data it is still just x, y and z, and state keeps no more of it than those.
 */
export const inScene = (point: Vec3, scene: string | undefined): Vec3 =>
  scene === undefined ? point : new ScenePoint(point.x, point.y, point.z, scene)

export const sceneOf = (point: unknown): string | undefined =>
  point instanceof ScenePoint ? point.scene : undefined
