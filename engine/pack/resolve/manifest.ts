import satisfies from 'semver/functions/satisfies'
import validRange from 'semver/ranges/valid'
import { isList } from '../../base/json'
import { didYouMean, nearest } from '../../base/nearest'
import { ENGINE_VERSION } from '../../base/version'
import { listed } from '../../base/words'
import { gameManifest } from '../../kit/documents/manifests'
import type { Vocabulary } from '../../kit/vocabulary'
import { GAME_FILE } from '../files'
import type { Finding } from '../finding'
import type { Entry } from '../read/documents'
import type { Report } from '../report'
import type { Template } from '../template'
import type { Toolkit } from '../toolkit'
import { quoted } from '../words'
import { textsIn } from './layers'

export function engineFinding({ value: { engine: range } }: Entry): Finding | undefined {
  if (typeof range !== 'string' || satisfies(ENGINE_VERSION, range)) return undefined
  const words = validRange(range)
    ? {
        message: `The game asks for engine ${range}, and this is ${ENGINE_VERSION}.`,
        hint: 'Use a Gamewright in that range, or widen the range.',
      }
    : {
        message: `${quoted(range)} is no range of versions.`,
        hint: `Write one as npm does, such as ">=${ENGINE_VERSION}".`,
      }
  return { code: 'manifest.engine', path: ['engine'], ...words }
}

/** The vocabulary of the template's kits and of those that the manifests add. */
export function chosenVocabulary(
  toolkit: Toolkit,
  template: Template | undefined,
  manifests: readonly Entry[],
  report: Report,
): Vocabulary {
  const known: string[] = toolkit.kits.map(({ id }) => id)
  const ids = new Set(template?.kits ?? known)
  for (const { value, origin, isBroken } of manifests) {
    if (isBroken || !isList(value.kits ?? [])) report.doubtStartingWith('kit.')
    for (const [id, index] of textsIn(value.kits)) {
      const meant = nearest(id.startsWith('kit.') ? id : `kit.${id}`, known)
      if (meant) ids.add(meant)
      if (id === meant || isBroken) continue
      report.add(origin, {
        code: 'kit.unknown',
        path: ['kits', index],
        message: `There is no kit ${quoted(id)}.`,
        hint: meant ? didYouMean(meant, [meant]) : `The kits are ${known.join(', ')}.`,
      })
    }
  }
  return toolkit.vocabulary(ids)
}

/**
 * Fills each of the manifest's fields that names a document, and was left out, with the only one of
 * its kind. `layers` are the ids that each layer brought, lowest first: a higher one hides a lower.
 */
export function onlyDocuments(
  manifest: Entry,
  layers: readonly (readonly Entry[])[],
  { documents: kinds }: Vocabulary,
  report: Report,
): Record<string, string> {
  const filled: Record<string, string> = {}
  for (const [name, field] of Object.entries(gameManifest.fields)) {
    if (field.type !== 'ref' || manifest.value[name] !== undefined) continue
    const ofKind = layers.map((entries) =>
      entries.filter(({ value }) =>
        [value.kind, kinds.get(value.kind)?.role].includes(field.space),
      ),
    )
    const ids = (ofKind.findLast((entries) => entries.length > 0) ?? []).map(
      ({ value }) => value.id,
    )
    if (ids[0] !== undefined) filled[name] = ids[0]
    if (ids.length < 2 || manifest.isBroken) continue
    report.add(manifest.origin, {
      code: 'manifest.ambiguous',
      path: [],
      cause: `manifest.ambiguous ${name}`,
      unknown: name,
      message: `The game has more than one ${field.space} (${listed(ids.slice(0, 5))}) and does not say which to use.`,
      hint: `Add "${name}": "${ids[0]}" to ${GAME_FILE}.`,
    })
  }
  return filled
}
