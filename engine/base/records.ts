/** A record with the same keys and each value replaced. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  replace: (value: From, key: string) => To,
): Record<string, To> {
  // A copy has each key as its own, so even one named `__proto__` is only assigned to.
  const mapped: Record<string, From | To> = { ...record }
  for (const key of Object.keys(record)) mapped[key] = replace(record[key] as From, key)
  return mapped as Record<string, To>
}

/** A map's entry, made and kept if there was none. */
export function entryOf<Key, Value>(map: Map<Key, Value>, key: Key, make: () => Value): Value {
  let value = map.get(key)
  if (value === undefined) {
    value = make()
    map.set(key, value)
  }
  return value
}

/** The keys of a record that has no others than its type says. */
export const keysOf = <Key extends string>(record: Readonly<Record<Key, unknown>>): Key[] =>
  Object.keys(record) as Key[]
