import { applyEdits } from 'jsonc-parser'
import { describe, expect, test } from 'vitest'
import { templates } from '#templates'
import { createLanguage } from '../language'
import { action, change, open, ruleSet, steps } from '../language/rig'
import { newCompiler } from '../pack/tests/rig'
import { JsonText } from './json-edits'
import { typedOfValue, valueOfTyped } from './typed'

const partsOf = ({ control }) => control.fields ?? control.entries ?? []
const allIn = (field) => [field, ...partsOf(field).flatMap(allIn)]

function formOf(text, file = 'a.json') {
  const { language, at } = open({ [file]: text })
  const form = language.form(file, at)
  const field = (path) => allIn(form.root).find((each) => each.path.join('/') === path)
  const menu = (path) => form.menus[field(path).control.menu].map(({ id }) => id)
  return { form, field, menu, fresh: (path, choice) => language.freshValue(file, path, choice) }
}

describe('a form', () => {
  test('shows the entry at the cursor, however long its list is', () => {
    const vars = Array.from(
      { length: 300 },
      (_, at) => `{${at === 250 ? '▮' : ''}"id": "v${at}", "default": 0}`,
    )
    const { control } = formOf(
      `{"kind": "Stats", "id": "stats.a", "vars": [${vars.join()}]}`,
    ).field('vars')
    expect([control.entries.at(-1).label, control.unshown]).toEqual(['v250', 99])
  })

  test('has every field of the document at the cursor, written or not', () => {
    const { form, field } = formOf(
      '[{"kind": "Archetype", "id": "arch.a"}, {"kind": "Item", ▮"id": "item.a", "bulk": 2}]',
    )
    expect(form.documents.map(({ label }) => label)).toEqual(['arch.a', 'item.a'])
    expect(
      partsOf(form.root)
        .map(({ label }) => label)
        .slice(0, 4),
    ).toEqual(['Id', 'Name', 'Description', 'Bulk'])
    expect(field('1/bulk')).toMatchObject({
      value: 2,
      usual: 1,
      isRequired: false,
      control: { as: 'number' },
    })
    expect(field('1/tool')).toMatchObject({ at: undefined, control: { is: 'group', fields: [] } })
  })

  test('offers names of the right kind, and the Exprs that fit the place', () => {
    const { field, menu } = formOf(
      ruleSet('"on": "wolf.howled", "do": [{"action": "set_stat", "stat": "health", "value": 1}]'),
    )
    expect(menu('rules/0/do/0/stat')).toEqual(['health'])
    expect(menu('rules/0/do/0/value')).toEqual(
      expect.arrayContaining(['tune.pace', 'var.score', 'self.health']),
    )
    expect(menu('rules/0/where')).toEqual(expect.arrayContaining(['var.open', 'event.loud']))
    expect(menu('rules/0/where')).not.toContain('var.score')
    expect(menu('rules/0/do')).toContain('spawn')
    expect(field('rules/0/cooldownSec')).toMatchObject({ label: 'Cooldown', unit: 's' })
  })

  test.each([
    ['"value": 4, "min": 0, "max": 20', { min: 0, max: 20, step: 1 }],
    ['"value": 4.5, "min": 0, "max": 20', { min: 0, max: 20, step: 0.1 }],
    ['"value": 1, "min": 0, "max": 2', { min: 0, max: 2, step: 0.01 }],
    ['"value": 1, "min": 0', undefined],
  ])('slides a knob with %s over its own range', (knob, slide) => {
    const { field } = formOf(`{"kind": "Tuning", "id": "tune.a", "knobs": [{"id": "k", ${knob}}]}`)
    expect(field('knobs/0/value').control.slide).toEqual(slide)
  })

  test('shows each problem at its field, and lets a wrong key or shape be mended', () => {
    const { field } = formOf(
      '{"kind": "Archetype", "id": "arch.a", "tags": "foe", "size": 1, "stats": [{"stat": "helth", "base": 1}]}',
    )
    expect(field('stats/0/stat').problems).toEqual([
      { severity: 'error', text: expect.stringContaining('"health"') },
    ])
    expect(field('stats/0').problems).toEqual([])
    expect(field('tags').control).toEqual({ is: 'typed', as: 'json' })
    expect(field('size')).toMatchObject({ isRequired: false, problems: [{ severity: 'error' }] })
  })

  test("knows what an Edit's value is, and a sequence's steps", () => {
    expect(
      formOf(
        change('"op": "set", "path": "components/brain_fsm/machine", "value": "sm.wolf"'),
      ).menu('edits/0/value'),
    ).toEqual(['sm.wolf'])
    const { field, fresh } = formOf(steps('{"waitFrames": 5}'), 'actions.json')
    expect(partsOf(field('sequences/0/steps/0'))).toMatchObject([{ value: 5 }])
    expect(fresh(['sequences', 0, 'steps'], 'add_var')).toEqual({
      action: 'add_var',
      args: { var: 'score', value: 1 },
    })
  })

  test('waits for a syntax error to be mended', () => {
    expect(formOf('{"kind": "Item"\n"id": "item.a"}').form).toEqual({
      refusal: expect.stringContaining('line 2'),
    })
  })
})

