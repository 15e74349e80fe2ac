import { withArticle } from '../base/words'
import { cellType } from './cell-type'
import { compileSyntax } from './compile'
import { spaceOfArgument } from './environment'
import type { Environment, Member, Members, Named, NameRef, Signature } from './environment'
import { parseExpr } from './parse'
import { problemAt, type ExprProblem, type Mend, type Span } from './problem'
import { resultsOf } from './results'
import type { Syntax, SyntaxOf } from './syntax'
import { nearestMend, unknownFunction, unknownMember, unknownRoot } from './unknown-names'
import type { ValueType } from './value'

/** The names that a game has in each space, to test a literal such as the one in `count('foe')`. */
export interface Spaces {
  namesIn(space: string): Iterable<string>
}

export interface Checked {
  /** Absent when a problem leaves it unknown. */
  readonly type?: ValueType | undefined
  readonly problems: readonly ExprProblem[]
  /** The authors' names that it reads, and the literals that it gives as arguments with a space. */
  readonly uses: readonly (NameRef & Span)[]
}

const A: Readonly<Record<ValueType, string>> = {
  number: 'a number',
  bool: 'a bool',
  string: 'a string',
  entity: 'an entity',
  vec3: 'a vec3',
}

const CONVERSIONS: Partial<Record<`${ValueType} to ${ValueType}`, string>> = {
  'number to bool': 'Compare it, as in x != 0.',
  'string to bool': "Compare it, as in x != ''.",
  'bool to number': 'Choose a number, as in 1 if x else 0.',
  'entity to bool': "To ask whether it is there, write exists('id').",
  'entity to string': 'Its id is the member .id.',
  'entity to vec3': 'Its position is the member .pos.',
  'string to entity': "The entity with an id is entity('id').",
}

const VEC3_MEMBERS: Members = new Map([
  ['x', { type: 'number', description: 'Its part to the east.' }],
  ['y', { type: 'number', description: 'Its part upwards.' }],
  ['z', { type: 'number', description: 'Its part to the south.' }],
])

/** Each kind of document has its own prefix, so no id is of two kinds. Other spaces may share names. */
const isKind = (space: string) => /^[A-Z]\w*$/.test(space)

/** What may follow a dot after something of a type. */
export function membersOf(type: Member['type'], environment: Environment): Members {
  if (typeof type !== 'string') return type
  if (type === 'entity') return environment.entityMembers
  return type === 'vec3' ? VEC3_MEMBERS : new Map()
}

export const showSignature = (name: string, { args }: Signature): string =>
  `${name}(${args.map((arg) => `${arg.name}: ${arg.type}`).join(', ')})`

/** A type of undefined means that a problem is already reported, so nothing more is said of it. */
class Checker {
  readonly problems: ExprProblem[] = []
  readonly uses: (NameRef & Span)[] = []
  /** The member that each path ends in, and the function of each call. */
  private readonly named = new Map<Syntax, Named>()

  constructor(
    private readonly src: string,
    private readonly environment: Environment,
    private readonly spaces: Spaces | undefined,
  ) {}

  /** Checks a node that must have a type, and says whether it is free of that mistake. */
  demand(node: Syntax, wanted: ValueType, needs: string): boolean {
    return this.accept(node, this.typeOf(node, wanted), wanted, needs)
  }

  accept(node: Syntax, type: ValueType | undefined, wanted: ValueType, needs: string): boolean {
    if (type === undefined || type === wanted) return true
    this.report(node, 'expr.type', `${needs} ${A[wanted]}, and this is ${A[type]}.`, {
      hint: CONVERSIONS[`${type} to ${wanted}`],
    })
    return false
  }

  /** `wanted` only improves hints. */
  typeOf(node: Syntax, wanted?: ValueType): ValueType | undefined {
    switch (node.is) {
      case 'get':
        return this.get(node, wanted)
      case 'member':
        return this.follow(node, this.typeOf(node.of), node.of)
      case 'call':
        return this.call(node)
      case 'unary':
        return this.unary(node)
      case 'binary':
        return this.binary(node)
      case 'if':
        return this.choice(node, wanted)
      default:
        return node.is
    }
  }

