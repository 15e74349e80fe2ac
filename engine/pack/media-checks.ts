import type { Problem, Site } from '../base/diagnostic'
import { Failure } from '../base/failure'
import { entryOf } from '../base/records'
import { Misfit } from '../media/refusals'
import { error, type Content } from './kit-checks'
import { remembered } from './remembered'

type Read<Facts> = (path: string, bytes: Uint8Array) => Facts

/** The file could not be read at all, which has been reported where it lies. */
class AlreadyTold extends Error {}

/** Checks run at every keystroke, so this keeps a reader's answer for as long as the bytes last. */
export function readOnce<Facts>(read: Read<Facts>): Read<Facts> {
  const known = new WeakMap<Uint8Array, Map<string, { facts: Facts } | Failure>>()
  return (path, bytes) => {
    const answer = entryOf(
      remembered(known, bytes, () => new Map()),
      path,
      () => {
        try {
          return { facts: read(path, bytes) }
        } catch (thrown) {
          if (thrown instanceof Failure) return thrown
          throw thrown
        }
      },
    )
    if (answer instanceof Failure) throw answer
    return answer.facts
  }
}

/** Reads the file that a document names at the keyed path `at`. */
export type Open = <Facts>(at: string, path: string, read: Read<Facts>) => Facts

/** Checks one document against its files. The first Failure is its problem, at the field to blame. */
export function mediaProblems(
  content: Content,
  id: string,
  check: (open: Open) => void,
): Problem[] {
  let site: Site = `${id}#`
  try {
    check((at, path, read) => {
      site = `${id}#${at}`
      const bytes = content.medium(path)
      if (!bytes) throw new AlreadyTold()
      return read(path, bytes)
    })
    return []
  } catch (thrown) {
    if (thrown instanceof AlreadyTold) return []
    if (!(thrown instanceof Failure)) throw thrown
    const where = thrown instanceof Misfit ? `${id}#${thrown.at}` : site
    return [error(where, thrown.code, thrown.message, thrown.hint)]
  }
}
