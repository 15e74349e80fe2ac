import type { Defined, Names } from '../../kit/names'
import { ownerOf } from '../../kit/place'
import type { Finding } from '../finding'
import { quoted } from '../words'
import { nounOf } from './context'

/** Adds a name to a game's, unless it is taken. */
export function define(defined: Defined, names: Names): Finding | undefined {
  const { space, name, path, site = '' } = defined
  const first = path && names.has(space, name) ? names.in(space).get(name) : undefined
  if (!first || !path) {
    names.define(space, name, defined)
    return undefined
  }
  const owner = first.site === undefined ? 'a kit' : ownerOf(first.site)
  const isLocal = owner === ownerOf(site)
  return {
    code: 'name.repeated',
    path,
    message: `The ${nounOf(space)} ${quoted(name)} is declared twice: here, and ${isLocal ? 'above' : `by ${owner}`}.`,
    hint:
      isLocal || !first.site
        ? 'Rename this one.'
        : `Rename one, or change the other with an Edit of ${owner}.`,
  }
}