  private report({ start, end }: Span, code: string, message: string, mend?: Mend): undefined {
    this.problems.push(problemAt({ start, end }, code, message, mend))
  }

  private get(node: SyntaxOf<'get'>, wanted: ValueType | undefined): ValueType | undefined {
    const { root, members } = node
    const member = this.environment.roots.get(root.text)
    if (member) return this.follow(node, member.type, root)
    const wantsText = wanted === 'string' && members.length === 0
    this.problems.push(unknownRoot(root, this.environment, wantsText))
    return undefined
  }

  private follow(
    node: SyntaxOf<'get' | 'member'>,
    ownerType: Member['type'] | undefined,
    owner: Span,
  ): ValueType | undefined {
    if (ownerType === undefined) return undefined
    let type = ownerType
    let path = owner
    for (const name of node.members) {
      const members = membersOf(type, this.environment)
      const member = members.get(name.text)
      if (!member) {
        const what = typeof type === 'string' ? `, ${A[type]},` : ''
        const shown = `"${this.src.slice(path.start, path.end)}"${what}`
        this.problems.push(unknownMember(name, shown, members, this.environment))
        return undefined
      }
      type = member.type
      path = { start: owner.start, end: name.end }
      this.named.set(node, member)
      if (member.uses) this.uses.push({ ...member.uses, start: name.start, end: name.end })
    }
    if (typeof type === 'string') return type
    const group = this.src.slice(path.start, path.end)
    const [example] = type.keys()
    return this.report(path, 'expr.type', `"${group}" has members, and no value of its own.`, {
      hint: example && `Name one, as in ${group}.${example}.`,
    })
  }

  private call(node: SyntaxOf<'call'>): ValueType | undefined {
    const name = node.name.text
    const signature = this.environment.functions.get(name)
    const fits = signature?.args.length === node.args.length
    const [first] = node.args
    const table =
      first?.is === 'string' && this.environment.columnsOf?.(first.value) ? first.value : undefined
    node.args.forEach((arg, at) => {
      const declared = fits ? signature.args[at] : undefined
      if (declared)
        this.argument(arg, { ...declared, space: spaceOfArgument(declared.space, table) }, name)
      else this.typeOf(arg)
    })
    if (!signature) {
      this.problems.push(unknownFunction(node.name, this.environment))
    } else if (!fits) {
      const takes = `${signature.args.length} argument${signature.args.length === 1 ? '' : 's'}`
      this.report(node.name, 'expr.arguments', `${name} takes ${takes}, not ${node.args.length}.`, {
        hint: `Write ${showSignature(name, signature)}.`,
      })
    } else if (signature.draws && this.environment.looksOnly) {
      const message = `${name}() cannot be used in a field that only looks at the game.`
      this.report(node.name, 'expr.draws', message, {
        hint: 'Roll it into a variable with set_var, and read that here.',
      })
    }
    if (signature) this.named.set(node, signature)
    if (signature?.returns !== 'cell') return signature?.returns
    const cell = fits ? cellType(node.args, this.environment) : undefined
    return typeof cell === 'object' ? void this.problems.push(cell) : cell
  }

  private argument(arg: Syntax, declared: Signature['args'][number], callee: string): void {
    const type = this.typeOf(arg, declared.type)
    if (type === 'entity' && declared.type === 'vec3') return
    this.accept(arg, type, declared.type, `The "${declared.name}" of ${callee} must be`)
    if (declared.space !== undefined) this.name(arg, declared.space)
  }

  /** Checks a node that is a name in a space, if it is written out or its own space is known. */
  name(node: Syntax, space: string): void {
    const own = this.named.get(node)?.space ?? space
    if (own !== space && isKind(own) && isKind(space)) {
      const message = `This names ${withArticle(own)}, and here it must name ${withArticle(space)}.`
      return this.report(node, 'expr.type', message)
    }
    if (node.is !== 'string') return
    this.uses.push({ space, name: node.value, ...node.inside })
    const known = this.spaces && [...this.spaces.namesIn(space)]
    if (!known || known.includes(node.value)) return
    const message = `There is no ${space} "${node.value}".`
    this.report(node.inside, 'expr.unknown_name', message, nearestMend(node.value, known))
  }

