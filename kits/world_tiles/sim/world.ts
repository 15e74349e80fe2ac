import { Failure } from '#engine/base/failure'
import { didYouMean } from '#engine/base/nearest'
import { entryOf } from '#engine/base/records'
import type { Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { Sim } from '#engine/sim/sim'
import type { Table } from '#engine/sim/state/globals'
import { biome } from '../biome'
import { Land } from '../land'
import { centreOf, NO_PROP, propId, propWithId } from '../terrain'
import { terrainOf } from '../terrains'
import { worldGen } from '../world-gen'
import { Crowd } from './crowd'

interface Scene {
  readonly land: Land
  readonly crowd: Crowd
}

type Taken = Table<string, { readonly taken: number }>

/** The scenes of one simulation, each made when it is first needed. */
export class World {
  private readonly scenes = new Map<string, Scene>()

  constructor(
    private readonly sim: Sim,
    private readonly props: Taken,
  ) {}

  /** The land where the player is. */
  get land(): Land {
    return this.scene(this.sim.scene.value).land
  }

  /** The entities where the player is. */
  get crowd(): Crowd {
    return this.scene(this.sim.scene.value).crowd
  }

  landOf(entity: Entity): Land {
    return this.scene(this.sim.entities.scene.get(entity)).land
  }

  findPlace(name: string): Vec3 | undefined {
    const { terrain } = this.land
    const tile = terrain.places.get(name)
    return tile === undefined ? undefined : centreOf(terrain, tile)
  }

  place(name: string): Vec3 {
    const { terrain } = this.land
    const found = this.findPlace(name)
    if (found) return found
    const hint = didYouMean(name, terrain.places.keys())
    throw new Failure('world.no_such_place', `${terrain.id} has no place "${name}".`, hint)
  }

  /** Sets an entity down on the ground at a point. */
  put(entity: Entity, x: number, z: number): void {
    const { land, crowd } = this.scene(this.sim.entities.scene.get(entity))
    this.sim.entities.place(entity, { x, y: land.heightAt(x, z), z })
    crowd.stir()
  }

  /** Sets how many stages are gone from a prop where the player is. */
  setTaken(prop: number, taken: number): void {
    const { land } = this
    const key = `${land.terrain.id}/${propId(land.terrain, prop)}`
    if (taken > 0) this.props.set(key, { taken })
    else this.props.delete(key)
    land.setTaken(prop, taken)
  }

  /** Follows the state after it was replaced. */
  restored(): void {
    for (const { land, crowd } of this.scenes.values()) {
      this.catchUp(land)
      crowd.stir()
    }
  }

  /** Mends a save that names a world, or props, which an edit has since removed. */
  loaded(dropped: (what: string) => void): void {
    const { game, entities, scene } = this.sim
    const surviving = (id: string) => {
      if (game.find(worldGen, id)) return id
      dropped(`the world ${id}`)
      return game.manifest.world ?? ''
    }
    scene.value = surviving(scene.value)
    entities.all.each((entity) => entities.scene.set(entity, surviving(entities.scene.get(entity))))
    for (const key of this.props.rows.keys()) {
      const [world = '', id = ''] = key.split('/')
      const isKnown = game.find(worldGen, world) !== undefined
      if (isKnown && propWithId(this.scene(world).land.terrain, id) !== NO_PROP) continue
      this.props.delete(key)
      dropped(`what was taken from props that are no longer in ${world}`)
    }
  }

  private scene(id: string): Scene {
    return this.scenes.get(id) ?? entryOf(this.scenes, id, () => this.make(id))
  }

  private make(id: string): Scene {
    const { game, seed, handlers } = this.sim
    const gen = game.get(worldGen, id)
    const terrain = terrainOf(gen, game.get(biome, gen.biome), seed, {
      runOther: (pass, draft) => handlers.get('passes', pass.pass)(pass, draft),
    })
    const land = new Land(terrain)
    this.catchUp(land)
    return { land, crowd: new Crowd(this.sim, id, terrain) }
  }

  private catchUp(land: Land): void {
    const prefix = `${land.terrain.id}/`
    land.reset()
    for (const [key, { taken }] of this.props.rows) {
      if (!key.startsWith(prefix)) continue
      const prop = propWithId(land.terrain, key.slice(prefix.length))
      if (prop !== NO_PROP) land.setTaken(prop, taken)
    }
  }
}