describe('a new entry', () => {
  test('has a name that is free, and the least that it needs', () => {
    const { fresh } = formOf(
      '{"kind": "RuleSet", "id": "rules.a", "rules": [{"id": "rule_1", "on": "game.tick"}]}',
    )
    expect(fresh(['rules'])).toEqual({ id: 'rule_2', on: 'game.start' })
  })

  test('names a target only where there is no self', () => {
    const path = ['rules', 0, 'do']
    expect(formOf(action('')).fresh(path, 'despawn')).toEqual({
      action: 'despawn',
      target: 'player',
    })
    expect(formOf(ruleSet('"on": "entity.spawned"')).fresh(path, 'despawn')).toEqual({
      action: 'despawn',
    })
  })

  test('of any action or component makes no error in a game that has things to name', () => {
    const { starterFiles } = templates.find(({ id }) => id === 'tpl.action_survival')
    const text = `[${action('')}, {"kind": "Archetype", "id": "arch.zz"}]`
    const files = { ...starterFiles, 'actions.json': steps(''), 'new.json': text }
    const compiler = newCompiler()
    const compilation = compiler.compile(files)
    const language = createLanguage(compilation)
    const { actions, components } = compilation.names.vocabulary
    const additions = [
      ...[...actions.keys()].map((id) => [[0, 'rules', 0, 'do'], id]),
      ...[...components.keys()].map((id) => [[1, 'components'], id]),
    ]
    const whole = additions.reduce(
      (before, [list, id]) =>
        applyEdits(
          before,
          new JsonText(before).append(list, language.freshValue('new.json', list, id)),
        ),
      text,
    )
    const { diagnostics } = compiler.compile({ ...files, 'new.json': whole })
    // A space that the game leaves empty has no name to offer.
    const left = diagnostics.filter(({ message }) => !message.endsWith(' "".'))
    // `wait_until` is whole, and belongs in a sequence and not in a rule.
    expect(left.map(({ code }) => code)).toEqual(['sequence.cannot_wait'])
  })
})

describe('typing', () => {
  test.each([
    [' 2.50 ', 'expr', 2.5],
    ['.5', 'number', 0.5],
    ['true', 'expr', true],
    ['tune.pace * 2', 'expr', 'tune.pace * 2'],
    ['007', 'text', '007'],
    ['"5"', 'scalar', '5'],
    ['five', 'scalar', 'five'],
    ['[1, 2,]', 'json', [1, 2]],
    ['', 'number', undefined],
  ])('%j in a field of %s', (text, as, value) => {
    expect(valueOfTyped(text, as)).toEqual({ value })
    expect(valueOfTyped(typedOfValue(value, as), as)).toEqual({ value })
  })

  test.each([
    ['2,5', 'expr'],
    ['1e999', 'number'],
    ['fast', 'number'],
    ['{', 'json'],
  ])('%j is no %s', (text, as) => {
    expect(valueOfTyped(text, as)).toHaveProperty('complaint')
  })
})
