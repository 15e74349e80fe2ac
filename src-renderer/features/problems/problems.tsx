import { hasErrors, type Diagnostic } from '#engine/base/diagnostic'
import { sortedBy } from '#engine/base/order'
import { CircleCheck, CircleX, Loader, TriangleAlert } from 'lucide-react'
import { useMemo, useState } from 'react'
import { useBuild } from '../../state/build'
import { reveal, showPanel } from '../../state/editors'
import { Badge, Button, EmptyState } from '../../ui/controls'
import { List } from '../../ui/list'
import { counted } from '../../ui/plural'
import './problems.css'

type Row = Diagnostic & { readonly inRun?: boolean }

/** Errors first, and within each severity those of the text before those of the run. */
const merge = (checked: readonly Diagnostic[], inRun: readonly Diagnostic[]): Row[] =>
  sortedBy([...checked, ...inRun.map((each) => ({ ...each, inRun: true }))], (row) => row.severity)

export function allProblems(): Row[] {
  const { diagnostics, runDiagnostics } = useBuild.getState()
  return merge(diagnostics, runDiagnostics)
}

function useProblems(): Row[] {
  const checked = useBuild((build) => build.diagnostics)
  const inRun = useBuild((build) => build.runDiagnostics)
  return useMemo(() => merge(checked, inRun), [checked, inRun])
}

export function ProblemsPanel() {
  const problems = useProblems()
  const isChecked = useBuild(({ revision }) => revision !== undefined)
  const [selected, setSelected] = useState(-1)
  const chosen = problems[selected]
  if (!isChecked) {
    return (
      <EmptyState icon={Loader} title="Checking the pack">
        Anything wrong with it will be listed here.
      </EmptyState>
    )
  }
  if (problems.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No problems">
        Edit any file: the pack is checked as you type, and again as it plays.
      </EmptyState>
    )
  }
  return (
    <div className="panel">
      <List
        label="Problems"
        rows={problems}
        selected={selected}
        onSelect={(_, index) => setSelected(index)}
        onOpen={(problem) => reveal(problem)}
      >
        {(problem) => <ProblemRow {...problem} />}
      </List>
      {chosen && (
        <p className="problem-whole">
          {chosen.message} <span className="muted">{chosen.hint}</span>{' '}
          <span className="mono muted">{chosen.code}</span>
        </p>
      )}
    </div>
  )
}

function ProblemRow({ severity, message, hint, file, line, column, inRun }: Row) {
  const Icon = severity === 'error' ? CircleX : TriangleAlert
  return (
    <>
      <Icon role="img" aria-label={severity} className={`tone-${severity}`} />
      {inRun && <Badge>in the run</Badge>}
      <span className="ellipsis spacer">
        {message} <span className="muted">{hint}</span>
      </span>
      <span className="muted mono">
        {file}:{line}:{column}
      </span>
    </>
  )
}

export function ProblemCount() {
  const problems = useProblems()
  if (problems.length === 0) return null
  return <Badge tone={hasErrors(problems) ? 'error' : 'warning'}>{problems.length}</Badge>
}

export function ProblemsStatus() {
  const problems = useProblems()
  const errors = problems.filter(({ severity }) => severity === 'error').length
  const warnings = problems.length - errors
  return (
    <span className="status-left">
      <Button
        look="quiet"
        aria-label={`${counted(errors, 'error')}, ${counted(warnings, 'warning')}`}
        title="Show Problems"
        onClick={() => showPanel('problems', { focus: true })}
      >
        <CircleX aria-hidden className={errors > 0 ? 'tone-error' : undefined} />
        {errors}
        <TriangleAlert aria-hidden className={warnings > 0 ? 'tone-warning' : undefined} />
        {warnings}
      </Button>
    </span>
  )
}
