// What an exported page and its loader agree on. Export reads this too, so it needs no DOM.

/** The ids of the page's elements. */
export const ELEMENTS = { game: 'game', loading: 'loading', cargo: 'cargo' } as const

/** The joined player puts its parts on `window` under this name. */
export const PLAYER_GLOBAL = 'gamewrightPlayer'

export interface CargoFile {
  /** Its path in the bundle. */
  readonly path: string
  readonly bytes: number
  /** The addresses of its pieces, in order. In a single-file export they are `data:` URLs. */
  readonly pieces: readonly string[]
}

/** All that the page may load, as JSON in the page. Media wait until they are needed. */
export interface Cargo {
  /** Left out where the page holds the player itself. */
  readonly script?: { readonly address: string; readonly bytes: number }
  readonly files: readonly CargoFile[]
}
