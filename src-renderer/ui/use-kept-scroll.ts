import type { Virtualizer } from '@tanstack/react-virtual'
import { useEffect } from 'react'

/**
 * A panel that the dock hides or moves comes back scrolled to the top, with no event to say so.
 * Its rows would still be drawn far below, so this scrolls back to them.
 */
export function useKeptScroll(rows: Virtualizer<HTMLDivElement, Element>): void {
  useEffect(() => {
    const element = rows.options.getScrollElement()
    if (!element) return undefined
    const observer = new ResizeObserver(() => {
      if (element.scrollTop === 0) element.scrollTop = rows.scrollOffset ?? 0
    })
    observer.observe(element)
    return () => observer.disconnect()
  }, [rows])
}
