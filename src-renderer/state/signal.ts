export type Dispose = () => void

/** Something that happens, for what changes too often to pass through React. */
export class Signal<Value = void> {
  private readonly listeners = new Set<(value: Value) => void>()

  readonly on = (listener: (value: Value) => void): Dispose => {
    this.listeners.add(listener)
    return () => void this.listeners.delete(listener)
  }

  emit(value: Value): void {
    for (const listener of this.listeners) listener(value)
  }
}

export const disposeAll =
  (...disposers: Dispose[]): Dispose =>
  () =>
    disposers.forEach((dispose) => dispose())
