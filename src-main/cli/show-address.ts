import open from 'open'
import { hasDisplay } from '../desktop/runtime'
import type { Terminal } from './terminal'

/** Prints an address, and for a person at a screen opens it too. */
export function showAddress(address: string, terminal: Terminal): void {
  terminal.print(address)
  if (!terminal.stdout.isTTY) return
  terminal.say('Press Ctrl+C to stop.')
  // With no browser to open it, the printed address will do.
  if (hasDisplay()) open(address).catch(() => {})
}
