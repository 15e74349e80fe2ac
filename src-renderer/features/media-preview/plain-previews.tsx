import { font, picture } from '#engine/kit/documents/media'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import { media, useArrivals } from '../../state/media'
import './media-preview.css'

export function PicturePreview({ id }: DocumentPreviewProps) {
  useArrivals()
  const game = useBuild(({ good }) => good?.game)
  const shown = game?.find(picture, id)
  const image = game && shown && media.of(game, 'Picture', shown)
  return (
    image && (
      <div className="media-preview">
        <img className={`chequered ${shown.crisp ? 'crisp' : ''}`} src={image.src} alt={id} />
        <p className="muted">
          {image.naturalWidth} × {image.naturalHeight} pixels
        </p>
      </div>
    )
  )
}

export function FontPreview({ id }: DocumentPreviewProps) {
  useArrivals()
  const game = useBuild(({ good }) => good?.game)
  const shown = game?.find(font, id)
  const face = game && shown && media.of(game, 'Font', shown)
  return (
    face && (
      <div className="media-preview specimen" style={{ fontFamily: face.family }}>
        <h2>{game.manifest.name ?? 'A New Game'}</h2>
        <p>Five lazy wizards jump quickly over the boxing frog.</p>
        <p>0123456789 ×+−% .,:;!? “Élan” ñ ü ø</p>
      </div>
    )
  )
}