  /** A literal that is compared with a name, such as `event.action`, must be one. Empty text is none. */
  private compared(node: Syntax, literal: Syntax): void {
    const { space, or } = this.named.get(node) ?? {}
    if (space === undefined || literal.is !== 'string') return
    if (literal.value !== '' && !or?.includes(literal.value)) this.name(literal, space)
  }

  private unary({ op, operand }: SyntaxOf<'unary'>): ValueType | undefined {
    if (op === 'not') return this.demand(operand, 'bool', '"not" needs') ? 'bool' : undefined
    const type = this.typeOf(operand)
    return type === 'vec3' || this.accept(operand, type, 'number', 'A sign needs')
      ? type
      : undefined
  }

  private binary(node: SyntaxOf<'binary'>): ValueType | undefined {
    const { op, left, right } = node
    const first = this.typeOf(left)
    const second = this.typeOf(right, op === 'eq' || op === 'ne' ? first : undefined)
    const needs = `"${node.sign.text}" needs`
    const both = (wanted: ValueType, result: ValueType) =>
      this.accept(left, first, wanted, needs) && this.accept(right, second, wanted, needs)
        ? result
        : undefined

    if (op === 'and' || op === 'or') return both('bool', 'bool')
    if (op === 'eq' || op === 'ne') {
      this.compared(left, right)
      this.compared(right, left)
      const like = `"${node.sign.text}" needs two of one type: the left is`
      return first === undefined || this.accept(right, second, first, like) ? 'bool' : undefined
    }
    if (op === 'div' || op === 'mod') return both('number', 'number')
    if (op !== 'add' && op !== 'sub' && op !== 'mul') return both('number', 'bool')
    if (first === undefined || second === undefined) return undefined
    if (op === 'add' && (first === 'string' || second === 'string')) {
      const hint = 'To show text, write "{a}{b}". To get one name from another, use a Table.'
      return this.report(first === 'string' ? left : right, 'expr.type', '"+" cannot join text.', {
        hint,
      })
    }
    if (op !== 'mul') return first === 'vec3' ? both('vec3', 'vec3') : both('number', 'number')
    if (first === 'number' && second === 'vec3') return 'vec3'
    if (first !== 'vec3') return both('number', 'number')
    return this.accept(right, second, 'number', 'A vec3 is multiplied by') ? 'vec3' : undefined
  }

  private choice(node: SyntaxOf<'if'>, wanted: ValueType | undefined): ValueType | undefined {
    const yes = this.typeOf(node.yes, wanted)
    this.demand(node.when, 'bool', 'A condition must be')
    const no = this.typeOf(node.no, yes ?? wanted)
    if (yes === undefined || no === undefined) return undefined
    const [odd, oddType, type] = no === wanted ? [node.yes, yes, no] : [node.no, no, yes]
    const needs = 'Both arms of "if" must have one type: the other is'
    return this.accept(odd, oddType, type, needs) ? type : undefined
  }
}

/**
 * Every problem of an Expr at one place, one for each mistake, in source order. They include
 * whatever `compileExpr` would refuse, so source with no problem here always compiles.
 */
export function checkExpr(
  src: string,
  environment: Environment,
  expected?: ValueType,
  spaces?: Spaces,
): Checked {
  const parsed = parseExpr(src)
  if ('error' in parsed) return { problems: [parsed.error], uses: [] }
  const { syntax } = parsed
  const checker = new Checker(src, environment, spaces)
  const { problems, uses } = checker
  const type = checker.typeOf(syntax, expected)
  const standsForPoint = type === 'entity' && expected === 'vec3'
  if (expected && !standsForPoint) checker.accept(syntax, type, expected, 'This place needs')
  const { resultSpace } = environment
  for (const result of resultsOf(syntax)) {
    // Empty text is how a name says "none".
    const isNone = result.is === 'string' && result.value === ''
    if (resultSpace && !isNone) checker.name(result, resultSpace)
  }
  const compiled = compileSyntax(src, syntax)
  if ('error' in compiled) problems.push(compiled.error)
  return { type, problems: problems.sort((a, b) => a.start - b.start), uses }
}
