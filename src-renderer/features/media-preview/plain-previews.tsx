import { font, picture } from '#engine/kit/documents/media'
import type { DocumentPreviewProps } from '../../feature'
import { useLoaded } from '../../state/media'
import './media-preview.css'

export function PicturePreview({ id }: DocumentPreviewProps) {
  const [shown, image] = useLoaded('Picture', (game) => game.find(picture, id))
  return (
    image && (
      <div className="media-preview">
        <img className={`chequered ${shown?.crisp ? 'crisp' : ''}`} src={image.src} alt={id} />
        <p className="muted">
          {image.naturalWidth} × {image.naturalHeight} pixels
        </p>
      </div>
    )
  )
}

export function FontPreview({ id }: DocumentPreviewProps) {
  const [, face] = useLoaded('Font', (game) => game.find(font, id))
  return (
    face && (
      <div className="media-preview specimen" style={{ fontFamily: face.family }}>
        <h2>A New Game</h2>
        <p>Five lazy wizards jump quickly over the boxing frog.</p>
        <p>0123456789 ×+−% .,:;!? “Élan” ñ ü ø</p>
      </div>
    )
  )
}
