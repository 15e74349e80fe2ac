import type { Problem } from '#engine/base/diagnostic'
import { didYouMean } from '#engine/base/nearest'
import { listed } from '#engine/base/words'
import type { DocumentOf } from '#engine/kit/define-document'
import { screen as screenKind } from '#engine/kit/documents/screen'
import { ownerOf } from '#engine/kit/place'
import { error, type Content } from '#engine/pack/kit-checks'
import { bot } from './bot'

export const botCodes = {
  'bot.wrong_task': {
    meaning: "A Bot has a task that only a body can do, or a state machine one that is a Bot's.",
    mend: 'Use one of those that the hint lists.',
  },
  'bot.wrong_choice': {
    meaning: "A Bot's `choose` does not fit the screen that it names.",
    mend: "Name a button or a list of that screen, and give the list's own `table` or `tag`.",
  },
}

type Wish = DocumentOf<typeof bot>['choose'][number]

export function* tasksFit(content: Content): Iterable<Problem> {
  const { tasks } = content.names.vocabulary
  const ids = [...tasks.keys()]
  for (const id of ids) {
    for (const { site } of content.picks('task', id)) {
      const doer = ownerOf(site).startsWith(bot.prefix) ? 'bot' : 'body'
      const fits = (task: string) => (tasks.get(task)?.by ?? ['body']).includes(doer)
      if (fits(id)) continue
      const others = ids.filter(fits)
      const hint = others.length > 0 ? `It can ${listed(others, 'or')}.` : undefined
      yield error(`${site}/task`, 'bot.wrong_task', `A ${doer} has no task "${id}".`, hint)
    }
  }
}

export function* choicesFit(content: Content): Iterable<Problem> {
  for (const { id, choose, states } of content.all(bot)) {
    const lists = [
      { path: '', choose },
      ...states.map((each) => ({ ...each, path: `states/${each.id}/` })),
    ]
    for (const { path, choose: wishes } of lists) {
      for (const [at, wish] of wishes.entries())
        yield* misfits(content, wish, `${id}#${path}choose/${at}`)
    }
  }
}

function* misfits(content: Content, wish: Wish, site: string): Iterable<Problem> {
  const widgets = content
    .get(screenKind, wish.screen)
    ?.widgets.filter(({ widget }) => 'do' in widget)
  if (!widgets) return
  const widget = widgets.find(({ id }) => id === wish.widget)?.widget
  if (!widget) {
    const message = `${wish.screen} has no button or list "${wish.widget}".`
    const hint = didYouMean(
      wish.widget,
      widgets.map(({ id }) => id),
    )
    return yield error(`${site}/widget`, 'bot.wrong_choice', message, hint)
  }
  for (const source of ['table', 'tag'] as const) {
    const shown = widget.type === 'list' ? widget[source] : undefined
    if (wish[source] === undefined || wish[source] === shown) continue
    const message = `"${wish.widget}" of ${wish.screen} does not list ${wish[source]}.`
    const hint = shown === undefined ? `Take "${source}" out.` : `Write "${shown}".`
    yield error(`${site}/${source}`, 'bot.wrong_choice', message, hint)
  }
}
