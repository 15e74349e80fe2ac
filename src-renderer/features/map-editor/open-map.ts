import { entryOf } from '#engine/base/records'
import type { Game } from '#engine/sim/game'
import { map as mapKind, type TileMap } from '#kits/maps/map'
import { biome } from '#kits/world_tiles/biome'
import { useBuild } from '../../state/build'
import { attempt } from '../../state/notices'
import { disposeAll, type Dispose } from '../../state/signal'
import { workspace } from '../../state/workspace'
import type { TextEdit } from '../../state/workspace/text-edit'
import type { Named } from './model/pieces'
import { readMap } from './model/read-map'
import { textEdits } from './model/text-edits'
import { useMapEditor } from './state'

export const fileOf = (id: string): string | undefined =>
  useBuild.getState().good?.sourceMap.owners[id]?.origin.file

let steady: { newest: Game; game: Game; key: string } | undefined

/** Each stroke builds the game anew, and that should redraw nothing. */
function sceneryOf(newest: Game): Game {
  if (steady?.newest === newest) return steady.game
  const { documents, manifest } = newest.bundle
  const key = JSON.stringify([
    documents.filter(({ kind }) => kind !== mapKind.kind),
    manifest.media,
  ])
  steady = { newest, key, game: steady?.key === key ? steady.game : newest }
  return steady.game
}

/** What is selected stays so when it is renamed, as it is by its form. */
function followed(named: Named | undefined, was: TileMap | undefined, now: TileMap) {
  if (!named || !was || named.list === 'props') return named
  const [before, after] = [was[named.list], now[named.list]]
  if (before.length !== after.length || after.some(({ id }) => id === named.id)) return named
  const renamed = after[before.findIndex(({ id }) => id === named.id)]
  return renamed && { list: named.list, id: renamed.id }
}

function reread(): void {
  const { id, open: last, selected } = useMapEditor.getState()
  const open = last?.map.id === id ? last : undefined
  const game = useBuild.getState().good?.game
  if (id === undefined || !game) return
  const file = fileOf(id)
  if (file === undefined)
    return useMapEditor.setState({ open, refusal: `The game no longer has ${id}.` })
  const buffer = workspace.get(file)
  if (!buffer) return attempt(() => workspace.open(file))
  const scenery = sceneryOf(game)
  const isRead = open?.text === buffer.text && open.scenery === scenery && open.file === file
  if (isRead) return useMapEditor.setState({ refusal: buffer.readOnly })
  const read = readMap(buffer.text, id, game)
  if ('refusal' in read) return useMapEditor.setState({ open, refusal: read.refusal })
  useMapEditor.setState({
    open: { ...read, file, scenery, biome: scenery.get(biome, read.map.biome) },
    refusal: buffer.readOnly,
    selected: followed(selected, open?.map, read.map),
  })
}

/** Keeps the editor on the text of its Map. It waits for no build. */
export const followMap = (): Dispose =>
  disposeAll(
    workspace.store.subscribe(reread),
    useBuild.subscribe(({ good }, last) => good !== last.good && reread()),
    useMapEditor.subscribe(({ id }, last) => id !== last.id && reread()),
    () => useMapEditor.setState(useMapEditor.getInitialState()),
    () => (steady = undefined),
  )

/** Makes the open Map's text say this, as one edit and one undo. */
export function commit(map: TileMap): void {
  const { open, refusal } = useMapEditor.getState()
  if (!open || refusal !== undefined || map === open.map) return
  workspace.edit([{ path: open.file, edits: textEdits(open, map) }])
}

export type MapChange = readonly [id: string, change: (map: TileMap) => TileMap]

/** The same for several Maps, in any files. Two changes to one Map are made in turn. */
export async function commitAll(changes: readonly MapChange[]): Promise<void> {
  const files = new Map(changes.flatMap(([id]) => (fileOf(id) ? [[id, fileOf(id) ?? '']] : [])))
  await Promise.all([...files.values()].map((file) => workspace.open(file)))
  const game = useBuild.getState().good?.game
  const byFile = new Map<string, TextEdit[]>()
  for (const [id, file] of files) {
    const read = game && readMap(workspace.get(file)?.text ?? '', id, game)
    if (!read || 'refusal' in read) throw new Error(`${id} cannot be changed. ${read?.refusal}`)
    const own = changes.filter(([other]) => other === id)
    const map = own.reduce((was, [, change]) => change(was), read.map)
    entryOf(byFile, file, () => []).push(...textEdits(read, map))
  }
  workspace.edit([...byFile].map(([path, edits]) => ({ path, edits })))
}
