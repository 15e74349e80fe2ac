import { useId } from 'react'
import './dialog.css'

interface ChoicesProps<Id extends string> {
  readonly label: string
  readonly choices: readonly { id: Id; name: string; description: string }[]
  readonly value: Id
  readonly onChange: (id: Id) => void
}

/** A few cards side by side, of which one is chosen. */
export function Choices<Id extends string>({ label, choices, value, onChange }: ChoicesProps<Id>) {
  const group = useId()
  return (
    <fieldset className="choices">
      <legend>{label}</legend>
      {choices.map(({ id, name, description }) => (
        <label key={id} className="choice">
          <input type="radio" name={group} checked={id === value} onChange={() => onChange(id)} />
          <strong>{name}</strong>
          <small>{description}</small>
        </label>
      ))}
    </fieldset>
  )
}
