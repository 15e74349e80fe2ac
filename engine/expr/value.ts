import type { Vec3 } from '../base/vec3'

/** An entity's slot in the state columns. Slots are reused, so one is good for a tick, no longer. */
export type Entity = number

export const NOBODY: Entity = -1

export interface Values {
  number: number
  bool: boolean
  string: string
  entity: Entity
  vec3: Vec3
}

export type ValueType = keyof Values
export type Value = Values[ValueType]

export const VALUE_TYPES = ['number', 'bool', 'string', 'entity', 'vec3'] as const

/** The roots that hold an entity where their place provides one. */
export const ENTITY_ROOTS = ['self', 'target', 'source', 'other', 'it'] as const

const NO_ROW = {}

/** What the changing roots of an Expr stand for while it runs. */
export class Scope {
  self = NOBODY
  target = NOBODY
  source = NOBODY
  other = NOBODY
  it = NOBODY
  index = 0
  event: Readonly<Record<string, Value>> = {}
  row: Readonly<Record<string, Value>> = NO_ROW

  copy(): Scope {
    return Object.assign(new Scope(), this)
  }
}

export type Read<T extends Value = Value> = (scope: Scope) => T
