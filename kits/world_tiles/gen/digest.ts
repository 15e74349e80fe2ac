import { sha256 } from '#engine/base/hash'
import { canonicalJson } from '#engine/base/json'
import type { Terrain } from '../terrain'

const hashOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView) =>
  sha256(new Uint8Array(buffer, byteOffset, byteLength))

/** Equal for two worlds only if their tiles, props, places and spawns all are. */
export function digestOf(terrain: Terrain): string {
  const { width, levels, waters, grounds, props, places, spawns } = terrain
  const columns = [levels, waters, grounds, props.kind, props.x, props.z, props.variant]
  if (terrain.walls) columns.push(terrain.walls)
  return sha256(canonicalJson([width, columns.map(hashOf), [...places], spawns]))
}
