import type { Site } from '../../base/diagnostic'
import type { Span } from '../../expr/problem'
import { textIn } from '../../kit/place'
import { nounOf } from '../../pack/check/context'
import { proseOf } from '../describe'
import type { Game } from '../game'
import type { Completion } from '../queries'
import { escapeSnippet } from '../skeleton'
import { namesAt } from '../spaces'

export type Offer = Omit<Completion, 'range' | 'also'>

/** What may be put at a cursor, and the text that any of it would replace. */
export interface Offers {
  readonly span: Span
  readonly offers: readonly Offer[]
  /** Where a comma is missing before it. */
  readonly commaAt?: number | undefined
}

export const plainOffer = (label: string, kind: Offer['kind'], documentation?: string): Offer => ({
  label,
  kind,
  documentation,
  snippet: escapeSnippet(label),
})

export function namesOffered(space: string, site: Site, { names }: Game): Offer[] {
  return [...namesAt(names, space, site)].map(([name, definition]) => {
    const color = textIn(definition.holder, 'color')
    const prose = proseOf({ space, name }, definition, names)
    return color === undefined
      ? { ...plainOffer(name, 'name', prose), detail: nounOf(space) }
      : plainOffer(name, 'color', color)
  })
}

/** The player, and the first of each archetype. Other ids are made as the game goes. */
export const entitiesOffered = ({ names }: Game): Offer[] => [
  plainOffer('player', 'name', "The player's entity."),
  ...[...names.in('Archetype').keys()].map((arch) =>
    plainOffer(
      `${arch.slice(arch.indexOf('.') + 1)}.0`,
      'name',
      `The first ${arch} to be spawned.`,
    ),
  ),
]

export const wrapped = (offer: Offer, before: string, after: string): Offer => ({
  ...offer,
  snippet: before + offer.snippet + after,
})
