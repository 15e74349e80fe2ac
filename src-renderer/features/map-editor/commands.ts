import type { Game } from '#engine/sim/game'
import { map as mapKind } from '#kits/maps/map'
import { stampsIn } from '#kits/maps/stamp'
import { biome } from '#kits/world_tiles/biome'
import type { Spot } from '#kits/world_tiles/nav/lines'
import { worldGen } from '#kits/world_tiles/world-gen'
import type { Command } from '../../feature'
import { docks } from '../../shell/dock/docks'
import { useBuild } from '../../state/build'
import { useCurrentDocument } from '../../state/current-document'
import { openFile, showPanel } from '../../state/editors'
import { playhead } from '../../state/playback'
import { lastRevision } from '../../state/workspace'
import { playNow, restart } from '../preview/commands'
import { askNewMap } from './dialogs'
import { fileOf } from './open-map'
import { useMapEditor } from './state'

const gameNow = () => useBuild.getState().good?.game
const previewGroup = () => docks.panels?.getPanel('preview')?.group.api

const isEditing = (): boolean => useMapEditor.getState().id !== undefined

/** Shows a Map in the preview's place. It has the whole window at first, and then as it was left. */
export function editMap(id: string): void {
  const isLarge = !isEditing() || previewGroup()?.isMaximized()
  playhead.pause()
  useMapEditor.setState({ id, selected: undefined })
  // Its file comes to the front, so that Save saves it.
  const file = fileOf(id)
  if (file !== undefined) openFile(file, { focus: false })
  showPanel('preview')
  if (isLarge) previewGroup()?.maximize()
}

export function stopEditing(): void {
  if (!isEditing()) return
  useMapEditor.setState({ id: undefined, open: undefined, linkFrom: undefined })
  docks.panels?.exitMaximizedGroup()
}

/** Resolves once the build has taken in every edit so far, and holds whatever else is asked of it. */
function built(holds: () => boolean = () => true): Promise<void> {
  return new Promise((resolve) => {
    const look = () => {
      const { revision = 0, good, diagnostics } = useBuild.getState()
      const isBroken = diagnostics.some(({ severity }) => severity === 'error')
      const isBaked = (good?.revision ?? 0) >= revision
      if (revision < lastRevision() || !(isBroken || (isBaked && holds()))) return
      stop()
      resolve()
    }
    const stop = useBuild.subscribe(look)
    look()
  })
}

/** Plays a new game from a point of the open Map, or from its own start if the Map is stamped. */
export async function playFrom({ x, z }: Spot): Promise<void> {
  const { id: scene } = useMapEditor.getState()
  await built()
  const game = gameNow()
  stopEditing()
  restart()
  const isScene = game && scene && !stampsIn(game.all(worldGen)).some(({ map }) => map === scene)
  if (isScene && game.manifest.player) {
    playhead.stage({ action: 'move_to', target: 'player', at: `vec(${x}, 0, ${z})`, scene })
  }
  // The game takes the keyboard only once it is back on the page.
  requestAnimationFrame(playNow)
}

/** The Map under the text's cursor, or else the player's, or else any. */
function likeliestMap(): string | undefined {
  const ids =
    gameNow()
      ?.all(mapKind)
      .map(({ id }) => id) ?? []
  const near = [useCurrentDocument.getState().current?.id, playhead.sim?.scene.value]
  return near.find((id) => id !== undefined && ids.includes(id)) ?? ids[0]
}

export const hasMaps = (game: Game | undefined): boolean => (game?.all(mapKind).length ?? 0) > 0

const hasMapKit = () => gameNow()?.vocabulary.documents.has(mapKind.kind) === true

export const newMap: Command = {
  id: 'map.new',
  title: 'New Map…',
  menu: ['File', 1],
  enabled: () => hasMapKit() && (gameNow()?.all(biome).length ?? 0) > 0,
  async run() {
    const id = await askNewMap()
    if (id === undefined) return
    await built(() => fileOf(id) !== undefined)
    editMap(id)
  },
}

export const toggleEditing: Command = {
  id: 'map.edit',
  title: 'Edit Map',
  menu: ['View', 1],
  keys: 'F4',
  enabled: () => isEditing() || likeliestMap() !== undefined,
  checked: isEditing,
  run() {
    const id = likeliestMap()
    if (isEditing()) stopEditing()
    else if (id !== undefined) editMap(id)
  },
}
