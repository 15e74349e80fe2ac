import { picture } from '#engine/kit/documents/media'
import { iconSet } from '#engine/kit/documents/screen'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import { media, useArrivals } from '../../state/media'
import './screen-preview.css'

const GLOWS: Readonly<Record<string, string>> = {
  accent: 'var(--warning)',
  cold: 'var(--series-4)',
  danger: 'var(--error)',
}

export function IconsPreview({ id }: DocumentPreviewProps) {
  useArrivals()
  const game = useBuild(({ good }) => good?.game)
  const icons = game?.find(iconSet, id)?.icons
  const addressOf = (shown: string) =>
    game && media.of(game, 'Picture', game.get(picture, shown))?.src
  return (
    <ul className="icons-preview">
      {icons?.map(({ id: name, picture: shown, line, shade, glow, tone }) => (
        <li key={name}>
          {shown ? (
            <img src={addressOf(shown)} alt="" />
          ) : (
            <svg viewBox="0 0 24 24" aria-hidden>
              <path d={shade} fill="currentColor" opacity={0.2} />
              <path d={glow} fill={GLOWS[tone] ?? 'currentColor'} />
              <path d={line} fill="none" stroke="currentColor" />
            </svg>
          )}
          <span className="mono muted">{name}</span>
        </li>
      ))}
    </ul>
  )
}
