import type { Control, FormField } from '#engine/form/queries'
import { Plus } from 'lucide-react'
import { DropdownMenu } from 'radix-ui'
import { attempt } from '../../state/notices'
import { askText } from '../../ui/ask'
import { Button } from '../../ui/controls'
import '../../ui/menu.css'
import { useEditing } from './editing'

interface AddEntryProps {
  readonly field: FormField
  readonly control: Control & { is: 'list' | 'map' }
  readonly name: string
  readonly onAdd: () => void
}

/** Adds to a list or a map: at once, or from a menu where there is a choice to make. */
export function AddEntry({ field, control, name, onAdd }: AddEntryProps) {
  const editing = useEditing()
  const { is, menu, noun, entries } = control
  const words = `Add ${noun}`
  const button = {
    look: 'link',
    icon: Plus,
    'aria-label': `${words} to ${name}`,
    children: words,
  } as const

  function add(choice?: string): void {
    onAdd()
    if (is === 'list') editing.append(field.path, choice)
    else if (choice !== undefined) editing.addKey(field.path, choice)
  }

  const isTaken = (key: string) => is === 'map' && entries.some(({ label }) => label === key)
  const askKey = () =>
    askText({
      title: words,
      label: 'Name',
      confirm: 'Add',
      initial: '',
      accept(key) {
        if (isTaken(key)) throw new Error(`There is a "${key}" already.`)
        add(key)
      },
    })

  if (menu === undefined)
    return <Button {...button} onClick={() => (is === 'list' ? add() : attempt(askKey))} />
  const options = (editing.form.menus[menu] ?? []).filter(({ id }) => !isTaken(id))
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button {...button} disabled={options.length === 0} />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="menu form-menu" align="end" collisionPadding={8}>
          {options.map(({ id, description }) => (
            <DropdownMenu.Item
              key={id}
              className="menu-item"
              textValue={id}
              title={description}
              onSelect={() => add(id)}
            >
              <span className="mono">{id}</span>{' '}
              <span className="muted ellipsis">{description}</span>
            </DropdownMenu.Item>
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  )
}
