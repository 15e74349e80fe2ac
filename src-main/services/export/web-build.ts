import { createHash } from 'node:crypto'
import { sortedBy } from '#engine/base/order'
import { ENGINE_VERSION } from '#engine/base/version'
import type { Bundle, BundleFiles } from '#engine/pack/bundle'
import { openBundle } from '#engine/pack/open-bundle'
import type { CargoFile } from '#engine/player/page/cargo'
import { RELEASE_FILE } from './marker'
import { pageOf } from './page'
import { type Joined, joinLoader, joinPlayer, type Licence, type PlayerParts } from './player-parts'

/** Some hosts refuse a larger file, so one that is larger travels in pieces. */
export const PIECE_BYTES = 20 * 1024 * 1024

export const RELEASE_KIND = 'GamewrightRelease'

/** An export's files by their paths, in order. */
export type WebFiles = ReadonlyMap<string, Uint8Array>

const hashOf = (data: string | Uint8Array) => createHash('sha256').update(data).digest('hex')

function piecesOf(bytes: Uint8Array): Uint8Array[] {
  const count = Math.max(1, Math.ceil(bytes.length / PIECE_BYTES))
  return Array.from({ length: count }, (_, i) =>
    bytes.subarray(i * PIECE_BYTES, (i + 1) * PIECE_BYTES),
  )
}

/** In the order in which the studio hands views to the player. */
function partsFor({ manifest, documents }: Bundle): string[] {
  const styleId = documents.find(({ id }) => id === manifest.game)?.style
  const profile = documents.find(({ id }) => id === styleId)?.profile
  const kits = manifest.kits.map(({ id }) => id).sort()
  return typeof profile === 'string' ? [`profile.${profile}`, ...kits] : kits
}

/** A game with the player that it needs. Its bytes depend on the bundle and the player alone. */
export class WebBuild {
  readonly bundle: Bundle
  readonly player: Joined
  private readonly loader: string
  private readonly title: string
  private readonly icon: string | undefined
  private readonly game: readonly (readonly [path: string, bytes: Uint8Array])[]

  constructor(
    readonly bundleFiles: BundleFiles,
    parts: PlayerParts,
  ) {
    this.bundle = openBundle(bundleFiles)
    this.player = joinPlayer(parts, partsFor(this.bundle))
    this.loader = joinLoader(parts).script
    this.game = sortedBy(Object.entries(bundleFiles), ([path]) => path)
    const { manifest, documents } = this.bundle
    const { name, icon } = { ...documents.find(({ id }) => id === manifest.game) }
    this.icon = manifest.media.find(({ path }) => path === icon)?.file
    this.title = typeof name === 'string' && name.trim() ? name : manifest.game.replace('game.', '')
  }

  /** Every address but the page's changes with what it holds, so no cache mixes two releases. */
  asFolder(): WebFiles {
    const files = new Map<string, Uint8Array>()
    const add = (path: string, data: string | Uint8Array) => {
      files.set(path, typeof data === 'string' ? Buffer.from(data) : data)
      return path
    }
    const { script } = this.player
    const address = add(`player-${hashOf(script).slice(0, 12)}.js`, script)
    const cargo = this.cargo((piece, path, suffix) =>
      add(`game-${this.bundle.hash}/${path}${suffix}`, piece)
        .split('/')
        .map(encodeURIComponent)
        .join('/'),
    )
    const page = pageOf({
      title: this.title,
      icon: this.icon,
      cargo: { script: { address, bytes: script.length }, files: cargo },
      scripts: [this.loader],
    })
    add('index.html', page)
    add('LICENSES.txt', this.licences().map(noticeOf).join('\n\n') || 'No library is bundled.\n')
    const licences = this.licences().map(({ text: _, ...named }) => named)
    add(RELEASE_FILE, `${JSON.stringify({ ...this.release([...files]), licences }, null, 2)}\n`)
    return new Map(sortedBy([...files], ([path]) => path))
  }

  /** One page that plays from a disk. */
  asSingleFile(): Uint8Array {
    const files = this.cargo((piece) => `data:;base64,${Buffer.from(piece).toString('base64')}`)
    const page = pageOf({
      title: this.title,
      icon: this.icon,
      cargo: { files },
      scripts: [this.player.script, this.loader],
      release: { ...this.release(this.game), licences: this.licences() },
    })
    return Buffer.from(page)
  }

  private cargo(place: (piece: Uint8Array, path: string, suffix: string) => string): CargoFile[] {
    return this.game.map(([path, bytes]) => ({
      path,
      bytes: bytes.length,
      pieces: piecesOf(bytes).map((piece, i, all) =>
        place(piece, path, all.length > 1 ? `.part${i + 1}` : ''),
      ),
    }))
  }

  private licences(): Licence[] {
    const all = [...this.player.brought.values()].flat().flatMap(({ licences }) => licences)
    return sortedBy([...new Map(all.map((each) => [each.name, each])).values()], ({ name }) => name)
  }

  private release(files: WebBuild['game']) {
    return {
      kind: RELEASE_KIND,
      version: 1,
      engine: ENGINE_VERSION,
      game: this.bundle.manifest.game,
      bundle: this.bundle.hash,
      files: sortedBy(files, ([path]) => path).map(([path, data]) => ({
        path,
        bytes: data.length,
        sha256: hashOf(data),
      })),
    }
  }
}

const noticeOf = ({ name, version, licence, text }: Licence) =>
  `${name} ${version} (${licence})\n\n${text.trim()}\n`
