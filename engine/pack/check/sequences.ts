import type { Site } from '../../base/diagnostic'
import { isList, isObject, own, type Json } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { field } from '../../kit/field'
import type { FieldShape, Fields } from '../../kit/field-shape'
import { valueTypeOf, type Defined, type Names } from '../../kit/names'
import { textIn } from '../../kit/place'
import {
  actionOfStep,
  exprOfCondition,
  sequenceSite,
  type ActionStep,
  type ConditionStep,
} from '../../kit/sequences'
import type { Finding } from '../finding'
import type { Path } from '../origin'
import type { Source } from '../read/sources'
import { quoted } from '../words'
import { checkActionsFormat } from './actions-format'
import type { CheckContext } from './context'
import { ExprChecker } from './exprs'
import { Gathered } from './gathered'
import { scan } from './scan'

export const AN_ACTION: FieldShape = { type: 'pick', family: 'action', description: 'An action.' }

/** The sequences of a file that have a name, whatever else is wrong with them. */
export function sequencesIn({ value }: Source) {
  const list = isObject(value) && isList(value.sequences) ? value.sequences : []
  return list.flatMap((sequence, index) => {
    const name = textIn(sequence, 'name')
    return name === undefined ? [] : [{ name, sequence, path: ['sequences', index] }]
  })
}

/** The names that its steps bring in, as `add_tag` does a tag. The sequence may be malformed. */
export function namesInSequence(name: string, value: Json | undefined, names: Names): Defined[] {
  if (isList(value)) return value.flatMap((step) => namesInSequence(name, step, names))
  if (!isObject(value)) return []
  const params = names.vocabulary.actions.get(textIn(value, 'action') ?? '')?.params ?? {}
  const given = Object.entries(params).flatMap(([param, shape]) => {
    const text = textIn(value.args, param)
    if (shape.type !== 'name' || text === undefined) return []
    return [{ space: shape.space, name: text, site: `${sequenceSite(name)}name` }]
  })
  return [...given, ...namesInSequence(name, Object.values(value).filter(isList), names)]
}

/** Where a field of the action that a step stands for is written in the step. */
function pathInStep(step: ActionStep, [first, second]: Path): Path {
  if (first === 'action') return ['action']
  const name = step.action === 'emit' && first === 'fields' ? second : first
  return name === undefined ? ['args'] : ['args', name]
}

function actionFindings(
  step: ActionStep,
  site: Site,
  context: CheckContext,
  gathered: Gathered,
): Finding[] {
  const params = context.names.vocabulary.actions.get(step.action)?.params
  const misplaced = Object.entries(step.args).flatMap(([name, given]): Finding[] => {
    const param = own(params ?? {}, name)
    if (name === 'action' && step.action !== 'emit') {
      return [
        {
          code: 'field.unknown',
          path: ['args', name],
          atKey: true,
          message: 'No action has a field "action".',
        },
      ]
    }
    if (typeof given !== 'object' || !param || param.type === 'expr') return []
    return [
      {
        code: 'field.type',
        path: ['args', name],
        message: `"${name}" is no entity, so it takes no actor.`,
      },
    ]
  })
  const found = scan({ field: AN_ACTION, value: actionOfStep(step), site }, context, gathered)
  return [
    ...misplaced,
    ...found.map((finding) => ({ ...finding, path: pathInStep(step, finding.path) })),
  ]
}

/** The fields that a condition's arguments stand for. */
export function conditionFields(name: string, names: Names): Fields | undefined {
  if (name === 'expr') return { is: field.expr('bool', 'The Expr to test.') }
  const declared = names.vocabulary.functions.get(name)
  if (declared?.returns !== 'bool') return undefined
  const fields = declared.args.map(([argument, shape]): [string, FieldShape] => {
    const type = valueTypeOf(shape) ?? 'string'
    if (type === 'string') return [argument, shape]
    // An entity will do for a point, which only the call as a whole can judge.
    return [
      argument,
      type === 'vec3' ? field.entity(shape.description) : field.expr(type, shape.description),
    ]
  })
  return Object.fromEntries(fields)
}

function unknownCondition({ condition }: ConditionStep, context: CheckContext): Finding {
  const { functions } = context.names.vocabulary
  const tests = [
    'expr',
    ...[...functions].filter(([, { returns }]) => returns === 'bool').map(([id]) => id),
  ]
  const returns = functions.get(condition)?.returns
  const words = returns
    ? {
        message: `${condition} gives a ${returns}, and a condition must give a bool.`,
        hint: `Use "expr", as in {"is": "${condition}(…) > 0"}.`,
      }
    : { message: `There is no condition ${quoted(condition)}.`, hint: didYouMean(condition, tests) }
  return {
    code: 'field.choice',
    ...words,
    ...context.missingKit(condition, 'functions'),
    path: ['condition'],
  }
}

function conditionFindings(
  step: ConditionStep,
  site: Site,
  context: CheckContext,
  gathered: Gathered,
): Finding[] {
  const fields = conditionFields(step.condition, context.names)
  if (!fields) return [unknownCondition(step, context)]
  const { action: _, ...value } = actionOfStep({ action: '', args: step.args })
  const shape = {
    type: 'variant',
    tag: 'condition',
    description: '',
    cases: { [step.condition]: { description: '', fields } },
  } as const
  const apart = new Gathered()
  const found = scan(
    { field: shape, value: { ...value, condition: step.condition }, site },
    context,
    apart,
  )
  const whole = exprOfCondition(step, context.names.vocabulary)
  const ofWhole = new ExprChecker(context, gathered).expr(
    whole,
    site,
    context.environments.outermost,
    'bool',
  )
  const chosen =
    found.length > 0 ? found : ofWhole.map((finding) => ({ ...finding, span: undefined, path: [] }))
  return chosen.map((finding) => ({ ...finding, path: ['args', ...finding.path] }))
}

/** Checks a file of sequences: its format, and then each step against the game's vocabulary. */
export function checkSequences(source: Source, context: CheckContext): Gathered {
  const gathered = new Gathered()
  const { findings, calls } = checkActionsFormat(source.value, source.text)
  for (const finding of findings) {
    gathered.add(finding)
    // A list of sequences or a name that is under the wrong key, or of the wrong type.
    const mayHideName =
      finding.path.length <= 3 && ['field.unknown', 'field.type'].includes(finding.code)
    if (mayHideName) gathered.doubted.push(valueAt(source.value, finding.path))
  }
  const names = new Map(sequencesIn(source).map(({ name, path }) => [path[1], name]))
  for (const { step, path } of calls) {
    const within = path.slice(2)
    const site = sequenceSite(names.get(path[1]) ?? '') + within.join('/')
    const found =
      'action' in step
        ? actionFindings(step, site, context, gathered)
        : conditionFindings(step, site, context, gathered)
    for (const finding of found) gathered.add({ ...finding, path: [...path, ...finding.path] })
    for (const name of Object.keys(step.args)) {
      const isEventField = 'action' in step && step.action === 'emit' && name !== 'event'
      gathered.entries.set(`${site}/${isEventField ? 'fields/' : ''}${name}`, [
        ...within,
        'args',
        name,
      ])
    }
  }
  return gathered
}

const valueAt = (value: Json | undefined, path: Path) =>
  path.reduce<Json | undefined>(
    (held, step) =>
      isList(held) ? held[Number(step)] : isObject(held) ? own(held, String(step)) : undefined,
    value,
  )
