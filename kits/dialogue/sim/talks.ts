import { NOBODY, Scope, type Entity } from '#engine/expr/value'
import { archetype } from '#engine/kit/documents/entities'
import { glance } from '#engine/session/glance'
import type { KitContext, Verdict } from '#engine/sim/kit-sim'
import type { Bodies } from '../../move/sim/bodies'
import { dialogue, type DialogueChoice, type DialogueNode } from '../dialogue'
import type kit from '../kit'
import { isAtLeisure } from './attention'

type Context = KitContext<typeof kit>
export type Talk = Context['state']['talks']['value'][number]

/** A choice as it stands now. With a reason it is greyed. */
export interface Offered {
  readonly id: string
  readonly text: string
  readonly reason: string | undefined
  readonly choice: DialogueChoice
}

const NO_HISTORY = { times: 0, spent: [] }
const MOST_WAITING = 256

/**
 * What is being said. The state holds a conversation's place and not its words, so that a reworded
 * line shows at once and changes no hash.
 */
export class Talks {
  private readonly sim: Context['sim']
  private readonly queue: Context['state']['talks']
  private readonly dialogues

  constructor(
    private readonly context: Context,
    private readonly bodies: Bodies,
  ) {
    this.sim = context.sim
    this.queue = context.state.talks
    this.dialogues = new Map(
      this.sim
        .documents(dialogue)
        .map(({ id, start, nodes }) => [
          id,
          { start, nodes: new Map(nodes.map((n) => [n.id, n])) },
        ]),
    )
  }

  get current(): Talk | undefined {
    return this.queue.value[0]
  }

  get partner(): Entity {
    return this.sim.entities.find(this.current?.partner ?? '')
  }

  get speaker(): Entity {
    const { node, partner } = this
    if (!node) return partner
    return node.narrated ? NOBODY : (glance(node.speaker, this.scope()) ?? NOBODY)
  }

  get speakerName(): string {
    const { speaker, sim } = this
    if (speaker === NOBODY) return ''
    return sim.game.get(archetype, sim.entities.arch.get(speaker)).name ?? ''
  }

  get line(): string {
    const { current, node } = this
    if (!current || !node) return current?.text ?? ''
    return glance(node.lines[current.line], this.scope()) ?? ''
  }

  /** Choices that are all greyed are no choice, or the player could never leave. */
  get isChoosing(): boolean {
    return this.offered().some(({ reason }) => reason === undefined)
  }

  offered(): Offered[] {
    const { current, node } = this
    if (!current || !node || current.line < node.lines.length - 1) return []
    const scope = this.scope()
    const { spent } = this.historyOf(current.dialogue)
    return node.choices.flatMap((choice) => {
      const { id, text, when, otherwise, once } = choice
      const isOpen = glance(when, scope) ?? false
      if ((once && spent.includes(`${node.id}/${id}`)) || (!isOpen && !otherwise)) return []
      const reason = isOpen ? undefined : (glance(otherwise, scope) ?? '')
      return [{ id, text: glance(text, scope) ?? '', reason, choice }]
    })
  }

  historyOf(id: string): { readonly times: number; readonly spent: readonly string[] } {
    return this.context.tables.histories.get(id) ?? NO_HISTORY
  }

  add(what: { dialogue?: string; text?: string }, partner: Entity): void {
    const { entities, budget } = this.sim
    const waiting = this.queue.value
    if (waiting.length >= MOST_WAITING) {
      const limit = `${MOST_WAITING} lines and conversations that wait their turn`
      budget.halt('dialogue.too_many', limit, 'Say it once, or only while `not game.talking`.')
    }
    const id = partner === NOBODY ? '' : entities.id.get(partner)
    this.queue.value = [
      ...waiting,
      { dialogue: '', text: '', node: '', line: 0, partner: id, ...what },
    ]
    if (waiting.length === 0) this.begin()
  }

  nextLine(): Verdict {
    const { current, node } = this
    if (!current) return { reason: 'Nobody is speaking.' }
    if (this.isChoosing) return { reason: 'Choose an answer first.' }
    if (node && current.line < node.lines.length - 1) {
      return { commit: () => this.show({ line: current.line + 1 }) }
    }
    return { commit: () => this.leave(node) }
  }

