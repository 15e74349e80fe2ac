import { LIMITS } from '../base/limits'
import type { Instruction, Program } from './bytecode'
import { parseExpr } from './parse'
import { problemAt, type ExprProblem } from './problem'
import type { Name, Syntax } from './syntax'

const texts = (names: readonly Name[]) => names.map(({ text }) => text)

const branch = (
  when: Syntax,
  jump: 'jf' | 'jt',
  near: readonly Instruction[],
  far: readonly Instruction[],
): Instruction[] => [...emit(when), [jump, near.length + 1], ...near, ['jmp', far.length], ...far]

function emit(node: Syntax): Instruction[] {
  switch (node.is) {
    case 'number':
      return [['n', node.value]]
    case 'bool':
      return [['b', node.value]]
    case 'string':
      return [['s', node.value]]
    case 'get':
      return [['get', node.root.text, ...texts(node.members)]]
    case 'member':
      return [...emit(node.of), ['member', ...texts(node.members)]]
    case 'call':
      return [...node.args.flatMap(emit), ['call', node.name.text, node.args.length]]
    case 'unary':
      return node.op === 'plus' ? emit(node.operand) : [...emit(node.operand), [node.op]]
    case 'if':
      return branch(node.when, 'jf', emit(node.yes), emit(node.no))
    case 'binary':
      if (node.op === 'and') return branch(node.left, 'jf', emit(node.right), [['b', false]])
      if (node.op === 'or') return branch(node.left, 'jt', emit(node.right), [['b', true]])
      return [...emit(node.left), ...emit(node.right), [node.op]]
  }
}

/** The most instructions that any one run executes. Jumps only go forward, so one pass finds it. */
function longestPath(code: readonly Instruction[]): number {
  const stepsFrom = new Uint32Array(code.length + 1)
  for (let at = code.length - 1; at >= 0; at--) {
    const [op, skip] = code[at] ?? []
    const onward = op === 'jmp' ? 0 : stepsFrom[at + 1]
    const jumped = op === 'jmp' || op === 'jf' || op === 'jt' ? stepsFrom[at + 1 + Number(skip)] : 0
    stepsFrom[at] = 1 + Math.max(onward ?? 0, jumped ?? 0)
  }
  return stepsFrom[0] ?? 0
}

/** The type that the spelling alone settles. */
function evidentType(node: Syntax): Program['type'] {
  switch (node.is) {
    case 'number':
    case 'bool':
    case 'string':
      return node.is
    case 'unary':
      return node.op === 'not' ? 'bool' : evidentType(node.operand)
    case 'if':
      return eitherType(node.yes, node.no)
    case 'binary':
      if (node.op === 'add' || node.op === 'sub') return eitherType(node.left, node.right)
      if (node.op !== 'mul') return node.op === 'div' || node.op === 'mod' ? 'number' : 'bool'
      return evidentType(node.left) === 'number' ? evidentType(node.right) : 'any'
    default:
      return 'any'
  }
}

function eitherType(first: Syntax, second: Syntax): Program['type'] {
  const type = evidentType(first)
  return type === 'any' ? evidentType(second) : type
}

export type Compiled = { readonly program: Program } | { readonly error: ExprProblem }

export function compileSyntax(src: string, syntax: Syntax): Compiled {
  const code = emit(syntax)
  const steps = longestPath(code)
  if (steps <= LIMITS.exprSteps) return { program: { src, type: evidentType(syntax), code } }
  const message = `This Expr can take ${steps} steps, and the limit is ${LIMITS.exprSteps}.`
  const hint = 'Work out a part of it beforehand, in a variable.'
  return { error: problemAt(syntax, 'expr.too_many_steps', message, { hint }) }
}

/**
 * Source to bytecode, the same wherever the source stands. The program's `type` is `any` unless
 * its spelling settles it: `checkExpr` knows the type at a place.
 */
export function compileExpr(src: string): Compiled {
  const parsed = parseExpr(src)
  return 'error' in parsed ? parsed : compileSyntax(src, parsed.syntax)
}
