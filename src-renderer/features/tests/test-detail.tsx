import { showValue } from '#engine/expr/text'
import type { Playtest } from '#engine/run/judge'
import type { TestRun } from '#engine/run/test-cases'
import { FlaskConical } from 'lucide-react'
import { useMemo } from 'react'
import { attempt } from '../../state/notices'
import { Button, EmptyState } from '../../ui/controls'
import { List } from '../../ui/list'
import { Chart } from './chart'
import { openRun } from './open-run'
import { inOrder, nameOfRun, plotsOf } from './plots'
import { runTests, type Results } from './testing'
import { Verdict } from './verdict'

/** The runs of one playtest: charts when there are several, and a list with the failures first. */
export function TestDetail({ test, results }: { test: Playtest; results: Results | undefined }) {
  const runs = useMemo(() => inOrder(results?.runs ?? []), [results])
  const plots = useMemo(() => (runs.length > 1 ? plotsOf(runs, test.metrics) : []), [runs, test])
  const rows = useMemo(() => runs.toSorted((a, b) => Number(a.ok) - Number(b.ok)), [runs])
  if (runs.length === 0) {
    const run = <Button onClick={() => attempt(() => runTests([test.id]))}>Run {test.id}</Button>
    return (
      <EmptyState icon={FlaskConical} title="No results yet" action={run}>
        Give a range of seeds or a knob above to chart it over many runs.
      </EmptyState>
    )
  }
  return (
    <div className="test-detail">
      {plots.length > 0 && (
        <div className="test-charts">
          {plots.map((plot) => (
            <Chart key={`${plot.isShare} ${plot.title}`} plot={plot} />
          ))}
        </div>
      )}
      <List
        label={`Runs of ${test.id}`}
        rows={rows}
        onOpen={(run) => attempt(() => openRun(run))}
        rowProps={(run) => ({ title: `${wordsOf(run)}\nOpen this run on the timeline.` })}
      >
        {(run) => (
          <>
            <Verdict ok={run.ok} />
            <span className="mono">{nameOfRun(run)}</span>
            <span className="ellipsis spacer muted">{wordsOf(run)}</span>
          </>
        )}
      </List>
    </div>
  )
}

function wordsOf({ problems, metrics, ticks, outcome }: TestRun): string {
  const error = problems.find(({ severity }) => severity === 'error')
  if (error) return error.message
  const ending = outcome === null ? 'ended' : outcome === 'win' ? 'won' : 'lost'
  const measured = Object.entries(metrics).map(
    ([id, value]) => `${id} ${showValue(value ?? 'none')}`,
  )
  return [`${ending} at tick ${ticks}`, ...measured].join(', ')
}
