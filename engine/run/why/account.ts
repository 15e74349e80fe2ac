import type { Site } from '../../base/diagnostic'
import { textIn } from '../../kit/place'
import { NOBODY, Scope } from '../../expr/value'
import type { GameEvent } from '../../sim/events'
import type { Sim } from '../../sim/sim'
import { describeSite } from '../../sim/warnings'
import type { Cause, Witness, Write } from '../../sim/witness'
import type { Happening } from '../../surface/surface'
import type { PlaybackObserver } from '../playback'
import { Reader } from '../readings'
import type { Mark } from '../run'
import { showHappening, showJson, type Answer, type Evidence, type Link } from './link'
import { Sources, type Source } from './sources'

/** A cause within one step. What lies behind it may be in an earlier one. */
export interface Node {
  readonly link: Link
  readonly parent: Node | undefined
  /** The event that a transition had heard, which is its cause. */
  readonly heard?: { readonly id: string; readonly tick: number } | undefined
  /** The sequence run that it is a step of. */
  readonly run?: number | undefined
}

export interface EventNode extends Node {
  readonly happening: Happening
  readonly answers: Answer[]
}

export interface WriteNode extends Node {
  /** An entity's id, or nothing for a variable. */
  readonly owner: string | undefined
  readonly name: string
}

const MOST_ANSWERS = 200

/** All that happened in one step, its marks included, and what caused each thing. */
export class Account implements Witness, PlaybackObserver {
  /** In the order of a TraceIndex, but with `game.tick` among them. */
  readonly events: EventNode[] = []
  readonly writes: WriteNode[] = []
  readonly transitions: Node[] = []
  /** What was under way when each sequence run began. */
  readonly starts = new Map<number, Node | undefined>()
  private readonly nodes = new Map<GameEvent, EventNode>()
  /** The conditions of sequences that were tested, to stand behind the steps inside them. */
  private readonly tests = new Map<string, Node>()
  private stack: Node[] = []
  private answering: EventNode | undefined
  private following: { sim: Sim; sources: Sources; staged: Mark | undefined } | undefined

  constructor(readonly step: number) {}

  before(sim: Sim, step: number, mark?: Mark): void {
    if (step !== this.step) return
    const { following } = this
    const sources = following?.sim.game === sim.game ? following.sources : new Sources(sim.game)
    this.close()
    this.following = { sim, sources, staged: mark }
    this.stack = []
    sim.witness = this
  }

  /** Lets the simulation go on unwatched. */
  close(): void {
    if (this.following) this.following.sim.witness = undefined
  }

  enter(cause: Cause): void {
    const answered = cause.kind === 'event' ? this.nodes.get(cause.event) : undefined
    if (answered) this.answering = answered
    const node = answered ?? this.nodeOf(cause)
    this.stack.push(node)
    if (cause.kind === 'transition') this.transitions.push(node)
    if (cause.kind === 'rule') this.answer({ ...node.link, site: cause.site, outcome: 'fired' })
  }

  leave(): void {
    this.stack.pop()
  }

  emitted(event: GameEvent): void {
    const happening = this.sim.events.happening(event)
    const link =
      event.id === 'game.tick'
        ? this.link('tick', 'game.tick')
        : this.link('event', showHappening(happening))
    const node = { link, parent: this.stack.at(-1), happening, answers: [] }
    this.nodes.set(event, node)
    this.events.push(node)
  }

  wrote({ entity, name, from, to }: Write): void {
    if (from === to) return
    const owner = entity === undefined ? undefined : this.sim.entities.id.get(entity)
    const title = `${owner ?? 'var'}.${name} went from ${showJson(from)} to ${showJson(to)}`
    this.writes.push({ link: this.link('change', title), parent: this.stack.at(-1), owner, name })
  }

  started(run: number): void {
    this.starts.set(run, this.stack.at(-1))
  }

