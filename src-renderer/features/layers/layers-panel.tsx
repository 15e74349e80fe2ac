import type { ResolvedDocument, ResolvedRow } from '#engine/form/queries'
import { Layers } from 'lucide-react'
import { useCallback, useState } from 'react'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { useCurrentDocument } from '../../state/current-document'
import { reveal } from '../../state/editors'
import { attempt } from '../../state/notices'
import { Badge, Button, EmptyState, Toolbar, type Tone } from '../../ui/controls'
import { List } from '../../ui/list'
import { counted } from '../../ui/plural'
import { takeOver } from './take-over'

const INDENT_PX = 12

const TONES: Readonly<Record<ResolvedRow['from'], Tone | undefined>> = {
  default: undefined,
  template: 'info',
  library: 'warning',
  game: 'success',
}

export function LayersPanel() {
  const { current } = useCurrentDocument()
  const id = current?.id
  const resolved = useLanguage(
    useCallback(async () => (id === undefined ? undefined : host.language.resolved(id)), [id]),
  )
  if (!resolved) {
    return (
      <EmptyState icon={Layers} title="No document here">
        Put the cursor in a document to see it as the game has it, with the layer that each value
        came from.
      </EmptyState>
    )
  }
  return <Resolved key={resolved.id} {...resolved} />
}

function Resolved({ id, isOwn, rows, unshown }: ResolvedDocument) {
  const [selected, setSelected] = useState<string>()
  const index = rows.findIndex(({ path }) => path.join('/') === selected)
  const row = rows[index]
  const edit = ({ path }: ResolvedRow) =>
    attempt(() => takeOver(() => host.language.editField(id, path)))
  return (
    <div className="panel">
      <Toolbar label="Layers">
        <span className="mono spacer ellipsis">{id}</span>
        {!isOwn && (
          <>
            <Button disabled={!row?.takesEdit} onClick={() => row && edit(row)}>
              Edit This Field
            </Button>
            <Button onClick={() => attempt(() => takeOver(() => host.language.override(id)))}>
              Override
            </Button>
          </>
        )}
      </Toolbar>
      <List
        label={`Values of ${id}`}
        rows={rows}
        selected={index}
        onSelect={({ path }) => setSelected(path.join('/'))}
        onOpen={({ location }) => location && reveal(location, { focus: false })}
        rowProps={({ location }) => ({ title: location && `${location.file}:${location.line}` })}
      >
        {({ path, label, value, from, layer, through }) => (
          <>
            <span className="muted" style={{ marginLeft: (path.length - 1) * INDENT_PX }}>
              {label}
            </span>{' '}
            <span className="mono spacer ellipsis">{value}</span>{' '}
            {value !== undefined && (
              <>
                <span className="muted ellipsis">{through}</span>{' '}
                <Badge tone={TONES[from]}>{from === 'library' ? layer : from}</Badge>
              </>
            )}
          </>
        )}
      </List>
      {unshown > 0 && <Toolbar label="Rest">And {counted(unshown, 'more value')}.</Toolbar>}
    </div>
  )
}
