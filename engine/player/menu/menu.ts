import { Failure } from '../../base/failure'
import type { Rebindable } from '../controls'

export interface Row {
  readonly key: string
  readonly label: string
  readonly detail?: string | undefined
  /** Words at its right, or the names of controls, each on a cap. */
  readonly value?: string | readonly string[]
  /** Why it cannot be chosen now. */
  readonly reason?: string | undefined
  readonly choose?: () => unknown
  /** Left and right, for a row that is a dial. */
  readonly turn?: (by: -1 | 1) => void
}

export interface PageView {
  readonly heading: string
  readonly words?: readonly string[]
  readonly smallPrint?: readonly string[]
  readonly rows: readonly Row[]
}

/** The key by which the pointer turns a dial one way. */
export const turnKey = ({ key }: Row, by: -1 | 1): string => `${key}/${by}`

const WAYS = [-1, 1] as const

/** It is worked out anew for each frame, so it never shows what is no longer so. */
export type Page = () => PageView

/** The player's own menu: pages one over another, with the focus in each. It touches no DOM. */
export class Menu {
  notice: string | undefined
  /** While this is set, the next key or pad button is for it. */
  capture: { row: string; take(device: Rebindable, control: string): void } | undefined
  private pages: { page: Page; focus?: string }[] = []

  /** `onChange` is called when there is something new to draw. */
  constructor(private readonly onChange: () => void) {}

  get isOpen(): boolean {
    return this.pages.length > 0
  }

  get depth(): number {
    return this.pages.length
  }

  view(): (PageView & { readonly focused: Row | undefined }) | undefined {
    const top = this.pages.at(-1)
    if (!top) return undefined
    const view = top.page()
    const { rows } = view
    const held = rows.find(({ key }) => key === top.focus)
    return { ...view, focused: held ?? rows.find(({ reason }) => reason === undefined) ?? rows[0] }
  }

  open(page: Page): void {
    this.pages.push({ page })
    this.say(undefined)
  }

  back(): void {
    if (!this.capture) this.pages.pop()
    this.say(undefined)
  }

  close(): void {
    this.pages = []
    this.say(undefined)
  }

  /** Puts words at the foot of the page, and stops waiting for a control. */
  say(notice: string | undefined): void {
    this.notice = notice
    this.capture = undefined
    this.onChange()
  }

  /** Takes one of the actions that work every screen. */
  press(action: string): void {
    const { rows = [], focused } = this.view() ?? {}
    const by = action === 'move_up' || action === 'move_left' ? -1 : 1
    if (action === 'back') this.back()
    else if (!focused) return
    else if (action === 'confirm') this.choose(focused.key)
    else if (action === 'move_left' || action === 'move_right') focused.turn?.(by)
    else this.hover(rows.at((rows.indexOf(focused) + by) % rows.length)?.key)
    this.onChange()
  }

  hover(key: string | undefined): void {
    const [top, row] = [this.pages.at(-1), this.rowAt(key)]
    if (!top || !row || this.capture || row.key === this.view()?.focused?.key) return
    top.focus = row.key
    this.say(undefined)
  }

  choose(key: string): void {
    const row = this.rowAt(key)
    this.say(undefined)
    this.hover(key)
    if (!row || row.reason !== undefined) return
    const by = WAYS.find((way) => key === turnKey(row, way))
    if (by) row.turn?.(by)
    else if (row.choose) void this.attempt(row.choose)
  }

  /** Whatever goes wrong is said at the foot of the page, and play goes on. */
  async attempt(work: () => unknown): Promise<void> {
    try {
      await work()
    } catch (error) {
      const hint = error instanceof Failure ? error.hint : undefined
      this.say([error instanceof Error ? error.message : 'That failed.', hint].join(' ').trim())
    }
    this.onChange()
  }

  private rowAt(key: string | undefined): Row | undefined {
    const isTurned = (row: Row) => row.turn && WAYS.some((way) => key === turnKey(row, way))
    return this.view()?.rows.find((row) => row.key === key || isTurned(row))
  }
}
