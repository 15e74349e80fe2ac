import type { Site } from '../base/diagnostic'
import type { Json, JsonObject } from '../base/json'
import type { Vec3 } from '../base/vec3'
import type { Entity, Value, Values, ValueType } from '../expr/value'
import type { Common, FieldShape, Fields, Range, Use } from './field-shape'
import type { Actions, Expr, Task } from './linked'

/** A field, with the types that its value has as resolved JSON and once linked to a simulation. */
export type Field<AsContent, AsLinked = AsContent> = FieldShape & {
  readonly '~types'?: { content: AsContent; linked: AsLinked }
}

type Types<F> = F extends { readonly '~types'?: infer T } ? NonNullable<T> : never
export type Content<F> = Types<F> extends { content: infer T } ? T : never
export type Linked<F> = Types<F> extends { linked: infer T } ? T : never
export type ContentOf<Fs> = { readonly [Name in keyof Fs]: Content<Fs[Name]> }
export type LinkedOf<Fs> = { readonly [Name in keyof Fs]: Linked<Fs[Name]> }

/** A linked object knows where it stands, to name itself in a warning or to key its state. */
export type Sited<T> = T & { readonly site: Site }

type Options<T extends Json> = Pick<Common, 'scope'> & { readonly default?: T }
type ListOptions<T> = Pick<Common, 'scope'> & {
  readonly key?: string | true
  readonly minItems?: number
  readonly maxItems?: number
  readonly default?: readonly (Json & T)[]
}

type Scalar = number | boolean | string
type Source<T extends ValueType> = T extends 'number' | 'bool' ? Values[T] | string : string
type Cases = { readonly [id: string]: { description: string; fields: Fields } }
type Picked<Family extends string> = JsonObject & { readonly [Tag in Family]: string }

type VariantContent<Tag extends string, Cs extends Cases> = {
  [Id in keyof Cs]: { readonly [T in Tag]: Id } & ContentOf<Cs[Id]['fields']>
}[keyof Cs]
type VariantLinked<Tag extends string, Cs extends Cases> = {
  [Id in keyof Cs]: Sited<{ readonly [T in Tag]: Id } & LinkedOf<Cs[Id]['fields']>>
}[keyof Cs]

/**
 * Declares fields. One with no `default` must be given unless it is wrapped in `optional`; a list
 * or a map left out is empty. A unit goes at the end of the field's name: `speedMps`, `afterSec`.
 */
