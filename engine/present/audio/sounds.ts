import { clamp } from '../../base/maths'
import type { Ear, Heard } from '../../session/ear'
import type { MenuSound } from '../../session/menus'
import type { Stage, Views } from '../stage'
import { kitViewsIn, mediaIn, soundBuildersIn } from '../view'
import { Bank } from './bank'
import { Speaker, type Panned } from './speaker'

/** What stands this far to the player's right is as far to the right as a sound gets. */
const WIDEST_M = 12
const WIDEST_PAN = 0.7

/** A game's sound. It is silent until the player's first gesture. */
export class Sounds {
  readonly bank: Bank
  private readonly isSilent: boolean
  private speaker: Speaker | undefined
  private isHeard = false
  private isMuted = false
  private volume = 1

  constructor(views: Views) {
    const builders = soundBuildersIn(views)
    this.bank = new Bank(builders, mediaIn(views))
    this.isSilent =
      Object.keys(builders).length === 0 && !kitViewsIn(views).some((one) => one.loaders?.Sound)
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
    if (this.isSilent) return
    this.speaker ??= new Speaker(this.bank)
    this.speaker.setVolume(this.volume)
    this.speaker.setOn(this.isOn)
  }

  setVolume(volume: number): void {
    this.volume = volume
    this.speaker?.setVolume(volume)
  }

  setHeard(isHeard: boolean): void {
    this.isHeard = isHeard
    this.speaker?.setOn(this.isOn)
  }

  /** Plays what the latest step set off. */
  cue(ear: Ear, stage: Stage | undefined): void {
    if (this.isOn) for (const heard of ear.cues()) this.speaker?.cue(ear.game, panned(heard, stage))
  }

  menu(ear: Ear, what: MenuSound): void {
    const heard = ear.menu(what)
    if (heard && this.isOn) this.speaker?.cue(ear.game, { ...heard, pan: 0 })
  }

  /** Brings the beds and hums up to date. */
  mix(ear: Ear, stage: Stage | undefined): void {
    if (!this.isOn) return
    this.speaker?.catchUp(ear.game)
    this.speaker?.loop(
      ear.game,
      new Map([...ear.loops()].map(([key, heard]) => [key, panned(heard, stage)])),
    )
  }

  dispose(): void {
    this.speaker?.dispose()
    this.speaker = undefined
  }

  private get isOn(): boolean {
    return this.speaker !== undefined && this.isHeard && !this.isMuted
  }
}

function panned({ offset: [x, z], ...heard }: Heard, stage: Stage | undefined): Panned {
  const [rightX, rightZ] = stage?.toWorld([1, 0]) ?? [0, 0]
  return { ...heard, pan: WIDEST_PAN * clamp((x * rightX + z * rightZ) / WIDEST_M, -1, 1) }
}
