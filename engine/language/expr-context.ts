import { checkExpr, membersOf } from '../expr/check'
import { spaceOfArgument, type Environment, type Member, type Signature } from '../expr/environment'
import { KEYWORDS, type Token } from '../expr/tokens'

// What an Expr's tokens mean, each judged by those before it. The whole need not parse.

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
  /** The string that is its first argument, if it has one. */
  readonly first?: string | undefined
}

export function openCall(tokens: readonly Token[], environment: Environment): OpenCall | undefined {
  for (let open = openParenthesis(tokens); open; open = openParenthesis(tokens.slice(0, open.at))) {
    const callee = tokens[open.at - 1]
    const signature = callee && environment.functions.get(callee.text)
    const given = tokens[open.at + 1]
    const first = given?.kind === 'string' ? given.text.slice(1, -1) : undefined
    if (callee && signature) return { name: callee.text, signature, index: open.commas, first }
  }
  return undefined
}

/** What a path reaches, and the offset at which the path starts. */
export type Reached = Member & { readonly start: number }

/** What the path, call or parenthesis at the end of these tokens gives. */
export function memberEnding(
  tokens: readonly Token[],
  environment: Environment,
): Reached | undefined {
  let end = tokens.length
  while (tokens[end - 2]?.text === '.') end -= 2
  const head = valueEnding(tokens.slice(0, end), environment)
  let member: Member | undefined = head
  for (const { text } of tokens.slice(end).filter((_, at) => at % 2 === 1)) {
    member = member && membersOf(member.type, environment).get(text)
  }
  return head && member && { ...member, start: head.start }
}

function valueEnding(tokens: readonly Token[], environment: Environment): Reached | undefined {
  const last = tokens.at(-1)
  if (last?.text !== ')') {
    const root = last && environment.roots.get(last.text)
    return root && { ...root, start: last.start }
  }
  const { at = 0 } = openParenthesis(tokens.slice(0, -1)) ?? {}
  const isCall = isName(tokens[at - 1])
  const whole = tokens.slice(isCall ? at - 1 : at)
  const [first = last] = whole
  const signature = isCall ? environment.functions.get(first.text) : undefined
  const type = isCall
    ? signature?.returns
    : checkExpr(whole.map(({ text }) => text).join(' '), environment).type
  return type === 'cell'
    ? undefined
    : type && { type, description: '', space: signature?.space, start: first.start }
}

const compares = (token: Token | undefined) => token?.text === '==' || token?.text === '!='

/**
 * The space that a string between these tokens is a name in: that of the argument which it is, of the
 * member that it is compared with, or of the result.
 */
export function spaceBetween(
  before: readonly Token[],
  after: readonly Token[],
  environment: Environment,
): string | undefined {
  const last = before.at(-1)
  if (compares(last)) return memberEnding(before.slice(0, -1), environment)?.space
  if (compares(after[0])) {
    let end = 2
    if (after[end]?.text === '(') {
      do end++
      while (end < after.length && openParenthesis(after.slice(0, end)))
    }
    while (after[end]?.text === '.') end += 2
    return memberEnding(after.slice(1, end), environment)?.space
  }
  const call = last?.text === '(' || last?.text === ',' ? openCall(before, environment) : undefined
  if (call) return spaceOfArgument(call.signature.args[call.index]?.space, call.first)
  const isResult = !last || ['else', '('].includes(last.text)
  return isResult && !openCall(before, environment) ? environment.resultSpace : undefined
}

const SPACES_OF_ROOTS = new Map([
  ['var', 'var'],
  ['tune', 'knob'],
])

/** The space of a word that follows these tokens and a dot, were it one of the author's names. */
export function spaceOfMember(
  owner: readonly Token[],
  name: string,
  environment: Environment,
): string | undefined {
  const type = memberEnding(owner, environment)?.type
  const member = type && membersOf(type, environment).get(name)
  if (!type || member) return member?.uses?.space
  return type === 'entity' ? 'stat' : SPACES_OF_ROOTS.get(owner.at(-1)?.text ?? '')
}
