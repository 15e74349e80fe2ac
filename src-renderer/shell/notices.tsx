import { CircleCheck, CircleX, Info, X } from 'lucide-react'
import { Toast } from 'radix-ui'
import { attempt, dismiss, useNotices } from '../state/notices'
import { Button, IconButton } from '../ui/controls'

const ICONS = { info: Info, success: CircleCheck, error: CircleX }
const SHOWN_MS = 6_000

export function Notices() {
  const { notices, emptied } = useNotices()
  return (
    // Radix stays paused if the last notice is dismissed under the pointer, so it starts afresh.
    <Toast.Provider key={emptied} label="Notice">
      {notices.map(({ id, tone, text, action }) => {
        const Icon = ICONS[tone]
        return (
          <Toast.Root
            key={id}
            className="notice"
            duration={tone === 'error' ? Infinity : SHOWN_MS * (action ? 3 : 1)}
            onOpenChange={() => dismiss(id)}
          >
            <Icon aria-hidden className={`tone-${tone}`} />
            <Toast.Description className="spacer">{text}</Toast.Description>
            {action && (
              <Toast.Action asChild altText={action.label}>
                <Button onClick={() => attempt(action.run)}>{action.label}</Button>
              </Toast.Action>
            )}
            <Toast.Close asChild>
              <IconButton icon={X} label="Dismiss" />
            </Toast.Close>
          </Toast.Root>
        )
      })}
      <Toast.Viewport className="notices" label="Notices" hotkey={['altKey', 'KeyI']} />
    </Toast.Provider>
  )
}
