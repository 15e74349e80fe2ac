import { CircleCheck, CircleDashed, CircleX } from 'lucide-react'

/** Whether something passed. Undefined is for what has not been played to its end. */
export function Verdict({ ok }: { ok: boolean | undefined }) {
  if (ok === undefined) return <CircleDashed role="img" aria-label="not run" className="muted" />
  if (ok) return <CircleCheck role="img" aria-label="passed" className="tone-success" />
  return <CircleX role="img" aria-label="failed" className="tone-error" />
}
