import { describe, expect, test } from 'vitest'
import { checkExpr, compileExpr, linkProgram, parseExpr } from '.'
import { environment, spaces, world } from './fixtures/world'

/** Checks source in which «» mark where its only problem lies. */
function onlyProblem(marked, expected, around = environment) {
  const src = marked.replace(/[«»]/g, '')
  const { problems } = checkExpr(src, around, expected, spaces)
  expect(problems).toHaveLength(1)
  const [{ start, end }] = problems
  expect(`${src.slice(0, start)}«${src.slice(start, end)}»${src.slice(end)}`).toBe(marked)
  const { code, message, hint = '', fix } = problems[0]
  return { code, words: `${message} ${hint}`, mended: src.slice(0, start) + fix + src.slice(end) }
}

test.each([
  ['var.on «&&» true', 'var.on and true'],
  ['var.on«||»true', 'var.on or true'],
  ['var.on «AND» true', 'var.on and true'],
  ['«!»var.on', 'not var.on'],
  ['var.seven «=» 7', 'var.seven == 7'],
  ['var.seven «===» 7', 'var.seven == 7'],
  ['var.seven «<>» 7', 'var.seven != 7'],
  ['var.seven «=>» 7', 'var.seven >= 7'],
  ['var.seven «≤» 7', 'var.seven <= 7'],
  ['«−»1', '-1'],
  ['«True»', 'true'],
  ['«"it\'s"»', "'it\\'s'"],
  ['var.word == «‘tide’»', "var.word == 'tide'"],
  ['«“tide”»', "'tide'"],
  ['1 + «\u200b»2', '1 + 2'],
  ['1 + (2 if var.«onn» else 3)', '1 + (2 if var.on else 3)'],
  ['«vars».seven', 'var.seven'],
  ['«seven» + 1', 'var.seven + 1'],
  ['«health» < 3', 'self.health < 3'],
  ['event.attacker.«Health»', 'event.attacker.health'],
  ['self.brain.«stat»', 'self.brain.state'],
  ['«mni»(1, 2)', 'min(1, 2)'],
  ["count('«fo»')", "count('foe')"],
  ['count(«foe»)', "count('foe')"],
  ['var.word == «tide»', "var.word == 'tide'"],
])('%s is mended to %s', (marked, mended) => {
  expect(onlyProblem(marked).mended).toBe(mended)
  expect(checkExpr(mended, environment, undefined, spaces).problems).toEqual([])
})

test.each([
  ['«»', 'expr.syntax', 'empty'],
  ['1 «+»', 'expr.syntax', 'a value after "+"'],
  ['1 «2»', 'expr.syntax', 'an operator'],
  ['min«(»1, (2)', 'expr.syntax', 'never closed'],
  ['min(1, «,»2)', 'expr.syntax', 'a value'],
  ['(1)«)»', 'expr.syntax', 'found ")"'],
  ["«'tide»", 'expr.syntax', 'never closed'],
  ["'a«\\n»'", 'expr.syntax', 'only escapes'],
  ['var«.»', 'expr.syntax', 'a name after'],
  ['1 «if» true', 'expr.syntax', 'no "else"'],
  ['«if» var.on then 1 else 2', 'expr.syntax', 'a if condition else b'],
  ['1 if true «if» true else false else 2', 'expr.syntax', 'Expected "else"'],
  ['true == «not» false', 'expr.syntax', 'parentheses'],
  ['«2x»', 'expr.syntax', 'not a number'],
  ['«0x10»', 'expr.syntax', 'decimal'],
  ['«1e999»', 'expr.syntax', 'too large'],
  ['1«,»5', 'expr.syntax', 'decimal point'],
  ['1 + «🔥»', 'expr.syntax', '🔥'],
  ['2 «**» 3', 'expr.spelling', 'x * x'],
  ['7 «//» 2', 'expr.spelling', 'floor'],
  ['var.on «?» 1 : 2', 'expr.spelling', 'a if condition else b'],
  ['var.seven «+=» 1', 'expr.spelling', 'add_var'],
  ['«{»var.seven}', 'expr.spelling', 'bare'],
  ['self == «None»', 'expr.spelling', 'exists'],
  ['1 < 2 «<» 3', 'expr.chained_comparison', 'a < b and b < c'],
  ['1 < 2 «==» true', 'expr.chained_comparison', 'a < b and b == c'],
  ['«it».health + 1', 'expr.root_unavailable', 'for_each'],
  ['«stat».health', 'expr.unknown_name', 'self.health'],
  ['«random» < 1', 'expr.unknown_name', 'random(…)'],
  ['«constructor»', 'expr.unknown_name', 'Known here'],
  ['var.«__proto__»', 'expr.unknown_member', 'Known here'],
  ['var.«tired»', 'expr.unknown_member', 'tune.tired'],
  ['var.seven.«x»', 'expr.unknown_member', '"var.seven", a number, has no "x"'],
  ['«distance»(self, player)', 'expr.unknown_function', '"dist"'],
  ['«normalize»(self.pos)', 'expr.unknown_function', 'Ctrl+Space'],
  ['self.«temperament»', 'expr.unknown_member', 'of a Stats document'],
  ['«Math.min»(1, 2)', 'expr.unknown_function', 'min(…)'],
  ['«min»(1)', 'expr.arguments', 'min(a: number, b: number)'],
  ['«self.brain»', 'expr.type', 'self.brain.state'],
  ['1 + «true»', 'expr.type', '1 if x else 0'],
  ["«'a'» + 'b'", 'expr.type', '"+" cannot join text'],
  ["«'a'» < 'b'", 'expr.type', '"<" needs a number'],
  ['«1» and 2', 'expr.type', 'x != 0'],
  ['not «(1 + 2)»', 'expr.type', 'needs a bool'],
  ['-«true»', 'expr.type', 'needs a number'],
  ["self == «'boss'»", 'expr.type', "entity('id')"],
  ['1 if «var.seven» else 2', 'expr.type', 'A condition must be a bool'],
  ["1 if true else «'two'»", 'expr.type', 'one type'],
  ['self.pos + «1»', 'expr.type', 'needs a vec3'],
  ['self.pos * «self.pos»', 'expr.type', 'multiplied by a number'],
  ['«self.pos» / 2', 'expr.type', 'needs a number'],
  ['ceil(«self»)', 'expr.type', 'The "a" of ceil must be a number'],
])('%s is %s', (marked, code, words) => {
  expect(onlyProblem(marked)).toMatchObject({ code, words: expect.stringContaining(words) })
})

