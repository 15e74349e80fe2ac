import { Failure } from '#engine/base/failure'
import { inScene } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import { walkUpTo } from '../../move/sim/guide'
import moveSim from '../../move/sim/index'
import { keepRound } from '../../move/sim/rounds'
import useSim from '../../use/sim/index'
import { biome } from '../../world_tiles/biome'
import type { Draft } from '../../world_tiles/gen/draft'
import type { Spot } from '../../world_tiles/nav/lines'
import { worldGen } from '../../world_tiles/world-gen'
import kit from '../kit'
import { terrainOfMap } from '../lay'
import { map } from '../map'
import { doorstep, middleOf } from '../shapes'
import { stamp, stampsIn } from '../stamp'
import { Areas } from './areas'
import { Atlas, type Door } from './atlas'
import { Cast } from './cast'
import { Doors } from './doors'
import { Journeys } from './journeys'

const ROUND_PAUSE_SEC = 1
const NEAR_DOOR_M = 1

export default implement(kit, (context) => {
  const { sim } = context
  const { game, entities } = sim
  const bodies = context.use(moveSim)
  const { world } = bodies
  const atlas = new Atlas(sim, world)
  const cast = new Cast(bodies, atlas)
  const areas = new Areas(context, atlas)
  const doors = new Doors(context, bodies, atlas)
  const journeys = new Journeys(context, bodies, atlas, doors)

  const stamped = new Set(stampsIn(game.all(worldGen)).map((pass) => pass.map))
  for (const each of game.all(map).filter(({ id }) => !stamped.has(id))) {
    world.addScene(each.id, () => terrainOfMap(each, game.get(biome, each.biome)))
  }
  world.settlers.push({
    homeOf: (entity) => cast.homeOf(entity),
    entrances: (scene) => atlas.in(scene).doors.map(({ rect, facing }) => doorstep(rect, facing)),
    unsettle: (scene, leaving) => areas.unsettle(scene, leaving),
    settle(settling) {
      if (settling.relock) doors.relock(settling.scene)
      cast.settle(settling)
    },
  })
  bodies.passages = journeys
  context.use(useSim).offers.add((user, subject) => doors.offer(user, subject))

  function rounds(): void {
    for (const { id, stops } of atlas.in(sim.scene.value).residents) {
      const entity = stops.length > 0 ? entities.find(id) : NOBODY
      if (!bodies.move.has(entity) || !sim.isHere(entity)) continue
      if (entities.kindOf(entity).components.has('brain_fsm')) continue
      keepRound(bodies, entity, stops, ROUND_PAUSE_SEC, 'walk')
    }
    areas.noteStarts()
  }

  function doorCalled(id: string): Door {
    const door = atlas.all.doors.get(id)
    if (door) return door
    throw new Failure('sim.unknown_name', `This game has no door "${id}".`)
  }

  function subjectAt(id: string, { x, z }: Spot, scene: string): Subject {
    const pos = inScene({ x, y: world.scene(scene).land.heightAt(x, z), z }, scene)
    return { id, pos, entity: NOBODY }
  }

  return context.provide(
    {
      passes: {
        stamp: (params, draft: Draft) =>
          stamp(game.get(map, params.map), draft, params.at, params.blendTiles),
      },
      systems: {
        rounds,
        areas: () => areas.step(),
        doors() {
          journeys.step()
          doors.watchPlayer()
        },
      },
      functions: {
        in_area: (entity, area) => areas.has(entity, area),
        count_in: (area) => areas.count(area),
        is_locked: (door) => doors.isLocked(doorCalled(door)),
      },
      subjects: {
        door(id) {
          const door = atlas.all.doors.get(id)
          return door && subjectAt(`door:${id}`, doorstep(door.rect, door.facing), door.scene)
        },
        area(id) {
          const area = atlas.all.areas.get(id)
          return area && subjectAt(`area:${id}`, middleOf(area.rect), area.scene)
        },
      },
      tourVerbs: {
        *enter({ door = '' }) {
          yield* walkUpTo(bodies, `door:${door}`, () => NEAR_DOOR_M)
          yield* journeys.enter(doorCalled(door))
        },
        *try_door({ door = '' }) {
          yield* walkUpTo(bodies, `door:${door}`, () => NEAR_DOOR_M)
          yield* journeys.push(doorCalled(door))
        },
      },
      restored: () => areas.restored(),
      stamps: () => cast.stamps(),
      loaded(stamps, dropped) {
        areas.loaded()
        cast.loaded(stamps, dropped)
      },
    },
    atlas,
  )
})
