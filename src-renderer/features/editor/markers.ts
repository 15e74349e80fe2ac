import { useBuild } from '../../state/build'
import type { Dispose } from '../../state/signal'
import { lastRevision } from '../../state/workspace'
import { pathOf, toRange } from './coordinates'
import { monaco, type Model } from './monaco'

function mark(model: Model, owner: 'diagnostics' | 'runDiagnostics'): void {
  const { Error, Warning } = monaco.MarkerSeverity
  const markers = useBuild
    .getState()
    [owner].filter(({ file }) => file === pathOf(model.uri))
    .map(({ severity, code, message, hint, ...at }) => ({
      ...toRange(at),
      severity: severity === 'error' ? Error : Warning,
      code,
      message: [message, hint].filter(Boolean).join(' '),
      ...(owner === 'runDiagnostics' && { source: 'in the run' }),
    }))
  monaco.editor.setModelMarkers(model, owner, markers)
}

/** Underlines a model's problems. Until newer text is checked, old marks move with the typing. */
export function followProblems(model: Model): Dispose {
  mark(model, 'diagnostics')
  mark(model, 'runDiagnostics')
  return useBuild.subscribe((now, before) => {
    const isCurrent = now.revision === lastRevision()
    if (isCurrent && now.diagnostics !== before.diagnostics) mark(model, 'diagnostics')
    if (now.runDiagnostics !== before.runDiagnostics) mark(model, 'runDiagnostics')
  })
}
