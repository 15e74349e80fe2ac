import { utf8ToBytes } from '@noble/hashes/utils.js'
import { entryOf } from '../../base/records'
import type { Site } from '../../base/diagnostic'
import type { DocumentKind, DocumentOf } from '../../kit/define-document'
import type { Family } from '../../kit/field-shape'
import type { AnyDocument } from '../../kit/names'
import type { CheckedGame } from '../check/game'
import type { NameUse, Picked } from '../check/gathered'
import { isUnread } from '../files'
import type { Content } from '../kit-checks'
import type { Layer } from '../resolve/layers'
import { originOf, type SourceMap } from '../source-map'

function grouped<Value>(
  values: Iterable<Value>,
  keyOf: (value: Value) => string,
): Map<string, Value[]> {
  const groups = new Map<string, Value[]>()
  for (const value of values) entryOf(groups, keyOf(value), () => []).push(value)
  return groups
}

/** Each index is made when it is first asked for. */
export function contentOf(
  game: CheckedGame,
  layers: readonly Layer[],
  sourceMap: SourceMap,
): Content {
  const { baked, tours } = game.gathered
  let kinds: Map<string, AnyDocument[]> | undefined
  let picks: Map<string, Picked[]> | undefined
  let uses: Map<string, NameUse[]> | undefined
  // A sound document has been checked against the fields of its kind.
  const typed = <Kind extends DocumentKind>(document: unknown) => document as DocumentOf<Kind>

  return {
    names: game.context.names,
    environments: game.context.environments,
    all<Kind extends DocumentKind>({ kind }: Kind) {
      kinds ??= grouped(game.sound.values(), (document) => document.kind)
      return (kinds.get(kind) ?? []).map(typed<Kind>)
    },
    get<Kind extends DocumentKind>({ kind }: Kind, id: string | undefined) {
      const document = game.sound.get(id ?? '')
      return document?.kind === kind ? typed<Kind>(document) : undefined
    },
    picks(family: Family, id: string) {
      picks ??= grouped(
        baked.flatMap((each) => each.picks),
        (pick) => pick.id,
      )
      return (picks.get(id) ?? []).filter((pick) => pick.family === family)
    },
    uses(space: string, name: string) {
      uses ??= grouped(
        [...baked, ...tours].flatMap((each) => each.uses),
        (use) => use.name,
      )
      return (uses.get(name) ?? []).filter((use) => use.space === space)
    },
    medium(path: string) {
      const content = game.media.get(path)?.content
      if (content === undefined || isUnread(content)) return undefined
      return typeof content === 'string' ? utf8ToBytes(content) : content
    },
    isOwn(site: Site) {
      const file = originOf(sourceMap, site)?.file ?? ''
      return !layers.some(({ of, prefix }) => of !== 'game' && file.startsWith(prefix))
    },
  }
}
