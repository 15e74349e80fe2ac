import { glance } from '#engine/session/glance'
import { implement, type ListRow } from '#engine/sim/kit-sim'
import kit from '../kit'
import type { Quest } from '../quest'
import { Progress, titleOf } from './progress'

export default implement(kit, (context) => {
  const progress = new Progress(context)
  const isActive = ({ id }: Quest) => progress.statusOf(id) === 'active'
  const taskOf = (quest: Quest | undefined) => glance(quest && progress.stepOf(quest)?.text) ?? ''

  function rowOf(quest: Quest): ListRow {
    const { id, steps, description } = quest
    const row = { id, label: titleOf(quest), detail: glance(description) ?? '' }
    if (!isActive(quest))
      return { ...row, note: progress.statusOf(id) === 'done' ? 'Done' : 'Failed' }
    const finished = steps.filter((step) => progress.isFinished(step.id)).length
    const detail = [row.detail, `Next: ${taskOf(quest)}`].filter(Boolean).join('\n')
    return { ...row, detail, note: `${finished} of ${steps.length}` }
  }

  return context.provide({
    systems: { quests: () => progress.watch() },
    actions: {
      start_quest:
        ({ quest }) =>
        () =>
          progress.start(quest),
      finish_step:
        ({ step }) =>
        () =>
          progress.finish(step),
      fail_quest:
        ({ quest }) =>
        () =>
          progress.fail(quest),
    },
    functions: {
      quest_started: (quest) => progress.statusOf(quest) !== undefined,
      quest_active: (quest) => progress.statusOf(quest) === 'active',
      quest_done: (quest) => progress.statusOf(quest) === 'done',
      quest_failed: (quest) => progress.statusOf(quest) === 'failed',
      at_step: (step) => progress.isAt(step),
      step_done: (step) => progress.isFinished(step),
    },
    gameMembers: { objective: () => taskOf(progress.started().find(isActive)) },
    lists: {
      journal: () =>
        progress
          .started()
          .toSorted((a, b) => Number(isActive(b)) - Number(isActive(a)))
          .map(rowOf),
    },
  })
})
