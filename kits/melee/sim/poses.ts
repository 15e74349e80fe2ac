import { clamp, radians } from '#engine/base/maths'
import type { SurfaceDraft } from '#engine/surface/surface'
import { blowsLayer, type Blow } from '../layer'
import type { Fighters } from './fighters'

const HURT_SEC = 0.3
const FALL_SEC = 0.5
/** The share of the swing's pose that the active ticks take. Recovery takes the rest. */
const ACTIVE_SHARE = 0.35

/** Later poses win: being down shows over a flinch, and a blow over the flinch that did not stop it. */
export function publishPoses(
  { sim, melee, dodge, vulnerable }: Fighters,
  surface: SurfaceDraft,
): void {
  const share = (since: number, until: number) => clamp((sim.tick - since) / (until - since), 0, 1)

  vulnerable.eachHere((row) => {
    const since = vulnerable.state.since.get(row)
    const isDown = vulnerable.state.down.get(row)
    const until = since + sim.game.ticks(isDown ? FALL_SEC : HURT_SEC)
    if (isDown || (since > 0 && sim.tick < until)) {
      surface.pose(row, isDown ? 'down' : 'hurt', share(since, until))
    }
  })

  dodge.eachHere((row) => {
    const until = dodge.state.until.get(row)
    if (sim.tick >= until || vulnerable.state.down.get(row)) return
    surface.pose(row, 'dodge', share(dodge.state.since.get(row), until))
  })

  const blows: Blow[] = []
  melee.eachHere((row) => {
    const phase = melee.state.phase.get(row)
    if (phase === 'idle') return
    const done = share(melee.state.since.get(row), melee.state.until.get(row))
    if (phase === 'active') return surface.pose(row, 'swing', done * ACTIVE_SHARE)
    if (phase === 'recovery')
      return surface.pose(row, 'swing', ACTIVE_SHARE + done * (1 - ACTIVE_SHARE))
    const { reachM, lungeM, arcDeg } = melee.params(row)
    surface.pose(row, 'windup', done)
    const halfAngle = radians(arcDeg.of(row)) / 2
    blows.push({ row, reachM: reachM.of(row) + lungeM.of(row), halfAngle, share: done })
  })
  surface.put(blowsLayer, blows)
}
