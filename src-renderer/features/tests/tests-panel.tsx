import { grouped } from '#engine/base/limits'
import { FlaskConical } from 'lucide-react'
import { useMemo } from 'react'
import { revealSite, useBuild } from '../../state/build'
import { Badge, EmptyState } from '../../ui/controls'
import { List } from '../../ui/list'
import { TestDetail } from './test-detail'
import { playtestsOf, useTests, type Results } from './testing'
import { TestsBar, TestsProgress } from './tests-bar'
import { Verdict } from './verdict'
import './tests.css'

const hasFailed = (results: Results | undefined) => results?.runs.some(({ ok }) => !ok) ?? false

export function TestsPanel() {
  const good = useBuild((build) => build.good)
  const { results, selected: chosen } = useTests()
  const tests = useMemo(() => playtestsOf(good), [good])
  // Until the author chooses, the one to look at is the first that failed.
  const selected =
    tests.find(({ id }) => id === chosen) ??
    tests.find(({ id }) => hasFailed(results.get(id))) ??
    tests[0]
  if (!good || !selected) {
    return (
      <EmptyState icon={FlaskConical} title="No playtests">
        Add a Playtest document to the pack. It plays a tour or a bot, and says what must be true at
        the end.
      </EmptyState>
    )
  }
  return (
    <div className="panel">
      <TestsBar game={good.game} selected={selected.id} />
      <div className="tests">
        <List
          label="Playtests"
          rows={tests}
          selected={tests.indexOf(selected)}
          onSelect={({ id }) => useTests.setState({ selected: id })}
          onOpen={({ id }) => id === selected.id && revealSite(`${id}#id`)}
          rowProps={({ id, name }) => ({
            title: `${name ?? id}\nClick again, or press Enter, for its document.`,
          })}
        >
          {({ id }) => <TestRow id={id} results={results.get(id)} bundle={good.hash} />}
        </List>
        <TestDetail key={selected.id} test={selected} results={results.get(selected.id)} />
      </div>
      <TestsProgress />
    </div>
  )
}

function TestRow({
  id,
  results,
  bundle,
}: {
  id: string
  results: Results | undefined
  bundle: string
}) {
  const { runs = [], total = 0 } = results ?? {}
  const passed = runs.filter(({ ok }) => ok).length
  const isWhole = total > 0 && runs.length === total
  return (
    <>
      <Verdict ok={passed < runs.length ? false : isWhole || undefined} />
      <span className="ellipsis spacer">{id}</span>
      {results && results.bundle !== bundle && <Badge>outdated</Badge>}
      {total > 1 && (
        <span className="muted mono">
          {grouped(passed)}/{grouped(runs.length)}
        </span>
      )}
    </>
  )
}

export function TestCount() {
  const results = useTests((tests) => tests.results)
  const good = useBuild((build) => build.good)
  const failed = playtestsOf(good).filter(({ id }) => hasFailed(results.get(id))).length
  return failed > 0 ? <Badge tone="error">{failed}</Badge> : null
}
