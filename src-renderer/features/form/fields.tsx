import type { Control, FormField } from '#engine/form/queries'
import { ChevronDown, ChevronRight, Plus, Undo2, X } from 'lucide-react'
import { useState, type ReactNode } from 'react'
import { Button, IconButton } from '../../ui/controls'
import { counted } from '../../ui/plural'
import { AddEntry } from './add-entry'
import { useEditing } from './editing'
import { EntryButtons } from './entry-buttons'
import { Choice, Value } from './values'

interface FieldProps<Is extends Control['is'] = Control['is']> {
  readonly field: FormField
  readonly control: Control & { is: Is }
  /** Its accessible name: its label, after those of the entries that it lies in. */
  readonly name: string
  /** Drawn at the end of its line, in place of the button that leaves it out. */
  readonly buttons?: ReactNode
}

const partsOf = ({ control }: FormField) =>
  'fields' in control ? control.fields : 'entries' in control ? control.entries : []

const hasProblem = (field: FormField): boolean =>
  field.problems.length > 0 || partsOf(field).some(hasProblem)

export const Problems = ({ of }: { of: FormField }) =>
  of.problems.map(({ severity, text }) => (
    <p key={text} className={`form-problem tone-${severity}`}>
      {text}
    </p>
  ))

function Label({ field }: { field: FormField }) {
  const editing = useEditing()
  return (
    <span
      className={`form-label ellipsis ${field.at ? '' : 'muted'}`}
      title={field.description}
      onClick={() => editing.show(field.at)}
    >
      {field.label}
    </span>
  )
}

function LeaveOut({ field, name }: Pick<FieldProps, 'field' | 'name'>) {
  const editing = useEditing()
  if (!field.at || field.isRequired || editing.isLocked) return <span className="form-buttons" />
  const hasDefault = field.usual !== undefined
  return (
    <span className="form-buttons">
      <IconButton
        icon={hasDefault ? Undo2 : X}
        label={`${hasDefault ? 'Reset' : 'Remove'} ${name}`}
        onClick={() => editing.set(field.path, undefined)}
      />
    </span>
  )
}

export const Fields = ({ fields, owner }: { fields: readonly FormField[]; owner?: string }) =>
  fields.map((field) => (
    <Field
      key={field.path.at(-1)}
      field={field}
      name={owner ? `${owner} ${field.label}` : field.label}
    />
  ))

function Field({ field, name, buttons }: Omit<FieldProps, 'control'>) {
  const { control } = field
  if (control.is === 'group')
    return <Group field={field} control={control} name={name} buttons={buttons} />
  if ('entries' in control)
    return <Entries field={field} control={control} name={name} buttons={buttons} />
  return (
    <div>
      <div className="form-line">
        <Label field={field} />
        <span className="form-value">
          <Value field={field} name={name} />
        </span>
        {buttons ?? <LeaveOut field={field} name={name} />}
      </div>
      <Problems of={field} />
    </div>
  )
}

function Group({ field, control: { fields, menu, chosen }, name, buttons }: FieldProps<'group'>) {
  const editing = useEditing()
  return (
    <div role="group" aria-label={name}>
      <div className="form-line">
        <Label field={field} />
        <span className="form-value">
          {menu !== undefined ? (
            <Choice
              name={name}
              menu={menu}
              value={chosen}
              none={field.isRequired ? undefined : 'None'}
              isInvalid={field.problems.length > 0}
              onChoose={(id) =>
                id === undefined ? editing.set(field.path, undefined) : editing.make(field.path, id)
              }
            />
          ) : (
            !field.at &&
            fields.length === 0 &&
            !editing.isLocked && (
              <Button
                look="link"
                icon={Plus}
                aria-label={`Add ${name}`}
                onClick={() => editing.make(field.path)}
              >
                Add
              </Button>
            )
          )}
        </span>
        {buttons ?? <LeaveOut field={field} name={name} />}
      </div>
      <Problems of={field} />
      <div className="form-inside">
        <Fields fields={fields} owner={name} />
      </div>
    </div>
  )
}

function Entries({ field, control, name, buttons }: FieldProps<'list' | 'map'>) {
  const editing = useEditing()
  const { entries, unshown, is } = control
  // What the author has opened or closed, by position. It moves as the entries do.
  const [opened, setOpened] = useState<readonly (boolean | undefined)[]>([])
  const flags = Array.from({ length: entries.length + 1 }, (_, index) => opened[index])
  return (
    <div role="group" aria-label={name}>
      <div className="form-line">
        <Label field={field} />
        <span className="form-value">
          {!editing.isLocked && (
            <AddEntry
              field={field}
              control={control}
              name={name}
              onAdd={() => setOpened(flags.with(-1, true))}
            />
          )}
        </span>
        {buttons ?? <span className="form-buttons" />}
      </div>
      <div className="form-entries form-inside">
        {entries.map((entry, index) => {
          const isTopmost = typeof field.path.at(-2) !== 'string' && field.path.length <= 2
          const inner =
            entry.control.is === 'group' && isTopmost ? entry.label : `${name} ${entry.label}`
          const entryButtons = (
            <EntryButtons
              entries={entries}
              index={index}
              name={inner}
              isOrdered={is === 'list'}
              onSwap={(upper) =>
                setOpened(flags.toSpliced(upper, 2, flags[upper + 1], flags[upper]))
              }
              onRemove={() => setOpened(flags.toSpliced(index, 1))}
            />
          )
          if (entry.control.is !== 'group')
            return <Field key={index} field={entry} name={inner} buttons={entryButtons} />
          const isOpen = flags[index] ?? (entries.length === 1 || hasProblem(entry))
          return (
            <Folded
              key={index}
              field={entry}
              control={entry.control}
              name={inner}
              buttons={entryButtons}
              isOpen={isOpen}
              onToggle={() => setOpened(flags.with(index, !isOpen))}
            />
          )
        })}
      </div>
      {unshown > 0 && (
        <p className="form-problem muted">The text has {counted(unshown, 'other')}.</p>
      )}
      <Problems of={field} />
    </div>
  )
}

/** The number or colour that an entry is for, as a knob's value is: it must be given, next to its name. */
function headlineOf([, second]: readonly FormField[]): FormField | undefined {
  const isShort = typeof second?.value === 'number' || second?.control.is === 'color'
  return isShort && second.isRequired ? second : undefined
}

/** An object in a list. Closed, it shows its headline or a summary. */
function Folded(props: FieldProps<'group'> & { isOpen: boolean; onToggle: () => void }) {
  const { field, control, name, buttons, isOpen, onToggle } = props
  const Chevron = isOpen ? ChevronDown : ChevronRight
  const headline = isOpen ? undefined : headlineOf(control.fields)
  return (
    <div role="group" aria-label={name}>
      <div className="form-line">
        <button
          type="button"
          className={`form-fold ${headline ? 'form-headed' : 'spacer'}`}
          aria-label={name}
          aria-expanded={isOpen}
          title={field.description}
          onClick={onToggle}
        >
          <Chevron aria-hidden />
          <span
            className={`mono ${headline ? 'ellipsis' : ''} ${hasProblem(field) ? 'tone-warning' : ''}`}
          >
            {field.label}
          </span>
          {!isOpen && !headline && <span className="muted ellipsis">{field.summary}</span>}
        </button>
        {headline && (
          <span className="form-value">
            <Value field={headline} name={`${name} ${headline.label}`} />
          </span>
        )}
        {buttons}
      </div>
      {isOpen && (
        <div className="form-inside">
          <Problems of={field} />
          <Fields fields={control.fields} owner={name} />
        </div>
      )}
    </div>
  )
}
