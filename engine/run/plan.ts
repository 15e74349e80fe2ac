import type { Run } from './run'

interface Common {
  /** Overrides the seed of the tour, the playtest or the game. */
  readonly seed?: number | undefined
  /** The most steps to take. */
  readonly ticks?: number | undefined
}

/** What to play, as plain data. */
export type Plan = Common &
  (
    | { readonly kind: 'idle'; readonly ticks: number }
    /** Without `text`, the tour is the bundle's at the path `file`. */
    | { readonly kind: 'tour'; readonly file: string; readonly text?: string | undefined }
    | { readonly kind: 'bot'; readonly bot: string }
    | { readonly kind: 'playtest'; readonly id: string }
    /** The input of a run again, checked against its hashes. `file` is for messages. */
    | { readonly kind: 'replay'; readonly run: Run; readonly file: string }
  )
