import type { JsonObject } from '#engine/base/json'
import { inScene, sceneOf, type Vec3 } from '#engine/base/vec3'
import { present } from '#engine/sim/entities'
import type { Handlers } from '#engine/sim/kit-sim'
import type { Pilot } from '#engine/sim/pilot'
import { startTile } from '../../world_tiles/start'
import { centreOf } from '../../world_tiles/terrain'
import type kit from '../kit'
import type { Bodies } from './bodies'
import { footholdNear } from './foothold'
import { subjectNamed, walkUpTo } from './guide'
import { reachOfSolidAt } from './room'

export function tourVerbsOf(bodies: Bodies): Handlers<typeof kit>['tourVerbs'] {
  const { sim, world } = bodies

  /** Stages the player at the nearest point with room, so far from another. */
  function standBy(pilot: Pilot, point: Vec3, clearM: number): void {
    const { x, z } = footholdNear(bodies, present(sim.player), point, clearM)
    const scene = sceneOf(point) ?? sim.scene.value
    const elsewhere: JsonObject = scene === sim.scene.value ? {} : { scene }
    pilot.stage({ action: 'move_to', target: 'player', at: `vec(${x}, 0, ${z})`, ...elsewhere })
  }

  return {
    *goto({ what = '', withinM }) {
      yield* walkUpTo(bodies, what, (subject) => withinM ?? bodies.besideM(subject))
    },
    *at({ what = '' }, pilot) {
      const subject = subjectNamed(sim, what)
      const radiusM = Math.max(bodies.radiusOfSubject(subject), reachOfSolidAt(bodies, subject.pos))
      standBy(pilot, subject.pos, radiusM > 0 ? radiusM + 0.6 : 0)
      yield* []
    },
    *scene({ scene = '' }, pilot) {
      const { terrain } = world.scene(scene).land
      const [first] = terrain.places.keys()
      standBy(pilot, inScene(centreOf(terrain, startTile(terrain, first)), scene), 0)
      yield* []
    },
  }
}
