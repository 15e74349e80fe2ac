import { useState } from 'react'
import { showDialog } from '../state/dialogs'
import { Button, TextInput } from './controls'
import { Dialog, Field } from './dialog'

/** Asks the author to choose. The first choice is the one that Enter takes. */
export function askChoice<const Choice extends string>(
  title: string,
  description: string,
  [first, ...others]: readonly [Choice, ...Choice[]],
): Promise<Choice | undefined> {
  return showDialog<Choice>((close) => (
    <Dialog
      title={title}
      description={description}
      onCancel={() => close()}
      confirm={{ label: first, run: () => close(first) }}
      actions={others.map((choice) => (
        <Button key={choice} onClick={() => close(choice)}>
          {choice}
        </Button>
      ))}
    />
  ))
}

interface TextQuestion {
  readonly title: string
  readonly label: string
  readonly confirm: string
  readonly initial?: string
  /** The part of `initial` that typing replaces. Left out, it is all of it. */
  readonly selection?: readonly [start: number, end: number]
  readonly hint?: string
  /** Does the work. If it rejects, the question stays open and says why. */
  readonly accept?: (text: string) => unknown
}

export const askText = (question: TextQuestion): Promise<string | undefined> =>
  showDialog<string>((close) => <TextDialog {...question} close={close} />)

function TextDialog(props: TextQuestion & { close: (text?: string) => void }) {
  const { title, label, initial = '', selection = [0, initial.length], close } = props
  const [text, setText] = useState(initial)
  async function run() {
    await props.accept?.(text.trim())
    close(text.trim())
  }
  return (
    <Dialog title={title} onCancel={() => close()} confirm={{ label: props.confirm, run }}>
      <Field label={label} hint={props.hint}>
        <TextInput
          label={label}
          required
          autoFocus
          value={text}
          onFocus={({ target }) => text === initial && target.setSelectionRange(...selection)}
          onChange={({ target }) => setText(target.value)}
        />
      </Field>
    </Dialog>
  )
}
