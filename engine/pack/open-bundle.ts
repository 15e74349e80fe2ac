import { Failure } from '../base/failure'
import { sha256 } from '../base/hash'
import { isList, isObject, own } from '../base/json'
import { ENGINE_VERSION } from '../base/version'
import {
  BUNDLE_FORMAT,
  type Bundle,
  type BundleFiles,
  type BundleManifest,
  type BundlePart,
} from './bundle'
import { utf8 } from './utf8'

/** A bundle that may not be played, and the file of it that shows why. */
export class BundleRefused extends Failure {
  constructor(
    code: string,
    readonly file: string,
    message: string,
    hint = 'Bake or export the game again.',
  ) {
    super(code, message, hint)
  }
}

const damaged = (file: string) =>
  new BundleRefused('bundle.damaged', file, `The bundle's ${file} is damaged.`)

function bytesOf(files: BundleFiles, file: string): Uint8Array {
  const bytes = own(files, file)
  if (!bytes) throw new BundleRefused('bundle.missing_file', file, `The bundle has no ${file}.`)
  return bytes
}

function parse(file: string, bytes: Uint8Array) {
  try {
    return JSON.parse(utf8(bytes))
  } catch {
    throw damaged(file)
  }
}

const rank = (version: string) =>
  version.split('.').reduce((sum, part) => sum * 1e5 + Number(part), 0)

/** `bundle.json`, if this engine may play what it describes. */
export function openManifest(files: BundleFiles): BundleManifest {
  const file = 'bundle.json'
  const manifest: BundleManifest = parse(file, bytesOf(files, file))
  if (!isObject(manifest) || typeof manifest.format !== 'number') throw damaged(file)
  const { format, engine, hashes, kits, media }: BundleManifest = manifest
  const update = 'Use a newer Gamewright, or bake the game with this one.'
  if (format !== BUNDLE_FORMAT) {
    const message = `The bundle is in format ${format}, and this engine reads format ${BUNDLE_FORMAT}.`
    throw new BundleRefused('bundle.format', file, message, update)
  }
  const least = /^>=(\d+\.\d+\.\d+)$/.exec(engine)?.[1]
  if (least === undefined || rank(least) > rank(ENGINE_VERSION)) {
    const message = `The bundle needs engine ${engine}, and this is ${ENGINE_VERSION}.`
    throw new BundleRefused('bundle.engine', file, message, update)
  }
  const isWhole =
    isObject(hashes) &&
    [kits, media].every((list) => isList(list) && list.every(isObject)) &&
    media.every((medium) => /^media\/[0-9a-f]{64}\.[a-z0-9]+$/.test(medium.file))
  if (!isWhole) throw damaged(file)
  return manifest
}

/** Refuses a media file whose bytes are not those that its name is the hash of. */
export function verifyMedium(file: string, bytes: Uint8Array): void {
  if (file.startsWith(`media/${sha256(bytes)}.`)) return
  throw new BundleRefused(
    'bundle.changed_media',
    file,
    `The bundle's ${file} was changed after it was baked.`,
  )
}

/** Verifies and parses a bundle, or throws BundleRefused. Media may be fetched and verified later. */
export function openBundle(files: BundleFiles): Bundle {
  const manifest = openManifest(files)
  const part = (file: BundlePart) => {
    const bytes = bytesOf(files, file)
    if (sha256(bytes) === manifest.hashes[file]) return parse(file, bytes)
    throw new BundleRefused(
      'bundle.changed_content',
      file,
      `The bundle's ${file} was changed after it was baked.`,
    )
  }
  for (const { file } of manifest.media) {
    const bytes = own(files, file)
    if (bytes) verifyMedium(file, bytes)
  }
  return {
    hash: sha256(bytesOf(files, 'bundle.json')).slice(0, 12),
    manifest,
    documents: part('content.json'),
    programs: part('exprs.json'),
    sequences: part('sequences.json'),
    tours: part('tours.json'),
  }
}
