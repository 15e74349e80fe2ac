import {
  hasErrors,
  type Diagnostic,
  type Location,
  type Problem,
  type Site,
} from '../base/diagnostic'
import { locationOfFileSite } from './file-site'
import type { Run } from './run'

export type Outcome = 'win' | 'lose' | null
export type Vars = Readonly<Record<string, number | boolean | string>>

/** One playtest on one seed. A metric that could not be read is null. */
export interface TestResult {
  readonly id: string
  readonly seed: number
  readonly ok: boolean
  readonly metrics: Readonly<Record<string, number | null>>
}

/** The last line that every command prints. What a command has no answer for is null or empty. */
export interface EngineResult {
  readonly ok: boolean
  readonly command: string
  readonly bundle: string | null
  readonly seed: number | null
  /** The number of the last tick. */
  readonly ticks: number | null
  readonly stateHash: string | null
  readonly worldDigest: string | null
  readonly outcome: Outcome
  readonly vars: Vars
  readonly tests: readonly TestResult[]
  readonly diagnostics: readonly Diagnostic[]
  /** The paths that it wrote. */
  readonly files: readonly string[]
}

/** How a headless run went, as plain data. */
export interface Played {
  readonly run: Run
  readonly ticks: number
  readonly stateHash: string | null
  readonly worldDigest: string | null
  readonly outcome: Outcome
  readonly vars: Vars
  readonly metrics: TestResult['metrics']
  /** It passed if none is an error. */
  readonly problems: readonly Problem[]
  /** The step to open it at: where it first went wrong, or else its last. */
  readonly openAt: number
}

export type Locate = (site: Site) => Location

/** A result with these fields. It is `ok` unless a diagnostic is an error. */
export function engineResult(command: string, fields: Partial<EngineResult> = {}): EngineResult {
  return {
    ok: !hasErrors(fields.diagnostics ?? []),
    command,
    bundle: null,
    seed: null,
    ticks: null,
    stateHash: null,
    worldDigest: null,
    outcome: null,
    vars: {},
    tests: [],
    diagnostics: [],
    files: [],
    ...fields,
  }
}

/** Where a site is. One in a tour or a replay says so itself; `locate` is asked for the rest. */
const locationOf = (site: Site, locate: Locate): Location =>
  locationOfFileSite(site) ?? locate(site)

export const diagnosticOf = ({ site, ...problem }: Problem, locate: Locate): Diagnostic => ({
  ...problem,
  ...locationOf(site, locate),
})

/** The fields of an engine result that a run fills. */
export function fieldsOf(played: Played, locate: Locate) {
  const { run, ticks, stateHash, worldDigest, outcome, vars, problems } = played
  const diagnostics = problems.map((problem) => diagnosticOf(problem, locate))
  const { bundle, seed } = run
  return { bundle, seed, ticks, stateHash, worldDigest, outcome, vars, diagnostics }
}

/** An exported game has no source map, so there every document's problem lies at the manifest. */
const unmapped: Locate = () => ({ file: 'game.json', line: 1, column: 1 })

export const resultOf = (played: Played, command: string, locate = unmapped): EngineResult =>
  engineResult(command, fieldsOf(played, locate))
