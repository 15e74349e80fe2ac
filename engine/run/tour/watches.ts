import type { Site } from '../../base/diagnostic'
import { Failure } from '../../base/failure'
import { didYouMean } from '../../base/nearest'
import { Scope, type Value } from '../../expr/value'
import type { Expr } from '../../kit/linked'
import type { Vocabulary } from '../../kit/vocabulary'
import type { Session } from '../../session/session'
import type { Watch } from '../../sim/pilot'
import type { Sim } from '../../sim/sim'
import { inWords, Reader } from '../readings'
import { conditionIds, splitNamed } from './conditions'
import type { Heard, Taking, Wanted } from './heard'
import type { Word } from './syntax'

export interface TourWatch extends Watch {
  /** What is the case instead, as a sentence. */
  instead(): string
}

const MOST_OTHERS = 5
const OUTERMOST = new Scope()

/** The event that a condition waits for, if it is one of those. */
export function wantedBy(word: Word, vocabulary: Vocabulary): Wanted | undefined {
  if (word.kind !== 'word') return undefined
  const { id, name } = splitNamed(word)
  if (id.text === 'event') return { event: name?.text ?? '' }
  const declared = vocabulary.conditions.get(id.text)
  return declared && { event: declared.event, field: declared.field, name: name?.text }
}

/** Makes the conditions of one tour, as they are written, into things to ask. */
export class Watches {
  private readonly linked = new WeakMap<Sim, Map<Site, Expr<Value>>>()

  constructor(
    private readonly session: Session,
    private readonly heard: Heard,
  ) {}

  of(word: Word, site: Site, taking: Taking): TourWatch {
    const { text } = word
    if (word.kind === 'expr') return this.ofExpr(text, site)
    const wanted = wantedBy(word, this.session.sim.game.vocabulary)
    if (!wanted) return this.ofSession(word)
    const instead = () => {
      const others = this.heard.others(wanted).slice(0, MOST_OTHERS)
      if (others.length === 0) return `There was no ${wanted.event} to count.`
      return `${wanted.event} came only with ${others.join(', ')}.`
    }
    return { text, met: () => this.heard.take(wanted, taking), instead }
  }

  private ofExpr(src: string, site: Site): TourWatch {
    const { session } = this
    return {
      text: src,
      met: () => this.expr(src, site).readOr(OUTERMOST, false) === true,
      instead: () => inWords(new Reader(session.sim, OUTERMOST).readings(src)),
    }
  }

  private ofSession(word: Word): TourWatch {
    const { session } = this
    const { id, name } = splitNamed(word)
    const instead = () => situationOf(session)
    const watch = (met: () => boolean) => ({ text: word.text, met, instead })
    switch (id.text) {
      case 'control':
        return watch(() => session.hasControl)
      case 'won':
      case 'lost':
        return watch(() => session.phase === id.text)
      case 'screen':
        return watch(() => session.openScreen === name?.text)
      default: {
        const hint = didYouMean(id.text, conditionIds(session.sim.game.vocabulary))
        throw new Failure('tour.unknown_condition', `There is no condition "${id.text}".`, hint)
      }
    }
  }

  /** Linked again after a boot or a load, which replace the simulation. */
  private expr(src: string, site: Site): Expr<Value> {
    const { sim } = this.session
    let known = this.linked.get(sim)
    if (!known) this.linked.set(sim, (known = new Map()))
    let expr = known.get(site)
    if (!expr) known.set(site, (expr = sim.look(src, site)))
    return expr
  }
}

export function situationOf({ phase, openScreen, sim }: Session): string {
  if (phase === 'title') return 'The game is at its title screen.'
  if (phase === 'won' || phase === 'lost') return `The game has been ${phase}.`
  if (openScreen === undefined && sim.isInputHeld) return 'The game has taken control.'
  if (openScreen === undefined) return 'The game is in play, with no screen open.'
  return `The screen ${openScreen} holds the keys.`
}
