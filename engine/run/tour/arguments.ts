import { isObject, own, type Json, type JsonObject } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { isRequired } from '../../kit/defaults'
import type { Vocabulary } from '../../kit/vocabulary'
import type { Command } from '../../sim/input-frame'
import { problemAt, type TourProblem, type Word } from './syntax'

/** The object that a `json` word holds, if it is one. A trailing comma is let through. */
export function readJson({ text }: Word): JsonObject | undefined {
  const strict = text.replace(/("(?:\\.|[^\\"])*")|,(?=\s*[}\]])/g, '$1')
  try {
    const value: unknown = JSON.parse(strict)
    return isObject(value) ? value : undefined
  } catch {
    return undefined
  }
}

const isScalar = (value: Json | undefined): value is string | number | boolean =>
  ['string', 'number', 'boolean'].includes(typeof value)

/** The command that `send` is given, or what is wrong with it. */
export function readCommand(
  word: Word,
  { commands }: Vocabulary,
): { command: Command } | { problem: TourProblem } {
  const refuse = (message: string, hint?: string) => ({
    problem: problemAt(word, 'tour.command', message, hint),
  })
  const { command: id, ...given } = readJson(word) ?? {}
  if (typeof id !== 'string') {
    return refuse('This is no command.', 'Write JSON such as {"command": "toggle_lamp"}.')
  }
  const declared = commands.get(id)
  if (!declared) return refuse(`There is no command "${id}".`, didYouMean(id, commands.keys()))
  const { args = {} } = declared
  const values: [string, string | number | boolean][] = []
  for (const [name, value] of Object.entries(given)) {
    if (!own(args, name))
      return refuse(`${id} takes no "${name}".`, didYouMean(name, Object.keys(args)))
    if (!isScalar(value)) return refuse(`"${name}" must be an id, a number or a bool.`)
    values.push([name, value])
  }
  const lacking = Object.entries(args).find(
    ([name, field]) => isRequired(field) && !(name in given),
  )
  if (lacking) return refuse(`${id} needs "${lacking[0]}".`)
  return { command: { ...Object.fromEntries(values), command: id } }
}
