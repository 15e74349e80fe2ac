import { useEffect, useId, useRef, useState } from 'react'
import { useBuild } from '../../state/build'
import { commandComing } from '../../state/commands'
import { TextInput } from '../../ui/controls'
import { valueOf } from './cell-text'
import type { Column } from './sheet'

const MOST_SUGGESTED = 300

interface CellEditorProps {
  readonly label: string
  readonly column: Column
  readonly start: string
  /** The text, unless it was given up, and the key that says where to go from it. */
  readonly onEnd: (text: string | undefined, toward?: string) => void
}

/** The field in which one cell is typed. What does not fit its column cannot be entered. */
export function CellEditor({ label, column, start, onEnd }: CellEditorProps) {
  const list = useId()
  const hasEnded = useRef(false)
  const [text, setText] = useState(start)
  const names =
    useBuild(({ good }) => good?.game.names)
      ?.in(column.type)
      .keys() ?? []
  const offered = column.type === 'bool' ? ['true', 'false'] : [...names].slice(0, MOST_SUGGESTED)
  const typed = valueOf(text, column)
  const complaint = 'complaint' in typed ? typed.complaint : undefined

  function end(kept: string | undefined, toward?: string) {
    // Ending moves the focus, and so would end it again.
    if (hasEnded.current) return
    hasEnded.current = true
    onEnd(kept, toward)
  }

  useEffect(() => commandComing.on(() => complaint ?? end(text, 'Enter')))

  return (
    <>
      <TextInput
        autoFocus
        label={label}
        list={offered.length > 0 ? list : undefined}
        value={text}
        aria-invalid={complaint !== undefined}
        onChange={({ target }) => setText(target.value)}
        onBlur={() => end(complaint ? undefined : text)}
        onKeyDown={(event) => {
          const { key, shiftKey } = event
          const [back, on] = key === 'Tab' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowUp', 'ArrowDown']
          if (key === 'Escape') end(undefined, key)
          if (key !== 'Enter' && key !== 'Tab') return
          event.preventDefault()
          if (!complaint) end(text, shiftKey ? back : on)
        }}
      />
      <datalist id={list}>
        {offered.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
      {complaint && (
        <span role="alert" className="table-complaint tone-error">
          {complaint}
        </span>
      )}
    </>
  )
}
