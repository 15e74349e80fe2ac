import { iconSet } from '#engine/kit/documents/screen'
import type { DocumentPreviewProps } from '../../feature'
import { useBuild } from '../../state/build'
import './screen-preview.css'

const GLOWS: Readonly<Record<string, string>> = {
  accent: 'var(--warning)',
  cold: 'var(--series-4)',
  danger: 'var(--error)',
}

export function IconsPreview({ id }: DocumentPreviewProps) {
  const icons = useBuild(({ good }) => good?.game.find(iconSet, id)?.icons)
  return (
    <ul className="icons-preview">
      {icons?.map(({ id: name, line, shade, glow, tone }) => (
        <li key={name}>
          <svg viewBox="0 0 24 24" aria-hidden>
            <path d={shade} fill="currentColor" opacity={0.2} />
            <path d={glow} fill={GLOWS[tone] ?? 'currentColor'} />
            <path d={line} fill="none" stroke="currentColor" />
          </svg>
          <span className="mono muted">{name}</span>
        </li>
      ))}
    </ul>
  )
}
