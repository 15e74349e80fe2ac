import type { Complaint } from '../../base/diagnostic'
import { didYouMean, nearest } from '../../base/nearest'
import type { NameRef } from '../../expr/environment'
import type { ValueType } from '../../expr/value'
import type { Names } from '../../kit/names'
import { readCommand } from './arguments'
import { conditionIds, namedCondition, splitNamed } from './conditions'
import { subjectsIn, type Given, type Matched } from './forms'
import { readScript } from './script'
import { problemAt, type Span, type TourProblem, type Word } from './syntax'

/** The game that a tour is checked against. Offsets in the answers are in the text given. */
export interface TourContext {
  readonly names: Names
  checkExpr(src: string, expected?: ValueType): readonly (Complaint & Span)[]
  checkAction(json: string): readonly (Complaint & Span)[]
}

/**
 * Every mistake in a tour that shows without playing it, in the order written, and the game's
 * names that it uses outside its Exprs and its JSON.
 */
export function examineTour(text: string, context: TourContext) {
  const script = readScript(text, context.names.vocabulary)
  const examiner = new Examiner(context, [...script.problems])
  for (const match of script.matched.values()) examiner.command(match)
  examiner.saves([...script.matched.values()])
  return { problems: examiner.problems.sort((a, b) => a.start - b.start), uses: examiner.uses }
}

class Examiner {
  readonly uses: (NameRef & Span)[] = []

  constructor(
    private readonly context: TourContext,
    readonly problems: TourProblem[],
  ) {}

  command({ given }: Matched): void {
    for (const each of given.values()) this.argument(each)
  }

  /** `load` and `assert same-state` need a `save` above them. A screen or `save_game` may fill one too. */
  saves(commands: readonly Matched[]): void {
    const slots = new Set<string>()
    let mayHaveSaved = false
    for (const { statement, form, given } of commands) {
      const verb = statement.verb.text
      const slot = given.get('slot')?.word
      if (['press', 'tap'].includes(verb) && this.context.names.in('Screen').size > 0)
        mayHaveSaved = true
      if (verb === 'do' && given.get('staged')?.word.text.includes('save_game')) mayHaveSaved = true
      if (verb === 'save' && slot) slots.add(slot.text)
      const isFilled = slot && (slots.has(slot.text) || this.context.names.has('save', slot.text))
      if (verb === 'load' && slot && !isFilled && !mayHaveSaved) {
        const hint = didYouMean(slot.text, slots) ?? `Put \`save ${slot.text}\` above it.`
        this.complain(slot, 'tour.no_save', `Nothing is saved in "${slot.text}" by now.`, hint)
      }
      if (verb === 'assert' && form === 'same-state' && slots.size === 0) {
        const message = 'There is no `save` above this to compare the state with.'
        this.complain(statement, 'tour.no_save', message)
      }
    }
  }

  private argument({ argument, word }: Given): void {
    switch (argument.type) {
      case 'ref':
        return argument.space === '.widget' ? this.widget(word) : this.name(argument.space, word)
      case 'expr':
        return this.expr(word, typeof argument.result === 'string' ? argument.result : undefined)
      case 'condition':
        return word.kind === 'expr' ? this.expr(word, 'bool') : this.condition(word)
      case 'subject':
        return this.subject(word)
      case 'subjects':
        return subjectsIn(word).forEach((subject) => this.subject(subject))
      case 'pick':
        return this.within(word, this.context.checkAction(word.text))
      case 'command': {
        const read = readCommand(word, this.context.names.vocabulary)
        return this.within({ start: 0 }, 'problem' in read ? [read.problem] : [])
      }
      default:
    }
  }

  private expr(word: Word, expected: ValueType | undefined): void {
    const problems = this.context.checkExpr(word.text, expected)
    if (problems.length === 0 || !nearest(word.text, ['same-state']))
      return this.within(word, problems)
    this.complain(word, 'tour.form', `"${word.text}" is no Expr.`, 'Did you mean "same-state"?')
  }

  private condition(word: Word): void {
    const { vocabulary } = this.context.names
    const { id, name } = splitNamed(word)
    const condition = namedCondition(id.text, vocabulary)
    const complain = (at: Span, message: string, hint?: string) =>
      this.complain(at, 'tour.unknown_condition', message, hint)
    if (!condition) {
      complain(id, `There is no condition "${id.text}".`, this.conditionHint(word, id))
    } else if (name && !condition.takesName) {
      complain(word, `The condition "${id.text}" takes no name.`, `Write \`${id.text}\` alone.`)
    } else if (condition.takesName && !name?.text) {
      complain(word, `The condition "${id.text}" needs a name.`, `Write \`${id.text}:NAME\`.`)
    } else if (name && condition.space) this.name(condition.space, name)
  }

  private conditionHint({ text }: Word, id: Word): string | undefined {
    const { names } = this.context
    if (names.has('event', text)) return `For the event, write \`event:${text}\`.`
    if (/^(?:true$|false$|(?:var|game|tune|player)\.)/.test(text)) {
      return 'Put an Expr in parentheses.'
    }
    return didYouMean(id.text, conditionIds(names.vocabulary))
  }

  /** An entity's id may be made as the game goes, so only playing can tell that it is wrong. */
  private subject(word: Word): void {
    const { subjects } = this.context.names.vocabulary
    const { id, name } = splitNamed(word)
    if (!name) return word.text.startsWith('arch.') ? this.name('Archetype', word) : undefined
    const kind = subjects.get(id.text)
    if (!kind) {
      const message = `There is no kind of subject "${id.text}".`
      return this.complain(
        id,
        'tour.unknown_subject',
        message,
        didYouMean(id.text, subjects.keys()),
      )
    }
    const isOneOfAKind = !this.context.names.has(kind.space, name.text) && /\.\d+$/.test(name.text)
    if (!isOneOfAKind) this.name(kind.space, name)
  }

  /** Only playing can tell which screen it will be on, so any screen's will do. */
  private widget(word: Word): void {
    const { names } = this.context
    const known = [...names.in('Screen').keys()].flatMap((id) => [
      ...names.in(`${id}.widget`).keys(),
    ])
    if (known.includes(word.text)) return
    const message = `No Screen has a widget "${word.text}".`
    const hint = didYouMean(word.text, known) ?? 'Name it by its "id", and not by its text.'
    this.complain(word, 'tour.unknown_name', message, hint)
  }

  private name(space: string, word: Word): void {
    const known = this.context.names.in(space)
    const { text: name, start, end } = word
    if (known.has(name)) this.uses.push({ space, name, start, end })
    else {
      const message = `There is no ${space === 'input' ? 'input action' : space} "${name}".`
      this.complain(word, 'tour.unknown_name', message, didYouMean(name, known.keys()))
    }
  }

  private within({ start }: Pick<Span, 'start'>, problems: readonly TourProblem[]): void {
    for (const problem of problems) {
      this.problems.push({ ...problem, start: start + problem.start, end: start + problem.end })
    }
  }

  private complain(at: Span, code: string, message: string, hint?: string): void {
    this.problems.push(problemAt(at, code, message, hint))
  }
}
