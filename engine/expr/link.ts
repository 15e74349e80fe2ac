import { required } from '../base/invariant'
import type { Instruction, Program } from './bytecode'
import type { Bindings } from './environment'
import { linkGet, linkMembers } from './link-members'
import {
  linkBinary,
  linkBranch,
  linkNegation,
  linkNot,
  withoutNegativeZero,
} from './link-operators'
import { Operand } from './operand'
import type { Read } from './value'

/** Runs the instructions from `start` to `end` on a stack of operands in place of values. */
function linkRange(
  code: readonly Instruction[],
  start: number,
  end: number,
  bindings: Bindings,
): Operand {
  const stack: Operand[] = []
  const pop = () => required(stack.pop(), 'operand on the stack')
  for (let at = start; at < end; at++) {
    const instruction = required(code[at], 'instruction')
    switch (instruction[0]) {
      case 'n':
      case 'b':
      case 's':
        stack.push(Operand.constant(instruction[1]))
        break
      case 'get':
        stack.push(linkGet(instruction[1], instruction.slice(2), bindings))
        break
      case 'member':
        stack.push(linkMembers(pop(), instruction.slice(1), bindings))
        break
      case 'call':
        stack.push(bindings.call(instruction[1], stack.splice(stack.length - instruction[2])))
        break
      case 'neg':
        stack.push(linkNegation(pop(), bindings))
        break
      case 'not':
        stack.push(linkNot(pop()))
        break
      case 'jf':
      case 'jt': {
        // The near arm always ends in a jump over the far one.
        const jumpAt = at + instruction[1]
        const jump = code[jumpAt]
        const farEnd = jumpAt + 1 + required(jump?.[0] === 'jmp' ? jump[1] : undefined, 'far arm')
        const near = linkRange(code, at + 1, jumpAt, bindings)
        const far = linkRange(code, jumpAt + 1, farEnd, bindings)
        const [yes, no] = instruction[0] === 'jf' ? [near, far] : [far, near]
        stack.push(linkBranch(pop(), yes, no))
        at = farEnd - 1
        break
      }
      case 'jmp':
        throw new Error('Engine fault: a jump ends no branch.')
      default: {
        const right = pop()
        stack.push(linkBinary(instruction[0], pop(), right, bindings))
      }
    }
  }
  return pop()
}

/**
 * Turns a checked program into a closure over one simulation's storage. The closure throws a
 * Failure, `expr.missing_entity`, if it reads a member of NOBODY.
 */
export const linkProgram = ({ code }: Pick<Program, 'code'>, bindings: Bindings): Read =>
  withoutNegativeZero(linkRange(code, 0, code.length, bindings))
