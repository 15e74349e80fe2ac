import type { Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import { isObject, type JsonObject } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { Random } from '../../base/random'
import { ORIGIN } from '../../base/vec3'
import type { Program } from '../../expr/bytecode'
import { compileExpr } from '../../expr/compile'
import { linkProgram } from '../../expr/link'
import { showValue, splitText } from '../../expr/text'
import { NOBODY, type Read, type Value } from '../../expr/value'
import { withDefaults } from '../../kit/defaults'
import type { Family, ShapeOf } from '../../kit/field-shape'
import type { Action, Expr } from '../../kit/linked'
import { childrenOf, ownerOf, textIn, walk, type Place } from '../../kit/place'
import { known } from '../known'
import type { Sim } from '../sim'
import { SimBindings } from './bindings'
import { LinkedAction, LinkedActions, LinkedTask } from './linked-actions'
import { ConstantExpr, LinkedExpr } from './linked-expr'

const NOTHING = { number: 0, bool: false, string: '', entity: NOBODY, vec3: ORIGIN }

/** The name of the stream that `random()` draws on. Without one, nothing in the state moves. */
type Stream = string | null | undefined

/** Turns content into what runs: each Expr into closures, and each action into its handler. */
export class Linker {
  constructor(private readonly sim: Sim) {}

  /** The value at a place, of the type that `Linked` gives for its field. */
  link(place: Place, around: Stream = ownerOf(place.site)): unknown {
    const { field, value, site } = place
    if (value === undefined) return undefined
    const stream = field.scope?.outside ? null : field.scope?.ownStream ? site : around
    switch (field.type) {
      case 'expr': {
        const nothing = typeof field.result === 'string' ? NOTHING[field.result] : 0
        if (typeof value !== 'string') {
          return new ConstantExpr(site, typeof value === 'number' ? value + 0 : value === true)
        }
        const link = () => this.fitted(field, this.read(value, site, stream))
        return new LinkedExpr(site, link, nothing, this.sim.warnings)
      }
      case 'ref':
      case 'color':
        return field.orExpr && typeof value === 'string' ? new ConstantExpr(site, value) : value
      case 'text':
        return typeof value === 'string' ? this.text(value, site) : undefined
      case 'list': {
        const entries = this.children(place, stream).map(([, linked]) => linked)
        const isActions = field.of.type === 'pick' && field.of.family === 'action'
        return isActions ? new LinkedActions(entries as Action[], this.sim) : entries
      }
      case 'map':
        return Object.fromEntries(this.children(place, stream))
      case 'fieldsOf':
        return field.what === 'event' ? Object.fromEntries(this.children(place, stream)) : value
      case 'object':
      case 'variant':
        return this.fields(place, stream)
      case 'pick':
        return this.pick(field.family, place, stream)
      default:
        return value
    }
  }

  /** The linked parameters of a component or a pass, which `link` leaves as they were written. */
  picked(family: Family, value: JsonObject, site: Site): Record<string, unknown> {
    return this.fields(pickPlace(family, value, site), ownerOf(site))
  }

  /** An action that stands in no document, so it may lack its defaults or name what is gone. */
  action(json: JsonObject, site: Site, stream: string): Action {
    const { names } = this.sim.game
    const written = pickPlace('action', json, site)
    const place = { ...written, value: withDefaults(written, names) }
    walk(place, names, ({ field, value }) => {
      if (field.type !== 'ref' || typeof value !== 'string') return
      known(names.in(field.space).get(value), `${field.space} "${value}"`)
    })
    return this.link(place, stream) as Action
  }

  expr<T extends Value>(src: string, site: Site, stream: Stream, nothing: T): Expr<T> {
    const link = () => this.read(src, site, stream) as Read<T>
    return new LinkedExpr(site, link, nothing, this.sim.warnings)
  }

  /** Words with each `{Expr}` filled in. */
  text(words: string, site: Site): Expr<string> {
    const link = (): Read<string> => {
      const reads = splitText(words).parts.map((part): Read =>
        typeof part === 'string' ? () => part : this.read(part.src, site, undefined),
      )
      return (scope) => reads.map((read) => showValue(read(scope))).join('')
    }
    return new LinkedExpr(site, link, '', this.sim.warnings)
  }

  private read(src: string, site: Site, stream: Stream): Read {
    const { streams, game, seed } = this.sim
    const random = () => (stream ? streams.get(stream) : Random.named(seed, site))
    const program = game.programs.get(src) ?? compiled(src)
    return linkProgram(program, new SimBindings(this.sim, site, random))
  }

  /** Makes a point of an entity, and sees that a name is one which the game has. */
  private fitted({ result, space, keepsEntity }: ShapeOf<'expr'>, read: Read): Read {
    const { entities, game } = this.sim
    if (result === 'vec3' && !keepsEntity) return (scope) => entities.pointOf(read(scope))
    if (space === undefined) return read
    return (scope) => {
      const name = read(scope)
      if (typeof name !== 'string' || name === '' || game.names.has(space, name)) return name
      const hint = didYouMean(name, game.names.in(space).keys())
      throw new Failure('expr.unknown_name', `There is no ${space} "${name}".`, hint)
    }
  }

  private pick(family: Family, place: Place, stream: Stream): unknown {
    const { handlers } = this.sim
    const id = textIn(place.value, family) ?? ''
    const params = () => this.fields(place, stream)
    if (family === 'task') return new LinkedTask(() => handlers.get('tasks', id)(params()))
    if (family !== 'action') return place.value
    return new LinkedAction(place.site, () => handlers.get('actions', id)(params()), this.sim)
  }

  private fields(place: Place, stream: Stream): Record<string, unknown> {
    const written = isObject(place.value) ? place.value : {}
    return { ...written, ...Object.fromEntries(this.children(place, stream)), site: place.site }
  }

  private children(place: Place, stream: Stream): [string, unknown][] {
    const children = childrenOf(place, this.sim.game.names)
    return children.map((child) => [String(child.step), this.link(child, stream)])
  }
}

const pickPlace = (family: Family, value: JsonObject, site: Site): Place => ({
  field: { type: 'pick', family, description: '' },
  value,
  site,
})

/** Tours, staging and watches bring Exprs that the bundle has not seen. */
function compiled(src: string): Program {
  const result = compileExpr(src)
  if ('program' in result) return result.program
  throw new Failure(result.error.code, result.error.message, result.error.hint)
}
