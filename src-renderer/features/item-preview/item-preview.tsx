import type { SupplyRow } from '#engine/form/queries'
import { useCallback } from 'react'
import type { DocumentPreviewProps } from '../../feature'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { reveal } from '../../state/editors'
import { Button } from '../../ui/controls'
import './item-preview.css'

function Section({
  title,
  rows,
  none,
}: {
  title: string
  rows: readonly SupplyRow[]
  none: string
}) {
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      {rows.length === 0 && <p className="muted">{none}</p>}
      <ul>
        {rows.map(({ what, detail, location }, index) => (
          <li key={index}>
            <Button
              look="link"
              title={`${location.file}:${location.line}`}
              onClick={() => reveal(location)}
            >
              {what}
            </Button>{' '}
            <span className="muted">{detail}</span>
          </li>
        ))}
      </ul>
    </section>
  )
}

export function ItemPreview({ id }: DocumentPreviewProps) {
  const supply = useLanguage(useCallback(() => host.language.supply(id), [id]))
  if (!supply) return null
  return (
    <div className="item-preview">
      <Section
        title="Comes from"
        rows={supply.yields}
        none="Nothing yields it. Put it in a prop's yields, a loot table, a recipe or a give action."
      />
      <Section title="Needed by" rows={supply.needs} none="No recipe, work or rule needs it." />
      {supply.mentions.length > 0 && (
        <Section title="Also named in" rows={supply.mentions} none="" />
      )}
    </div>
  )
}
