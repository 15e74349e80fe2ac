import { atan2, hypot } from '#engine/base/maths'
import { sceneOf } from '#engine/base/vec3'
import type { InputFrame } from '#engine/sim/input-frame'
import type { Bodies } from './bodies'

/** Turns a frame's stick, click and aim into where the player goes. */
export function steerPlayer(bodies: Bodies, frame: InputFrame): void {
  const {
    move: [east, south],
    aim,
    down,
    clicked,
    point,
    target,
  } = frame
  const { sim, move, state } = bodies
  const { player } = sim
  if (!move.has(player)) return
  const { runWith = '', sneakWith = '' } = move.params(player)
  const gait = down.includes(sneakWith) ? 'sneak' : down.includes(runWith) ? 'run' : 'walk'
  if (east !== 0 || south !== 0) return bodies.steer(player, east, south, gait)
  if (clicked) {
    const subject = target === undefined ? undefined : sim.subject(target)
    const goal = subject?.pos ?? (point && { x: point[0], z: point[1] })
    const withinM = subject ? bodies.besideM(subject) : 0.05
    const isHere = (sceneOf(goal) ?? sim.scene.value) === sim.scene.value
    if (goal && isHere) bodies.walkTo(player, goal, { withinM, gait, reason: 'click' })
  }
  const isGoing = state.going.get(player)
  if (!isGoing || state.reason.get(player) === 'click') state.gait.set(player, gait)
  if (!isGoing && hypot(...aim) > 0) state.heading.set(player, atan2(aim[1], aim[0]))
}
