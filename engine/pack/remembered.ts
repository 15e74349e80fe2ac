/** What was worked out from a value, for as long as that very value is in use. */
export function remembered<Key extends object, Value>(
  known: WeakMap<Key, Value>,
  key: Key,
  work: () => Value,
): Value {
  let value = known.get(key)
  if (value === undefined) {
    value = work()
    known.set(key, value)
  }
  return value
}