  passed(site: Site, scope: Scope, outcome: Answer['outcome']): void {
    if ((this.answering?.answers.length ?? 0) >= MOST_ANSWERS) return
    const evidence = outcome === 'where' ? this.evidence(this.sourceAt(site), scope) : []
    const where = evidence.find(({ name }) => name === 'where')
    const falsePart = where && new Reader(this.sim, scope).falsePart(where.src)
    const self = this.idOf(scope)
    this.answer({ site, title: describeSite(site), self, outcome, falsePart, evidence })
  }

  private get sim(): Sim {
    if (!this.following) throw new Error('Engine fault: a witness with no simulation.')
    return this.following.sim
  }

  private answer({ site, title, self, outcome, falsePart, evidence }: Answer): void {
    const answers = this.answering?.answers
    if (answers && answers.length < MOST_ANSWERS) {
      answers.push({ site, title, self, outcome, falsePart, evidence })
    }
  }

  private nodeOf(cause: Cause): Node {
    const parent = this.stack.at(-1)
    switch (cause.kind) {
      case 'boot':
        return { link: this.link('boot', 'The game began'), parent }
      case 'input':
        return { link: this.link('input', "The player's input"), parent }
      case 'staging': {
        const staged = this.following?.staged
        const site = staged?.type === 'stage' ? staged.site : undefined
        return { link: { ...this.link('staging', 'Staging, from outside the game'), site }, parent }
      }
      case 'system':
        return { link: this.link('system', `The ${cause.id} system`), parent }
      case 'command': {
        const { command: id, ...fields } = cause.command
        return {
          link: this.link('command', `The command ${showHappening({ id, fields })}`),
          parent,
        }
      }
      case 'event':
        return { link: this.link('event', cause.event.id), parent }
      case 'sequence':
        return this.sequenceStep(cause.site, cause.run)
      default: {
        const heard = cause.kind === 'transition' ? cause.heard : undefined
        return { link: this.contentLink(cause.kind, cause.site, cause.scope), parent, heard }
      }
    }
  }

  private sequenceStep(site: Site, run: number): Node {
    const source = this.sourceAt(site)
    const isTest = source.value.condition !== undefined
    const evidence = isTest ? this.evidence(source, new Scope()) : []
    const title = `${isTest ? 'A condition' : 'A step'} of ${describeSite(site)}`
    const parent = this.tests.get(`${run} ${site.replace(/\/\w+\/\d+$/, '')}`)
    const node = { link: { ...this.link('sequence', title), site, evidence }, parent, run }
    if (isTest) this.tests.set(`${run} ${site}`, node)
    return node
  }

  private contentLink(kind: 'rule' | 'transition' | 'action', site: Site, scope: Scope): Link {
    const source = this.sourceAt(site)
    const text = (name: string) => textIn(source.value, name) ?? ''
    const { afterSec } = source.value
    const waited = afterSec === undefined ? '' : `, after ${showJson(afterSec)} s`
    const titles = {
      rule: () => describeSite(site),
      transition: () => `${text('from')} → ${text('to')} in ${site.split('#')[0]}${waited}`,
      action: () => text('action') || 'An action',
    }
    const self = kind === 'action' ? undefined : this.idOf(scope)
    return {
      ...this.link(kind, titles[kind]()),
      site,
      self,
      evidence: this.evidence(source, scope),
    }
  }

  private sourceAt(site: Site): Source {
    const { sources = new Sources(this.sim.game), staged } = this.following ?? {}
    const isStaged = staged?.type === 'stage' && staged.site === site
    return isStaged ? sources.ofAction(staged.action, site) : sources.at(site)
  }

  private evidence({ exprs }: Source, scope: Scope): Evidence[] {
    const reader = new Reader(this.sim, scope)
    return exprs
      .filter(({ name }) => name !== 'afterSec' && name !== 'cooldownSec')
      .map((expr) => ({ ...expr, readings: reader.readings(expr.src) }))
  }

  private idOf({ self }: Scope): string | undefined {
    return self === NOBODY ? undefined : this.sim.entities.id.get(self)
  }

  private link(kind: Link['kind'], title: string): Link {
    return { kind, step: this.step, tick: this.sim.tick, title, evidence: [] }
  }
}
