import { isList } from '../base/json'
import { childrenOf, keyOf, pathOf, textIn, type Place } from '../kit/place'
import { tagOf } from '../pack/check/tags'
import type { Compilation } from '../pack/compilation'
import { IDENTITY_FIELDS } from '../pack/envelope'
import { locateOrigin } from '../pack/source-map'
import { onOneLine } from './json-layout'
import { Provenance } from './provenance'
import type { ResolvedDocument, ResolvedRow } from './queries'

const MOST_ROWS = 5000

function labelOf({ field, value = null, parent, step }: Place): string {
  const list = parent?.field
  if (list?.type !== 'list') return String(step)
  const key = list.key === true ? undefined : keyOf(list, value)
  return key ?? textIn(value, tagOf(field) ?? '') ?? String(Number(step) + 1)
}

/** A document as the game has it, with the layer that each value came from. */
export function resolvedDocument(
  compilation: Compilation,
  id: string,
): ResolvedDocument | undefined {
  const provenance = Provenance.of(compilation, id)
  if (!provenance) return undefined
  const shown: { place: Place; hasParts: boolean }[] = []
  const visit = (place: Place) => {
    const parts = childrenOf(place, compilation.names).filter(({ value }) => value !== undefined)
    const { field, value } = place
    const isEmpty = (field.type === 'list' || field.type === 'map') && parts.length === 0
    if (isEmpty && !provenance.writtenAt(place)) return
    // A list of plain values with no keys, such as a point, is one value to an author and to an Edit.
    const isWhole =
      field.type === 'list' &&
      !field.key &&
      isList(value) &&
      value.every((each) => typeof each !== 'object')
    if (place.parent) shown.push({ place, hasParts: !isWhole && parts.length > 0 })
    const key = place.parent?.field.type === 'list' ? place.parent.field.key : undefined
    for (const part of isWhole ? [] : parts) {
      if (part.step !== key && (place.parent || !IDENTITY_FIELDS.includes(String(part.step))))
        visit(part)
    }
  }
  visit(provenance.root)

  const rows = shown.slice(0, MOST_ROWS).map(({ place, hasParts }): ResolvedRow => {
    const origin = provenance.writtenAt(place)
    const source = origin
      ? provenance.layerOf(origin.file)
      : ({ from: 'default', layer: '' } as const)
    const writer = origin && provenance.writerOf(origin)
    return {
      path: pathOf(place),
      label: labelOf(place),
      value: hasParts ? undefined : onOneLine(place.value ?? null),
      ...source,
      through: writer === id ? undefined : writer,
      location: origin && locateOrigin(compilation.sourceMap.texts, origin),
      takesEdit: !provenance.isOwn && source.from !== 'game' && !provenance.isInherited(place),
    }
  })
  return { id, isOwn: provenance.isOwn, rows, unshown: shown.length - rows.length }
}
