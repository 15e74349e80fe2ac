import { Failure } from '#engine/base/failure'
import { required } from '#engine/base/invariant'
import { own } from '#engine/base/json'
import { grouped, LIMITS } from '#engine/base/limits'
import { entryOf } from '#engine/base/records'
import { Scope } from '#engine/expr/value'
import type { Sequence } from '#engine/kit/sequences'
import type { KitContext, Stamps } from '#engine/sim/kit-sim'
import { stampOf } from '#engine/sim/state/save'
import type core from '../kit'
import { END, programOf, type Instruction, type SequenceProgram } from './sequence-program'

type Context = KitContext<typeof core>
type Row = Parameters<Context['tables']['runs']['set']>[1]

/** A run that is due, with its place in the chain of causes if it started in this tick. */
type Due = { readonly run: number; readonly depth: number }

/** In place of where to go on: the step has begun something that it must wait for. */
const STAY = -2

/** The sequences under way. The table is the state, and the rest are indexes of it. */
export class SequenceRuns {
  private readonly sim: Context['sim']
  private readonly table: Context['tables']['runs']
  private readonly started: Context['state']['runsStarted']
  private readonly sequences: ReadonlyMap<string, Sequence>
  private readonly programs = new Map<string, SequenceProgram>()
  private readonly bySequence = new Map<string, Set<number>>()
  /** A waiting run costs nothing until its tick. */
  private readonly byTick = new Map<number, Due[]>()
  private readonly scope = new Scope()

  constructor({ sim, tables, state }: Context) {
    this.sim = sim
    this.table = tables.runs
    this.started = state.runsStarted
    this.sequences = new Map(sim.game.bundle.sequences.map((sequence) => [sequence.name, sequence]))
  }

  start(name: string): void {
    const { budget, tick, witness } = this.sim
    const { onRepeat = 'ignore' } = this.sequence(name)
    if (onRepeat === 'ignore' && this.isRunning(name)) return
    if (onRepeat === 'restart') this.cancel(name)
    if (this.table.rows.size >= LIMITS.sequenceRuns) {
      const limit = `${grouped(LIMITS.sequenceRuns)} live sequence runs`
      budget.halt('limit.sequence_runs', limit, 'Let runs end, or set `onRepeat` to `ignore`.')
    }
    const depth = budget.start()
    const run = ++this.started.value
    this.table.set(run, {
      sequence: name,
      next: this.program(name).first,
      wakeAt: tick,
      isBegun: false,
    })
    this.runsOf(name).add(run)
    this.schedule(tick, { run, depth })
    witness?.started(run)
  }

  cancel(name: string): void {
    for (const run of this.runsOf(name)) this.table.delete(run)
    this.runsOf(name).clear()
  }

  isRunning(name: string): boolean {
    return this.runsOf(name).size > 0
  }

  /** Lets each run that is due go on, oldest first, and says whether there was any. */
  advance(): boolean {
    const { tick, budget } = this.sim
    const due = this.byTick.size > 0 && this.byTick.get(tick)
    if (!due) return false
    this.byTick.delete(tick)
    for (const { run, depth } of due.sort((a, b) => a.run - b.run)) {
      budget.depth = depth
      this.resume(run)
    }
    budget.depth = 0
    return true
  }

  reindex(): void {
    this.bySequence.clear()
    this.byTick.clear()
    for (const [run, { sequence, wakeAt }] of this.table.rows) {
      this.runsOf(sequence).add(run)
      this.schedule(wakeAt, { run, depth: 0 })
    }
  }

  stamps(): Stamps {
    const running = [...this.bySequence].filter(([, runs]) => runs.size > 0)
    return Object.fromEntries(running.map(([name]) => [name, this.stamp(name)]))
  }

  /** A saved run keeps its place by number, which means nothing among other steps. */
  cancelChanged(saved: Stamps, dropped: (what: string) => void): void {
    for (const [name, stamp] of Object.entries(this.stamps())) {
      if (own(saved, name) === stamp) continue
      this.cancel(name)
      dropped(`the run of the sequence "${name}", which has changed`)
    }
  }

  private resume(run: number): void {
    const row = this.table.get(run)
    if (!row) return
    const { sim, table } = this
    const { sequence } = row
    const { instructions } = this.program(sequence)
    let { next, isBegun } = row
    // A step may cancel its own run.
    for (let at = instructions[next]; at && table.has(run); at = instructions[next]) {
      if (at.op === 'wait') {
        return this.sleep(run, {
          sequence,
          next: at.next,
          wakeAt: sim.tick + at.ticks,
          isBegun: false,
        })
      }
      sim.witness?.enter({ kind: 'sequence', site: at.site, run })
      const after = this.perform(at, isBegun)
      sim.witness?.leave()
      if (after === STAY && table.has(run)) {
        return this.sleep(run, { sequence, next, wakeAt: sim.tick + 1, isBegun: true })
      }
      next = after
      isBegun = false
    }
    table.delete(run)
    this.runsOf(sequence).delete(run)
  }

  private sleep(run: number, row: Row): void {
    this.table.set(run, row)
    this.schedule(row.wakeAt, { run, depth: 0 })
  }

  /** Gives where to go on. */
  private perform(step: Exclude<Instruction, { op: 'wait' }>, isBegun: boolean): number {
    try {
      if (step.op === 'test') return step.condition.read(this.scope) ? step.next : step.otherwise
      if (!isBegun) step.action.perform(this.scope)
      return step.action.isUnderWay(this.scope) ? STAY : step.next
    } catch (thrown) {
      if (thrown instanceof Failure && step.onFailure !== undefined) return step.onFailure
      this.sim.warnings.absorb(step.site, thrown)
      return END
    }
  }

  private schedule(tick: number, due: Due): void {
    entryOf(this.byTick, tick, () => []).push(due)
  }

  private runsOf(name: string): Set<number> {
    return entryOf(this.bySequence, name, () => new Set())
  }

  private program(name: string): SequenceProgram {
    return entryOf(this.programs, name, () => programOf(this.sequence(name), this.sim))
  }

  private stamp(name: string): string {
    return stampOf(this.sequence(name).steps)
  }

  private sequence(name: string): Sequence {
    return required(this.sequences.get(name), `sequence ${name}`)
  }
}
