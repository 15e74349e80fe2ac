import { isList, isObject, type Json, type JsonObject } from '#engine/base/json'
import { parseJson } from '#engine/pack/read/json'
import type { Template } from '#engine/pack/template'
import { templates } from '#templates'

export interface Question {
  readonly id: string
  readonly ask: string
  readonly value: number
  readonly min: number
  readonly max: number
  readonly step: number
}

const objectsIn = (value: Json | undefined): JsonObject[] =>
  (isList(value) ? value : [value]).filter(isObject)

const knobsOf = ({ starterFiles }: Template): JsonObject[] =>
  Object.entries(starterFiles)
    .filter(([path]) => path.endsWith('.json'))
    .flatMap(([, text]) => objectsIn(parseJson(text).value))
    .flatMap((document) => (document.kind === 'Tuning' ? objectsIn(document.knobs) : []))

/** Each question starts at its knob's value in the starter game, and keeps to its range. */
function questionsOf(template: Template): Question[] {
  const knobs = knobsOf(template)
  return template.questions.map(({ id, ask, knob: name }) => {
    const knob = knobs.find((each) => each.id === name)
    const value = Number(knob?.value ?? 0)
    const [min, max] = [Number(knob?.min ?? 0), Number(knob?.max ?? value * 4)]
    const step = [value, min, max].every(Number.isInteger) ? 1 : 0.05
    return { id, ask, value, min, max, step }
  })
}

/** The templates as New Pack offers them. */
export const templateCards = templates.map((template) => ({
  id: template.id,
  name: template.name ?? template.id,
  description: template.description,
  questions: questionsOf(template),
}))
