import type { Json } from '../../base/json'
import { entryOf } from '../../base/records'
import { vec3 } from '../../base/vec3'
import { NOBODY, type Value, type ValueType } from '../../expr/value'
import type { GameEvent } from '../../sim/events'
import type { Sim } from '../../sim/sim'
import type { Happening } from '../../surface/surface'
import { Numbers, Texts } from './numbers'

export interface TracedEvent extends Happening {
  readonly step: number
}

interface Shape {
  readonly id: string
  readonly fields: readonly (readonly [name: string, type: ValueType])[]
}

/** Every event of a run with its fields, as columns of numbers: some 40 bytes for each. */
export class EventStore {
  private readonly steps = new Numbers()
  private readonly shapeOf = new Numbers()
  private readonly offsets = new Numbers()
  private readonly values = new Numbers(Float64Array)
  private readonly texts = new Texts()
  private readonly shapes: Shape[] = []
  /** By the event's types, since an edit during play may give it other fields. */
  private readonly shapeNumbers = new Map<object, number>()

  get count(): number {
    return this.steps.length
  }

  get bytes(): number {
    return this.steps.bytes + this.shapeOf.bytes + this.offsets.bytes + this.values.bytes
  }

  /** Gives the event its number. */
  add(sim: Sim, step: number, { id, fields }: GameEvent): number {
    const types = sim.events.typesOf(id)
    const newShape = () => this.shapes.push({ id, fields: Object.entries(types) }) - 1
    const shape = entryOf(this.shapeNumbers, types, newShape)
    this.steps.push(step)
    this.shapeOf.push(shape)
    this.offsets.push(this.values.length)
    for (const [name, type] of this.shapes[shape]?.fields ?? []) this.write(sim, type, fields[name])
    return this.count - 1
  }

  at(index: number): TracedEvent {
    const { id = '', fields = [] } = this.shapes[this.shapeOf.at(index)] ?? {}
    let offset = this.offsets.at(index)
    const next = () => this.values.at(offset++)
    const entries = fields.map(([name, type]) => [name, this.read(type, next)])
    return { step: this.steps.at(index), id, fields: Object.fromEntries(entries) }
  }

  /** Gives a test of whether an event has a lower-case word in its id or in one of its texts. */
  mentioning(word: string): (index: number) => boolean {
    const texts = this.texts.matching((text) => text.toLowerCase().includes(word))
    const shapes = this.shapes.map(({ id, fields }) => {
      const types = fields.flatMap(([, type]) => (type === 'vec3' ? [type, type, type] : [type]))
      const places = types.flatMap((type, place) =>
        type === 'string' || type === 'entity' ? [place] : [],
      )
      return { isNamed: id.toLowerCase().includes(word), places }
    })
    return (index) => {
      const shape = shapes[this.shapeOf.at(index)]
      const offset = this.offsets.at(index)
      return (
        !!shape &&
        (shape.isNamed || shape.places.some((place) => texts[this.values.at(offset + place)]))
      )
    }
  }

  /** The number of the first event of a step. */
  firstOf(step: number): number {
    return this.steps.countUpTo(step - 1)
  }

  private write(sim: Sim, type: ValueType, value: Value | undefined): void {
    const { values, texts } = this
    if (type === 'vec3') {
      const { x, y, z } = typeof value === 'object' ? value : vec3(NaN, NaN, NaN)
      for (const part of [x, y, z]) values.push(part)
    } else if (value === undefined || (type === 'entity' && value === NOBODY)) values.push(NaN)
    else if (type === 'entity') values.push(texts.numberOf(sim.entities.id.get(Number(value))))
    else values.push(typeof value === 'string' ? texts.numberOf(value) : Number(value))
  }

  private read(type: ValueType, next: () => number): Json {
    const first = next()
    const point = type === 'vec3' ? vec3(first, next(), next()) : undefined
    if (Number.isNaN(first)) return null
    if (type === 'string' || type === 'entity') return this.texts.textOf(first)
    return type === 'bool' ? first === 1 : (point ?? first)
  }
}
