import Type, { type TSchema } from 'typebox'
import { isObject } from '../../base/json'
import { mapValues } from '../../base/records'
import { isRequired } from '../../kit/defaults'
import type { FieldShape, Fields } from '../../kit/field-shape'
import type { Names } from '../../kit/names'
import { textIn } from '../../kit/place'
import { BOUNDS, FORMAT, IDENTIFIER } from '../check/actions-format'
import { conditionFields } from '../check/sequences'
import type { Content } from '../kit-checks'
import { among, closed, definition, DIALECT, oneOf } from './fields'
import { pieceOf, SPELLINGS } from './piece'

const { Optional } = Type

const identifier = ({ description }: FieldShape) =>
  Type.String({ description, minLength: 1, maxLength: BOUNDS.identifierBytes, pattern: IDENTIFIER })
const steps = ({ description }: FieldShape) => ({ description, ...definition('steps') })
const described = (field: FieldShape) => ({ description: field.description, ...pieceOf(field) })

const actionStep = (action: TSchema, args: TSchema) =>
  closed({ action, args, onFailure: Optional(steps(FORMAT.action.onFailure)) })

const conditionStep = (condition: TSchema, args: TSchema) =>
  closed({
    condition,
    args,
    then: steps(FORMAT.condition.then),
    else: Optional(steps(FORMAT.condition.else)),
    onFailure: Optional(steps(FORMAT.condition.onFailure)),
  })

function fileSchema(title: string, calls: readonly TSchema[], actor: TSchema): TSchema {
  const text = Type.String({ maxLength: BOUNDS.textBytes })
  const sequence = closed({
    name: identifier(FORMAT.sequence.name),
    onRepeat: Optional(described(FORMAT.sequence.onRepeat)),
    steps: steps(FORMAT.sequence.steps),
  })
  return {
    $schema: DIALECT,
    title,
    ...closed({
      $schema: Optional(text),
      version: Type.Literal(1),
      sequences: Type.Array(sequence, { maxItems: BOUNDS.sequences }),
    }),
    $defs: {
      steps: Type.Array(definition('step'), { maxItems: BOUNDS.steps }),
      step: oneOf([...calls, closed({ waitFrames: described(FORMAT.waitFrames.waitFrames) })]),
      actor: closed({ actor }),
      value: Type.Union([Type.Boolean(), Type.Number(), text, definition('actor')]),
    },
  }
}

const ANY_ARGS = {
  type: 'object',
  maxProperties: BOUNDS.args,
  propertyNames: { pattern: SPELLINGS.identifier },
  additionalProperties: definition('value'),
}

/** The actions@1 format, whatever a game declares. Bytes, depth and total steps are past a schema. */
export const actionsSchema = (): TSchema =>
  fileSchema(
    'Sequences in the actions@1 format',
    [
      actionStep(identifier(FORMAT.action.action), ANY_ARGS),
      conditionStep(identifier(FORMAT.condition.condition), ANY_ARGS),
    ],
    Type.String({ minLength: 1, maxLength: BOUNDS.textBytes }),
  )

const NESTED = ['list', 'map', 'object', 'variant', 'pick', 'fieldsOf', 'json', 'vec3']

function argument(field: FieldShape, names: Names): TSchema {
  const { description } = field
  if (field.type === 'ref' && !field.orExpr)
    return { description, ...among(names.in(field.space).keys()) }
  const takesActor = field.type === 'entity' || (field.type === 'expr' && field.result === 'entity')
  return takesActor
    ? Type.Union([definition('actor'), Type.String()], { description })
    : described(field)
}

function argumentsOf(fields: Fields, names: Names): TSchema {
  const flat = Object.fromEntries(
    Object.entries(fields).filter(([, { type }]) => !NESTED.includes(type)),
  )
  const properties = mapValues(flat, (field) =>
    isRequired(field) ? argument(field, names) : Optional(argument(field, names)),
  )
  const takesEventFields = Object.values(fields).some(({ type }) => type === 'fieldsOf')
  return closed(properties, takesEventFields ? { additionalProperties: definition('value') } : {})
}

/** The ids that a game's entities can have: the player's, those that `spawn` gives, and the usual. */
function actorsOf(content: Content): TSchema {
  const { names } = content
  const [manifest] = names.in('GameManifest').values()
  const hasPlayer = isObject(manifest?.holder) && manifest.holder.player !== undefined
  const given = content.picks('action', 'spawn').flatMap(({ value }) => textIn(value, 'id') ?? [])
  const slugs = [...names.in('Archetype').keys()].map((id) => id.slice('arch.'.length))
  const first = among(
    new Set([...(hasPlayer ? ['player'] : []), ...given, ...slugs.map((slug) => `${slug}.0`)]),
  )
  if (slugs.length === 0) return first
  const pattern = `^(${slugs.map((slug) => slug.replace(/[^\w-]/g, '\\$&')).join('|')})\\.\\d+$`
  return Type.Union([first, Type.String({ pattern })])
}

/** The actions@1 format, narrowed to one game's actions, conditions, names and actors. */
export function gameActionsSchema(content: Content): TSchema {
  const { names } = content
  const { actions, functions } = names.vocabulary
  const actionSteps = [...actions].map(([id, { description, params }]) =>
    actionStep(Type.Literal(id, { description }), argumentsOf(params ?? {}, names)),
  )
  const conditionSteps = ['expr', ...functions.keys()].flatMap((id) => {
    const fields = conditionFields(id, names)
    const description = functions.get(id)?.description ?? 'Tests an Expr.'
    return fields
      ? [conditionStep(Type.Literal(id, { description }), argumentsOf(fields, names))]
      : []
  })
  return fileSchema("This game's sequences", [...actionSteps, ...conditionSteps], actorsOf(content))
}
