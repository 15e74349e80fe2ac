import { radians, wrapAngle } from '#engine/base/maths'
import type { Vec3 } from '#engine/base/vec3'
import { NOBODY } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import { digestOf } from '../gen/digest'
import { ownPasses } from '../gen/generate'
import kit from '../kit'
import { worldLayer } from '../layer'
import { nearestProp } from '../nav/paths'
import { startTile } from '../start'
import { centreOf, NO_PROP, propWithId, subjectOfProp, tileAt } from '../terrain'
import { World } from './world'

export default implement(kit, ({ sim, tables, provide }) => {
  const { entities, spawner } = sim
  const world = new World(sim, tables.props)
  spawner.at('init', (entity) => world.put(entity, entities.x.get(entity), entities.z.get(entity)))

  /** A name with a dot is one prop's id. Any other is a kind. */
  function propSubject(name: string, from: Vec3): Subject | undefined {
    const { land } = world
    const prop = name.includes('.') ? propWithId(land.terrain, name) : nearestProp(land, name, from)
    if (prop === NO_PROP) return undefined
    return { id: subjectOfProp(land.terrain, prop), pos: land.posOf(prop), entity: NOBODY }
  }

  return provide(
    {
      passes: ownPasses,
      actions: {
        restore_props:
          ({ prop: kind }) =>
          () => {
            const { land } = world
            land.stagesLeft.forEach((left, prop) => {
              const { id, stages } = land.kindOf(prop)
              if (id === kind && left < stages) world.setTaken(prop, 0)
            })
          },
      },
      functions: {
        place: (name) => world.place(name),
        ground_at: ({ x, z }) => world.land.groundAt(x, z),
        walkable: ({ x, z }) => world.land.isWalkable(x, z),
        count_near: (tag, { x, z }, radiusM) =>
          world.crowd.near(x, z, radiusM).filter((entity) => entities.hasTag(entity, tag)).length,
        cover_at: ({ x, z }) => world.land.coverAt(x, z),
      },
      entityMembers: {
        level(entity) {
          const { terrain } = world.landOf(entity)
          const tile = tileAt(terrain, entities.x.get(entity), entities.z.get(entity))
          return terrain.levels[tile] ?? 0
        },
        ground: (entity) =>
          world.landOf(entity).groundAt(entities.x.get(entity), entities.z.get(entity)),
      },
      subjects: {
        prop: propSubject,
        place(name) {
          const pos = world.findPlace(name)
          return pos && { id: `place:${name}`, pos, entity: NOBODY }
        },
      },
      startOf: (place) => centreOf(world.land.terrain, startTile(world.land.terrain, place)),
      populate() {
        const { terrain } = world.land
        for (const { arch, tile, facingDeg } of terrain.spawns) {
          spawner.spawn(arch, {
            at: centreOf(terrain, tile),
            facing: wrapAngle(radians(facingDeg)),
          })
        }
      },
      restored: () => world.restored(),
      loaded: (_, dropped) => world.loaded(dropped),
      digest: () => digestOf(world.land.terrain),
      publish(surface) {
        const { terrain, stagesLeft, revision } = world.land
        surface.put(worldLayer, { terrain, stagesLeft, revision })
      },
    },
    world,
  )
})
