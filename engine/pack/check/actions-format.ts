import { utf8ToBytes } from '@noble/hashes/utils.js'
import { isList, isObject, type Json, type JsonObject } from '../../base/json'
import { grouped } from '../../base/limits'
import { listed } from '../../base/words'
import { field } from '../../kit/field'
import type { Fields } from '../../kit/field-shape'
import type { ActionStep, ConditionStep } from '../../kit/sequences'
import type { Finding } from '../finding'
import type { Path } from '../origin'
import { SPELLINGS } from '../schemas/piece'
import { described, quoted } from '../words'
import { keyFaults } from './keys'
import { valueComplaint } from './values'

/** The bounds of the actions@1 format. */
export const BOUNDS = {
  fileBytes: 65_536,
  sequences: 64,
  steps: 1_024,
  levels: 16,
  identifierBytes: 128,
  args: 16,
  textBytes: 1_024,
  waitFrames: 1_000_000_000,
} as const

export const IDENTIFIER = '^[a-zA-Z][a-zA-Z0-9_.-]*$'

const identifier = (description: string) => field.string(description, { pattern: IDENTIFIER })
const steps = (description: string) => field.list(field.json('A step.'), description)
const args = field.object({}, 'Its arguments by name, or {} for none.')
const onFailure = steps('Run if this step fails. Then the run ends.')

export const FORMAT = {
  file: {
    version: field.integer('The version of the format, which is 1.'),
    sequences: field.list(field.json('A sequence.'), 'The sequences.'),
    $schema: field.optional(field.string('Where other editors find its schema.')),
  },
  sequence: {
    name: identifier('What `run_sequence` calls it. No other in the game has it.'),
    onRepeat: field.enum(
      ['ignore', 'restart', 'parallel'],
      'What starting it does while it runs.',
      { default: 'ignore' },
    ),
    steps: steps('What it does, in order.'),
  },
  action: { action: identifier('Any action of the vocabulary.'), args, onFailure },
  condition: {
    condition: identifier('A function that gives a bool, or `expr` with the argument `is`.'),
    args,
    then: steps('Run if it holds.'),
    else: steps('Run if it does not.'),
    onFailure,
  },
  waitFrames: {
    waitFrames: field.integer('How many ticks to wait.', { min: 1, max: BOUNDS.waitFrames }),
  },
} satisfies Record<string, Fields>

/** The lists that the format, unlike our documents, does not let an author leave out. */
const REQUIRED_LISTS = ['sequences', 'steps', 'then']

const STEP_KINDS = ['action', 'condition', 'waitFrames'] as const
const ARGUMENT_NAME = new RegExp(SPELLINGS.identifier)
const bytesIn = (text: string) => utf8ToBytes(text).length

export interface FormatCheck {
  readonly findings: Finding[]
  /** The steps that are well formed in themselves. Each path starts `sequences`, position. */
  readonly calls: { readonly step: ActionStep | ConditionStep; readonly path: Path }[]
}

class Checker implements FormatCheck {
  readonly findings: Finding[] = []
  readonly calls: FormatCheck['calls'] = []
  private stepCount = 0

  file(value: Json | undefined, text: string): void {
    // Line ends are a matter of how a file was saved, and so count as one byte each.
    const size = bytesIn(text.replaceAll('\r\n', '\n'))
    if (size > BOUNDS.fileBytes)
      this.over([], `This file has ${grouped(size)} bytes`, BOUNDS.fileBytes)
    if (isObject(value) && typeof value.version === 'number' && value.version !== 1) {
      const message = `This file is in version ${value.version} of the actions format, and this Gamewright reads version 1.`
      this.findings.push({ code: 'sequence.version', path: ['version'], message })
      return
    }
    if (!this.object(value, FORMAT.file, 'A file of sequences', []) || !isList(value.sequences))
      return
    value.sequences.forEach((sequence, index) => {
      const path = ['sequences', index]
      if (index === BOUNDS.sequences)
        this.over(path, 'With this one, the file has too many sequences', BOUNDS.sequences)
      if (this.object(sequence, FORMAT.sequence, 'A sequence', path))
        this.steps(sequence.steps, [...path, 'steps'], 1)
    })
  }

  private steps(list: Json | undefined, path: Path, level: number): void {
    if (!isList(list) || list.length === 0) return
    if (level > BOUNDS.levels) this.over(path, `These steps are at level ${level}`, BOUNDS.levels)
    else list.forEach((step, index) => this.step(step, [...path, index], level))
  }

