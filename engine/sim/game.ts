import { Failure } from '../base/failure'
import { required } from '../base/invariant'
import { entryOf } from '../base/records'
import type { Program } from '../expr/bytecode'
import type { DocumentKind, DocumentOf } from '../kit/define-document'
import type { KitDeclaration } from '../kit/define-kit'
import { gameManifest } from '../kit/documents/manifests'
import { Names, type AnyDocument } from '../kit/names'
import { sequenceSite } from '../kit/sequences'
import { systemOrder } from '../kit/system-order'
import { vocabularyOf, type Vocabulary } from '../kit/vocabulary'
import type { Bundle } from '../pack/bundle'
import type { KitSim } from './kit-sim'

/** The kits that an entry point has to offer. A game takes those that its bundle names. */
export interface KitSet {
  readonly kits: readonly KitDeclaration[]
  readonly sims: readonly KitSim[]
}

/** A bundle with its kits, indexed. It never changes, so any number of simulations share one. */
export class Game {
  readonly vocabulary: Vocabulary
  readonly names: Names
  /** Each after those that it requires. */
  readonly sims: readonly KitSim[]
  readonly systems: readonly string[]
  readonly programs: ReadonlyMap<string, Program>
  readonly manifest: DocumentOf<typeof gameManifest>
  readonly tickHz: number
  private readonly byKind = new Map<string, Map<string, AnyDocument>>()

  constructor(
    readonly bundle: Bundle,
    { kits, sims }: KitSet,
  ) {
    this.vocabulary = vocabularyOf(bundle.manifest.kits.map(({ id }) => kitCalled(id, kits)))
    this.sims = this.vocabulary.kits.flatMap(({ id }) => sims.filter(({ kit }) => kit.id === id))
    this.systems = systemOrder(this.vocabulary.systems)
    this.programs = new Map(bundle.programs.map((program) => [program.src, program]))
    this.names = new Names(this.vocabulary, bundle.documents)
    for (const { name } of bundle.sequences) {
      this.names.define('sequence', name, { site: sequenceSite(name) })
    }
    for (const path of Object.keys(bundle.tours)) this.names.define('tour', path, {})
    for (const document of bundle.documents) {
      entryOf(this.byKind, document.kind, () => new Map()).set(document.id, document)
    }
    this.manifest = required(this.all(gameManifest)[0], 'GameManifest')
    this.tickHz = this.manifest.sim.tickHz
  }

  /** The documents of a kind, in order of id. */
  all<Kind extends DocumentKind>(kind: Kind): DocumentOf<Kind>[] {
    return [...this.ofKind(kind).values()]
  }

  find<Kind extends DocumentKind>(
    kind: Kind,
    id: string | undefined,
  ): DocumentOf<Kind> | undefined {
    return id === undefined ? undefined : this.ofKind(kind).get(id)
  }

  /** The document behind a reference, which baking has checked. */
  get<Kind extends DocumentKind>(kind: Kind, id: string): DocumentOf<Kind> {
    return required(this.find(kind, id), `${kind.kind} ${id}`)
  }

  /** The whole ticks that it takes for so many seconds to pass. */
  ticks(seconds: number): number {
    const ticks = Math.ceil(seconds * this.tickHz - 1e-9)
    return Math.max(0, Math.min(ticks, NEVER))
  }

  private ofKind<Kind extends DocumentKind>({ kind }: Kind) {
    // Baking checked each document against the fields of its kind.
    const documents: unknown = this.byKind.get(kind) ?? new Map()
    return documents as ReadonlyMap<string, DocumentOf<Kind>>
  }
}

/** A tick that no run reaches, and that is still a safe integer when a tick is added to it. */
export const NEVER = 1e15

export const loadGame = (bundle: Bundle, kitSet: KitSet): Game => new Game(bundle, kitSet)

function kitCalled(id: string, kits: readonly KitDeclaration[]): KitDeclaration {
  const kit = kits.find((known) => known.id === id)
  if (kit) return kit
  throw new Failure(
    'sim.missing_kit',
    `The bundle needs ${id}, which this engine does not have.`,
    'Bake the pack again with this version of Gamewright.',
  )
}