export const field = {
  number: (
    description: string,
    options?: Options<number> & Range & { rangeBeside?: true },
  ): Field<number> => ({
    type: 'number',
    description,
    ...options,
  }),

  integer: (description: string, options?: Options<number> & Range): Field<number> => ({
    type: 'number',
    integer: true,
    description,
    ...options,
  }),

  bool: (description: string, options?: Options<boolean>): Field<boolean> => ({
    type: 'bool',
    description,
    ...options,
  }),

  string: (
    description: string,
    options?: Options<string> & { pattern?: string; among?: string; ofEventIn?: string },
  ): Field<string> => ({ type: 'string', description, ...options }),

  enum: <const Id extends string>(
    values: readonly Id[],
    description: string,
    options?: Options<NoInfer<Id>>,
  ): Field<Id> => ({ type: 'enum', values, description, ...options }),

  /** `#rrggbb`. */
  color: (description: string, options?: Options<string>): Field<string> => ({
    type: 'color',
    description,
    ...options,
  }),

  scalar: (description: string): Field<Scalar> => ({ type: 'scalar', description }),

  json: (description: string, options?: Options<Json>): Field<Json> => ({
    type: 'json',
    description,
    ...options,
  }),

  entity: (description: string): Field<Entity> => ({ type: 'entity', description }),

  vec3: (description: string): Field<Vec3> => ({ type: 'vec3', description }),

  /** A space whose name starts with a dot, such as `.state`, is local to its document. */
  name: (
    space: string,
    description: string,
    options?: { spelling?: 'identifier' | 'dotted'; many?: boolean; default?: string },
  ): Field<string> => ({ type: 'name', space, description, spelling: 'identifier', ...options }),

  ref: (
    space: string,
    description: string,
    options?: Options<string> & { use?: Use; or?: readonly string[] },
  ): Field<string> => ({ type: 'ref', space, description, ...options }),

  /** An id as it is, or an Expr that gives one. */
  refOrExpr: (
    space: string,
    description: string,
    options?: Options<string>,
  ): Field<string, Expr<string>> => ({ type: 'ref', space, description, orExpr: true, ...options }),

  colorOrExpr: (description: string, options?: Options<string>): Field<string, Expr<string>> => ({
    type: 'color',
    description,
    orExpr: true,
    ...options,
  }),

  /** For what is read each tick, as no point is made for an entity. */
  pointOrEntity: (description: string): Field<string, Expr<Vec3 | Entity>> => ({
    type: 'expr',
    result: 'vec3',
    keepsEntity: true,
    description,
  }),

  expr: <Type extends ValueType>(
    result: Type,
    description: string,
    options?: Options<Source<Type>>,
  ): Field<Source<Type>, Expr<Values[Type]>> => ({ type: 'expr', result, description, ...options }),

  /** A number, or an Expr that gives one. The range binds a plain number only. */
  tunable: (
    description: string,
    options?: Options<number | string> & Range,
  ): Field<number | string, Expr<number>> => ({
    type: 'expr',
    result: 'number',
    description,
    ...options,
  }),

  /** A value for the variable that the sibling field `sibling` names. */
  valueOfVar: (sibling: string, description: string): Field<Scalar, Expr<Value>> => ({
    type: 'expr',
    result: { ofVarIn: sibling },
    description,
  }),

  /** A string for the entity's value that a sibling field names or, with true, that its key does. */
  valueOfEntity: (namedIn: string | true, description: string): Field<string, Expr<string>> => ({
    type: 'expr',
    result: 'string',
    ofValueIn: namedIn,
    description,
  }),

  text: (description: string, options?: Options<string>): Field<string, Expr<string>> => ({
    type: 'text',
    description,
    ...options,
    scope: { ...options?.scope, looksOnly: true },
  }),

  list: <Of extends FieldShape>(
    of: Of,
    description: string,
    options?: ListOptions<Content<Of>>,
  ): Field<readonly Content<Of>[], readonly Linked<Of>[]> => ({
    type: 'list',
    of,
    description,
    ...options,
  }),

  map: <Of extends FieldShape>(
    keys: Field<string>,
    of: Of,
    description: string,
    options?: Pick<Common, 'scope'>,
  ): Field<Readonly<Record<string, Content<Of>>>, Readonly<Record<string, Linked<Of>>>> => ({
    type: 'map',
    keys,
    of,
    description,
    ...options,
  }),

  /** With `default: {}` it may be left out, and then each of its fields takes its own default. */
  object: <Fs extends Fields>(
    fields: Fs,
    description: string,
    options?: Options<JsonObject>,
  ): Field<ContentOf<Fs>, Sited<LinkedOf<Fs>>> => ({
    type: 'object',
    fields,
    description,
    ...options,
  }),

  variant: <const Tag extends string, Cs extends Cases>(
    tag: Tag,
    cases: Cs,
    description: string,
    options?: Options<JsonObject>,
  ): Field<VariantContent<Tag, Cs>, VariantLinked<Tag, Cs>> => ({
    type: 'variant',
    tag,
    cases,
    description,
    ...options,
  }),

  actions: (
    description: string,
    options?: Pick<Common, 'scope'>,
  ): Field<readonly Picked<'action'>[], Actions> => ({
    type: 'list',
    of: { type: 'pick', family: 'action', description: 'An action.' },
    description,
    ...options,
  }),

  /** Each kit links its own components, so in the list they stay as they were written. */
  components: (description: string): Field<readonly Picked<'component'>[]> => ({
    type: 'list',
    of: { type: 'pick', family: 'component', description: 'A component.' },
    key: 'component',
    description,
  }),

  passes: (description: string): Field<readonly Picked<'pass'>[]> => ({
    type: 'list',
    of: { type: 'pick', family: 'pass', description: 'A pass of world generation.' },
    key: 'id',
    description,
  }),

  task: (description: string): Field<Picked<'task'>, Task> => ({
    type: 'pick',
    family: 'task',
    description,
  }),

  /** An Expr for each field of the event that the sibling field names. */
  eventFields: (
    sibling: string,
    description: string,
  ): Field<JsonObject, Readonly<Record<string, Expr<Value>>>> => ({
    type: 'fieldsOf',
    what: 'event',
    in: sibling,
    description,
    default: {},
  }),

  /** The parameters of the builder that the sibling field names. */
  builderParams: (sibling: string, description: string): Field<JsonObject> => ({
    type: 'fieldsOf',
    what: 'builder',
    in: sibling,
    description,
    default: {},
  }),

  /** A row of the Table that it stands in. */
  row: (
    description: string,
  ): Field<Readonly<Record<string, Scalar>> & { readonly id: string }> => ({
    type: 'fieldsOf',
    what: 'table',
    description,
  }),

  optional: <F extends FieldShape>(
    inner: F,
  ): Field<Content<F> | undefined, Linked<F> | undefined> => ({ ...inner, optional: true }),
}
