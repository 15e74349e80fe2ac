import { useVirtualizer } from '@tanstack/react-virtual'
import {
  useEffect,
  useId,
  useRef,
  useState,
  type ComponentProps,
  type KeyboardEvent,
  type ReactNode,
} from 'react'
import './controls.css'
import { useKeptScroll } from './use-kept-scroll'

const ROW_PX = 24
const PAGE_ROWS = 10

interface ListProps<Row> {
  readonly label: string
  readonly role?: 'listbox' | 'tree'
  readonly rows: readonly Row[]
  readonly children: (row: Row) => ReactNode
  /** The row was clicked, or Enter was pressed on it. A glance is a single click. */
  readonly onOpen: (row: Row, isGlance: boolean) => void
  /** Give both of these to keep the selection yourself. */
  readonly selected?: number
  readonly onSelect?: (row: Row, index: number) => void
  /** How many rows after the selected one are kept in view. */
  readonly lookahead?: number
  /** For keys that the list does not use. */
  readonly onKeyDown?: (event: KeyboardEvent, row: Row) => void
  readonly rowProps?: (row: Row) => ComponentProps<'div'>
}

/** One-line rows, of which only those in view are drawn. It is one stop for Tab; arrows move in it. */
export function List<Row>(props: ListProps<Row>) {
  const { label, role = 'listbox', rows, children, onOpen, rowProps } = props
  const id = useId()
  const scroller = useRef<HTMLDivElement>(null)
  const [own, setOwn] = useState(-1)
  const selected = Math.min(props.selected ?? own, rows.length - 1)
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    scrollPaddingEnd: (props.lookahead ?? 0) * ROW_PX,
    overscan: 20,
  })
  useKeptScroll(virtual)

  useEffect(() => {
    if (selected >= 0) virtual.scrollToIndex(selected)
  }, [selected, virtual])

  function select(wanted: number) {
    const index = Math.max(0, Math.min(wanted, rows.length - 1))
    const row = rows[index]
    setOwn(index)
    if (row !== undefined) props.onSelect?.(row, index)
  }

  function onKeyDown(event: KeyboardEvent) {
    const moves: Record<string, number> = {
      ArrowDown: selected + 1,
      ArrowUp: selected - 1,
      PageDown: selected + PAGE_ROWS,
      PageUp: selected - PAGE_ROWS,
      Home: 0,
      End: rows.length - 1,
    }
    const move = moves[event.key]
    const row = rows[selected]
    if (event.target !== event.currentTarget) return
    if (move !== undefined) select(move)
    else if (row === undefined) return
    else if (event.key === 'Enter') onOpen(row, false)
    else return props.onKeyDown?.(event, row)
    event.preventDefault()
  }

  return (
    <div
      ref={scroller}
      className="list"
      role={role}
      aria-label={label}
      aria-activedescendant={selected >= 0 ? `${id}-${selected}` : undefined}
      tabIndex={0}
      onKeyDown={onKeyDown}
      onFocus={({ target }) => selected < 0 && target.matches(':focus-visible') && select(0)}
    >
      <div role="presentation" style={{ height: virtual.getTotalSize(), position: 'relative' }}>
        {virtual.getVirtualItems().map(({ index, start }) => {
          const row = rows[index]
          if (row === undefined) return null
          return (
            <div
              key={index}
              id={`${id}-${index}`}
              className="list-row"
              role={role === 'tree' ? 'treeitem' : 'option'}
              aria-selected={index === selected}
              style={{ top: start }}
              onContextMenu={() => select(index)}
              onClick={({ detail: clicks }) => {
                select(index)
                onOpen(row, clicks === 1)
              }}
              {...rowProps?.(row)}
            >
              {children(row)}
            </div>
          )
        })}
      </div>
    </div>
  )
}
