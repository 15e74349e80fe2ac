import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { capitalised } from '#engine/base/words'
import { NOBODY, Scope } from '#engine/expr/value'
import type { Expr } from '#engine/kit/linked'
import type { KitContext } from '#engine/sim/kit-sim'
import { nameOf } from '../../core/name-of'
import type kit from '../kit'
import { quest as questKind, type Quest, type QuestStep } from '../quest'

type Context = KitContext<typeof kit>

export const titleOf = (quest: Quest): string => capitalised(nameOf(quest))

/**
 * How each quest stands. A row is written before anything that it causes is done, and is never
 * taken back: that is why no reward can be paid twice.
 */
export class Progress {
  private readonly rows: Context['tables']['quests']
  private readonly quests: ReadonlyMap<string, Quest>
  private readonly owners: ReadonlyMap<string, Quest>
  private readonly scope = new Scope()

  constructor(private readonly context: Context) {
    const all = context.sim.documents(questKind)
    this.rows = context.tables.quests
    this.quests = new Map(all.map((quest) => [quest.id, quest]))
    this.owners = new Map(all.flatMap((quest) => quest.steps.map(({ id }) => [id, quest])))
  }

  /** Newest first. */
  started(): Quest[] {
    return [...this.rows.rows.keys()].toReversed().map((id) => this.quest(id))
  }

  statusOf(id: string): 'active' | 'done' | 'failed' | undefined {
    return this.rows.get(id)?.status
  }

  stepOf({ id, steps }: Quest): QuestStep | undefined {
    const row = this.rows.get(id)
    if (row?.status !== 'active') return undefined
    return steps.find((step) => !row.finished.includes(step.id))
  }

  isAt(step: string): boolean {
    const quest = this.owners.get(step)
    return quest !== undefined && this.stepOf(quest)?.id === step
  }

  isFinished(step: string): boolean {
    return this.rows.get(this.owners.get(step)?.id ?? '')?.finished.includes(step) ?? false
  }

  start(id: string): void {
    if (this.rows.has(id)) return
    this.rows.set(id, { status: 'active', finished: [] })
    this.context.emit['quest.started']({ quest: id, name: titleOf(this.quest(id)) })
  }

  fail(id: string): void {
    const row = this.rows.get(id)
    if (row?.status !== 'active') return
    this.rows.set(id, { ...row, status: 'failed' })
    this.context.emit['quest.failed']({ quest: id, name: titleOf(this.quest(id)) })
  }

  finish(id: string): void {
    if (this.isFinished(id)) return
    const quest = required(this.owners.get(id), `step ${id}`)
    const step = this.stepOf(quest)
    const row = this.rows.get(quest.id)
    if (!row || step?.id !== id) {
      const stands = step ? `is at the step ${step.id}` : 'is not under way'
      const message = `The step ${id} cannot be finished, as ${quest.id} ${stands}.`
      throw new Failure('quest.not_at_step', message, `Test for it first, with at_step('${id}').`)
    }
    this.rows.set(quest.id, { ...row, finished: [...row.finished, id] })
    this.context.emit['quest.stepped']({ quest: quest.id, name: titleOf(quest), step: id })
    step.do.run(this.scope)
    this.conclude(quest)
  }

  /** Several steps may be finished in one tick, each in its turn. */
  watch(): void {
    for (const quest of this.quests.values()) {
      if (!this.rows.has(quest.id))
        this.once(quest.startWhen, quest.site, () => this.start(quest.id))
      for (let step = this.stepOf(quest); step; step = this.stepOf(quest)) {
        const { id, doneWhen, site } = step
        if (!this.once(doneWhen, site, () => this.finish(id))) break
      }
      // An update may have deleted the steps that were left.
      this.conclude(quest)
    }
  }

  private once(condition: Expr<boolean> | undefined, site: string, act: () => void): boolean {
    if (!condition?.readOr(this.scope, false)) return false
    const { witness } = this.context.sim
    witness?.enter({ kind: 'rule', site, scope: this.scope })
    act()
    witness?.leave()
    return true
  }

  private conclude(quest: Quest): void {
    const row = this.rows.get(quest.id)
    if (row?.status !== 'active' || this.stepOf(quest)) return
    const { sim, emit } = this.context
    const { player, holdings } = sim
    this.rows.set(quest.id, { ...row, status: 'done' })
    for (const { item, count } of player === NOBODY ? [] : quest.reward) {
      const more = Math.max(0, Math.floor(count.readOr(this.scope, 0)))
      holdings.set(player, item, holdings.count(player, item) + more)
    }
    emit['quest.done']({ quest: quest.id, name: titleOf(quest) })
    quest.onDone.run(this.scope)
  }

  private quest(id: string): Quest {
    return required(this.quests.get(id), `Quest ${id}`)
  }
}
