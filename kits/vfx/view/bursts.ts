import { isObject, own, type Json } from '#engine/base/json'
import { vec3, type Vec3 } from '#engine/base/vec3'
import { rgbOf } from '#engine/mesh/rgb'
import { saltOf } from '#engine/mesh/scatter'
import { positionIn, type Frame } from '#engine/present/frame'
import type { Sketch } from '#engine/present/sketch'
import type { View } from '#engine/present/view'
import type { Happening, Surface } from '#engine/surface/surface'
import type { Effect } from '../effect'
import { burst } from './spray'

/** An Effect that an event has set off. */
interface Burst {
  readonly effect: Effect
  readonly tick: number
  readonly at: Vec3
  readonly entity: string | undefined
}

/** The oldest give way past this many, so that a storm of events cannot stall the picture. */
const MOST_BURSTS = 64

const lastsSec = ({ shake, squash, flash, particles }: Effect) =>
  Math.max(
    ...[shake, squash, flash].map((part) => part?.lastsSec ?? 0),
    ...particles.map(({ lifeSec }) => lifeSec),
  )

const rowOf = ({ ids }: Surface, value: Json | undefined) =>
  typeof value === 'string' && value !== '' ? ids.indexOf(value) : -1

function matches({ on, match }: Effect, { id, fields }: Happening, surface: Surface): boolean {
  const holds = ([name, wanted]: [string, Json]) => {
    const value = own(fields, name)
    const kind = surface.rows.archetype[rowOf(surface, value)]
    return value === wanted || (kind !== undefined && surface.archetypes[kind] === wanted)
  }
  return id === on && Object.entries(match).every(holds)
}

function placeOf(value: Json | undefined, surface: Surface): Vec3 | undefined {
  if (isObject(value)) return vec3(Number(value.x), Number(value.y), Number(value.z))
  const row = rowOf(surface, value)
  return row < 0 ? undefined : vec3(...positionIn(surface.rows, row))
}

/** The Effects that are under way. */
export class Bursts implements View {
  private bursts: Burst[] = []
  private last: Surface | undefined

  constructor(private readonly effects: readonly Effect[]) {}

  ticked(surface: Surface): void {
    const { tick, tickHz } = surface
    const goesOn = (one: Burst) =>
      one.tick < tick && (tick - one.tick - 1) / tickHz < lastsSec(one.effect)
    this.bursts = [...this.bursts.filter(goesOn), ...this.setOffBy(surface)].slice(-MOST_BURSTS)
    this.last = surface
  }

  settle(surface: Surface): void {
    this.bursts = []
    this.last = undefined
    this.ticked(surface)
  }

  draw({ surface, timeSec, land }: Frame, sketch: Sketch): void {
    for (const { effect, tick, at, entity } of this.bursts) {
      if (!sketch.lens.shows(at.x, at.y, at.z, 3)) continue
      const ageSec = Math.max(0, timeSec - (tick - 1) / surface.tickHz)
      const left = (part: { lastsSec: number }) => Math.max(0, 1 - ageSec / part.lastsSec)
      const { shake, squash, flash, particles } = effect
      const thing = sketch.things.find(({ id }) => id === entity)
      if (thing && squash && left(squash)) {
        thing.squash = squash.by * left(squash) * Math.cos((1 - left(squash)) * 1.5 * Math.PI)
      }
      if (thing && flash && left(flash))
        thing.flash = { color: rgbOf(flash.color), share: left(flash) }
      if (shake) {
        const byM = shake.sizeM * left(shake)
        sketch.lens = sketch.lens.shifted(byM * Math.sin(ageSec * 83), byM * Math.cos(ageSec * 61))
      }
      const from = { ...at, y: land.footing(at.x, at.y, at.z) }
      for (const spray of particles) {
        sketch.sparks.push(...burst(spray, from, tick + saltOf(`${entity}/${spray.id}`), ageSec))
      }
    }
  }

  private setOffBy(surface: Surface): Burst[] {
    return this.effects.flatMap((effect) => {
      const events = surface.events.filter((event) => matches(effect, event, surface))
      return events.slice(-MOST_BURSTS).flatMap(({ fields }) => {
        const value =
          effect.at === 'camera' ? surface.ids[surface.camera.targetRow] : own(fields, effect.at)
        // An entity that has just left the game is still in the tick before.
        const at = placeOf(value, surface) ?? (this.last && placeOf(value, this.last))
        const entity = typeof value === 'string' ? value : undefined
        return at ? [{ effect, tick: surface.tick, at, entity }] : []
      })
    })
  }
}
