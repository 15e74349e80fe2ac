import { sha256 } from '#engine/base/hash'
import { inScene, sceneOf, vec3, type Vec3 } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import { chartOf } from '../chart'
import { digestOf } from '../gen/digest'
import { ownPasses } from '../gen/generate'
import kit from '../kit'
import { worldLayer } from '../layer'
import { nearestProp } from '../nav/paths'
import { startTile } from '../start'
import { centreOf, NO_PROP, propWithId, subjectOfProp, tileAt } from '../terrain'
import { worldFields } from './fields'
import { resetScene, settle } from './peopling'
import { World } from './world'

const NOON = 12

export default implement(kit, (context) => {
  const { sim, emit } = context
  const { entities, spawner } = sim
  const world = new World(context)
  spawner.at('init', (entity) => world.put(entity, entities.x.get(entity), entities.z.get(entity)))

  /** A name with a dot is one prop's id. Any other is a kind. */
  function propSubject(name: string, from: Vec3): Subject | undefined {
    const { land } = world
    const prop = name.includes('.') ? propWithId(land.terrain, name) : nearestProp(land, name, from)
    if (prop === NO_PROP) return undefined
    return { id: subjectOfProp(land.terrain, prop), pos: land.posOf(prop), entity: NOBODY }
  }

  /** That of a game's only scene, or one over all of them. */
  function digest(): string {
    const all = world.sceneIds.map((id) => digestOf(world.scene(id).land.terrain))
    return all.length > 1 ? sha256(all.join()) : all.join()
  }

  return context.provide(
    {
      passes: ownPasses,
      actions: {
        restore_props:
          ({ prop }) =>
          () => {
            for (const scene of world.sceneIds) world.restoreProps(scene, prop)
          },
        set_ground:
          ({ at, ground, radiusM }) =>
          (scope) => {
            const point = at.read(scope)
            world.paving.lay(world.at(point).land, point, radiusM.read(scope), ground.read(scope))
          },
        reset_scene: (params) => () => {
          const { scene = sim.scene.value, except, relock } = params
          if (resetScene(sim, world, { scene, except, relock })) emit['scene.reset']({ scene })
        },
      },
      functions: {
        place: (name) => world.place(name),
        tile(p) {
          const { land } = world.at(p)
          const [x, z] = [Math.floor(p.x) + 0.5, Math.floor(p.z) + 0.5]
          return inScene(vec3(x, land.heightAt(x, z), z), sceneOf(p))
        },
        ground_at: (p) => world.at(p).land.groundAt(p.x, p.z),
        walkable: (p) => world.at(p).land.isWalkable(p.x, p.z),
        cover_at: (p) => world.at(p).land.coverAt(p.x, p.z),
      },
      gameMembers: { scene: () => sim.scene.value },
      entityMembers: {
        scene: (entity) => entities.scene.get(entity),
        level(entity) {
          const { terrain } = world.landOf(entity)
          const tile = tileAt(terrain, entities.x.get(entity), entities.z.get(entity))
          return terrain.levels[tile] ?? 0
        },
        ground: (entity) =>
          world.landOf(entity).groundAt(entities.x.get(entity), entities.z.get(entity)),
      },
      fields: worldFields(sim, world),
      subjects: {
        prop: propSubject,
        place(name) {
          const pos = world.findPlaceAnywhere(name)
          return pos && { id: `place:${name}`, pos, entity: NOBODY }
        },
      },
      startOf(place) {
        const named = place === undefined ? undefined : world.findPlaceAnywhere(place)
        return named ?? centreOf(world.land.terrain, startTile(world.land.terrain, undefined))
      },
      populate() {
        for (const scene of world.sceneIds) settle(sim, world, { scene, relock: true })
      },
      restored: () => world.restored(),
      loaded: (_, dropped) => world.loaded(dropped),
      digest,
      indoors: () => world.land.terrain.indoors,
      publish(surface) {
        const { shown: terrain, stagesLeft, revision } = world.land
        surface.put(worldLayer, { terrain, stagesLeft, revision })
        surface.chart = chartOf(world.land)
        if (terrain.indoors !== undefined)
          surface.daylight = { hour: NOON, nightfall: terrain.indoors, indoors: true }
      },
    },
    world,
  )
})
