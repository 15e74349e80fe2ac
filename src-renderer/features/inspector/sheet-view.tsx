import { CircleHelp } from 'lucide-react'
import { playhead, usePlayback } from '../../state/playback'
import { Button, IconButton } from '../../ui/controls'
import { ask } from './inquiry'
import type { Row, Section } from './sheet'
import { SourceLink } from './source-link'
import { ValueInput } from './value-input'

export function SheetView({ sections }: { sections: readonly Section[] }) {
  return (
    <div className="panel-body sheet">
      {sections.map(({ title, site, rows }) =>
        rows.length === 0 && site === undefined ? null : (
          <section key={title} aria-label={title}>
            <h3>
              <SourceLink site={site}>{title}</SourceLink>
            </h3>
            {rows.map((row, place) => (
              <SheetRow key={`${row.name} ${row.editable ? '' : place}`} row={row} />
            ))}
          </section>
        ),
      )}
    </div>
  )
}

function SheetRow({ row }: { row: Row }) {
  const { name, description, site, question } = row
  return (
    <div className="sheet-row" role="group" aria-label={name}>
      <span className="ellipsis" title={description ?? name}>
        <SourceLink site={site}>{name}</SourceLink>
      </span>
      <Value row={row} />
      {question && (
        <IconButton
          icon={CircleHelp}
          label={`Why: ${name}`}
          onClick={() => ask(playhead.step, question)}
        />
      )}
    </div>
  )
}

function Value({ row: { name, shown, editable, entity } }: { row: Row }) {
  if (editable) return <ValueInput name={name} shown={shown} editable={editable} />
  return (
    <span className="mono ellipsis sheet-value" title={shown}>
      {entity === undefined ? (
        shown
      ) : (
        <Button look="link" onClick={() => usePlayback.setState({ entity })}>
          {entity}
        </Button>
      )}
    </span>
  )
}
