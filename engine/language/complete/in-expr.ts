import { membersOf, showSignature } from '../../expr/check'
import type { Environment, Member } from '../../expr/environment'
import { tokenize, type Token } from '../../expr/tokens'
import type { EmbeddedExpr } from '../embedded'
import { isName, memberEnding, spaceBetween } from '../expr-context'
import type { Game } from '../game'
import { namesOffered, plainOffer, wrapped, type Offer, type Offers } from './offer'

const keyword = (word: string) => plainOffer(word, 'keyword')

const OPERATORS: readonly Offer[] = [
  ...['and', 'or', 'else'].map(keyword),
  { ...keyword('if'), snippet: 'if $1 else $2' },
]

function memberOffer(name: string, { type, description }: Member): Offer {
  const offer = plainOffer(name, 'member', description)
  if (typeof type === 'string') return { ...offer, detail: type }
  return { ...offer, snippet: `${name}.`, leadsOn: true }
}

const hasSomething = ([, { type }]: [string, Member]) => typeof type === 'string' || type.size > 0

/** Roots, then each of their groups' members in full, so that typing `score` finds `var.score`. */
function valuesOffered({ roots, functions, looksOnly }: Environment): Offer[] {
  const listed = [...roots].filter(hasSomething)
  const paths = listed.flatMap(([root, { type }]) =>
    typeof type === 'string'
      ? []
      : [...type].map(([name, each]) => memberOffer(`${root}.${name}`, each)),
  )
  const calls = [...functions]
    .filter(([, { draws }]) => !(draws && looksOnly))
    .map(([name, signature]) => ({
      ...plainOffer(name, 'function', signature.description),
      detail: `${showSignature('', signature)}: ${signature.returns}`,
      snippet: signature.args.length === 0 ? `${name}()` : `${name}($1)`,
      leadsOn: signature.args.length > 0,
    }))
  return [
    ...listed.map(([name, member]) => memberOffer(name, member)),
    ...calls,
    ...paths,
    ...['true', 'false', 'not'].map(keyword),
  ]
}

const endsValue = (token: Token | undefined) =>
  isName(token) || token?.text === ')' || token?.kind === 'number' || token?.kind === 'string'

export function offersInExpr(expr: EmbeddedExpr, offset: number, game: Game): Offers | undefined {
  const { src, environment, site } = expr
  const index = expr.indexAt(offset)
  const tokens = tokenize(src)
  const current = tokens.find(
    ({ kind, start, end }) =>
      kind !== 'symbol' && start < index && index <= (kind === 'string' ? end - 1 : end),
  )
  const before = tokens.filter(({ end }) => end <= (current?.start ?? index))
  const after = tokens.filter(({ start }) => start >= index)
  const space = spaceBetween(before, after, environment)
  const names = space === undefined ? [] : namesOffered(space, site, game)

  if (current?.kind === 'string') {
    return { span: expr.written({ start: current.start + 1, end: current.end - 1 }), offers: names }
  }
  if (current?.kind === 'unclosed') {
    const offers = names.map((offer) => wrapped(offer, '', "'"))
    return { span: expr.written({ start: current.start + 1, end: index }), offers }
  }
  if (current && current.kind !== 'word') return undefined
  const span = expr.written(current ?? { start: index, end: index })
  if (before.at(-1)?.text === '.') {
    const owner = memberEnding(before.slice(0, -1), environment)
    const members = owner ? [...membersOf(owner.type, environment)].filter(hasSomething) : []
    return { span, offers: members.map(([name, member]) => memberOffer(name, member)) }
  }
  if (endsValue(before.at(-1))) return current && { span, offers: OPERATORS }
  const literals = names.map((offer) => ({
    ...wrapped(offer, "'", "'"),
    label: `'${offer.label}'`,
  }))
  return { span, offers: [...literals, ...valuesOffered(environment)] }
}
