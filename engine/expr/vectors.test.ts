import { describe, expect, test } from 'vitest'
import { checkExpr, compileExpr, linkProgram } from '.'
import vectors from './fixtures/vectors.json'
import { environment, world } from './fixtures/world'
import { Operand } from './operand'
import { NOBODY } from './value'

describe.each(vectors)('$src', ({ src, code, value, warns, fails }) => {
  test('checks, and compiles to its bytecode', () => {
    const { problems, type } = checkExpr(src, environment)
    expect(problems).toEqual([])
    const { program } = compileExpr(src)
    expect(program.code).toEqual(code)
    expect([type, 'any']).toContain(program.type)
  })

  test('has its value when the bytecode is linked', () => {
    const { bindings, scope, warnings } = world()
    const read = linkProgram({ code }, bindings)
    expect(warnings).toEqual([])
    if (fails) expect(() => read(scope)).toThrow(expect.objectContaining({ code: fails }))
    else expect(read(scope)).toEqual(value)
    expect(warnings).toEqual(warns ? [warns] : [])
  })
})

const link = (src, bindings) => linkProgram(compileExpr(src).program, bindings)

test.each(['self.health', 'self.health < 3', '1 + self.health', 'self.health * self.x'])(
  '%s fails when self is missing',
  (src) => {
    const { bindings, scope } = world()
    scope.self = NOBODY
    expect(() => link(src, bindings)(scope)).toThrow('no entity here to read "health"')
  },
)

test('a linked Expr follows its cell, and a column that has grown into a new array', () => {
  const { bindings, scope } = world()
  const cell = { value: 1 }
  const column = { data: Float64Array.of(0, 10) }
  const read = link('var.seven + self.health', {
    ...bindings,
    global: () => ({ at: 'cell', cell }),
    entityMember: () => ({ at: 'column', column }),
  })
  expect(read(scope)).toBe(11)
  cell.value = 2
  column.data = Float64Array.of(0, 0, 20)
  scope.self = 2
  expect(read(scope)).toBe(22)
})

test('operands are read from left to right, and only on the path taken', () => {
  const { bindings, scope } = world()
  let draws = 0
  const drawing = { ...bindings, call: () => Operand.opaque(() => ++draws) }
  expect(link('random() - random() * 10', drawing)(scope)).toBe(1 - 20)
  expect(link('var.on or random() > 0', drawing)(scope)).toBe(true)
  expect(link('random() > 0 and false', drawing)(scope)).toBe(false)
  expect(draws).toBe(3)
})
