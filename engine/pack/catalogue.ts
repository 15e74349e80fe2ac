/** What a diagnostic's code means, and what an author does about it. */
export interface CodeEntry {
  readonly meaning: string
  readonly mend: string
}

export type Codes = { readonly [code: `${string}.${string}`]: CodeEntry }

const areas = import.meta.glob<Codes>('./codes/*.ts', { eager: true, import: 'default' })

/** Every code: the engine's own, and those of the kits given. */
export const catalogueOf = (kits: readonly { readonly codes?: Codes }[]): Map<string, CodeEntry> =>
  new Map([...Object.values(areas), ...kits.map((kit) => kit.codes ?? {})].flatMap(Object.entries))
