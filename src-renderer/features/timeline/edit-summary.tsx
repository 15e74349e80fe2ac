import { grouped } from '#engine/base/limits'
import type { Difference } from '#engine/run/edit/differences'
import type { Comparison } from '#engine/run/edit/replay-under-edit'
import { showJson } from '#engine/run/why/link'
import { GitCompareArrows, X } from 'lucide-react'
import { Popover } from 'radix-ui'
import { playhead, usePlayback, type Reel } from '../../state/playback'
import { Button, IconButton } from '../../ui/controls'
import { endingChanges } from './summary'
import './edit-summary.css'

const FIELDS_NAMED = 2
/** Numbers that are shown rounded may look equal, though they are the very reason for the row. */
function pairOf({ before, after }: Difference): [string, string] {
  const [a, b] = [showJson(before), showJson(after)]
  return a === b ? [JSON.stringify(before), JSON.stringify(after)] : [a, b]
}

const inWords = (row: Difference) => `${row.path} ${pairOf(row).join(' → ')}`

/** What an edit did to the run: where the two first differ, and how each ended. */
export function EditSummary({ reel }: { reel: Reel }) {
  const before = usePlayback((playback) => playback.before)
  const { comparison } = reel.source
  if (!before || !comparison) return null
  const { parting } = comparison
  const endings = endingChanges(comparison)
  const fields = parting?.fields.slice(0, FIELDS_NAMED).map(({ path }) => path) ?? []
  const more = parting ? parting.fields.length + parting.more - fields.length : 0
  return (
    <section className="banner edit-summary" aria-label="Under your edit">
      <GitCompareArrows aria-hidden />
      {parting ? (
        <Button look="link" onClick={() => playhead.seek(parting.step)}>
          First differs at tick {grouped(parting.tick)}
        </Button>
      ) : (
        <span>No tick differs under your edit.</span>
      )}
      <span className="ellipsis spacer">
        {parting && `in ${fields.join(', ')}${more > 0 ? ` and ${more} more` : ''}. `}
        <span className="muted">
          {endings.length > 0
            ? `At the end: ${endings.map(inWords).join(', ')}`
            : 'It ends the same way.'}
        </span>
      </span>
      <Details comparison={comparison} />
      <Button look="quiet" onClick={() => playhead.open(before, playhead.step)}>
        Back to the Old Run
      </Button>
      <IconButton
        icon={X}
        label="Keep this run, and stop comparing"
        onClick={() => usePlayback.setState({ before: undefined })}
      />
    </section>
  )
}

function Details({ comparison }: { comparison: Comparison }) {
  const { parting } = comparison
  const endings = endingChanges(comparison)
  if (!parting && endings.length === 0) return null
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <Button look="quiet">Compare</Button>
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content
          className="menu"
          side="top"
          align="end"
          aria-label="Before and after the edit"
        >
          <table className="differences">
            {parting && <Rows title={`At tick ${grouped(parting.tick)}`} rows={parting.fields} />}
            {endings.length > 0 && <Rows title="At the end" rows={endings} />}
          </table>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  )
}

function Rows({ title, rows }: { title: string; rows: readonly Difference[] }) {
  return (
    <tbody>
      <tr>
        <th scope="col">{title}</th>
        <th scope="col">Before</th>
        <th scope="col">After</th>
      </tr>
      {rows.map((row) => (
        <tr key={row.path} className="mono">
          <td>{row.path}</td>
          <td>{pairOf(row)[0]}</td>
          <td>{pairOf(row)[1]}</td>
        </tr>
      ))}
    </tbody>
  )
}
