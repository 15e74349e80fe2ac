import type { Site } from '../../base/diagnostic'
import type { Json, JsonObject } from '../../base/json'
import type { NameRef } from '../../expr/environment'
import type { ValueType } from '../../expr/value'
import { rowFields } from '../../kit/columns'
import type { Family, Use } from '../../kit/field-shape'
import type { Names } from '../../kit/names'
import type { Finding } from '../finding'
import type { Path } from '../origin'

/** A reference to a name, by a field or from inside an Expr. A local space has its owner in front. */
export interface NameUse extends NameRef {
  readonly use: Use | undefined
  readonly site: Site
}

/** An action, a component, a pass or a task that has no mistake in it, as it was written. */
export interface Picked {
  readonly family: Family
  readonly id: string
  readonly value: JsonObject
  readonly site: Site
}

/** All that checking learns of one document, one file of sequences or one tour. */
export class Gathered {
  readonly findings: Finding[] = []
  /** What was rejected, and so may hold definitions that nobody has seen. */
  readonly doubted: (Json | undefined)[] = []
  readonly uses: NameUse[] = []
  readonly picks: Picked[] = []
  readonly exprs: { readonly src: string; readonly type: ValueType | undefined }[] = []
  /** The position of each list entry that sites name by key. */
  readonly entries = new Map<Site, Path>()
  /** False once it has an error, even one that is not shown. */
  isSound = true
  private readonly meanings: (string | undefined)[] = []

  add(finding: Finding): void {
    this.findings.push(finding)
    this.isSound &&= finding.severity === 'warning'
  }

  use(used: NameUse, names: Names): void {
    this.uses.push(used)
    this.meanings.push(meaningOf(used, names))
  }

  /** What was sound stays sound for as long as each name that it uses means what it meant. */
  holdsUnder(names: Names): boolean {
    return (
      this.isSound && this.uses.every((used, at) => meaningOf(used, names) === this.meanings[at])
    )
  }
}

function meaningOf({ space, name }: NameRef, names: Names): string | undefined {
  if (!names.has(space, name)) return undefined
  // What an Expr may read of a Table rests on all of its columns.
  if (space === 'Table') return JSON.stringify(rowFields(names.in(space).get(name)?.holder))
  if (space === 'value') return names.spaceOfValue(name) ?? ''
  if (space === 'var') return names.varType(name)
  return space === 'event' && names.in(space).get(name)?.site
    ? JSON.stringify(names.eventFields(name))
    : ''
}
