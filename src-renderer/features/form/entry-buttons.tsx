import type { FormField } from '#engine/form/queries'
import { ArrowDown, ArrowUp, X } from 'lucide-react'
import type { MouseEvent } from 'react'
import { IconButton } from '../../ui/controls'
import { useEditing } from './editing'

interface EntryButtonsProps {
  readonly entries: readonly FormField[]
  readonly index: number
  readonly name: string
  readonly isOrdered: boolean
  readonly onSwap: (upper: number) => void
  readonly onRemove: () => void
}

/** The keyboard stays with the entry that it moved, and goes to the list's Add after a removal. */
function passFocus({ currentTarget }: MouseEvent<HTMLElement>, index: number | undefined): void {
  const list = currentTarget.closest('.form-entries')
  const row = index === undefined ? list?.previousElementSibling : list?.children[index]
  const twin = index === undefined ? '.button' : `[data-way="${currentTarget.dataset.way}"]:enabled`
  const line = row?.matches('.form-line') ? row : row?.querySelector('.form-line')
  ;(line?.querySelector<HTMLElement>(twin) ?? line?.querySelector('button'))?.focus()
}

export function EntryButtons({
  entries,
  index,
  name,
  isOrdered,
  onSwap,
  onRemove,
}: EntryButtonsProps) {
  const editing = useEditing()
  if (editing.isLocked) return null

  const move = (to: number) => (event: MouseEvent<HTMLElement>) => {
    const upper = Math.min(index, to)
    const entry = entries[upper]
    if (!entry || !editing.swapWithNext(entry.path)) return
    onSwap(upper)
    passFocus(event, to)
  }

  function remove(event: MouseEvent<HTMLElement>): void {
    const entry = entries[index]
    if (!entry || !editing.remove(entry.path)) return
    onRemove()
    passFocus(event, undefined)
  }

  return (
    <span className="form-buttons">
      {isOrdered && entries.length > 1 && (
        <>
          <IconButton
            icon={ArrowUp}
            label={`Move ${name} up`}
            data-way="up"
            disabled={index === 0}
            onClick={move(index - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move ${name} down`}
            data-way="down"
            disabled={index === entries.length - 1}
            onClick={move(index + 1)}
          />
        </>
      )}
      <IconButton icon={X} label={`Remove ${name}`} onClick={remove} />
    </span>
  )
}
