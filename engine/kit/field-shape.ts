import type { Json } from '../base/json'
import type { ValueType } from '../expr/value'

/** The parts of the vocabulary that content picks by id, as in `{"action": "spawn", …}`. */
export type Family = 'action' | 'component' | 'pass' | 'task'

/** How the Exprs at and below a field differ from those around it. */
export interface ScopeChange {
  readonly roots?: Readonly<Record<string, ValueType>>
  /** The field, `on` or a sibling `../on`, that names the event behind `event` and its roots. */
  readonly eventIn?: string
  /** A field of this object that, when it is set, gives `self`. */
  readonly selfIf?: string
  /** Gives `row` and `index`, for the rows that a sibling `table`, `tag` or `rows` names. */
  readonly rowBeside?: boolean
  /** Nothing here may move a random stream. */
  readonly looksOnly?: boolean
  /** What is here plays the game from outside, so its rolls move no stream of the state. */
  readonly outside?: boolean
  /** The Exprs here share a random stream named after this place. */
  readonly ownStream?: boolean
}

export interface Common {
  readonly description: string
  readonly optional?: boolean
  readonly default?: Json
  readonly scope?: ScopeChange
  /** For a `ref` or a `color`: an Expr that gives one may stand in its place. */
  readonly orExpr?: true
}

export interface Range {
  readonly min?: number
  readonly max?: number
}

/** What a reference does to the thing that it names. Checks of meaning are built on these. */
export type Use = 'reads' | 'writes' | 'emits' | 'handles' | 'enters'

export type Fields = { readonly [name: string]: FieldShape }

/**
 * A field as plain data. Schemas, checks, defaults, linking, saving and completion each switch on
 * `type`, and none of them knows any one field.
 */
export type FieldShape = Common &
  /** `rangeBeside` is for a value that belongs between its object's own `min` and `max`. */
  (
    | (Range & { readonly type: 'number'; readonly integer?: boolean; readonly rangeBeside?: true })
    | { readonly type: 'bool' | 'color' | 'vec3' | 'json' }
    | {
        readonly type: 'string'
        readonly pattern?: string
        /** A space from which editors offer names. Unlike a `ref`, it is not checked. */
        readonly among?: string
        /** It names a field of the event that this field of its document names. */
        readonly ofEventIn?: string
      }
    | { readonly type: 'enum'; readonly values: readonly string[] }
    /** A number, a bool or a string. */
    | { readonly type: 'scalar' }
    /** Only for state, event fields and arguments: in a document, an entity is an Expr. */
    | { readonly type: 'entity' }
    /** Defines a name in a space. `many` lets it be defined again, as tags are. */
    | {
        readonly type: 'name'
        readonly space: string
        readonly spelling: 'identifier' | 'dotted'
        readonly many?: boolean
      }
    /** Uses a name. A document kind is a space too, and holds the ids of its documents. */
    | {
        readonly type: 'ref'
        readonly space: string
        readonly use?: Use
        /** For what an Expr reads: the words, other than names, that it may be. */
        readonly or?: readonly string[]
      }
    | (Range & {
        readonly type: 'expr'
        /** It may be the type of the variable which a sibling field names. */
        readonly result: ValueType | { readonly ofVarIn: string }
        /** The space that a string result is a name in. */
        readonly space?: string | undefined
        /** The same, for the value that this sibling field names or, if true, its own key does. */
        readonly ofValueIn?: string | true
        /** An entity that is given for a vec3 stays an entity, and may be NOBODY. */
        readonly keepsEntity?: true
      })
    /** Words in which `{Expr}` is filled in. */
    | { readonly type: 'text' }
    /** `key` is the field that names an entry, or true where scalars are their own keys. */
    | {
        readonly type: 'list'
        readonly of: FieldShape
        readonly key?: string | true
        readonly minItems?: number
        readonly maxItems?: number
      }
    | { readonly type: 'map'; readonly keys: FieldShape; readonly of: FieldShape }
    | { readonly type: 'object'; readonly fields: Fields }
    /** An object whose other fields depend on the value of its `tag` field. */
    | {
        readonly type: 'variant'
        readonly tag: string
        readonly cases: { readonly [id: string]: { description: string; fields: Fields } }
      }
    /** A variant whose cases the kits supply, and whose tag is the family's name. */
    | { readonly type: 'pick'; readonly family: Family }
    /** An object whose fields are those of the event or builder that the sibling `in` names. */
    | { readonly type: 'fieldsOf'; readonly what: 'event' | 'builder'; readonly in: string }
    /** A row of a Table, whose fields are that document's columns. */
    | { readonly type: 'fieldsOf'; readonly what: 'table' }
  )

export type ShapeOf<Type extends FieldShape['type']> = FieldShape & { readonly type: Type }
