import type { Arithmetic, Comparison } from './bytecode'
import type { Span } from './problem'

export interface Name extends Span {
  readonly text: string
}

/** A parsed Expr. A node's span takes in its parentheses, so its slice is an Expr by itself. */
export type Syntax = Span &
  (
    | { readonly is: 'number'; readonly value: number }
    | { readonly is: 'bool'; readonly value: boolean }
    /** `inside` is the text between the quotes. */
    | { readonly is: 'string'; readonly value: string; readonly inside: Span }
    | { readonly is: 'get'; readonly root: Name; readonly members: readonly Name[] }
    | { readonly is: 'member'; readonly of: Syntax; readonly members: readonly Name[] }
    | { readonly is: 'call'; readonly name: Name; readonly args: readonly Syntax[] }
    | { readonly is: 'unary'; readonly op: 'neg' | 'plus' | 'not'; readonly operand: Syntax }
    | {
        readonly is: 'binary'
        readonly op: Arithmetic | Comparison | 'and' | 'or'
        readonly sign: Name
        readonly left: Syntax
        readonly right: Syntax
      }
    | { readonly is: 'if'; readonly when: Syntax; readonly yes: Syntax; readonly no: Syntax }
  )

export type SyntaxOf<Is extends Syntax['is']> = Extract<Syntax, { readonly is: Is }>
