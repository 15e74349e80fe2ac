import type { Site } from '../base/diagnostic'
import { own, type JsonObject } from '../base/json'
import { mapValues } from '../base/records'
import { valueTypeOf } from './names'
import type { Vocabulary } from './vocabulary'

// The actions@1 format, and what its steps mean in our vocabulary.

type Argument = boolean | number | string | { readonly actor: string }
type Arguments = Readonly<Record<string, Argument>>

export type ActionStep = {
  readonly action: string
  readonly args: Arguments
  readonly onFailure?: readonly Step[]
}
export type ConditionStep = {
  readonly condition: string
  readonly args: Arguments
  readonly then: readonly Step[]
  readonly else?: readonly Step[]
  readonly onFailure?: readonly Step[]
}
export type Step = ActionStep | ConditionStep | { readonly waitFrames: number }

export type Sequence = {
  readonly name: string
  readonly onRepeat?: 'ignore' | 'restart' | 'parallel'
  readonly steps: readonly Step[]
}

export const sequenceSite = (name: string): Site => `sequence:${name}#`

const quoted = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`

const plain = (argument: Argument) =>
  typeof argument === 'object' ? `entity(${quoted(argument.actor)})` : argument

/** The action that a step stands for. The arguments of `emit` beside `event` are its `fields`. */
export function actionOfStep({ action, args }: ActionStep): JsonObject & { action: string } {
  const given = mapValues(args, plain)
  if (action !== 'emit') return { ...given, action }
  const { event, ...fields } = given
  return { action, event, fields }
}

/**
 * The Expr that a step's condition stands for. A string is itself where the function takes a
 * string, and an Expr anywhere else.
 */
export function exprOfCondition(
  { condition, args }: ConditionStep,
  vocabulary: Vocabulary,
): string {
  if (condition === 'expr') return String(plain(args.is ?? ''))
  const operands = (vocabulary.functions.get(condition)?.args ?? []).map(([name, field]) => {
    const argument = own(args, name) ?? ''
    const isText = typeof argument === 'string' && valueTypeOf(field) === 'string'
    return isText ? quoted(argument) : String(plain(argument))
  })
  return `${condition}(${operands.join(', ')})`
}
