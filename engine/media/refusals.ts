import { Failure } from '../base/failure'
import { hasTag } from './bytes'

// What readers of media throw. Each message names the file.

export const damaged = (path: string, why: string): Failure =>
  new Failure(
    'media.damaged',
    `"${path}" is damaged: ${why}.`,
    'Export it again from the program that made it.',
  )

export const unsupported = (path: string, why: string, hint: string): Failure =>
  new Failure('media.unsupported', `"${path}" ${why}.`, hint)

export const tooLarge = (path: string, why: string, hint: string): Failure =>
  new Failure('media.too_large', `"${path}" ${why}.`, hint)

/** For bytes that are not what their extension says. */
export function notA(path: string, bytes: Uint8Array, what: string): Failure {
  if (bytes.length === 0) return damaged(path, 'it is empty')
  if (!hasTag(bytes, 0, 'version https://git-lfs')) return damaged(path, `it is not ${what}`)
  const message = `"${path}" is a Git LFS pointer, and not ${what}.`
  return new Failure('media.damaged', message, 'Run "git lfs pull" to get the file itself.')
}

/** A document asks for something that its file does not have. `at` is a keyed path in the document. */
export class Misfit extends Failure {
  constructor(
    readonly at: string,
    message: string,
    hint?: string,
  ) {
    super('media.misfit', message, hint)
  }
}
