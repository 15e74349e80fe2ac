import { own } from '../base/json'

export type Step = string | number

/** Keys and positions that lead into a JSON value. */
export type Path = readonly Step[]

/** Where a value was written. What lies inside it was written there too, unless `parts` says. */
export interface Origin {
  readonly file: string
  readonly path: Path
  /** What an Edit or `extends` brought from elsewhere, by key or position. */
  readonly parts?: Readonly<Record<string, Origin>>
}

export const originIn = ({ file, path, parts }: Origin, step: Step): Origin =>
  (parts && own(parts, String(step))) ?? { file, path: [...path, step] }

export const originAt = (origin: Origin, path: Path): Origin => path.reduce(originIn, origin)

/** A value on its way through the layers, which never forgets where it was written. */
export interface Traced<Value> {
  readonly value: Value
  readonly origin: Origin
}
