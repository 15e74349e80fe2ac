import { Check } from 'lucide-react'
import { Menubar } from 'radix-ui'
import { Fragment, useRef } from 'react'
import { MENUS, type Command, type MenuName } from '../../feature'
import { isEnabled, runCommand } from '../../state/commands'
import { showKeys } from '../../ui/keys'
import '../../ui/menu.css'
import { useAvailability } from './availability'
import { groupsOf } from './menus'

/** The menus of the browser host, which has no native ones. */
export function MenuBar() {
  const chosen = useRef<Command>(undefined)
  // Held weakly, since it may be the game of a pack that is about to be closed.
  const before = useRef<WeakRef<HTMLElement>>(undefined)

  function cameFrom(element: Element | null) {
    if (element instanceof HTMLElement && !element.closest('.menu, .menu-bar'))
      before.current = new WeakRef(element)
  }

  // A command runs once the menu has gone and the keyboard is back where it was.
  function onClosed(event: Event) {
    const command = chosen.current
    if (!command) return
    chosen.current = undefined
    event.preventDefault()
    before.current?.deref()?.focus()
    runCommand(command)
  }

  return (
    <Menubar.Root
      className="menu-bar"
      aria-label="Main"
      onPointerDownCapture={() => cameFrom(document.activeElement)}
      onFocusCapture={({ relatedTarget }) => cameFrom(relatedTarget)}
    >
      {MENUS.map((name) => (
        <Menubar.Menu key={name}>
          <Menubar.Trigger className="button button-quiet">{name}</Menubar.Trigger>
          <Menubar.Portal>
            <Menubar.Content className="menu" align="start" onCloseAutoFocus={onClosed}>
              <Items name={name} onChoose={(command) => (chosen.current = command)} />
            </Menubar.Content>
          </Menubar.Portal>
        </Menubar.Menu>
      ))}
    </Menubar.Root>
  )
}

function Items({ name, onChoose }: { name: MenuName; onChoose: (command: Command) => void }) {
  useAvailability()
  return groupsOf(name).map((group, index) => (
    <Fragment key={index}>
      {index > 0 && <Menubar.Separator className="menu-line" />}
      {group.map((command) => (
        <Menubar.Item
          key={command.id}
          className="menu-item"
          disabled={!isEnabled(command)}
          onSelect={() => onChoose(command)}
          {...(command.checked && { role: 'menuitemradio', 'aria-checked': command.checked() })}
        >
          {command.checked?.() && <Check aria-hidden />}
          {command.title}
          {command.keys && <kbd aria-hidden>{showKeys(command.keys)}</kbd>}
        </Menubar.Item>
      ))}
    </Fragment>
  ))
}
