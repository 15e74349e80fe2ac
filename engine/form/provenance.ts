import { own } from '../base/json'
import { entryOf } from '../base/records'
import { childrenOf, pathOf, type Place } from '../kit/place'
import type { Compilation } from '../pack/compilation'
import { wholePlace } from '../pack/envelope'
import { originAt, type Origin, type Path } from '../pack/origin'
import { positionsIn } from '../pack/source-map'
import type { ResolvedRow } from './queries'

/** Says of each place in one resolved document who wrote it, and in which layer. */
export class Provenance {
  private readonly writers = new Map<string, [id: string, position: Path[number] | undefined][]>()

  private constructor(
    private readonly compilation: Compilation,
    readonly id: string,
    readonly root: Place,
    readonly origin: Origin,
  ) {
    for (const [owner, { origin: where }] of Object.entries(compilation.sourceMap.owners)) {
      entryOf(this.writers, where.file, () => []).push([owner, where.path[0]])
    }
  }

  static of(compilation: Compilation, id: string): Provenance | undefined {
    const document = compilation.documents.get(id)
    const kind = compilation.names.vocabulary.documents.get(document?.kind ?? '')
    const origin = own(compilation.sourceMap.owners, id)?.origin
    return (
      document &&
      kind &&
      origin &&
      new Provenance(compilation, id, wholePlace(kind, document), origin)
    )
  }

  /** Whether the document itself is in the game's own layer. */
  get isOwn(): boolean {
    return this.layerOf(this.origin.file).from === 'game'
  }

  /** The deepest place on a path. */
  placeAt(path: Path): Place {
    let place = this.root
    for (const step of path) {
      const inner = childrenOf(place, this.compilation.names).find((child) => child.step === step)
      if (!inner) break
      place = inner
    }
    return place
  }

  /** Where a place's value is written. A default is written nowhere. */
  writtenAt(place: Place): Origin | undefined {
    const origin = originAt(this.origin, pathOf(place))
    return positionsIn(this.compilation.sourceMap.texts, origin.file).has(origin.path)
      ? origin
      : undefined
  }

  layerOf(file: string): Pick<ResolvedRow, 'from' | 'layer'> {
    const { layers, template } = this.compilation
    const [layer] = layers
      .filter(({ prefix }) => file.startsWith(prefix))
      .sort((a, b) => b.prefix.length - a.prefix.length)
    if (layer?.of === 'template') return { from: 'template', layer: template?.id ?? '' }
    return { from: layer?.of ?? 'game', layer: layer?.prefix.slice(0, -1) ?? '' }
  }

  /** The id of the document whose text holds an origin. */
  writerOf({ file, path }: Origin): string | undefined {
    return this.writers
      .get(file)
      ?.find(([, position]) => position === undefined || position === path[0])?.[0]
  }

  /** An Edit applies before `extends`, and so cannot reach into what is only inherited. */
  isInherited(place: Place | undefined): boolean {
    const origin = place && this.writtenAt(place)
    if (!origin) return place !== undefined && this.isInherited(place.parent)
    const writer = this.writerOf(origin) ?? this.id
    return writer !== this.id && !writer.startsWith('edit.')
  }
}
