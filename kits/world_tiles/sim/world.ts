import { Failure } from '#engine/base/failure'
import { didYouMean } from '#engine/base/nearest'
import { entryOf } from '#engine/base/records'
import { inScene, sceneOf, type Vec3 } from '#engine/base/vec3'
import type { Entity } from '#engine/expr/value'
import type { KitContext } from '#engine/sim/kit-sim'
import type { Sim } from '#engine/sim/sim'
import type { Table } from '#engine/sim/state/globals'
import coreSim from '../../core/sim/index'
import { biome } from '../biome'
import { ownPasses } from '../gen/generate'
import type kit from '../kit'
import { Land } from '../land'
import { centreOf, NO_PROP, propId, propWithId, type Terrain } from '../terrain'
import { terrainOf } from '../terrains'
import { worldGen, type WorldGen } from '../world-gen'
import { Crowd } from './crowd'
import { Paving } from './paving'
import type { Settler } from './peopling'

interface Scene {
  readonly id: string
  readonly land: Land
  readonly crowd: Crowd
  /** Made once, since a whole crowd may ask for one in every tick. */
  readonly places: ReadonlyMap<string, Vec3>
}

type Taken = Table<string, { readonly taken: number }>

/** The scenes of one simulation, each made when it is first needed. */
export class World {
  readonly settlers: Settler[] = []
  /** The scenes whose reset is under way. */
  readonly resetting = new Set<string>()
  readonly paving: Paving
  private readonly makers = new Map<string, () => Terrain>()
  private readonly scenes = new Map<string, Scene>()
  /** The one last asked for, which is nearly always the next. */
  private latest: Scene | undefined = undefined
  private readonly sim: Sim
  private readonly props: Taken

  constructor(private readonly context: KitContext<typeof kit>) {
    this.sim = context.sim
    this.props = context.tables.props
    this.paving = new Paving(context.tables.grounds)
    context.use(coreSim).finder.indexOf = (id) => this.scene(id).crowd
    for (const gen of this.sim.game.all(worldGen)) this.addScene(gen.id, () => this.generate(gen))
  }

  /** For a kit's set-up. */
  addScene(id: string, make: () => Terrain): void {
    this.makers.set(id, make)
  }

  get sceneIds(): string[] {
    return [...this.makers.keys()]
  }

  scene(id: string): Scene {
    if (this.latest?.id !== id) this.latest = entryOf(this.scenes, id, () => this.make(id))
    return this.latest
  }

  /** The scene that a point knows, or else the player's. */
  at(point: Vec3): Scene {
    return this.scene(sceneOf(point) ?? this.sim.scene.value)
  }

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

  /** In one scene, which is the player's if it is left out. */
  findPlace(name: string, scene = this.sim.scene.value): Vec3 | undefined {
    return this.scene(scene).places.get(name)
  }

  /** In the player's scene, or else in the first that has it. */
  findPlaceAnywhere(name: string): Vec3 | undefined {
    return this.findPlace(name) ?? this.sceneIds.flatMap((id) => this.findPlace(name, id) ?? [])[0]
  }

  place(name: string): Vec3 {
    const found = this.findPlaceAnywhere(name)
    if (found) return found
    const { terrain } = this.land
    const hint = didYouMean(name, terrain.places.keys())
    throw new Failure('world.no_such_place', `${terrain.id} has no place "${name}".`, hint)
  }

  /** Sets an entity down on the ground at a point, of its own scene unless another is given. */
  put(entity: Entity, x: number, z: number, scene?: string): void {
    const { entities, scene: here, player } = this.sim
    const was = entities.scene.get(entity)
    const to = scene ?? was
    const { land, crowd } = this.scene(to)
    entities.scene.set(entity, to)
    entities.place(entity, { x, y: land.heightAt(x, z), z })
    crowd.stir()
    if (to !== was) this.scene(was).crowd.stir()
    if (entity !== player || to === here.value) return
    const from = here.value
    here.value = to
    this.context.emit['scene.entered']({ self: entity, scene: to, from })
  }

  /** Sets how many stages are gone from a prop where the player is. */
  setTaken(prop: number, taken: number): void {
    const { land } = this
    const key = `${land.terrain.id}/${propId(land.terrain, prop)}`
    if (taken > 0) this.props.set(key, { taken })
    else this.props.delete(key)
    land.setTaken(prop, taken)
  }

  /** Brings back every prop of a scene, or those of one kind. */
  restoreProps(scene: string, kind?: string): void {
    const prefix = kind === undefined ? `${scene}/` : `${scene}/${kind}.`
    for (const key of Array.from(this.props.rows.keys()))
      if (key.startsWith(prefix)) this.props.delete(key)
    this.catchUp(this.scene(scene).land)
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
      if (this.makers.has(id)) return id
      dropped(`the world ${id}`)
      return game.manifest.world ?? ''
    }
    scene.value = surviving(scene.value)
    entities.all.each((entity) => entities.scene.set(entity, surviving(entities.scene.get(entity))))
    const terrainIn = (id: string) =>
      this.makers.has(id) ? this.scene(id).land.terrain : undefined
    this.paving.prune(terrainIn, dropped)
    for (const key of this.props.rows.keys()) {
      const [world = '', id = ''] = key.split('/')
      const isKnown = this.makers.has(world)
      if (isKnown && propWithId(this.scene(world).land.terrain, id) !== NO_PROP) continue
      this.props.delete(key)
      dropped(`what was taken from props that are no longer in ${world}`)
    }
  }

  private generate(gen: WorldGen): Terrain {
    const { game, seed, handlers } = this.sim
    const others = gen.passes.filter(({ pass }) => !Object.hasOwn(ownPasses, pass))
    const named = new Set(others.flatMap((pass) => Object.values(pass)))
    return terrainOf(gen, game.get(biome, gen.biome), seed, {
      reads: game.bundle.documents.filter(({ id }) => named.has(id)),
      runOther: (pass, draft) => handlers.get('passes', pass.pass)(pass, draft),
    })
  }

  private make(id: string): Scene {
    const terrain = this.makers.get(id)?.()
    if (!terrain) {
      const hint = 'A Map that a pass stamps is part of that world. Name the world.'
      throw new Failure('world.no_such_scene', `${id} is no scene.`, hint)
    }
    const land = new Land(terrain)
    this.catchUp(land)
    const places = Array.from(
      terrain.places,
      ([name, tile]) => [name, inScene(centreOf(terrain, tile), id)] as const,
    )
    return { id, land, crowd: new Crowd(this.sim.entities, id, terrain), places: new Map(places) }
  }

  private catchUp(land: Land): void {
    const prefix = `${land.terrain.id}/`
    land.reset()
    this.paving.catchUp(land)
    for (const [key, { taken }] of this.props.rows) {
      if (!key.startsWith(prefix)) continue
      const prop = propWithId(land.terrain, key.slice(prefix.length))
      if (prop !== NO_PROP) land.setTaken(prop, taken)
    }
  }
}
