import { atan2, cos, hypot, sin } from '#engine/base/maths'
import { inScene, vec3, type Vec3 } from '#engine/base/vec3'
import { present } from '#engine/sim/entities'
import type { Bodies } from './bodies'

const AHEAD_M = 4

/** Where the player aims in the latest frame. */
export function aimOf({ sim, world }: Bodies): Vec3 {
  const { entities, frame } = sim
  const [x, z] = frame.point ?? ahead()
  return inScene(vec3(x, world.land.heightAt(x, z), z), sim.scene.value)

  function ahead(): readonly [number, number] {
    const player = present(sim.player)
    const [east, south] = frame.aim
    const angle = hypot(east, south) > 0 ? atan2(south, east) : entities.facing.get(player)
    const from = entities.pos(player)
    return [from.x + AHEAD_M * cos(angle), from.z + AHEAD_M * sin(angle)]
  }
}
