import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkExpr, checkText, compileExpr, linkProgram, quote } from '.'
import vectors from './fixtures/vectors.json'
import { environment, spaces, world } from './fixtures/world'

const seeded = { seed: 20_260_101, numRuns: 1_500 }

function valueOf(src) {
  const { bindings, scope } = world()
  return linkProgram(compileExpr(src).program, bindings)(scope)
}

// Source is built together with its value, and has only the parentheses that Python would need.

const term = (src, value, level = 8) => ({ src, value, level })
const at = (level, { src, level: own }) => (own < level ? `(${src})` : src)
const tidy = (x) => (Number.isFinite(x) ? x + 0 : 0)
const pythonMod = (a, b) => (Math.sign(a % b) === -Math.sign(b) ? (a % b) + b : a % b)

const ARITHMETIC = [
  ['+', 5, (a, b) => tidy(a + b)],
  ['-', 5, (a, b) => tidy(a - b)],
  ['*', 6, (a, b) => tidy(a * b)],
  ['/', 6, (a, b) => tidy(a / b)],
  ['%', 6, (a, b) => tidy(pythonMod(a, b))],
]
const COMPARISONS = [
  ['<', 4, (a, b) => a < b],
  ['<=', 4, (a, b) => a <= b],
  ['>', 4, (a, b) => a > b],
  ['>=', 4, (a, b) => a >= b],
  ['==', 4, (a, b) => a === b],
  ['!=', 4, (a, b) => a !== b],
]
const LOGIC = [
  ['or', 1, (a, b) => a || b],
  ['and', 2, (a, b) => a && b],
]

const binary = (operators, operand) =>
  fc
    .tuple(fc.constantFrom(...operators), operand, operand)
    .map(([[sign, level, apply], a, b]) =>
      term(`${at(level, a)} ${sign} ${at(level + 1, b)}`, apply(a.value, b.value), level),
    )

const choice = (condition, arm) =>
  fc
    .tuple(arm, condition, arm)
    .map(([a, c, b]) =>
      term(`${at(1, a)} if ${at(1, c)} else ${b.src}`, c.value ? a.value : b.value, 0),
    )

const depth = { maxDepth: 4, depthSize: 'large', depthIdentifier: 'expr' }
const { number, bool } = fc.letrec((tie) => ({
  number: fc.oneof(
    depth,
    // One of each kind of operand that the linker tells apart.
    fc.constantFrom(
      ...[0, 0.1, 3, 7, 2_147_483_648, 1e300].map((x) => term(String(x), x)),
      term('tune.tired', 30),
      term('var.seven', 7),
      term('var.zero', 0),
      term('self.health', 4),
      term('self.y', 0),
      term('player.health', 10),
      term('event.at.z', 7),
      term('random()', 0.25),
    ),
    { arbitrary: binary(ARITHMETIC, tie('number')), weight: 4 },
    tie('number').map((a) => term(`-${at(7, a)}`, tidy(-a.value), 7)),
    choice(tie('bool'), tie('number')),
  ),
  bool: fc.oneof(
    depth,
    fc.constantFrom(term('true', true), term('false', false), term('var.on', true)),
    { arbitrary: binary(COMPARISONS, tie('number')), weight: 2 },
    binary(LOGIC, tie('bool')),
    tie('bool').map((a) => term(`not ${at(3, a)}`, !a.value, 3)),
    choice(tie('bool'), tie('bool')),
  ),
}))

test('a well-typed Expr checks, and has the value that Python gives it', () => {
  const property = fc.property(fc.oneof(number, bool), ({ src, value }) => {
    const type = typeof value === 'number' ? 'number' : 'bool'
    expect(checkExpr(src, environment, type).problems).toEqual([])
    expect(valueOf(src)).toBe(value)
  })
  fc.assert(property, seeded)
})

test('any text comes back from its quoted form', () => {
  const text = fc.string({ unit: fc.constantFrom("'", '\\', '"', 'n', '\n', '}', '🔥') })
  fc.assert(
    fc.property(text, (value) => valueOf(quote(value)) === value),
    { ...seeded, numRuns: 200 },
  )
})

const scrap = fc.oneof(
  fc.constantFrom(...`( ) , . ' " \\ { } - * < == if else not self var 1 e`.split(' '), ' ', ''),
  fc.string({ unit: 'binary', maxLength: 3 }),
)
const mutated = fc
  .tuple(
    fc.constantFrom(...vectors.map(({ src }) => src)),
    fc.array(fc.tuple(fc.nat(40), fc.nat(3), scrap), { minLength: 1, maxLength: 3 }),
  )
  .map(([src, cuts]) =>
    cuts.reduce(
      (text, [from, gone, put]) => text.slice(0, from) + put + text.slice(from + gone),
      src,
    ),
  )

test('mutated source gives problems that lie inside it, or else runs', () => {
  const property = fc.property(mutated, (src) => {
    const { problems } = checkExpr(src, environment, undefined, spaces)
    for (const { start, end } of [...problems, ...checkText(src, environment).problems]) {
      expect(0 <= start && start <= end && end <= src.length).toBe(true)
    }
    const { error } = compileExpr(src)
    if (error) expect(problems).toEqual([error])
    if (problems.length > 0) return
    try {
      valueOf(src)
    } catch (failure) {
      expect(failure.code).toBe('expr.missing_entity')
    }
  })
  fc.assert(property, seeded)
})
