import { entryOf } from '../../base/records'
import type { Heard } from '../../session/ear'
import type { Game } from '../../sim/game'
import type { Bank } from './bank'
import type { Sound } from './takes'

/** `pan` is from -1 on the left to 1 on the right. */
export type Panned = Omit<Heard, 'offset'> & { readonly pan: number }

interface Channel {
  readonly source: AudioBufferSourceNode
  readonly level: GainNode
  readonly side: StereoPannerNode
}

const MOST_CUES = 12
const FADE_SEC = 0.15
/** A cue whose file takes longer than this to arrive would be heard out of place. */
const MOST_LATE_SEC = 1

/** Plays Sounds through Web Audio. A page may make one only after a gesture. */
export class Speaker {
  private readonly context = new AudioContext()
  /** The mix sheet leaves room for three cues at once. This catches a rare heap of more. */
  private readonly limiter = new DynamicsCompressorNode(this.context, {
    threshold: -1,
    knee: 0,
    ratio: 20,
    attack: 0,
  })
  private readonly master = new GainNode(this.context)
  private readonly lastVariants = new Map<string, number>()
  private readonly loops = new Map<string, Channel>()
  /** Cues whose files are on their way, by Sound. */
  private readonly late = new Map<string, { heard: Panned; untilSec: number }>()
  private cueCount = 0

  constructor(private readonly bank: Bank) {
    this.limiter.connect(this.master).connect(this.context.destination)
  }

  get isRunning(): boolean {
    return this.context.state === 'running'
  }

  /** From 0 to 1. It is squared, so that equal steps sound about equal. */
  setVolume(volume: number): void {
    this.master.gain.value = volume * volume
  }

  setOn(isOn: boolean): void {
    // A browser that refuses, as with no sound device, leaves the game silent and playing.
    const change = isOn ? this.context.resume() : this.context.suspend()
    change.catch(() => undefined)
  }

  /** Plays a sound once: one of its variants, and never the same twice running. */
  cue(game: Game, heard: Panned, variant = this.nextVariant(heard.sound)): void {
    // Until the browser allows sound, cues would queue up and then all play at once.
    if (this.cueCount >= (this.isRunning ? MOST_CUES : 1)) return
    const take = this.bank.take(game, heard.sound, variant)
    if (!take) {
      this.late.set(heard.sound.id, { heard, untilSec: this.context.currentTime + MOST_LATE_SEC })
      return
    }
    const { source, level, side } = this.open(take, false)
    level.gain.value = heard.gain
    side.pan.value = heard.pan
    this.cueCount++
    source.addEventListener('ended', () => {
      this.cueCount--
      side.disconnect()
    })
  }

  /** Plays the cues that were waiting for their files, if those have arrived in time. */
  catchUp(game: Game): void {
    for (const [id, { heard, untilSec }] of this.late) {
      const isInTime = this.context.currentTime < untilSec
      if (isInTime && !this.bank.take(game, heard.sound, 0)) continue
      this.late.delete(id)
      if (isInTime) this.cue(game, heard)
    }
  }

  /** Fades to these loops, by key, and fades out all others. */
  loop(game: Game, wanted: ReadonlyMap<string, Panned>): void {
    const now = this.context.currentTime
    for (const [key, { source, level, side }] of this.loops) {
      const heard = wanted.get(key)
      if (heard && this.bank.take(game, heard.sound, 0) === source.buffer) continue
      level.gain.setTargetAtTime(0, now, FADE_SEC)
      source.addEventListener('ended', () => side.disconnect())
      source.stop(now + 6 * FADE_SEC)
      this.loops.delete(key)
    }
    for (const [key, { sound, gain, pan }] of wanted) {
      const take = this.bank.take(game, sound, 0)
      if (!take) continue
      const { level, side } = entryOf(this.loops, key, () => this.open(take, true))
      level.gain.setTargetAtTime(gain, now, FADE_SEC)
      side.pan.setTargetAtTime(pan, now, FADE_SEC)
    }
  }

  dispose(): void {
    void this.context.close()
  }

  private nextVariant({ id, variants }: Sound): number {
    const skip = 1 + Math.floor(Math.random() * (variants - 1))
    const variant = ((this.lastVariants.get(id) ?? -skip) + skip) % variants
    this.lastVariants.set(id, variant)
    return variant
  }

  private open(buffer: AudioBuffer, loop: boolean): Channel {
    const source = new AudioBufferSourceNode(this.context, { buffer, loop })
    const level = new GainNode(this.context, { gain: 0 })
    const side = new StereoPannerNode(this.context)
    source.connect(level).connect(side).connect(this.limiter)
    source.start()
    return { source, level, side }
  }
}
