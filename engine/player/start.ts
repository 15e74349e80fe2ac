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

export interface StartOptions extends KitSet {
  /** All but the media, which `fetchMedium` gives when they are first needed. */
  readonly files: BundleFiles
  readonly fetchMedium: MediaSource['fetch']
  readonly views: Views
}

/** Starts an exported game in an element. If it cannot, the element says why. */
export function start(element: HTMLElement, options: StartOptions): void {
  const { files, kits, sims } = options
  const views = withMedia(options.views, { fetch: options.fetchMedium })
  let player: Player | undefined
  try {
    const game = loadGame(openBundle(files), { kits, sims })
    player = new Player(element, { game, views, title: true, ownsPage: true })
    const query = new URLSearchParams(location.search)
    player.focus()
    if (query.get('qa') === '1') openQa(player, query)
    else player.play()
  } catch (error) {
    player?.dispose()
    const overlay = new Overlay()
    overlay.drawFault(faultOf(error))
    element.replaceChildren(overlay.element)
  }
}
