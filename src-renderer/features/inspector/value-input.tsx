import { isNumber } from '#engine/run/tour/forms'
import type { Scalar } from '#engine/sim/variables'
import { useState } from 'react'
import { attempt } from '../../state/notices'
import { playhead } from '../../state/playback'
import { TextInput } from '../../ui/controls'
import type { Row } from './sheet'

const HINT = 'A change is staged at the playhead, and play goes on from there.'

interface ValueInputProps {
  readonly name: string
  readonly shown: string
  readonly editable: NonNullable<Row['editable']>
}

/** A value that Enter stages. Leaving the field stages nothing, since that would fork the run. */
export function ValueInput({ name, shown, editable }: ValueInputProps) {
  const { value } = editable
  const [typed, setTyped] = useState<string>()
  const stage = (to: Scalar) => attempt(() => playhead.stage(editable.stagingOf(to)))

  if (typeof value === 'boolean') {
    return (
      <label className="checkbox mono sheet-value" title={HINT}>
        <input type="checkbox" aria-label={name} checked={value} onChange={() => stage(!value)} />
        {shown}
      </label>
    )
  }
  const isNumeric = typeof value === 'number'
  const isInvalid =
    isNumeric && typed !== undefined && !(isNumber(typed.trim()) && Number.isFinite(Number(typed)))
  return (
    <TextInput
      label={name}
      title={isInvalid ? 'Type a number, such as 2.5.' : `Press Enter to set it. ${HINT}`}
      aria-invalid={isInvalid}
      value={typed ?? shown}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key }) => {
        const isStaged = key === 'Enter' && typed !== undefined && !isInvalid
        if (isStaged) stage(isNumeric ? Number(typed) : typed)
        if (isStaged || key === 'Escape') setTyped(undefined)
      }}
    />
  )
}
