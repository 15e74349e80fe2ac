import { checkExpr } from '../expr/check'
import type { NameRef } from '../expr/environment'
import { ownerOf, textIn, type Place } from '../kit/place'
import type { Game } from './game'
import type { Watch } from './queries'
import { tourEnvironment } from './tour-words'

/** The names that tie a place to archetypes: its document's id, and the tag of a rule's `for`. */
function tiesOf(place: Place | undefined): string[] {
  if (!place) return []
  const tag = textIn(place.value, place.field.scope?.selfIf ?? '')
  return tag === undefined ? [ownerOf(place.site), ...tiesOf(place.parent)] : [tag]
}

function archetypesAt(place: Place | undefined, { names }: Game): string[] {
  const ties = [...new Set(tiesOf(place))].map((name) => JSON.stringify(name))
  return [...names.in('Archetype')]
    .filter(([, { holder }]) => ties.some((tie) => JSON.stringify(holder).includes(tie)))
    .map(([id]) => id)
}

/** An Expr as something to show at the playhead, unless it needs an event or would roll a die. */
export function watchOf(src: string, place: Place | undefined, game: Game): Watch | undefined {
  const outermost = tourEnvironment(game)
  const roots = new Map(outermost.roots).set('self', { type: 'entity', description: '' })
  const { type, problems } = checkExpr(src, { ...outermost, roots })
  if (!type || problems.length > 0) return undefined
  const readsSelf = checkExpr(src, outermost).problems.length > 0
  return readsSelf ? { src, type, selves: archetypesAt(place, game) } : { src, type }
}

/** How an Expr reads a name, such as `var.score` for the variable `score`, if it can. */
export function readingOf({ space, name }: NameRef, { environments }: Game): string | undefined {
  const { roots, entityMembers } = environments.outermost
  if (entityMembers.get(name)?.uses?.space === space) return `self.${name}`
  const root = [...roots].find(
    ([, { type }]) => typeof type !== 'string' && type.get(name)?.uses?.space === space,
  )
  return root && `${root[0]}.${name}`
}
