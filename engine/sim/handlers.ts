import { entryOf } from '../base/records'
import type { Vec3 } from '../base/vec3'
import type { Entity, Scope, Value } from '../expr/value'
import type { Task } from '../kit/linked'
import type { GroundField } from '../surface/fields'
import type { InputFrame } from './input-frame'
import type { Hooks, ListRow, Provided, Verdict } from './kit-sim'
import { known } from './known'
import type { Pilot, Play, Subject } from './pilot'

type Given = Readonly<Record<string, unknown>>

/** Handlers as the engine calls them, knowing no declaration. Each kit's own view is typed. */
interface Erased {
  systems: (frame: InputFrame) => void
  actions: (params: Given) => (scope: Scope) => void
  functions: (...operands: unknown[]) => Value
  gameMembers: () => Value
  entityMembers: (entity: Entity) => Value
  commands: (args: Given) => Verdict
  tasks: (params: Given) => Task
  passes: (params: Given, draft: unknown) => void
  lists: () => readonly ListRow[]
  fields: () => GroundField
  tourVerbs: (args: Given, pilot: Pilot) => Play
  subjects: (name: string, from: Vec3) => Subject | undefined
  bots: (pilot: Pilot) => Play
}

/** The code that the kits of one simulation have provided. */
export class HandlerTable {
  /** By kit id, each after those that it requires. */
  readonly hooks = new Map<string, Hooks>()
  private readonly parts = new Map<string, Map<string, unknown>>()

  add(kit: string, handlers: Provided<unknown>['handlers']): void {
    this.hooks.set(kit, handlers)
    for (const [part, provided] of Object.entries(handlers)) {
      if (typeof provided !== 'object') continue
      const byId = entryOf(this.parts, part, () => new Map())
      for (const [id, handler] of Object.entries(provided)) byId.set(id, handler)
    }
  }

  find<Part extends keyof Erased>(part: Part, id: string): Erased[Part] | undefined {
    return this.parts.get(part)?.get(id) as Erased[Part] | undefined
  }

  get<Part extends keyof Erased>(part: Part, id: string): Erased[Part] {
    return known(this.find(part, id), `"${id}" among its ${part}`)
  }

  /** One hook of every kit that has it. */
  each<Name extends keyof Hooks>(name: Name): NonNullable<Hooks[Name]>[] {
    return [...this.hooks.values()].flatMap((hooks) => hooks[name] ?? [])
  }
}
