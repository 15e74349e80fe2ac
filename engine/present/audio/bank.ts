import { canonicalJson } from '../../base/json'
import { entryOf } from '../../base/records'
import { sound } from '../../kit/documents/sound'
import type { Game } from '../../sim/game'
import type { Media } from '../media'
import { SAMPLE_HZ, type SoundBuilders } from './builders'
import { buildTake, type Sound } from './takes'

interface Built {
  recipe: Sound
  readonly takes: Map<number, AudioBuffer>
}

/** The takes that have been built. One is built again only if an edit changes its recipe. */
export class Bank {
  private readonly built = new Map<string, Built>()

  constructor(
    private readonly builders: SoundBuilders,
    private readonly media: Media | undefined,
  ) {}

  /** A Sound that comes from a file has none until that has arrived. */
  take(game: Game, recipe: Sound, variant: number): AudioBuffer | undefined {
    if (!this.isBuilt(recipe)) return this.media?.of(game, 'Sound', recipe)
    return entryOf(this.takesOf(recipe), variant, () => {
      const samples = buildTake(recipe, variant, this.builders)
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_HZ })
      buffer.copyToChannel(samples, 0)
      return buffer
    })
  }

  /** Builds ahead of need the first of a game's Sounds that has no take yet. */
  buildNext(game: Game): void {
    const next = game.all(sound).find((one) => this.isBuilt(one) && this.takesOf(one).size === 0)
    if (next) this.take(game, next, 0)
  }

  private isBuilt({ builder }: Sound): boolean {
    return Object.hasOwn(this.builders, builder)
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
