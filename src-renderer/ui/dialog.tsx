import { Dialog as Radix } from 'radix-ui'
import { useState, type FormEvent, type ReactNode } from 'react'
import { messageOf } from '#engine/base/failure'
import { Button } from './controls'
import './dialog.css'

interface DialogProps {
  readonly title: string
  readonly description?: ReactNode
  readonly onCancel: () => void
  /** The button that Enter presses. If `run` rejects, the dialog stays and says why. */
  readonly confirm?: { readonly label: string; readonly run: () => unknown }
  /** More buttons, before Cancel. */
  readonly actions?: ReactNode
  readonly size?: 'narrow' | 'wide' | 'full'
  readonly children?: ReactNode
}

export function Dialog(props: DialogProps) {
  const { title, description, onCancel, confirm, actions, size = 'narrow', children } = props
  const [failure, setFailure] = useState<string>()
  const [busy, setBusy] = useState(false)

  async function submit(event: FormEvent) {
    event.preventDefault()
    setBusy(true)
    try {
      await confirm?.run()
    } catch (error) {
      setFailure(messageOf(error))
    }
    setBusy(false)
  }

  return (
    <Radix.Root open onOpenChange={onCancel}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-overlay" />
        <Radix.Content
          className={`dialog dialog-${size}`}
          {...(description ? {} : { 'aria-describedby': undefined })}
        >
          <form onSubmit={(event) => void submit(event)} onChange={() => setFailure(undefined)}>
            <Radix.Title>{title}</Radix.Title>
            {description && <Radix.Description className="muted">{description}</Radix.Description>}
            {children}
            {failure && (
              <p className="tone-error" role="alert">
                {failure}
              </p>
            )}
            <footer>
              {confirm && (
                <Button type="submit" look="primary" disabled={busy}>
                  {confirm.label}
                </Button>
              )}
              {actions}
              <Button onClick={onCancel}>{confirm ? 'Cancel' : 'Close'}</Button>
            </footer>
          </form>
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  )
}

/** A control under its visible label. */
export function Field(props: { label: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div className="field">
      <span aria-hidden>{props.label}</span>
      <div className="field-control">{props.children}</div>
      {props.hint && <small className="muted">{props.hint}</small>}
    </div>
  )
}
