import { defineChecks, warning } from '#engine/pack/kit-checks'
import kit from './kit'
import { quest } from './quest'

export default defineChecks({
  kit,
  codes: {
    'quest.never_started': {
      meaning: 'A Quest has no `startWhen`, and no action starts it.',
      mend: 'Give it a `startWhen`, add a `start_quest` action, or delete it.',
    },
    'quest.never_finished': {
      meaning: 'A step has no `doneWhen`, and no action finishes it.',
      mend: 'Give it a `doneWhen`, or add a `finish_step` action.',
    },
    'quest.not_at_step': {
      meaning: '`finish_step` named a step that the player has not come to.',
      mend: 'Do it only while `at_step(…)` holds.',
    },
  },

  *L1(content) {
    const isUsed = (space: string, name: string, how: string) =>
      content.uses(space, name).some(({ use }) => use === how)
    for (const { id, startWhen = false, steps } of content.all(quest)) {
      if (!content.isOwn(`${id}#id`)) continue
      if (startWhen === false && !isUsed('Quest', id, 'enters')) {
        const hint = 'Give it a "startWhen", or add a "start_quest" action.'
        yield warning(`${id}#id`, 'quest.never_started', `Nothing starts ${id}.`, hint)
      }
      for (const { id: step, doneWhen = false } of steps) {
        if (doneWhen !== false || isUsed('quest_step', step, 'writes')) continue
        const message = `Nothing finishes the step ${step}, so ${id} can never be done.`
        const hint = 'Give it a "doneWhen", or add a "finish_step" action.'
        yield warning(`${id}#steps/${step}/id`, 'quest.never_finished', message, hint)
      }
    }
  },

  ways: (content) =>
    content
      .all(quest)
      .filter(({ reward }) => reward.length > 0)
      .map(({ id, reward }) => ({
        site: `${id}#reward`,
        what: `The reward of ${id}`,
        needs: [],
        gives: reward.map(({ item }) => item),
      })),
})
