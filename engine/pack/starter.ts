import { applyEdits, modify } from 'jsonc-parser'
import { Failure } from '../base/failure'
import { required } from '../base/invariant'
import { isObject, type Json } from '../base/json'
import { didYouMean } from '../base/nearest'
import type { Site } from '../base/diagnostic'
import type { Compilation } from './compilation'
import type { Compiler } from './compiler'
import { originOf } from './source-map'
import type { Template } from './template'

/** A number for some of a template's questions, by their ids. */
export type Answers = Readonly<Record<string, number>>

function knobOf(template: Template, id: string, answer: number, { names }: Compilation): Site {
  const question = template.questions.find((each) => each.id === id)
  if (!question) {
    const hint = didYouMean(
      id,
      template.questions.map((each) => each.id),
    )
    throw new Failure('template.answer', `${template.id} has no question "${id}".`, hint)
  }
  const { site = '', holder } = required(
    names.in('knob').get(question.knob),
    `knob ${question.knob}`,
  )
  const { min = -Number.MAX_VALUE, max = Number.MAX_VALUE } = isObject(holder) ? holder : {}
  if (answer >= Number(min) && answer <= Number(max)) return site.replace(/id$/, 'value')
  const range = `from ${Number(min)} to ${Number(max)}`
  throw new Failure(
    'template.answer',
    `The answer to "${question.ask}" must be ${range}, not ${answer}.`,
  )
}

/** A template's starter game as a new pack's files, with its own id and name and its knobs set. */
export function starterFiles(
  template: Template,
  { id, name, answers }: { id: string; name: string; answers: Answers },
  compiler: Compiler,
): Record<string, string> {
  const files = { ...template.starterFiles }
  const starter = compiler.compile(files)
  const set = (site: Site, value: Json) => {
    const { file, path } = required(originOf(starter.sourceMap, site), site)
    const text = required(files[file], `starter file ${file}`)
    files[file] = applyEdits(text, modify(text, [...path], value, {}))
  }
  const [game] = starter.names.in('GameManifest').keys()
  set(`${game}#id`, id)
  set(`${game}#name`, name)
  for (const [question, answer] of Object.entries(answers))
    set(knobOf(template, question, answer, starter), answer)
  return files
}
