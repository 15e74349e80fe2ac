import { clamp } from '../base/maths'
import { entryOf } from '../base/records'
import { distance, type Vec3 } from '../base/vec3'
import { NOBODY, type Scope } from '../expr/value'
import type { DocumentOf, LinkedDocument } from '../kit/define-document'
import { archetype } from '../kit/documents/entities'
import { sound, soundscape } from '../kit/documents/sound'
import { glance } from './glance'
import type { MenuSound } from './menus'
import { scopeOfEvent } from '../sim/event-scope'
import type { GameEvent } from '../sim/events'
import type { Game } from '../sim/game'
import type { Ground } from '../sim/input-frame'
import type { Sim } from '../sim/sim'

/** A Sound as it reaches the player. */
export interface Heard {
  readonly sound: DocumentOf<typeof sound>
  readonly gain: number
  /** Where it comes from, in metres from the player. */
  readonly offset: Ground
}

type Scape = LinkedDocument<typeof soundscape>

/** How far a cue carries. */
const CUE_RANGE_M = 32

/** Works out what can be heard of one simulation, from where the player stands. It only reads. */
export class Ear {
  private readonly scapes: readonly Scape[]
  private readonly cuesByEvent = new Map<string, Scape['cues'][number][]>()

  constructor(private readonly sim: Sim) {
    this.scapes = sim.documents(soundscape)
    for (const cue of this.scapes.flatMap(({ cues }) => cues)) {
      entryOf(this.cuesByEvent, cue.on, () => []).push(cue)
    }
  }

  get game(): Game {
    return this.sim.game
  }

  /** What the latest events set off. Of several that play one Sound, only the loudest is kept. */
  cues(): Heard[] {
    const loudest = new Map<string, Heard>()
    for (const heard of this.sim.events.emitted.flatMap((event) => this.cuesOf(event))) {
      if (heard.gain > (loudest.get(heard.sound.id)?.gain ?? 0)) loudest.set(heard.sound.id, heard)
    }
    return [...loudest.values()]
  }

  /** The beds and hums of this tick, by their sites. */
  loops(): Map<string, Heard> {
    const { nightfall } = this.sim.surface().daylight
    // Their powers add up to 1, so dusk is no quieter than noon.
    const byHour = { always: 1, day: Math.sqrt(1 - nightfall), night: Math.sqrt(nightfall) }
    const loops = new Map<string, Heard>()
    for (const { beds, hums } of this.scapes) {
      for (const { site, cue, during, gain } of beds) {
        loops.set(site, this.heard(cue, byHour[during] * clamp(glance(gain) ?? 0, 0, 1)))
      }
      for (const { site, cue, arch, rangeM } of hums) {
        const from = this.sim.subject(arch)?.pos
        if (from) loops.set(site, this.heard(cue, this.carried(from, rangeM), from))
      }
    }
    return new Map([...loops].filter(([, { gain }]) => gain > 0))
  }

  menu(what: MenuSound): Heard | undefined {
    const cue = this.scapes.findLast(({ menus }) => menus[what])?.menus[what]
    return cue === undefined ? undefined : this.heard(cue, 1)
  }

  private cuesOf({ id, fields }: GameEvent): Heard[] {
    const { entities, game } = this.sim
    if (id === 'cue.played' && typeof fields.cue === 'string') return [this.heard(fields.cue, 1)]
    const scope = scopeOfEvent(this.sim.events.typesOf(id))(fields)
    const listed = (this.cuesByEvent.get(id) ?? []).filter(({ where }) => glance(where, scope))
    const { self } = scope
    if (self === NOBODY) return listed.map(({ cue, gain }) => this.heard(cue, shareOf(gain, scope)))
    if (!this.sim.isHere(self)) return []

    const from = entities.pos(self)
    const carried = this.carried(from, CUE_RANGE_M)
    const own = game.get(archetype, entities.arch.get(self)).cues.filter(({ on }) => on === id)
    return [
      ...own.map(({ cue }) => this.heard(cue, carried, from)),
      ...listed.map(({ cue, gain }) => this.heard(cue, carried * shareOf(gain, scope), from)),
    ]
  }

  private carried(from: Vec3, rangeM: number): number {
    const { player, entities } = this.sim
    if (player === NOBODY) return 1
    const near = clamp(1 - distance(from, entities.pos(player)) / rangeM, 0, 1)
    return near * near
  }

  private heard(cue: string, gain: number, from?: Vec3): Heard {
    const { game, player, entities } = this.sim
    const here = player === NOBODY ? from : entities.pos(player)
    const offset: Ground = from && here ? [from.x - here.x, from.z - here.z] : [0, 0]
    return { sound: game.get(sound, cue), gain, offset }
  }
}

const shareOf = (gain: Scape['cues'][number]['gain'], scope: Scope) =>
  clamp(glance(gain, scope) ?? 0, 0, 1)

const known = new WeakMap<Sim, Ear>()

export function earOf(sim: Sim): Ear {
  const ear = known.get(sim) ?? new Ear(sim)
  known.set(sim, ear)
  return ear
}
