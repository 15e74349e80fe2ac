import { isObject, own, type Json } from '../base/json'
import type { Environment, Member, Members, Signature } from '../expr/environment'
import { ENTITY_ROOTS, type ValueType } from '../expr/value'
import { rowFields } from './columns'
import type { Fields, ScopeChange } from './field-shape'
import { valueTypeOf, type Names } from './names'
import { textIn, type Place } from './place'

const member = (type: Member['type'], description: string): Member => ({ type, description })

const GAME_MEMBERS = {
  tick: member('number', 'The number of this tick. Boot is tick 0.'),
  seed: member('number', 'The seed of this run.'),
}

const ENTITY_MEMBERS = {
  id: member('string', 'Its stable id, such as `player` or `sentry.0`.'),
  arch: { ...member('string', 'The id of its archetype.'), space: 'Archetype' },
  alive: member('bool', 'False once it has been despawned.'),
  x: member('number', 'Metres east.'),
  y: member('number', 'Metres up.'),
  z: member('number', 'Metres south.'),
  pos: member('vec3', 'Where it stands.'),
  facing: member('number', 'Which way it faces, in radians from +X towards +Z.'),
}

const KIT_ROW_MEMBERS = {
  label: member('string', 'What its kit calls it.'),
  detail: member('string', 'What its kit says of it.'),
  count: member('number', 'How many there are, or 0.'),
}

const ROOT_DESCRIPTIONS: Readonly<Record<string, string>> = {
  self: 'The entity that this is about.',
  it: 'The entity whose turn it is in `for_each` or in a list.',
  index: 'Which one this is, counting from 0.',
}

function membersOf(fields: Iterable<readonly [string, Fields[string]]>): [string, Member][] {
  return [...fields].flatMap(([name, field]) => {
    const type = valueTypeOf(field)
    const named = field.type === 'ref' && { space: field.space, or: field.or }
    return type ? [[name, { type, description: field.description, ...named }]] : []
  })
}

/** Works out what an Expr may name at each place of one game. */
export class Environments {
  /** For an Expr that stands in no document, as in a tour. */
  readonly outermost: Environment
  private readonly known = new WeakMap<Place, Environment>()

  constructor(private readonly names: Names) {
    const game = [...Object.entries(GAME_MEMBERS), ...membersOf(names.vocabulary.gameMembers)]
    const vars = this.defined('var', 'description', (name) => names.varType(name))
    this.outermost = {
      roots: new Map([
        ['game', member(new Map(game), 'The run itself.')],
        ['var', member(vars, 'The variables of the game.')],
        ['tune', member(this.defined('knob', 'why'), 'The tuning knobs.')],
        ['player', member('entity', 'The entity whose id is `player`.')],
        ['nobody', member('entity', 'No entity: what a search gives when it finds none.')],
      ]),
      entityMembers: new Map([
        ...this.defined('value', 'description', () => 'string'),
        ...this.defined('stat', 'description'),
        ...this.fixedMembers(),
      ]),
      functions: this.signatures(),
      columnsOf: (table) => this.columnsOf(table),
      looksOnly: false,
    }
  }

  /** The members of every entity that no document declares, and whose names none may take. */
  fixedMembers(): Members {
    const { entityMembers, components } = this.names.vocabulary
    const groups = [...components].map(([id, { state, description }]): [string, Member] => [
      id,
      member(new Map(membersOf(Object.entries(state ?? {}))), description),
    ])
    return new Map([...groups, ...Object.entries(ENTITY_MEMBERS), ...membersOf(entityMembers)])
  }

  at(place: Place): Environment {
    const { parent, field } = place
    const known = this.known.get(place)
    if (known) return known
    const around = parent ? this.at(parent) : this.outermost
    const ownsBody = field.type === 'pick' && ['component', 'task'].includes(field.family)
    const change = ownsBody ? { roots: { self: 'entity' as const } } : field.scope
    const resultSpace = this.resultSpaceAt(place)
    if (!change && !resultSpace) return around
    const environment = { ...this.changed(around, change ?? {}, place), resultSpace }
    this.known.set(place, environment)
    return environment
  }

  /** The type that an `expr` field must have here. Undefined if it rests on an unknown name. */
  resultAt({ field, parent }: Place): ValueType | undefined {
    if (field.type !== 'expr') return undefined
    if (typeof field.result === 'string') return field.result
    return this.names.varType(textIn(parent?.value, field.result.ofVarIn) ?? '')
  }

