import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { templates } from '#templates'
import { applyEdits } from 'jsonc-parser'
import { createLanguage } from '.'
import { required } from '../base/invariant'
import { Compiler } from '../pack/compiler'
import type { FileEdits, Position, Range, RangeEdit } from './queries'
import { plainText } from './skeleton'

// For tests: a small pack on the real compiler, with a cursor in one of its files.

export const CURSOR = '▮'

export type Files = Readonly<Record<string, string>>

const MANIFEST = '{ "kind": "GameManifest", "id": "game.test", "template": { "id": "tpl.logic" } }'

export const BASE: Files = {
  'game.json': MANIFEST,
  'stats.json': `[
  { "kind": "Stats", "id": "stats.main",
    "stats": [{ "id": "health", "description": "Blows left.", "min": 0, "max": 10 }],
    "vars": [{ "id": "score", "default": 0 }, { "id": "open", "default": false }] },
  { "kind": "Tuning", "id": "tune.main", "knobs": [{ "id": "pace", "value": 2, "why": "How fast." }] }
]`,
  'beasts/wolf.json': `[
  { "kind": "Archetype", "id": "arch.wolf", "tags": ["foe"], "stats": [{ "stat": "health", "base": 3 }],
    "components": [{ "component": "brain_fsm", "machine": "sm.wolf" }] },
  { "kind": "StateMachine", "id": "sm.wolf", "initial": "idle", "states": [{ "id": "idle" }, { "id": "hunt" }],
    "transitions": [{ "id": "wake", "from": "idle", "to": "hunt", "when": "self.health < tune.pace" }] },
  { "kind": "RuleSet", "id": "rules.wolf",
    "events": [{ "id": "wolf.howled", "description": "It calls.", "fields": [{ "name": "self", "type": "entity" }, { "name": "loud", "type": "bool" }] }] }
]`,
}

const compiler = new Compiler({ kits, templates, checks })

function offsetIn(text: string, { line, column }: Position): number {
  const lines = text.split(/(?<=\n)/)
  return lines.slice(0, line - 1).join('').length + column - 1
}

const spanIn = (text: string, range: Range) =>
  [offsetIn(text, range), offsetIn(text, { line: range.endLine, column: range.endColumn })] as const

export const edited = (text: string, edits: readonly RangeEdit[]): string =>
  applyEdits(
    text,
    edits.map(({ content, ...range }) => {
      const [offset, end] = spanIn(text, range)
      return { offset, length: end - offset, content }
    }),
  )

/** BASE with these files laid over it. The cursor is where CURSOR is, or else in the first of them. */
export function open(marked: Files) {
  const given = Object.entries(marked)
  const [path, withCursor] = required(
    given.find(([, text]) => text.includes(CURSOR)) ?? given[0],
    'file',
  )
  const lines = withCursor.slice(0, Math.max(0, withCursor.indexOf(CURSOR))).split('\n')
  const at = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
  const text = withCursor.replace(CURSOR, '')
  const files: Files = { ...BASE, ...marked, [path]: text }
  const compilation = compiler.compile(files)
  const language = createLanguage(compilation)
  const completions = () => language.completions(path, at)
  return {
    language,
    compilation,
    path,
    at,
    text,
    labels: () => completions().map(({ label }) => label),
    /** The file once a completion is accepted, with its placeholders as they come. */
    accept(label: string): string {
      const { snippet, range, also } = required(
        completions().find((each) => each.label === label),
        label,
      )
      return edited(text, [...(also ? [also] : []), { ...range, content: plainText(snippet) }])
    },
    slice: (range: Range & { file?: string }): string => {
      const whole = language.textOf(range.file ?? path) ?? ''
      return whole.slice(...spanIn(whole, range))
    },
    after: (changes: readonly FileEdits[]): Files => ({
      ...files,
      ...Object.fromEntries(
        changes.map((each) => [each.path, edited(files[each.path] ?? '', each.edits)]),
      ),
    }),
  }
}

export const ruleSet = (rule: string): string =>
  `{ "kind": "RuleSet", "id": "rules.main", "rules": [{ "id": "r", ${rule} }] }`

export const action = (json: string): string => ruleSet(`"on": "game.start", "do": [${json}]`)

export const steps = (json: string): string =>
  `{ "version": 1, "sequences": [{ "name": "intro", "steps": [${json}] }] }`

export const change = (json: string, target = 'arch.wolf'): string =>
  `{ "kind": "Edit", "id": "edit.it", "target": "${target}", "edits": [{ ${json} }] }`
