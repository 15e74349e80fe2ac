import { useEffect, useState } from 'react'
import { useBuild } from './build'
import { attempt } from './notices'
import { lastRevision } from './workspace'

/**
 * The host gives no answer to a question that an edit overtook. This asks again, for as long as
 * `stillHolds` says that the question is about the same text.
 */
export async function askUntilAnswered<Answer>(
  question: () => Promise<Answer | undefined>,
  stillHolds: () => boolean = () => true,
): Promise<Answer | undefined> {
  for (;;) {
    const askedAt = lastRevision()
    const answer = await question()
    if (!stillHolds()) return undefined
    if (answer !== undefined || lastRevision() === askedAt) return answer
  }
}

/** The answer to a question about the pack's text, asked again after each check of it. */
export function useLanguage<Answer>(
  question: () => Promise<Answer | undefined>,
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>()
  useEffect(() => {
    let asked = 0
    async function ask() {
      const turn = ++asked
      const found = await askUntilAnswered(question, () => turn === asked)
      if (turn === asked) setAnswer(found)
    }
    attempt(ask)
    const stop = useBuild.subscribe(
      (now, before) => now.diagnostics !== before.diagnostics && attempt(ask),
    )
    return () => {
      asked++
      stop()
    }
  }, [question])
  return answer
}
