import { Failure } from '../base/failure'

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
