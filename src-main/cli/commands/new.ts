import path from 'node:path'
import { InvalidArgumentError } from 'commander'
import { defineCommand } from '../command'

interface Options {
  readonly template: string
  readonly answer?: Readonly<Record<string, number>>
}

function withAnswer(text: string, earlier: Options['answer']): Options['answer'] {
  const [, question, value] = /^([^=]+)=(-?\d+(?:\.\d+)?)$/.exec(text) ?? []
  if (question === undefined) throw new InvalidArgumentError('Give it as QUESTION=NUMBER.')
  return { ...earlier, [question]: Number(value) }
}

export default defineCommand<Options>({
  name: 'new',
  summary: 'make a pack that plays and passes its playtests',
  declare: (command) =>
    command
      .argument('<dir>', 'a folder that is new or empty')
      .option('--template <id>', 'what kind of game', 'tpl.action_survival')
      .option('--answer <question=number>', "answer one of the template's questions", withAnswer),
  async run({ args: [dir = '.'], options, terminal }) {
    const { createPack } = await import('../../services/pack/create-pack')
    const files = await createPack(path.resolve(dir), options.template, options.answer)
    terminal.say(`Made a game in ${dir}. Run "gamewright studio" in that folder to open it.`)
    return { files }
  },
})
