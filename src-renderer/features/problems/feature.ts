import { TriangleAlert } from 'lucide-react'
import { defineFeature } from '../../feature'
import { reveal } from '../../state/editors'
import { allProblems, ProblemCount, ProblemsPanel, ProblemsStatus } from './problems'

let lastShown = -1

function showNext(): void {
  const problems = allProblems()
  lastShown = (lastShown + 1) % problems.length
  const problem = problems[lastShown]
  if (problem) reveal(problem)
}

export default defineFeature({
  panels: [
    {
      id: 'problems',
      title: 'Problems',
      icon: TriangleAlert,
      area: 'bottom',
      order: 10,
      keys: 'Mod+Shift+M',
      component: ProblemsPanel,
      badge: ProblemCount,
    },
  ],
  commands: [
    {
      id: 'problems.next',
      title: 'Go to Next Problem',
      menu: ['View', 2],
      keys: 'F8',
      enabled: () => allProblems().length > 0,
      run: showNext,
    },
  ],
  status: ProblemsStatus,
})
