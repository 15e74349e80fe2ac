import { utf8ToBytes } from '@noble/hashes/utils.js'
import { sha256 } from '../base/hash'
import { required } from '../base/invariant'
import { canonicalJson, isObject } from '../base/json'
import { sortedBy } from '../base/order'
import { entryOf } from '../base/records'
import { ENGINE_VERSION, SCHEMA_VERSION, SIM_VERSION } from '../base/version'
import { compileExpr, type Program } from '../expr'
import type { AnyDocument } from '../kit/names'
import type { Sequence } from '../kit/sequences'
import type { Vocabulary } from '../kit/vocabulary'
import {
  BUNDLE_FORMAT,
  type Bundle,
  type BundleFiles,
  type BundleManifest,
  type Medium,
} from './bundle'
import type { CheckedGame } from './check/game'
import { isUnread } from './files'
import { remembered } from './remembered'
import type { Template } from './template'

export interface Baked {
  readonly bundle: Bundle
  readonly files: BundleFiles
}

/** A value as canonical JSON, and as it is read back from that: keys in order, and no -0. */
interface Canonical<Value> {
  readonly text: string
  readonly value: Value
}

function canonical<Value>(value: unknown): Canonical<Value> {
  const text = canonicalJson(value)
  return { text, value: JSON.parse(text) }
}

const listText = (entries: readonly Canonical<unknown>[]) =>
  `[${entries.map(({ text }) => text).join(',')}]`

/** Turns a game with no errors into a bundle. What it hands back is what opening the files gives. */
export class Baker {
  private readonly documents = new WeakMap<object, Canonical<AnyDocument>>()
  private readonly mediaHashes = new WeakMap<Uint8Array, string>()
  private programs = new Map<string, Canonical<Program>>()
  private readonly encoded = new Map<string, { text: string; bytes: Uint8Array; hash: string }>()

  bake(game: CheckedGame, template: Template): Baked {
    const { vocabulary } = game.context.names
    const kits = sortedBy(vocabulary.kits, ({ id }) => id).map(({ id, version }) => ({
      id,
      version,
    }))
    const pin = { id: template.id, version: template.version }
    const documents = [...game.documents.values()].map((document) =>
      document.kind === 'GameManifest'
        ? canonical<AnyDocument>({ ...document, template: pin, kits: kits.map(({ id }) => id) })
        : remembered(this.documents, document, () => canonical(document)),
    )
    const programs = this.programsOf(game)
    const sequences = sortedBy(game.sequences, ([name]) => name).map(([, sequence]) =>
      canonical<Sequence>({ onRepeat: 'ignore', ...(isObject(sequence) && sequence) }),
    )
    const tours = Object.fromEntries(
      sortedBy(game.tours, ([name]) => name).map(([name, { text }]) => [
        name,
        text.replace(/\r\n?/g, '\n'),
      ]),
    )
    const files: Record<string, Uint8Array> = {}
    const put = (part: string, text: string) => {
      const { bytes, hash } = this.encode(part, text)
      files[part] = bytes
      return hash
    }
    const content = documents.map(({ value }) => value)
    const manifest = canonical<BundleManifest>({
      format: BUNDLE_FORMAT,
      engine: `>=${ENGINE_VERSION}`,
      schemaVersion: SCHEMA_VERSION,
      template: pin,
      kits,
      entry: 'content.json',
      hashes: {
        'content.json': put('content.json', listText(documents)),
        'exprs.json': put('exprs.json', listText(programs)),
        'sequences.json': put('sequences.json', listText(sequences)),
        'tours.json': put('tours.json', JSON.stringify(tours)),
      },
      media: this.mediaOf(game, files),
      ...stamped(content, kits, vocabulary),
    } satisfies BundleManifest)
    const bundle = {
      hash: put('bundle.json', manifest.text).slice(0, 12),
      manifest: manifest.value,
      documents: content,
      programs: programs.map(({ value }) => value),
      sequences: sequences.map(({ value }) => value),
      tours,
    }
    return { bundle, files }
  }

  private encode(part: string, text: string) {
    const known = this.encoded.get(part)
    if (known?.text === text) return known
    const bytes = utf8ToBytes(text)
    const made = { text, bytes, hash: sha256(bytes) }
    this.encoded.set(part, made)
    return made
  }

  private programsOf({ gathered }: CheckedGame): Canonical<Program>[] {
    const types = new Map<string, Program['type']>()
    for (const { exprs } of gathered.baked) {
      for (const { src, type = 'any' } of exprs)
        types.set(src, (types.get(src) ?? type) === type ? type : 'any')
    }
    const earlier = this.programs
    this.programs = new Map()
    for (const src of [...types.keys()].sort()) {
      const type = types.get(src)
      const known = earlier.get(src)
      this.programs.set(
        src,
        known && known.value.type === type ? known : canonical({ ...programOf(src), type }),
      )
    }
    return [...this.programs.values()]
  }

  private mediaOf({ media }: CheckedGame, files: Record<string, Uint8Array>): Medium[] {
    return sortedBy(media.values(), ({ path }) => path).flatMap(({ path, content }) => {
      const bytes = typeof content === 'string' ? utf8ToBytes(content) : content
      if (isUnread(bytes)) return []
      const extension = /\.[a-z0-9]+$/.exec(path.toLowerCase())?.[0] ?? '.bin'
      const file = `media/${remembered(this.mediaHashes, bytes, () => sha256(bytes))}${extension}`
      files[file] = bytes
      return [{ path, file, bytes: bytes.length }]
    })
  }
}

function programOf(src: string): Program {
  const compiled = compileExpr(src)
  return required('program' in compiled ? compiled.program : undefined, `program for ${src}`)
}

function stamped(
  documents: readonly AnyDocument[],
  kits: BundleManifest['kits'],
  vocabulary: Vocabulary,
) {
  const manifest = required(
    documents.find(({ kind }) => kind === 'GameManifest'),
    'GameManifest',
  )
  const inputs = { sim: SIM_VERSION, rootSeed: Number(manifest.rootSeed) }
  // The bundle's format has these two, even when they are empty.
  const sources = new Map<string, AnyDocument[]>([
    ['worldgen', []],
    ['biomes', []],
  ])
  for (const document of documents) {
    const key = vocabulary.documents.get(document.kind)?.stampedAs
    if (key !== undefined) entryOf(sources, key, () => []).push(document)
  }
  const idsOf = (key: string) => sources.get(key)?.map(({ id }) => id) ?? []
  return {
    game: manifest.id,
    world: { ...inputs, worldgen: idsOf('worldgen'), biomes: idsOf('biomes') },
    worldStamp: sha256(canonicalJson({ ...inputs, kits, ...Object.fromEntries(sources) })),
  }
}
