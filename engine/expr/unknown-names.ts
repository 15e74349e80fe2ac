import { own } from '../base/json'
import { didYouMean, nearest } from '../base/nearest'
import type { Environment, Members } from './environment'
import { problemAt, type ExprProblem, type Mend } from './problem'
import type { Name } from './syntax'
import { quote } from './tokens'

// What to tell an author who names something that is not there.

const meant = (fix: string): Mend => ({ hint: `Did you mean "${fix}"?`, fix })

export function nearestMend(typed: string, known: Iterable<string>): Mend {
  const names = [...known]
  return { hint: didYouMean(typed, names), fix: nearest(typed, names) }
}

const FROM_EVENT = 'It comes from an event that has an entity field of that name.'

const WHERE_ROOTS_COME_FROM = {
  self: 'It is given in a state machine, a component, a rule with "for", and a rule on an event with a "self". Name an entity with player or entity(\'id\').',
  target: FROM_EVENT,
  source: FROM_EVENT,
  other: FROM_EVENT,
  it: 'It is given in the "where" and "do" of for_each.',
  index: 'It is given in the "at", "facing" and "stats" of spawn.',
  row: 'It is given in a list on a Screen, and in draw and for_each_row.',
  event: 'It is given in a rule, and in the "when" of a transition that has "on".',
}

/** The full path of a member that was written without its root, as `health` for `self.health`. */
function rooted(name: string, { roots, entityMembers }: Environment): string | undefined {
  for (const [root, { type }] of roots) {
    if (typeof type !== 'string' && type.has(name)) return `${root}.${name}`
  }
  if (!entityMembers.has(name)) return undefined
  return `${roots.has('self') ? 'self' : 'player'}.${name}`
}

function rootMend(text: string, environment: Environment, wantsText: boolean): Mend {
  const { roots, functions } = environment
  if (wantsText) return { hint: `Text goes in single quotes: ${quote(text)}.`, fix: quote(text) }
  const path = rooted(text, environment)
  if (path !== undefined) return meant(path)
  if (functions.has(text)) return { hint: `It is a function: write ${text}(…).` }
  if (text === 'stat') return { hint: 'A stat is read from an entity, as in self.health.' }
  const near = nearest(text, [...roots.keys(), 'true', 'false'])
  return near ? meant(near) : { hint: `Known here: ${[...roots.keys()].join(', ')}.` }
}

/** `wantsText` is for a bare word where a string is due, which has most likely lost its quotes. */
export function unknownRoot(name: Name, environment: Environment, wantsText: boolean): ExprProblem {
  const { text } = name
  const hint = own(WHERE_ROOTS_COME_FROM, text)
  if (hint) return problemAt(name, 'expr.root_unavailable', `There is no "${text}" here.`, { hint })
  const mend = rootMend(text, environment, wantsText)
  return problemAt(name, 'expr.unknown_name', `"${text}" means nothing here.`, mend)
}

const SEE_COMPLETION = 'In the studio, Ctrl+Space lists what can be written here.'
const UNDECLARED =
  'To give entities one, declare it in the "stats" or "values" of a Stats document.'

/** Where no name is near enough to be the mend, this says where to look. */
const orHint = ({ hint, fix }: Mend, advice: string): Mend =>
  fix === undefined ? { hint: [hint, advice].filter(Boolean).join(' ') } : meant(fix)

export function unknownMember(
  name: Name,
  owner: string,
  members: Members,
  environment: Environment,
): ExprProblem {
  const near = nearestMend(name.text, members.keys())
  const elsewhere = near.fix === undefined ? rooted(name.text, environment) : undefined
  const undeclared = members === environment.entityMembers ? UNDECLARED : SEE_COMPLETION
  const mend = elsewhere ? { hint: `It is read as ${elsewhere}.` } : orHint(near, undeclared)
  return problemAt(name, 'expr.unknown_member', `${owner} has no "${name.text}".`, mend)
}

function functionMend(typed: string, known: readonly string[]): Mend {
  // `dist` for `distance`.
  const near =
    nearest(typed, known) ?? known.find((name) => name.length > 3 && typed.startsWith(name))
  return near === undefined ? orHint(nearestMend(typed, known), SEE_COMPLETION) : meant(near)
}

export function unknownFunction(name: Name, { functions }: Environment): ExprProblem {
  const last = name.text.slice(name.text.lastIndexOf('.') + 1)
  const mend = functions.has(last)
    ? { hint: `A function is called by its name alone, with all its arguments: ${last}(…).` }
    : functionMend(name.text, [...functions.keys()])
  return problemAt(name, 'expr.unknown_function', `There is no function "${name.text}".`, mend)
}
