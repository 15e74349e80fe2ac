import type { Problem } from '#engine/base/diagnostic'
import { entryOf } from '#engine/base/records'
import type { DocumentOf } from '#engine/kit/define-document'
import { defineChecks, warning, type Content } from '#engine/pack/kit-checks'
import { dialogue, type WrittenNode } from './dialogue'
import kit from './kit'

type Dialogue = DocumentOf<typeof dialogue>

/** A node's id, or `undefined` for the end. */
type Stop = string | undefined

function waysFrom({ choices, branches, to }: WrittenNode): Stop[] {
  const open = choices.filter(({ when }) => when !== false)
  const mustChoose = open.some(({ when, once }) => when === true && !once)
  const tried = branches.filter(({ when }) => when !== false).map((branch) => branch.to)
  const isSure = branches.some(({ when }) => when === true)
  const unchosen = isSure ? tried : [...tried, to]
  return [...open.map((choice) => choice.to), ...(mustChoose ? [] : unchosen)]
}

function spread<T>(from: readonly T[], next: (each: T) => readonly T[]): Set<T> {
  const reached = new Set(from)
  for (const each of reached) for (const other of next(each)) reached.add(other)
  return reached
}

function* looseNodes({ id, start, nodes }: Dialogue): Iterable<Problem> {
  const ways = new Map<Stop, Stop[]>(nodes.map((node) => [node.id, waysFrom(node)]))
  const comesFrom = new Map<Stop, Stop[]>()
  for (const [from, tos] of ways) for (const to of tos) entryOf(comesFrom, to, () => []).push(from)
  const onward = (node: Stop) => ways.get(node) ?? []
  const reached = spread<Stop>([start], onward)
  const ending = spread<Stop>([undefined], (to) => comesFrom.get(to) ?? [])

  const trap = [...reached].find((node) => !ending.has(node))
  if (trap !== undefined) {
    const message = `From the node ${trap} of ${id}, the conversation can never end.`
    const hint = 'Give it, or a node after it, a choice with no "to".'
    yield warning(`${id}#nodes/${trap}/id`, 'dialogue.endless', message, hint)
  }
  // What lies beyond a node that nothing leads to is the same mistake, and is not told again.
  const firstsFirst = nodes.toSorted(
    (a, b) => Number(comesFrom.has(a.id)) - Number(comesFrom.has(b.id)),
  )
  for (const node of firstsFirst) {
    if (reached.has(node.id)) continue
    for (const beyond of spread<Stop>([node.id], onward)) reached.add(beyond)
    const message = `No way through ${id} comes to the node ${node.id}.`
    const hint = 'Lead to it with a "to" that can be taken, or delete it.'
    yield warning(`${id}#nodes/${node.id}/id`, 'dialogue.unreachable', message, hint)
  }
}

function* neverStarted(content: Content): Iterable<Problem> {
  for (const { id } of content.all(dialogue)) {
    const isStarted = content.uses('Dialogue', id).some(({ use }) => use === 'enters')
    if (isStarted || !content.isOwn(`${id}#id`)) continue
    const hint = 'Add a "start_dialogue" action, as in a "usable", or delete it.'
    yield warning(`${id}#id`, 'dialogue.never_started', `Nothing starts ${id}.`, hint)
  }
}

function* neverShown(content: Content): Iterable<Problem> {
  const [first] = [...content.picks('action', 'start_dialogue'), ...content.picks('action', 'say')]
  if (!first || content.uses('command', 'next_line').length > 0) return
  const message = 'No Screen lets the player dismiss a line, so the game would stop here.'
  const hint = 'Add one that is open while game.talking, with a button for the command next_line.'
  yield warning(`${first.site}/action`, 'dialogue.no_screen', message, hint)
}

export default defineChecks({
  kit,
  codes: {
    'dialogue.unreachable': {
      meaning: 'No choice, branch or `to` that can be taken leads to a node.',
      mend: "Lead to it, or delete it. A node's `to` is not taken while it has a choice to make.",
    },
    'dialogue.endless': {
      meaning: 'A conversation has a loop with no way out.',
      mend: 'Give a node in the loop a choice with no `to`.',
    },
    'dialogue.never_started': {
      meaning: 'No action starts a Dialogue.',
      mend: 'Add a `start_dialogue` action, or delete it.',
    },
    'dialogue.no_screen': {
      meaning: 'The game has talk, and no Screen has a button for the command `next_line`.',
      mend: 'Add such a Screen. `ui.dialogue` in `tpl.adventure` is one to copy.',
    },
    'dialogue.too_many': {
      meaning: 'More than 256 lines and conversations are waiting to be shown.',
      mend: 'A rule is probably saying something every tick. Give it `once`, or a condition.',
    },
    'dialogue.silent': {
      meaning: 'A tour expected talk, and nobody was speaking.',
      mend: 'Open the run where it failed. `talk` and `choose` read on to the end by themselves.',
    },
    'dialogue.not_offered': {
      meaning: 'A tour made a choice that was not among those offered.',
      mend: 'The hint lists them. See that its `when` holds and, with `once`, that it is not spent.',
    },
  },
  L1: (content) => [
    ...content.all(dialogue).flatMap((each) => [...looseNodes(each)]),
    ...neverStarted(content),
    ...neverShown(content),
  ],
})
