import type { Save } from '../sim/state/save'

/** Where saves are kept. */
export interface SaveSlots {
  get(slot: string): Save | undefined
  set(slot: string, save: Save): unknown
  /** The slots that hold a save, by when they were last written, oldest first. */
  keys(): Iterable<string>
}

/** Slots that last as long as a run: a tour's, a bot's, a playtest's. */
export class PassingSlots extends Map<string, Save> {
  override set(slot: string, save: Save): this {
    this.delete(slot)
    return super.set(slot, save)
  }
}

export const newestIn = (slots: SaveSlots): string | undefined => [...slots.keys()].at(-1)

/** With no slot named: whether any holds a save. */
export const isSavedIn = (slots: SaveSlots, slot = newestIn(slots)): boolean =>
  slot !== undefined && slots.get(slot) !== undefined
