import type { Session } from '../../session/session'
import type { Controls } from '../controls'
import type { Keeping } from '../saves/keeping'
import type { Settings } from '../settings'
import type { Menu } from './menu'

/** What the menu's pages look at and act on. */
export interface Context {
  readonly menu: Menu
  readonly keeping: Keeping
  readonly session: Session
  readonly hasStopped: boolean
  readonly controls: Controls
  /** What is printed on the player's keys. */
  readonly layout: ReadonlyMap<string, string> | undefined
  readonly onPad: boolean
  readonly settings: Settings
  change(settings: Partial<Settings>): void
}
