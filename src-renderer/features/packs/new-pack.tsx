import { useState } from 'react'
import { host } from '../../host'
import { showDialog } from '../../state/dialogs'
import { enterPack } from '../../state/pack-life'
import { Choices } from '../../ui/choices'
import { Slider } from '../../ui/controls'
import { Dialog, Field } from '../../ui/dialog'
import { PathField, pickFolder } from '../../ui/folder-picker'
import { templateCards, type Question } from './template-cards'

const FIRST_NAME = 'my-game'

export async function showNewPack(template = templateCards[0]?.id ?? ''): Promise<void> {
  const { dir, separator, folders } = await host.folders.list()
  let name = FIRST_NAME
  for (let copy = 2; folders.some((folder) => folder.name === name); copy++) {
    name = `${FIRST_NAME}-${copy}`
  }
  const first = { template, dir: dir + separator + name }
  await showDialog((close) => <NewPack first={first} separator={separator} close={close} />)
}

interface NewPackProps {
  readonly first: { readonly template: string; readonly dir: string }
  readonly separator: string
  readonly close: () => void
}

function NewPack({ first, separator, close }: NewPackProps) {
  const [template, setTemplate] = useState(first.template)
  const [dir, setDir] = useState(first.dir)
  const [answers, setAnswers] = useState<Record<string, number>>({})
  const questions = templateCards.find(({ id }) => id === template)?.questions ?? []

  async function create() {
    const pack = await host.packs.create({ dir, template, answers })
    close()
    await enterPack(pack)
  }

  async function browse() {
    const parent = await pickFolder('Choose Where the Pack Goes')
    return parent && parent + separator + (dir.split(separator).at(-1) || FIRST_NAME)
  }

  return (
    <Dialog
      title="New Pack"
      size="wide"
      onCancel={() => close()}
      confirm={{ label: 'Create', run: create }}
    >
      <PathField
        label="Folder"
        hint="A new or empty folder. The game takes its name."
        value={dir}
        onChange={setDir}
        browse={browse}
      />
      <Choices
        label="Template"
        choices={templateCards}
        value={template}
        onChange={(id) => {
          setTemplate(id)
          setAnswers({})
        }}
      />
      {questions.map((question) => (
        <Answer
          key={question.id}
          question={question}
          value={answers[question.id] ?? question.value}
          onChange={(value) => setAnswers({ ...answers, [question.id]: value })}
        />
      ))}
    </Dialog>
  )
}

function Answer(props: { question: Question; value: number; onChange: (value: number) => void }) {
  const { ask, min, max, step } = props.question
  return (
    <Field label={ask}>
      <Slider
        label={ask}
        {...{ min, max, step, value: props.value }}
        onChange={({ target }) => props.onChange(target.valueAsNumber)}
      />
      <span className="mono answer" aria-hidden>
        {props.value}
      </span>
    </Field>
  )
}