  private step(step: Json, path: Path, level: number): void {
    if (this.stepCount++ === BOUNDS.steps)
      this.over(path, 'With this one, the file has too many steps', BOUNDS.steps)
    const before = this.findings.length
    const kind = isObject(step) ? kindOf(step) : 'action'
    if (!kind) {
      const message = `A step needs one of ${listed(
        STEP_KINDS.map((each) => `"${each}"`),
        'or',
      )}.`
      this.findings.push({ code: 'field.missing', path, message })
      return
    }
    if (!this.object(step, FORMAT[kind], `A step with "${kind}"`, path) || kind === 'waitFrames')
      return
    if (isObject(step.args)) this.args(step.args, [...path, 'args'])
    // The checks above have just shown that it has this shape.
    if (this.findings.length === before)
      this.calls.push({ step: step as ActionStep | ConditionStep, path })
    for (const branch of ['then', 'else', 'onFailure']) {
      if (branch in FORMAT[kind]) this.steps(step[branch], [...path, branch], level + 1)
    }
  }

  private args(given: JsonObject, path: Path): void {
    const count = Object.keys(given).length
    if (count > BOUNDS.args) this.over(path, `This step has ${count} arguments`, BOUNDS.args)
    for (const [name, value] of Object.entries(given)) {
      const at = [...path, name]
      const actor = isObject(value) && Object.keys(value).length === 1 ? value.actor : undefined
      if (!ARGUMENT_NAME.test(name)) {
        const message = `${quoted(name)} is no name for an argument: use ASCII letters, digits and "_", and no digit first.`
        this.findings.push({ code: 'field.value', path: at, atKey: true, message })
      } else if (typeof value === 'string') this.text(value, at, BOUNDS.textBytes)
      else if (typeof actor === 'string' && actor !== '')
        this.text(actor, [...at, 'actor'], BOUNDS.textBytes)
      else if (typeof value === 'object') {
        const message = `An argument is a number, true, false, text or {"actor": "ID"}, not ${described(value)}.`
        this.findings.push({ code: 'field.type', path: at, message })
      }
    }
  }

  private object(
    value: Json | undefined,
    fields: Fields,
    what: string,
    path: Path,
  ): value is JsonObject {
    if (!isObject(value)) {
      this.findings.push({
        code: 'field.type',
        path,
        message: `${what} is an object, not ${described(value)}.`,
      })
      return false
    }
    const faults = keyFaults(value, demanding(fields), () => what)?.findings ?? []
    for (const fault of faults) this.findings.push({ ...fault, path: [...path, ...fault.path] })
    for (const [name, shape] of Object.entries(fields)) {
      const held = value[name]
      const complaint = held === undefined ? undefined : valueComplaint(shape, held, { step: name })
      if (complaint) this.findings.push({ ...complaint, path: [...path, name] })
      else if (typeof held === 'string')
        this.text(
          held,
          [...path, name],
          name === '$schema' ? BOUNDS.textBytes : BOUNDS.identifierBytes,
        )
    }
    return true
  }

  private text(text: string, path: Path, limit: number): void {
    if (bytesIn(text) > limit)
      this.over(path, `This text has ${grouped(bytesIn(text))} bytes`, limit)
  }

  private over(path: Path, what: string, limit: number): void {
    this.findings.push({
      code: 'sequence.bound',
      path,
      message: `${what}: the limit is ${grouped(limit)}.`,
    })
  }
}

/** The same fields for a check of keys, in which a required list counts as a required value. */
const demanding = (fields: Fields): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, shape]) => [
      name,
      REQUIRED_LISTS.includes(name) ? field.json(shape.description) : shape,
    ]),
  )

/** A step whose own key is misspelt is still known by its others. */
function kindOf(step: JsonObject): (typeof STEP_KINDS)[number] | undefined {
  const named = STEP_KINDS.find((kind) => kind in step)
  if (named) return named
  if ('then' in step) return 'condition'
  if ('args' in step) return 'action'
  return Object.keys(step).some((key) => /^wait/i.test(key)) ? 'waitFrames' : undefined
}

/** Checks a file against the actions@1 format and all its bounds, whatever a game declares. */
export function checkActionsFormat(value: Json | undefined, text: string): FormatCheck {
  const checker = new Checker()
  checker.file(value, text)
  return checker
}
