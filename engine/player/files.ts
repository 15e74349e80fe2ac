import type { Game } from '../sim/game'

/** Long enough for any browser to have begun reading it. */
const ADDRESS_KEPT_MS = 60_000

/** Hands the player a file named for the game, and gives that name. */
export function download({ manifest }: Game, what: string, ending: string, text: string): string {
  const words = `${manifest.name ?? manifest.id} ${what}`.match(/[\p{L}\p{M}\p{N}]+/gu) ?? []
  const name = words.join('-').toLowerCase() + ending
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  Object.assign(document.createElement('a'), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_KEPT_MS)
  return name
}

/** Asks the player for a file. If they choose none, nothing is called. */
export function pickFile(onPicked: (file: File) => void): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' })
  input.addEventListener('change', () => input.files?.[0] && onPicked(input.files[0]))
  input.click()
}
