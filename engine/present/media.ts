import { Failure, messageOf } from '../base/failure'
import { required } from '../base/invariant'
import { canonicalJson } from '../base/json'
import { entryOf } from '../base/records'
import type { DocumentOf } from '../kit/define-document'
import type { model } from '../kit/documents/look'
import type { font, picture, spriteSheet, tileset } from '../kit/documents/media'
import type { sound } from '../kit/documents/sound'
import type { Autotiles } from '../media/autotiles'
import type { Pixels } from '../media/pixels'
import type { Sheet } from '../media/sheet'
import type { Figure } from '../mesh/figure'
import { verifyMedium } from '../pack/open-bundle'
import { remembered } from '../pack/remembered'
import type { Game } from '../sim/game'
import { Memo } from './memo'

/** For each kind of document that names files: the document, and what loading it gives. */
export interface Loads {
  Model: [DocumentOf<typeof model>, Figure]
  Sound: [DocumentOf<typeof sound>, AudioBuffer]
  SpriteSheet: [DocumentOf<typeof spriteSheet>, Sheet]
  Tileset: [DocumentOf<typeof tileset>, Autotiles]
  Picture: [DocumentOf<typeof picture>, HTMLImageElement]
  Font: [DocumentOf<typeof font>, FontFace]
}

/** One game's media, for a loader. */
export interface MediaFiles {
  /** By the path that documents give, and verified. */
  bytes(path: string): Promise<Uint8Array<ArrayBuffer>>
  /** Changes when the file at this path does. */
  hashOf(path: string): string
  /** Decodes a PNG, a JPEG or a WebP. */
  pixels(bytes: Uint8Array<ArrayBuffer>): Promise<Pixels>
}

type Loader<Kind extends keyof Loads> = (
  document: Loads[Kind][0],
  files: MediaFiles,
) => Promise<Loads[Kind][1]>

export type Loaders = { readonly [Kind in keyof Loads]?: Loader<Kind> }

/** Where a host keeps the media of its bundles. */
export interface MediaSource {
  /** `file` is a path in a bundle: `media/SHA256.EXT`. */
  fetch(file: string): Promise<Uint8Array>
  /** Left out, the browser decodes pictures. */
  readonly pixels?: MediaFiles['pixels']
}

interface Load {
  readonly recipe: string
  /** The file of the bundle behind each path that it has read. */
  readonly read: Map<string, string>
  /** Until it has loaded, what an earlier version of the document gave. */
  value: unknown
  failure?: Failure
}

async function pixelsByBrowser(bytes: Uint8Array<ArrayBuffer>): Promise<Pixels> {
  const options = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const
  const bitmap = await createImageBitmap(new Blob([bytes]), options)
  const { width, height } = bitmap
  const canvas = new OffscreenCanvas(width, height)
  const context = required(
    canvas.getContext('2d', { willReadFrequently: true }) ?? undefined,
    '2D context',
  )
  context.drawImage(bitmap, 0, 0)
  bitmap.close()
  return { width, height, rgba: context.getImageData(0, 0, width, height).data }
}

const fileOf = ({ bundle }: Game, path: string) =>
  bundle.manifest.media.find((medium) => medium.path === path)?.file

/** Loads what documents name when it is first asked for, and again only if they or their files change. */
export class Media {
  private readonly byGame = new WeakMap<Game, Map<string, Load>>()
  private readonly latest = new Map<string, Load>()
  private readonly pending = new Set<Promise<unknown>>()
  private readonly listeners = new Set<(kind: keyof Loads) => void>()
  /** So that dragging a Model's scale does not fetch its file at each step. */
  private readonly fetched = new Memo<{ bytes?: Promise<Uint8Array<ArrayBuffer>> }>(8)

  constructor(
    private readonly loaders: Loaders,
    private readonly source: MediaSource,
  ) {}

  /** Undefined until it has arrived. Throws a Failure if it never will. */
  of<Kind extends keyof Loads>(
    game: Game,
    kind: Kind,
    document: Loads[Kind][0],
  ): Loads[Kind][1] | undefined {
    const loads = remembered(this.byGame, game, () => new Map<string, Load>())
    const { value, failure } = entryOf(loads, document.id, () => this.load(game, kind, document))
    if (failure) throw failure
    // An id has the prefix of its kind, so the value came from this kind's loader.
    return value as Loads[Kind][1] | undefined
  }

  /** Tells of each load that ends, well or badly. */
  onArrival(listener: (kind: keyof Loads) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** Waits for all that is on its way, and says whether anything was. */
  async arrivals(): Promise<boolean> {
    return (await Promise.all(this.pending)).length > 0
  }

  private load<Kind extends keyof Loads>(game: Game, kind: Kind, document: Loads[Kind][0]): Load {
    const recipe = canonicalJson(document)
    const last = this.latest.get(document.id)
    const isSame = ([path, file]: [string, string]) => fileOf(game, path) === file
    if (last?.recipe === recipe && !last.failure && [...last.read].every(isSame)) return last

    const load: Load = { recipe, read: new Map(), value: last?.value }
    this.latest.set(document.id, load)
    const loader = required<Loader<Kind>>(this.loaders[kind], `loader of a ${kind}`)
    const loading = loader(document, this.filesFor(game, load))
      .then(
        (value) => (load.value = value),
        (error: unknown) => (load.failure = failureOf(error, document.id, [...load.read.keys()])),
      )
      .then(() => {
        this.pending.delete(loading)
        for (const listener of this.listeners) listener(kind)
      })
    this.pending.add(loading)
    return load
  }

  private filesFor(game: Game, { read }: Load): MediaFiles {
    const hashOf = (path: string) => entryOf(read, path, () => required(fileOf(game, path), path))
    return {
      hashOf,
      bytes: (path) => this.fetch(hashOf(path)),
      pixels: this.source.pixels ?? pixelsByBrowser,
    }
  }

  private async fetch(file: string): Promise<Uint8Array<ArrayBuffer>> {
    const kept = this.fetched.of(file, () => ({}))
    kept.bytes ??= this.source.fetch(file).then((bytes) => {
      verifyMedium(file, bytes)
      return new Uint8Array(bytes)
    })
    try {
      return await kept.bytes
    } catch (error) {
      delete kept.bytes
      throw error
    }
  }
}

function failureOf(error: unknown, id: string, [path]: string[]): Failure {
  const why = messageOf(error)
  const message = `${id} could not be loaded from ${path}. ${why}`
  if (error instanceof Failure) return new Failure(error.code, message, error.hint)
  return new Failure('media.not_loaded', message)
}