  answer(id: string): Verdict {
    const { current, node } = this
    const offered = this.offered().find((each) => each.id === id)
    if (!current || !node || !offered) return { reason: 'That is not a choice just now.' }
    if (offered.reason !== undefined) return { reason: offered.reason }
    const { once, site, do: actions, to } = offered.choice
    return {
      commit: () => {
        const { tables, emit } = this.context
        const { times, spent } = this.historyOf(current.dialogue)
        if (once)
          tables.histories.set(current.dialogue, { times, spent: [...spent, `${node.id}/${id}`] })
        this.because(site, () => {
          emit['dialogue.chose']({ self: this.partner, dialogue: current.dialogue, choice: id })
          actions.run(this.scope())
          this.goOn(to)
        })
      },
    }
  }

  /** After a load: the conversation's node, or some of its lines, may have been deleted. */
  mend(dropped: (what: string) => void): void {
    const { current, node } = this
    if (!current || current.dialogue === '') return
    if (current.node === '') return this.begin()
    if (node)
      return this.change({ line: Math.max(0, Math.min(current.line, node.lines.length - 1)) })
    dropped(`the conversation ${current.dialogue}, whose node "${current.node}" is gone`)
    this.queue.value = this.queue.value.slice(1)
    if (this.current) this.begin()
  }

  private get node(): DialogueNode | undefined {
    const { current } = this
    return current && this.dialogues.get(current.dialogue)?.nodes.get(current.node)
  }

  private scope(): Scope {
    return Object.assign(new Scope(), { self: this.partner })
  }

  /** Takes up the first in the queue. */
  private begin(): void {
    const { bodies, sim, partner } = this
    const { dialogue: id = '' } = this.current ?? {}
    if (isAtLeisure(bodies, sim.player)) bodies.stop(sim.player)
    if (id === '') return this.show({})
    this.context.emit['dialogue.began']({ self: partner, dialogue: id })
    this.goOn(this.dialogues.get(id)?.start)
  }

  private leave(node: DialogueNode | undefined): void {
    const scope = this.scope()
    const branch = node?.branches.find(({ when }) => when.readOr(scope, false))
    if (branch) this.because(branch.site, () => this.goOn(branch.to))
    else this.goOn(node?.to)
  }

  /** Goes to a node, or with none to the end, and on from there until there is something to show. */
  private goOn(to: string | undefined): void {
    if (to === undefined) return this.end()
    this.change({ node: to, line: 0 })
    const { node } = this
    if (node) this.arrive(node)
    if (node && (node.lines.length > 0 || this.isChoosing)) return this.show({})
    // Silent nodes may lead to one another, so each counts as a link in a chain of causes.
    const { budget } = this.sim
    const { depth } = budget
    if (node) budget.action(node.site)
    budget.depth = budget.deeper()
    this.leave(node)
    budget.depth = depth
  }

  /** Screens only glance at a node's Exprs, so this is where one that fails leaves its warning. */
  private arrive({ do: actions, speaker, lines, choices }: DialogueNode): void {
    const scope = this.scope()
    actions.run(scope)
    speaker.readOr(scope, NOBODY)
    for (const line of lines) line.readOr(scope, '')
    for (const { when, text } of choices) if (when.readOr(scope, false)) text.readOr(scope, '')
  }

  private end(): void {
    const { tables, emit } = this.context
    const { dialogue: id = '' } = this.current ?? {}
    if (id !== '') {
      const { times, spent } = this.historyOf(id)
      tables.histories.set(id, { times: times + 1, spent })
      emit['dialogue.ended']({ self: this.partner, dialogue: id })
    }
    this.queue.value = this.queue.value.slice(1)
    if (this.current) this.begin()
  }

  private show(change: Partial<Talk>): void {
    this.change(change)
    this.context.emit['dialogue.line']({ self: this.speaker, text: this.line })
  }

  private change(change: Partial<Talk>): void {
    const [first, ...rest] = this.queue.value
    if (first) this.queue.value = [{ ...first, ...change }, ...rest]
  }

  private because(site: string, work: () => void): void {
    const { witness } = this.sim
    witness?.enter({ kind: 'rule', site, scope: this.scope() })
    work()
    witness?.leave()
  }
}
