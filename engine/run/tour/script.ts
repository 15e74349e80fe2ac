import type { Vocabulary } from '../../kit/vocabulary'
import { verbsOf, type Verb, type VerbArgument } from './core-verbs'
import { matchStatement, type Given, type Matched } from './forms'
import { parseTour } from './parse'
import { allStatements, problemAt, type Statement, type TourProblem } from './syntax'

/** A tour whose commands have been matched to a game's verbs. It can be played if it has no problem. */
export interface Script {
  readonly statements: readonly Statement[]
  /** In the order written. */
  readonly matched: ReadonlyMap<Statement, Matched>
  readonly seed: number | undefined
  readonly problems: readonly TourProblem[]
}

/** All that can be known of a tour from the vocabulary alone. */
export function readScript(text: string, vocabulary: Vocabulary): Script {
  const { statements, problems: syntax } = parseTour(text)
  const verbs = verbsOf(vocabulary)
  const problems = [...syntax]
  const matched = new Map<Statement, Matched>()
  for (const statement of allStatements(statements).filter(({ broken }) => !broken)) {
    const match = matchStatement(statement, verbs)
    if ('code' in match) problems.push(match)
    else {
      matched.set(statement, match)
      problems.push(...[...match.given].flatMap(([name, given]) => valueProblems(name, given)))
    }
  }
  const seeds = [...matched.values()].filter(({ statement }) => statement.verb.text === 'seed')
  problems.push(...seedProblems(statements, seeds, verbs))
  const seed = seeds[0]?.given.get('seed')?.word.text
  return { statements, matched, seed: seed === undefined ? undefined : Number(seed), problems }
}

function seedProblems(
  top: readonly Statement[],
  seeds: readonly Matched[],
  verbs: ReadonlyMap<string, Verb>,
): TourProblem[] {
  const firstStep = allStatements(top).find(({ verb }) => {
    const declared = verbs.get(verb.text)
    return declared && !declared.instant
  })
  return seeds.flatMap(({ statement }, index) => {
    const misplaced = (message: string, hint: string) => [
      problemAt(statement.verb, 'tour.late_seed', message, hint),
    ]
    if (index > 0) {
      const { line } = seeds[0]?.statement ?? statement
      return misplaced(`The seed is already set, on line ${line}.`, 'A tour has one `seed`.')
    }
    const isLate = !top.includes(statement) || (firstStep?.start ?? Infinity) < statement.start
    const message = '`seed` must come before any step, and outside any `repeat`.'
    return isLate ? misplaced(message, 'Move it to the top of the tour.') : []
  })
}

function valueProblems(name: string, { argument, word }: Given): TourProblem[] {
  const wanted = unmet(argument, word.text)
  if (wanted === undefined) return []
  return [
    problemAt(word, 'tour.value', `${name.toUpperCase()} must be ${wanted}, not ${word.text}.`),
  ]
}

/** What a field asks for that the text is not. */
function unmet(field: VerbArgument, text: string): string | undefined {
  switch (field.type) {
    case 'number': {
      const { min = -Infinity, max = Infinity, integer } = field
      const value = Number(text)
      if (!Number.isFinite(value)) return 'a smaller number'
      if (integer && !Number.isInteger(value)) return 'a whole number'
      if (value < min) return `at least ${min}`
      return value > max ? `at most ${max}` : undefined
    }
    case 'bool':
      return text === 'true' || text === 'false' ? undefined : 'true or false'
    case 'enum':
      return field.values.includes(text) ? undefined : `one of ${field.values.join(', ')}`
    case 'string':
      return new RegExp(field.pattern ?? '', 'u').test(text) ? undefined : 'a plain name'
    default:
      return undefined
  }
}
