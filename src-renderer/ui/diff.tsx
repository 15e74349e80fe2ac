import { useMemo } from 'react'
import { diffRows, type DiffRow } from './diff-rows'
import { counted } from './plural'
import './diff.css'

interface Side {
  readonly name: string
  readonly text: string
}

/** More would hold up the window, and nobody reads so far. */
const MOST_ROWS = 3_000

const SIGNS = { same: '', removed: '−', added: '+' }

/** What it would take to turn one text into another. */
export function Diff({ before, after }: { before: Side; after: Side }) {
  const rows = useMemo(() => diffRows(before.text, after.text), [before.text, after.text])
  return (
    <div className="diff">
      <header>
        <span className="tone-error">− {before.name}</span>
        <span className="tone-success">+ {after.name}</span>
      </header>
      <section aria-label={`${before.name}, compared with ${after.name}`} tabIndex={0}>
        {rows.length === 0 && <p className="muted">Every line is the same.</p>}
        {rows.slice(0, MOST_ROWS).map((row, index) => (
          <Row key={index} row={row} />
        ))}
        {rows.length > MOST_ROWS && (
          <p className="muted">And {counted(rows.length - MOST_ROWS, 'more line')}.</p>
        )}
      </section>
    </div>
  )
}

function Row({ row }: { row: DiffRow }) {
  if (row.is === 'skipped') {
    return <div className="diff-skipped muted">{counted(row.lines, 'line')} the same</div>
  }
  const Text = ({ same: 'span', removed: 'del', added: 'ins' } as const)[row.is]
  return (
    <div className={`diff-row diff-${row.is} mono`}>
      <small aria-hidden>{row.before}</small>
      <small aria-hidden>{row.after}</small>
      <b aria-hidden>{SIGNS[row.is]}</b>
      <Text>{row.text}</Text>
    </div>
  )
}
