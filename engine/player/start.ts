import type { BundleFiles } from '../pack/bundle'
import { openBundle } from '../pack/open-bundle'
import type { MediaSource } from '../present/media'
import { Overlay } from '../present/screens/overlay'
import type { Views } from '../present/stage'
import { withMedia } from '../present/view'
import { loadGame, type KitSet } from '../sim/game'
import { faultOf } from './fault'
import { Player } from './player'
import { openQa } from './qa'
import { Keeping } from './saves/keeping'

export interface StartOptions extends KitSet {
  /** All but the media, which `fetchMedium` gives when they are first needed. */
  readonly files: BundleFiles
  readonly fetchMedium: MediaSource['fetch']
  readonly views: Views
}

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0

/** Starts an exported game in an element. If it cannot, the element says why. */
export async function start(element: HTMLElement, options: StartOptions): Promise<void> {
  const { files, kits, sims } = options
  const views = withMedia(options.views, { fetch: options.fetchMedium })
  let player: Player | undefined
  try {
    const game = loadGame(openBundle(files), { kits, sims })
    const query = new URLSearchParams(location.search)
    const isQa = query.get('qa') === '1'
    // Tests and staged games leave a player's saves alone, unless the address asks for them.
    const keeping = isQa && !query.has('saves') ? undefined : await Keeping.open(game)
    const drawSeed = game.manifest.freshSeeds && !isQa ? freshSeed : undefined
    player = new Player(element, { game, views, title: true, ownsPage: true, keeping, drawSeed })
    player.focus()
    if (isQa) openQa(player, query)
    else player.play()
    if (!player.fault) player.shell.greet()
  } catch (error) {
    player?.dispose()
    const overlay = new Overlay()
    overlay.drawFault(faultOf(error))
    element.replaceChildren(overlay.element)
  }
}
