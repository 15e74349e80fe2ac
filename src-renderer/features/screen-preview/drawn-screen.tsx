import { useEffect, useRef, useState } from 'react'
import { Controls } from '#engine/player/controls'
import { Overlay } from '#engine/present/screens/overlay'
import type { SessionView } from '#engine/session/screen-view'
import type { Game } from '#engine/sim/game'
import { media } from '../../state/media'
import { attempt } from '../../state/notices'
import './screen-preview.css'

/** Screens as the player draws them, over a plain ground, and deaf to the pointer. */
export function DrawnScreen({ game, view }: { game: Game; view: SessionView }) {
  const holder = useRef<HTMLDivElement>(null)
  const [overlay] = useState(() => new Overlay(undefined, media))
  useEffect(() => {
    const controls = Controls.of(game)
    holder.current?.replaceChildren(overlay.element)
    overlay.setGame(game)
    const draw = () => attempt(() => overlay.draw(view, (action) => controls.capOf(action)))
    draw()
    return media.onArrival(draw)
  }, [overlay, game, view])
  return (
    <div className="screen-preview">
      <div ref={holder} />
    </div>
  )
}
