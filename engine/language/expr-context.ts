import { checkExpr, membersOf } from '../expr/check'
import type { Environment, Member, Signature } from '../expr/environment'
import { KEYWORDS, type Token } from '../expr/tokens'

// What the tokens before a cursor say of the place. The Expr as a whole may not parse.

export const isName = (token: Token | undefined): boolean =>
  token?.kind === 'word' && !KEYWORDS.has(token.text)

/** The index of the innermost `(` that is open after these tokens, and the commas since. */
function openParenthesis(tokens: readonly Token[]): { at: number; commas: number } | undefined {
  let depth = 0
  let commas = 0
  for (let at = tokens.length - 1; at >= 0; at--) {
    const text = tokens[at]?.text
    if (text === '(' && depth-- === 0) return { at, commas }
    if (text === ')') depth++
    if (text === ',' && depth === 0) commas++
  }
  return undefined
}

export interface OpenCall {
  readonly name: string
  readonly signature: Signature
  /** Which argument is being written. */
  readonly index: number
}

export function openCall(tokens: readonly Token[], environment: Environment): OpenCall | undefined {
  for (let open = openParenthesis(tokens); open; open = openParenthesis(tokens.slice(0, open.at))) {
    const callee = tokens[open.at - 1]
    const signature = callee && environment.functions.get(callee.text)
    if (callee && signature) return { name: callee.text, signature, index: open.commas }
  }
  return undefined
}

/** What the path, call or parenthesis at the end of these tokens gives. */
export function memberEnding(
  tokens: readonly Token[],
  environment: Environment,
): Pick<Member, 'type' | 'space'> | undefined {
  let end = tokens.length
  while (tokens[end - 2]?.text === '.') end -= 2
  let member = valueEnding(tokens.slice(0, end), environment)
  for (const { text } of tokens.slice(end).filter((_, at) => at % 2 === 1)) {
    member = member && membersOf(member.type, environment).get(text)
  }
  return member
}

function valueEnding(
  tokens: readonly Token[],
  environment: Environment,
): Pick<Member, 'type'> | undefined {
  const last = tokens.at(-1)?.text ?? ''
  if (last !== ')') return environment.roots.get(last)
  const { at = 0 } = openParenthesis(tokens.slice(0, -1)) ?? {}
  const callee = tokens[at - 1]
  const inside = tokens.slice(at).map(({ text }) => text)
  const type =
    callee && isName(callee)
      ? environment.functions.get(callee.text)?.returns
      : checkExpr(inside.join(' '), environment).type
  return type && { type }
}
