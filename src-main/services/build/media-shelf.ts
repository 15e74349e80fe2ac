import { Failure } from '#engine/base/failure'
import type { BundleFiles } from '#engine/pack/bundle'

/** A run on the timeline may still be drawn under a bundle that a few edits have replaced. */
const MOST_OUTDATED = 16

/** Holds the media of recent builds, so that the page takes only those that it needs. */
export class MediaShelf {
  private readonly media = new Map<string, Uint8Array>()

  /** Takes the media of a bundle, and gives the rest of it. */
  stock(files: BundleFiles): BundleFiles {
    for (const [file, bytes] of Object.entries(files)) {
      if (file.startsWith('media/')) this.media.set(file, bytes)
    }
    const outdated = [...this.media.keys()].filter((file) => !Object.hasOwn(files, file))
    for (const file of outdated.slice(0, -MOST_OUTDATED)) this.media.delete(file)
    return withoutMedia(files)
  }

  take(file: string): Uint8Array {
    const bytes = this.media.get(file)
    if (bytes) return bytes
    const message = 'The file has changed on the disk since this run began.'
    throw new Failure('media.not_loaded', message, 'Restart the game.')
  }
}

export const withoutMedia = (files: BundleFiles): BundleFiles =>
  Object.fromEntries(Object.entries(files).filter(([file]) => !file.startsWith('media/')))
