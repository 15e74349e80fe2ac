import { Failure } from '../base/failure'
import { parseExpr } from '../expr/parse'
import type { Syntax } from '../expr/syntax'
import { showValue } from '../expr/text'
import { quote } from '../expr/tokens'
import { ENTITY_ROOTS, NOBODY, type Scope, type Value } from '../expr/value'
import type { Sim } from '../sim/sim'

/** A part of an Expr, and what it came to. */
export interface Reading {
  readonly src: string
  readonly value: string
}

const MISSING = 'missing'
const ROLLED = 'rolled'

function childrenOf(node: Syntax): readonly Syntax[] {
  switch (node.is) {
    case 'member':
      return [node.of]
    case 'call':
      return node.args
    case 'unary':
      return [node.operand]
    case 'binary':
      return [node.left, node.right]
    case 'if':
      return [node.when, node.yes, node.no]
    default:
      return []
  }
}

/** The names and calls in an Expr: what it reads of the game. */
const inputsOf = (node: Syntax): Syntax[] =>
  node.is === 'get' || node.is === 'member' || node.is === 'call'
    ? [node]
    : childrenOf(node).flatMap(inputsOf)

/** Looks at the parts of an Expr as the game stands, to say why it came to what it did. */
export class Reader {
  constructor(
    private readonly sim: Sim,
    private readonly scope: Scope,
  ) {}

  /** Each name and call in it, once, with its value. */
  readings(src: string): Reading[] {
    const parsed = parseExpr(src)
    if ('error' in parsed) return []
    const parts = new Map(inputsOf(parsed.syntax).map((node) => [textOf(src, node), node]))
    return [...parts].map(([part, node]) => ({ src: part, value: this.show(part, node) }))
  }

  /** The operand of `and` that keeps a condition from holding, or else the whole of it. */
  falsePart(src: string): string {
    const parsed = parseExpr(src)
    if ('error' in parsed) return src
    let node = parsed.syntax
    while (node.is === 'binary' && node.op === 'and') {
      const { left, right } = node
      // A roll cannot be made again, so it is blamed only when nothing else is false.
      const [sure, other] = this.draws(left) ? [right, left] : [left, right]
      if (this.draws(sure)) break
      node = this.value(textOf(src, sure)) === true ? other : sure
    }
    return textOf(src, node)
  }

  private show(src: string, node: Syntax): string {
    if (this.draws(node)) return ROLLED
    const value = this.value(src)
    if (value === undefined) return MISSING
    if (typeof value === 'string') return quote(value)
    if (typeof value !== 'number' || !this.isEntity(node)) return showValue(value)
    return value === NOBODY ? MISSING : this.sim.entities.id.get(value)
  }

  private value(src: string): Value | undefined {
    try {
      return this.sim.look(src, LOOKED_AT).read(this.scope)
    } catch (error) {
      if (error instanceof Failure) return undefined
      throw error
    }
  }

  private draws(node: Syntax): boolean {
    const declared = node.is === 'call' && this.sim.game.vocabulary.functions.get(node.name.text)
    return (declared && declared.draws) || childrenOf(node).some((child) => this.draws(child))
  }

  private isEntity(node: Syntax): boolean {
    if (node.is === 'call') {
      return this.sim.game.vocabulary.functions.get(node.name.text)?.returns === 'entity'
    }
    if (node.is !== 'get') return false
    const [member, ...further] = node.members
    if (!member) return ['player', 'nobody', ...ENTITY_ROOTS].includes(node.root.text)
    if (node.root.text !== 'event' || further.length > 0) return false
    const event = this.sim.events.emitted.find(({ fields }) => fields === this.scope.event)
    return event !== undefined && this.sim.events.typesOf(event.id)[member.text] === 'entity'
  }
}

/** The site of these looks. A warning that one leaves is no problem of the run. */
export const LOOKED_AT = 'watch#'

const textOf = (src: string, { start, end }: Syntax) => src.slice(start, end)

/** As a sentence: `var.sum was 12, count('wolf') was 0.` Empty if nothing was read. */
export function inWords(readings: readonly Reading[]): string {
  const parts = readings.map(({ src, value }) => `${src} was ${value}`)
  return parts.length === 0 ? '' : `${parts.join(', ')}.`
}
