import { canonicalJson } from '../../base/json'
import { entryOf } from '../../base/records'
import { sound } from '../../kit/documents/sound'
import type { Game } from '../../sim/game'
import { SAMPLE_HZ, type SoundBuilders } from './builders'
import { buildTake, type Sound } from './takes'

interface Built {
  recipe: Sound
  readonly takes: Map<number, AudioBuffer>
}

/** The takes that have been built. One is built again only if an edit changes its recipe. */
export class Bank {
  private readonly built = new Map<string, Built>()

  constructor(private readonly builders: SoundBuilders) {}

  take(recipe: Sound, variant: number): AudioBuffer {
    return entryOf(this.takesOf(recipe), variant, () => {
      const samples = buildTake(recipe, variant, this.builders)
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_HZ })
      buffer.copyToChannel(samples, 0)
      return buffer
    })
  }

  /** Builds ahead of need the first of a game's Sounds that has no take yet. */
  buildNext(game: Game): void {
    const next = game.all(sound).find((recipe) => this.takesOf(recipe).size === 0)
    if (next) this.take(next, 0)
  }

  private takesOf(recipe: Sound): Built['takes'] {
    const built = entryOf(this.built, recipe.id, () => ({ recipe, takes: new Map() }))
    if (built.recipe !== recipe && canonicalJson(built.recipe) !== canonicalJson(recipe)) {
      built.takes.clear()
    }
    built.recipe = recipe
    return built.takes
  }
}