  private resultSpaceAt({ field, parent, step }: Place): string | undefined {
    if (field.type !== 'expr') return undefined
    const { ofValueIn, space } = field
    if (ofValueIn === undefined) return space
    const name = ofValueIn === true ? String(step) : textIn(parent?.value, ofValueIn)
    return this.names.spaceOfValue(name ?? '')
  }

  private changed(around: Environment, change: ScopeChange, place: Place): Environment {
    const { value, parent } = place
    const roots = new Map(around.roots)
    const provide = (name: string, type: ValueType) =>
      roots.set(name, member(type, own(ROOT_DESCRIPTIONS, name) ?? `The event's \`${name}\`.`))

    for (const [name, type] of Object.entries(change.roots ?? {})) provide(name, type)
    if (change.selfIf && isObject(value) && value[change.selfIf] !== undefined) {
      provide('self', 'entity')
    }
    if (change.rowBeside) {
      roots.set('row', member(this.rowMembers(parent?.value), 'The row whose turn it is.'))
      provide('index', 'number')
      if (textIn(parent?.value, 'tag') !== undefined) provide('it', 'entity')
    }
    const { eventIn = '' } = change
    const isSibling = eventIn.startsWith('../')
    const event = isSibling ? textIn(parent?.value, eventIn.slice(3)) : textIn(value, eventIn)
    if (event) {
      const fields = this.eventMembers(event)
      roots.set('event', member(fields, `The fields of ${event}.`))
      for (const root of ENTITY_ROOTS) {
        if (root !== 'it' && fields.get(root)?.type === 'entity') provide(root, 'entity')
      }
    }
    const { looksOnly = around.looksOnly } = change
    return { ...around, roots, looksOnly, event: event || around.event }
  }

  private columnsOf(table: string): ReadonlyMap<string, ValueType> | undefined {
    if (!this.names.has('Table', table)) return undefined
    const { id: _id, ...cells } = rowFields(this.names.in('Table').get(table)?.holder)
    return new Map(
      Object.entries(cells).flatMap(([name, field]) => {
        const type = valueTypeOf(field)
        return type ? [[name, type] as const] : []
      }),
    )
  }

  /** The members of `row`, beside the fields of an object that say where rows come from. */
  private rowMembers(source: Json | undefined): Members {
    const table = textIn(source, 'table')
    const id = member('string', "The row's id.")
    if (table === undefined) {
      const more = textIn(source, 'rows') === undefined ? [] : Object.entries(KIT_ROW_MEMBERS)
      return new Map([['id', id], ...more])
    }
    const cells = membersOf(Object.entries(rowFields(this.names.in('Table').get(table)?.holder)))
    const space = `${table}.column`
    const members = cells.map(([name, cell]) => [name, { ...cell, uses: { space, name } }] as const)
    return new Map<string, Member>(members).set('id', { ...id, space: `${table}.row` })
  }

  private eventMembers(event: string): Members {
    const declared = this.names.vocabulary.events.get(event)
    if (declared) return new Map(membersOf(Object.entries(declared.fields ?? {})))
    const fields = Object.entries(this.names.eventFields(event) ?? {})
    return new Map(fields.map(([name, type]) => [name, member(type, `A field of ${event}.`)]))
  }

  private defined(
    space: string,
    describedIn: string,
    typeOf: (name: string) => ValueType | undefined = () => 'number',
  ): Members {
    const members = [...this.names.in(space)].map(([name, { holder }]): [string, Member] => [
      name,
      {
        type: typeOf(name) ?? 'number',
        description: textIn(holder, describedIn) ?? '',
        uses: { space, name },
        space: space === 'value' ? this.names.spaceOfValue(name) : undefined,
      },
    ])
    return new Map(members)
  }

  private signatures(): Map<string, Signature> {
    const signatures = new Map<string, Signature>()
    for (const [id, declared] of this.names.vocabulary.functions) {
      const args = declared.args.map(([name, field]) => ({
        name,
        type: valueTypeOf(field) ?? 'string',
        space: field.type === 'ref' ? field.space : undefined,
      }))
      signatures.set(id, { ...declared, args, draws: declared.draws ?? false })
    }
    return signatures
  }
}
