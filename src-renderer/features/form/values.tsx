import type { Json } from '#engine/base/json'
import type { Control, FormField, Slide } from '#engine/form/queries'
import { typedOfValue, valueOfTyped } from '#engine/form/typed'
import { useEffect, useRef, useState, type ComponentProps } from 'react'
import { commandComing } from '../../state/commands'
import { Select, TextInput } from '../../ui/controls'
import { useEditing } from './editing'

interface ValueProps<Is extends Control['is'] = Control['is']> {
  readonly field: FormField
  readonly control: Control & { is: Is }
  /** Its accessible name, which says whose field it is. */
  readonly name: string
}

/** What the author has put in a control, until the form comes back with the text's own value. */
function useDraft<Draft>(value: Json | undefined) {
  const editing = useEditing()
  const [draft, setDraft] = useState<{ is: Draft; over: Json | undefined; sentBy?: object }>()
  const isCurrent =
    draft &&
    (draft.sentBy ? draft.sentBy === editing : JSON.stringify(draft.over) === JSON.stringify(value))
  return {
    draft: isCurrent ? draft.is : undefined,
    isSent: draft?.sentBy !== undefined,
    hold: (is: Draft) => setDraft({ is, over: value }),
    sent: (is: Draft) => setDraft({ is, over: value, sentBy: editing }),
    drop: () => setDraft(undefined),
  }
}

/** React's `onChange` fires all through a drag. The element's own fires once, on letting go. */
function ReleasedInput({
  onRelease,
  ...native
}: ComponentProps<'input'> & { onRelease: (value: string) => void }) {
  const input = useRef<HTMLInputElement>(null)
  useEffect(() => {
    const element = input.current
    const released = () => element && onRelease(element.value)
    element?.addEventListener('change', released)
    return () => element?.removeEventListener('change', released)
  }, [onRelease])
  return <input ref={input} {...native} />
}

function Sliding(props: {
  name: string
  slide: Slide
  value: number
  onMove: (to: string) => void
  onRelease: (to: string, group: string | undefined) => void
}) {
  const { name, slide, value, onMove, onRelease } = props
  // A held arrow key lets go at each step, and should still be one undo.
  const isByKeys = useRef(false)
  return (
    <ReleasedInput
      type="range"
      className="slider"
      aria-label={`${name} slider`}
      disabled={useEditing().isLocked}
      {...slide}
      value={value}
      onKeyDown={() => (isByKeys.current = true)}
      onPointerDown={() => (isByKeys.current = false)}
      onChange={({ target }) => onMove(target.value)}
      onRelease={(to) => onRelease(to, isByKeys.current ? name : undefined)}
    />
  )
}

function TypedValue({ field, control, name }: ValueProps<'typed'>) {
  const editing = useEditing()
  const { as, slide, menu, renames } = control
  const { draft, isSent, hold, sent, drop } = useDraft<string>(field.value)
  const written = typedOfValue(field.value, as)
  const typed = valueOfTyped(draft ?? written, as)
  const isBlank = 'value' in typed && typed.value === undefined && field.isRequired
  const complaint =
    draft === undefined
      ? undefined
      : 'complaint' in typed
        ? typed.complaint
        : isBlank && as !== 'text'
          ? 'This needs a value.'
          : undefined

  function commit(): void {
    if (draft === undefined || isSent || complaint || !('value' in typed)) return
    if (draft === written) return drop()
    if (renames && typeof typed.value === 'string' && field.at) {
      editing.rename(field, typed.value)
      return drop()
    }
    editing.set(field.path, isBlank ? '' : typed.value)
    sent(draft)
  }

  useEffect(() => (draft === undefined ? undefined : commandComing.on(commit)))

  const number = Number((draft ?? written) || field.usual)
  return (
    <>
      {slide && (
        <Sliding
          name={name}
          slide={slide}
          value={Number.isFinite(number) ? number : slide.min}
          onMove={hold}
          onRelease={(to, group) => {
            editing.set(field.path, Number(to), group)
            sent(to)
          }}
        />
      )}
      <TextInput
        label={name}
        data-as={slide ? 'number' : as}
        list={menu && `form-${menu}`}
        readOnly={editing.isLocked}
        value={draft ?? written}
        placeholder={typedOfValue(field.usual, as)}
        aria-invalid={
          complaint !== undefined || field.problems.some(({ severity }) => severity === 'error')
        }
        onChange={({ target }) => hold(target.value)}
        onBlur={commit}
        onKeyDown={({ key }) => {
          if (key === 'Enter') commit()
          if (key === 'Escape') drop()
        }}
      />
      {field.unit && <span className="muted form-unit">{field.unit}</span>}
      {complaint && (
        <span role="alert" className="form-complaint tone-error">
          {complaint}
        </span>
      )}
    </>
  )
}

