import type { Session } from '../../session/session'
import type { Sim } from '../../sim/sim'
import type { Keeping } from './keeping'
import { AUTOSAVE, EARLIER_GAME } from './slots'

/** Saves a game under way every so often, and whenever the player might be leaving it. */
export class Autosave {
  private sim: Sim | undefined
  private savedTick = 0
  private flushedSecond = 0
  private isNewGame = false

  constructor(private readonly keeping: Keeping) {}

  /** Call once a frame. */
  follow(session: Session): void {
    const { sim, phase } = session
    if (!this.isOurs(session)) return
    const dueTick = this.savedTick + sim.game.ticks(sim.game.manifest.saves.autosaveSec)
    if (phase === 'paused' || sim.tick >= dueTick) this.now(session)
    const second = Math.floor(sim.tick / sim.tickHz)
    if (second !== this.flushedSecond || phase !== 'playing') this.keeping.flush()
    this.flushedSecond = second
  }

  /** Saves if anything has happened since the last time. A game that is over is never saved. */
  now(session: Session): void {
    const { keeping } = this
    const { sim } = session
    if (!this.isOurs(session)) return
    keeping.flush()
    if (sim.game.manifest.saves.autosaveSec === 0 || sim.outcome || sim.tick === this.savedTick)
      return
    // Choosing a new game by mistake must not cost the old one.
    const earlier = this.isNewGame && keeping.slots.get(AUTOSAVE)?.current
    if (earlier) keeping.put(EARLIER_GAME, earlier)
    this.isNewGame = false
    this.savedTick = sim.tick
    session.save(AUTOSAVE)
  }

  /** Notices a boot or a load. A session with slots of its own, such as a tour's, is left alone. */
  private isOurs({ sim, slots, recorder }: Session): boolean {
    if (sim !== this.sim) {
      const start = recorder.run.marks.findLast(({ type }) => type === 'boot' || type === 'load')
      this.sim = sim
      this.isNewGame = start?.type === 'boot'
      this.savedTick = start?.type === 'load' ? Number(start.save.state.cells.tick) : 0
    }
    return slots === this.keeping
  }
}
