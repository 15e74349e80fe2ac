import { clamp } from '../../base/maths'
import type { MenuSound } from '../../session/menus'
import type { Sim } from '../../sim/sim'
import type { Stage, Views } from '../stage'
import { soundBuildersOf, type SoundBuilders } from './builders'
import { Ear, type Heard } from './ear'
import { Speaker, type Panned } from './speaker'

/** What stands this far to the player's right is as far to the right as a sound gets. */
const WIDEST_M = 12
const WIDEST_PAN = 0.7

/** A game's sound. It is silent, and costs nothing, until the player's first gesture. */
export class Sounds {
  private readonly builders: SoundBuilders
  private speaker: Speaker | undefined
  private ear: Ear | undefined
  private isHeard = false
  private isMuted = false

  constructor(views: Views) {
    this.builders = soundBuildersOf(views)
  }

  get muted(): boolean {
    return this.isMuted
  }

  set muted(isMuted: boolean) {
    this.isMuted = isMuted
    this.speaker?.setOn(this.isOn)
  }

  /** Whether the browser is playing it now. */
  get sounding(): boolean {
    return this.speaker?.isRunning ?? false
  }

  /** Call on every gesture: a browser may refuse the first, or take sound away again. */
  wake(): void {
    if (Object.keys(this.builders).length === 0) return
    this.speaker ??= new Speaker(this.builders)
    this.speaker.setOn(this.isOn)
  }

  setHeard(isHeard: boolean): void {
    this.isHeard = isHeard
    this.speaker?.setOn(this.isOn)
  }

  stepped(sim: Sim, stage: Stage | undefined): void {
    for (const heard of this.earOf(sim)?.cues() ?? []) this.speaker?.cue(panned(heard, sim, stage))
  }

  menu(sim: Sim, what: MenuSound): void {
    const heard = this.earOf(sim)?.menu(what)
    if (heard) this.speaker?.cue({ ...heard, pan: 0 })
  }

  /** Brings the beds and hums up to date. */
  mix(sim: Sim, stage: Stage | undefined): void {
    const loops = [...(this.earOf(sim)?.loops() ?? [])]
    this.speaker?.loop(new Map(loops.map(([key, heard]) => [key, panned(heard, sim, stage)])))
  }

  dispose(): void {
    this.speaker?.dispose()
    this.speaker = undefined
  }

  private get isOn(): boolean {
    return this.isHeard && !this.isMuted
  }

  private earOf(sim: Sim): Ear | undefined {
    if (!this.speaker || !this.isOn) return undefined
    if (this.ear?.sim !== sim) this.ear = new Ear(sim)
    return this.ear
  }
}

function panned(heard: Heard, sim: Sim, stage: Stage | undefined): Panned {
  const { from } = heard
  const here = from && sim.subject('player')?.pos
  if (!here || !stage) return { ...heard, pan: 0 }
  const [rightX, rightZ] = stage.toWorld([1, 0])
  const acrossM = (from.x - here.x) * rightX + (from.z - here.z) * rightZ
  return { ...heard, pan: WIDEST_PAN * clamp(acrossM / WIDEST_M, -1, 1) }
}