function BoolValue({ field, name }: ValueProps) {
  const editing = useEditing()
  const { draft, sent } = useDraft<boolean>(field.value)
  return (
    <input
      type="checkbox"
      aria-label={name}
      disabled={editing.isLocked}
      checked={draft ?? (field.value ?? field.usual) === true}
      onChange={({ target }) => {
        editing.set(field.path, target.checked)
        sent(target.checked)
      }}
    />
  )
}

function ColorValue({ field, name }: ValueProps) {
  const editing = useEditing()
  const { draft, hold, sent } = useDraft<string>(field.value)
  const color = draft ?? typedOfValue(field.value ?? field.usual, 'text')
  return (
    <>
      <ReleasedInput
        type="color"
        className="form-color"
        aria-label={`${name} picker`}
        disabled={editing.isLocked}
        value={/^#[0-9a-f]{6}$/i.test(color) ? color : '#000000'}
        onChange={({ target }) => hold(target.value)}
        onRelease={(to) => {
          editing.set(field.path, to)
          sent(to)
        }}
      />
      <TypedValue field={field} control={{ is: 'typed', as: 'text' }} name={name} />
    </>
  )
}

interface ChoiceProps {
  readonly name: string
  readonly menu: string
  readonly value: string | undefined
  /** What to call leaving it out, if it may be. */
  readonly none: string | undefined
  readonly isInvalid: boolean
  readonly onChoose: (id: string | undefined) => void
}

export function Choice({ name, menu, value, none, isInvalid, onChoose }: ChoiceProps) {
  const editing = useEditing()
  const { draft = value ?? '', sent } = useDraft<string>(value)
  const options = editing.form.menus[menu] ?? []
  const isListed = draft === '' ? none !== undefined : options.some(({ id }) => id === draft)
  return (
    <Select
      label={name}
      disabled={editing.isLocked}
      aria-invalid={isInvalid}
      value={draft}
      onChange={({ target }) => {
        onChoose(target.value || undefined)
        sent(target.value)
      }}
    >
      {none !== undefined && <option value="">{none}</option>}
      {!isListed && <option value={draft}>{draft || 'Choose…'}</option>}
      {options.map(({ id, description }) => (
        <option key={id} value={id} title={description}>
          {id}
        </option>
      ))}
    </Select>
  )
}

function ChoiceValue({ field, control, name }: ValueProps<'choice'>) {
  const editing = useEditing()
  const usual =
    field.usual === undefined ? 'None' : `${typedOfValue(field.usual, 'text')} (default)`
  return (
    <Choice
      name={name}
      menu={control.menu}
      value={field.value === undefined ? undefined : typedOfValue(field.value, 'text')}
      none={field.isRequired ? undefined : usual}
      isInvalid={field.problems.some(({ severity }) => severity === 'error')}
      onChoose={(id) => editing.set(field.path, id)}
    />
  )
}

/** The control for a field that holds one value. */
export function Value({ field, name }: Omit<ValueProps, 'control'>) {
  const { control } = field
  if (control.is === 'typed') return <TypedValue field={field} control={control} name={name} />
  if (control.is === 'choice') return <ChoiceValue field={field} control={control} name={name} />
  const Simple = control.is === 'color' ? ColorValue : BoolValue
  return <Simple field={field} control={control} name={name} />
}
