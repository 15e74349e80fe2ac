import type { ValueType } from './value'

export type Arithmetic = 'add' | 'sub' | 'mul' | 'div' | 'mod'
export type Comparison = 'lt' | 'le' | 'gt' | 'ge' | 'eq' | 'ne'

/** `jf` and `jt` pop their condition. A jump's operand is the number of instructions it skips. */
export type Instruction =
  | readonly ['n', number]
  | readonly ['b', boolean]
  | readonly ['s', string]
  | readonly ['get', root: string, ...members: string[]]
  | readonly ['member', ...members: string[]]
  | readonly ['call', name: string, count: number]
  | readonly [Arithmetic | Comparison | 'neg' | 'not']
  | readonly ['jf' | 'jt' | 'jmp', number]

/** One entry of a bundle's `exprs.json`. */
export interface Program {
  readonly src: string
  /** `any` when the same text has different types in different places, as `event.x` may. */
  readonly type: ValueType | 'any'
  readonly code: readonly Instruction[]
}
