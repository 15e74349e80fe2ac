import type { Complaint, Diagnostic, Location, Severity } from '../base/diagnostic'
import type { Json } from '../base/json'
import { compare } from '../base/order'
import type { Cascade, Finding } from './finding'
import { originAt, type Origin } from './origin'
import { locateOrigin } from './source-map'

type Raised = Complaint & Cascade & { readonly severity?: Severity }

/**
 * Gathers one compile's diagnostics, so that one mistake shows as one error. Whoever rejects
 * something doubts the names in it: any of them may have been a definition, and so none of them is
 * reported as unknown.
 */
export class Report {
  readonly texts: Record<string, string> = {}
  private readonly raised: { what: Raised; where: () => Location }[] = []
  private readonly doubted = new Set<string>()
  private readonly doubtedPrefixes = new Set<string>()

  add(origin: Origin, finding: Finding): void {
    const where = () => locateOrigin(this.texts, originAt(origin, finding.path), finding)
    this.raised.push({ what: finding, where })
  }

  addAt(location: Location, what: Raised): void {
    this.raised.push({ what, where: () => location })
  }

  doubt(rejected: Json | undefined): void {
    const text = typeof rejected === 'string' ? rejected : JSON.stringify(rejected ?? '')
    for (const [word] of text.matchAll(/[\w.-]+/g)) this.doubted.add(word)
    this.doubted.add(text)
  }

  /** The empty prefix doubts every name, for when a whole layer is missing. */
  doubtStartingWith(prefix: string): void {
    this.doubtedPrefixes.add(prefix)
  }

  /** Whether something was rejected, so that the game may have more than can be seen of it. */
  get isInDoubt(): boolean {
    return this.doubted.size + this.doubtedPrefixes.size > 0
  }

  /** By file and then place. */
  diagnostics(): Diagnostic[] {
    const certain = this.raised.filter(
      ({ what }) => what.unknown === undefined || !this.isDoubted(what.unknown),
    )
    // A doubt only ever stands behind another error, or a broken pack could bake.
    const hasError = certain.some(({ what }) => what.severity !== 'warning')
    const located = (hasError ? certain : this.raised)
      .map(({ what, where }) => ({ what, at: where() }))
      .sort((a, b) => byPlace(a.at, b.at))
    const shown = new Set<string>()
    return located.flatMap(({ what, at }) => {
      const { severity = 'error', code, message, hint } = what
      // An inherited value is wrong in each heir, at one place. Only a bracket holds several faults.
      const fault = severity === 'error' && code !== 'field.missing' ? '' : message
      const cause = what.cause ?? `${at.file}:${at.line}:${at.column} ${fault}`
      if (shown.has(cause)) return []
      shown.add(cause)
      return [{ severity, code, message, ...at, ...(hint === undefined ? {} : { hint }) }]
    })
  }

  private isDoubted(name: string): boolean {
    return this.doubted.has(name) || [...this.doubtedPrefixes].some((p) => name.startsWith(p))
  }
}

const byPlace = (a: Location, b: Location): number =>
  compare(a.file, b.file) || a.line - b.line || a.column - b.column
