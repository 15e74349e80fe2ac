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
    // The virtualizer's own offset will not do: it reads it again a moment after each scroll, and
    // finds 0 if the panel has gone by then.
    let top = 0
    const remember = () => {
      if (element.clientHeight > 0) top = element.scrollTop
    }
    const observer = new ResizeObserver(() => {
      if (element.scrollTop === 0) element.scrollTop = top
    })
    element.addEventListener('scroll', remember)
    observer.observe(element)
    return () => {
      element.removeEventListener('scroll', remember)
      observer.disconnect()
    }
  }, [rows])
}
