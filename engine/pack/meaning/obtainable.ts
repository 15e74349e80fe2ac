import type { Problem } from '../../base/diagnostic'
import { entryOf } from '../../base/records'
import { listed } from '../../base/words'
import { warning, type AnyOf, type Content, type Way } from '../kit-checks'
import { ring } from '../words'

/** One thing that one way needs. */
interface Need extends AnyOf {
  readonly way: Way
  isMet: boolean
}

/** What can be had, worked forwards from the ways that need nothing. Each need is met once. */
class Supply {
  readonly had = new Set<string>()
  readonly giving = new Map<string, Way[]>()
  readonly wanting = new Map<string, Need[]>()
  readonly needs = new Map<Way, Need[]>()

  constructor(ways: readonly Way[]) {
    for (const way of ways) {
      const needs = way.needs.map((need) => ({
        ...(typeof need === 'string' ? { anyOf: [need], what: need } : need),
        way,
        isMet: false,
      }))
      this.needs.set(way, needs)
      for (const thing of way.gives) entryOf(this.giving, thing, () => []).push(way)
      for (const need of needs) {
        for (const thing of need.anyOf) entryOf(this.wanting, thing, () => []).push(need)
      }
    }
    this.gain(ways.flatMap((way) => (way.needs.length === 0 ? way.gives : [])))
  }

  /** Takes things as had, and gives them with all that follows from them. */
  gain(things: readonly string[]): string[] {
    const gained = new Set(things.filter((thing) => !this.had.has(thing)))
    for (const thing of gained) {
      this.had.add(thing)
      for (const need of this.wanting.get(thing) ?? []) {
        for (const given of this.meet(need)) if (!this.had.has(given)) gained.add(given)
      }
    }
    return [...gained]
  }

  /** What its way gives, if this was the last that it needed. */
  meet(need: Need): readonly string[] {
    if (need.isMet) return []
    need.isMet = true
    return this.unmet(need.way) ? [] : need.way.gives
  }

  unmet(way: Way | undefined): Need | undefined {
    return way && this.needs.get(way)?.find(({ isMet }) => !isMet)
  }
}

const MOST_NAMED = 6

function knockOn(lost: readonly string[]): string {
  const named =
    lost.length > MOST_NAMED
      ? [...lost.slice(0, MOST_NAMED), `${lost.length - MOST_NAMED} more`]
      : lost
  return lost.length === 0 ? '' : ` So ${listed(named)} cannot be had either.`
}

/** Follows what a thing waits for down to the cause, reports that, and takes it as mended. */
function causeOf(start: string, supply: Supply): Problem {
  const trail = new Map<string, Need>()
  for (let thing = start; ;) {
    const met = trail.get(thing)
    const need = supply.unmet(supply.giving.get(thing)?.[0])
    if (met) {
      const things = [...trail.keys()]
      const circle = things.slice(things.indexOf(thing))
      const message = `${thing} cannot be obtained, because getting it needs itself: ${ring(circle)}.`
      const hint = `${met.way.what} needs ${met.what}. Give one of these a way in from outside the circle.`
      return warning(
        `${thing}#id`,
        'meaning.unobtainable',
        message + knockOn(supply.gain(circle).slice(circle.length)),
        hint,
      )
    }
    if (!need) return sourceless(thing, supply)
    const [next] = need.anyOf
    if (next === undefined) {
      const lost = supply.gain(supply.meet(need))
      const message = `${need.way.what} needs ${need.what}, and the game has none.`
      const after =
        lost.length > 0 ? ` So ${listed(lost.slice(0, MOST_NAMED))} cannot be obtained.` : ''
      return warning(
        need.way.site,
        'meaning.unobtainable',
        message + after,
        'Add one, or ask for less.',
      )
    }
    trail.set(thing, need)
    thing = next
  }
}

function sourceless(thing: string, supply: Supply): Problem {
  const wanted = supply.wanting.get(thing)?.find(({ isMet }) => !isMet)
  const why = thing.startsWith('arch.')
    ? 'never comes into the game: nothing spawns or builds it'
    : 'cannot be obtained: nothing yields it'
  const message = `${thing} ${why}.${knockOn(supply.gain([thing]).slice(1))}`
  const hint = wanted
    ? `${wanted.way.what} needs it. Give it a source.`
    : 'Give it a source, or delete it.'
  return warning(`${thing}#id`, 'meaning.unobtainable', message, hint)
}

/** The items that no play can get, with one warning for each cause. */
export function unobtainable(content: Content, ways: readonly Way[]): Problem[] {
  const supply = new Supply(ways)
  // A library or a template may well have items that this game has no use for.
  const items = [...content.names.in('Item').keys()].filter(
    (id) => !supply.had.has(id) && content.isOwn(`${id}#id`),
  )
  const wanted = ways
    .filter((way) => supply.unmet(way) && content.isOwn(way.site))
    .flatMap((way) => way.needs.filter((need) => typeof need === 'string'))
  const problems: Problem[] = []
  for (const thing of [...items, ...wanted]) {
    while (!supply.had.has(thing)) problems.push(causeOf(thing, supply))
  }
  return problems
}