describe('at a place', () => {
  test('the result must have its type, and a mistake inside is not reported again', () => {
    expect(onlyProblem('«var.on»', 'number').words).toContain('needs a number, and this is a bool')
    expect(onlyProblem('self.pos + «self»', 'vec3').words).toContain('.pos')
    expect(onlyProblem('«hello»', 'string').mended).toBe("'hello'")
    onlyProblem('-(var.«nope» + 1) * 2', 'bool')
    onlyProblem("«'one'» if true else 2", 'number')
  })

  test('each of several mistakes is reported, in order', () => {
    const { problems } = checkExpr('mni(var.x, 1) + (not 2)', environment)
    expect(problems.map(({ start }) => start)).toEqual([0, 8, 21])
  })

  test('a field that only looks may not draw', () => {
    const looking = { ...environment, looksOnly: true }
    expect(onlyProblem('1 + «random»()', undefined, looking).code).toBe('expr.draws')
  })

  test('an entity stands for its position in a call', () => {
    expect(checkExpr('dist(self, player.pos)', environment)).toMatchObject({
      type: 'number',
      problems: [],
    })
  })

  test("the authors' names that it uses are listed", () => {
    expect(checkExpr("self.health > count('foe') + var.seven", environment).uses).toEqual([
      { space: 'stat', name: 'health', start: 5, end: 11 },
      { space: 'tag', name: 'foe', start: 21, end: 24 },
      { space: 'var', name: 'seven', start: 33, end: 38 },
    ])
  })
})

describe('limits', () => {
  const sum = (terms) => Array(terms).fill('1').join('+')
  const codes = (src) => checkExpr(src, environment).problems.map(({ code }) => code)

  test('2,000 characters, however many UTF-16 units they take', () => {
    expect(codes(`'${'🔥'.repeat(1998)}'`)).toEqual([])
    expect(codes(`'${'x'.repeat(1999)}'`)).toEqual(['expr.too_long'])
  })

  test('256 steps on the longest path, not in the whole program', () => {
    expect(codes(`-${sum(128)}`)).toEqual([])
    expect(codes(`--${sum(128)}`)).toEqual(['expr.too_many_steps'])
    expect(codes(`${sum(127)} if true else ${sum(127)}`)).toEqual([])
    expect(compileExpr(`1 if true else ${sum(128)}`).error.message).toContain('257 steps')
  })

  test('the deepest parentheses that fit are an Expr', () => {
    const { bindings, scope } = world()
    const { program } = compileExpr(`${'('.repeat(999)}7${')'.repeat(999)}`)
    expect(linkProgram(program, bindings)(scope)).toBe(7)
  })

  test.each(['(', '-', '-(', 'f(', 'not ', '1+', '1+(', 'a.', '1 if a else ', 'f().'])(
    '%s over and over is refused without overflowing the stack',
    (unit) => {
      const src = `${unit.repeat(Math.floor(1999 / unit.length))}1`
      expect(codes(src)).not.toEqual([])
    },
  )
})

test("a node's span is an Expr by itself", () => {
  const src = '(1 + 2) * (self).x > (3)'
  const { left, right } = parseExpr(src).syntax
  const spans = [left, left.left, left.right, right].map(({ start, end }) => src.slice(start, end))
  expect(spans).toEqual(['(1 + 2) * (self).x', '(1 + 2)', '(self).x', '(3)'])
})
