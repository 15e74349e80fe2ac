import { useEffect, useState } from 'react'
import { notifyError } from '../state/notices'

/** The answer to a question for the host, asked again when `ask` changes. Late answers are dropped. */
export function useAnswer<Answer>(ask: () => Promise<Answer>): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  useEffect(() => {
    let wanted = true
    ask().then(
      (found) => wanted && setAnswer(found),
      (error: unknown) => wanted && notifyError(error),
    )
    return () => void (wanted = false)
  }, [ask])
  return answer
}
