/** Orders by UTF-16 code unit, which no locale changes. */
export const compare = <T extends string | number>(a: T, b: T): number =>
  a < b ? -1 : a > b ? 1 : 0

export const sortedBy = <T>(items: Iterable<T>, key: (item: T) => string | number): T[] =>
  [...items].sort((a, b) => compare(key(a), key(b)))
