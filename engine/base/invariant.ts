/** A value that checking has already proved to be there. Its absence is a fault of the engine. */
export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Engine fault: there is no ${what}.`)
  return value
}
