import type { Problem, Site } from '#engine/base/diagnostic'
import { own } from '#engine/base/json'
import { didYouMean } from '#engine/base/nearest'
import { isRequired } from '#engine/kit/defaults'
import type { DocumentOf } from '#engine/kit/define-document'
import { gameManifest } from '#engine/kit/documents/manifests'
import { screen } from '#engine/kit/documents/screen'
import { textIn } from '#engine/kit/place'
import type { Codes } from '#engine/pack/catalogue'
import { error, warning, type Content } from '#engine/pack/kit-checks'
import type { Effect } from '#engine/session/choices'
import { screenWords } from '../screens'

type Screen = DocumentOf<typeof screen>
type Placed = Screen['widgets'][number]

export const screenCodes = {
  'screen.parent_not_frame': {
    meaning: "A widget's `parent` is not a frame, and so cannot hold it.",
    mend: 'Name a widget of type `frame`, or leave `parent` out.',
  },
  'screen.taps_no_button': {
    meaning: "A frame's `taps` is not a button.",
    mend: 'Name a widget of type `button`, or leave `taps` out.',
  },
  'screen.nothing_to_show': {
    meaning: 'A bar, cells, a label or an icon has not been told what to show.',
    mend: 'Give it the field that the message names.',
  },
  'screen.command_args': {
    meaning: "A button's `args` are not those that its command takes, so it could never be chosen.",
    mend: 'Give each argument of the command, and no other.',
  },
  'screen.list_source': {
    meaning:
      'A list does not have exactly one of `rows`, `table` and `tag`, or has a `hand` and no `table`.',
    mend: 'Say where its rows come from, once.',
  },
  'screen.idle_button': {
    meaning: 'A button has no `effect` and no `do`, or a `do` that could never run.',
    mend: 'Give it one. On a title or an ending, `do` runs only beside the effect `start`.',
  },
  'screen.no_start': {
    meaning: 'The title screen has no button that starts the game or leads to another screen.',
    mend: 'Add a button whose `effect` is `{"type": "start"}`.',
  },
  'screen.empty_slot': {
    meaning: 'A button loads a slot that nothing saves to, so it is always greyed.',
    mend: 'Name the slot of a `save` effect or a `save_game`, or use the effect `continue`.',
  },
  'screen.shared_action': {
    meaning: 'Two screens open with the same action, so only the first ever does.',
    mend: 'Give one of them another `opensWith`.',
  },
} satisfies Codes

const effectsOf = ({ id, widgets, onBack }: Screen) => [
  { effect: onBack, site: `${id}#onBack` },
  ...widgets.flatMap(({ id: key, widget }) =>
    widget.type === 'button'
      ? { effect: widget.effect, site: `${id}#widgets/${key}/widget/effect` }
      : [],
  ),
]

function lackOf({ widget, bind }: Placed): string | undefined {
  if (widget.type === 'bar' || widget.type === 'cells')
    return bind === undefined ? '"bind"' : undefined
  if (widget.type === 'label' && widget.style !== 'title' && (widget.text ?? bind) === undefined)
    return '"text" or "bind"'
  if (widget.type === 'icon' && (widget.icon ?? widget.item) === undefined)
    return '"icon" or "item"'
  return undefined
}

function* argumentErrors(
  { names }: Content,
  effect: Effect | undefined,
  site: Site,
): Iterable<Problem> {
  if (effect?.type !== 'command') return
  const { command, args } = effect
  const declared = names.vocabulary.commands.get(command)?.args ?? {}
  const wrong = (at: string, message: string, hint?: string) =>
    error(`${site}/${at}`, 'screen.command_args', message, hint)
  if (own(screenWords.commands, command)) {
    const hint = 'Give the button a "do", or the effect "close".'
    yield wrong('command', `Screens send ${command} by themselves.`, hint)
    return
  }
  const strangers = Object.keys(args).filter((name) => !own(declared, name))
  for (const name of strangers) {
    const hint = didYouMean(name, Object.keys(declared))
    yield wrong(`args/${name}`, `The command ${command} takes no "${name}".`, hint)
  }
  for (const [name, field] of Object.entries(declared)) {
    const value = own(args, name)
    if (value === undefined) {
      if (strangers.length > 0 || !isRequired(field)) continue
      yield wrong('command', `The command ${command} needs "${name}".`, 'Give it in "args".')
    } else if (field.type === 'ref' && !names.has(field.space, String(value))) {
      const hint = didYouMean(String(value), names.in(field.space).keys())
      yield wrong(`args/${name}`, `There is no ${field.space} "${value}".`, hint)
    }
  }
}

function* sourceErrors({ id, widget }: Placed, site: Site): Iterable<Problem> {
  if (widget.type !== 'list') return
  const given = (['rows', 'table', 'tag'] as const).filter((name) => widget[name] !== undefined)
  const wrong = (at: string, message: string, hint: string) =>
    error(`${site}/${at}`, 'screen.list_source', message, hint)
  if (given.length === 0) {
    yield wrong('id', `The list "${id}" has no rows.`, 'Give it "rows", "table" or "tag".')
  } else if (given.length > 1) {
    const message = `The list "${id}" has both "${given[0]}" and "${given[1]}".`
    yield wrong(`widget/${given[1]}`, message, 'Take one out.')
  } else if (widget.hand !== undefined && widget.table === undefined) {
    yield wrong('widget/hand', 'A hand holds rows of a Table.', 'Name that in "table".')
  }
}

/** Why choosing a button could do nothing, on a screen where the game runs or on one where it does not. */
function idleness({ id, widget }: Placed, isOutOfPlay: boolean) {
  if (widget.type !== 'button') return undefined
  const { effect, do: actions } = widget
  if (actions.length === 0) {
    return effect
      ? undefined
      : ([`The button "${id}" does nothing.`, 'Give it "effect" or "do".'] as const)
  }
  if (!isOutOfPlay || effect?.type === 'start') return undefined
  return [
    `No game is running when "${id}" is chosen, so its "do" would never be done.`,
    'With "effect": {"type": "start"} it is done in the first tick of the new game.',
  ] as const
}

/** The title and the endings, and the screens that nothing but these leads to. */
function outOfPlay(content: Content): Set<string | undefined> {
  const { title, won, lost, hud, pause } = content.all(gameManifest)[0]?.flow ?? {}
  function reachedFrom(ids: readonly (string | undefined)[]) {
    const reached = new Set(ids)
    for (const id of reached) {
      const found = content.get(screen, id)
      for (const { effect } of found ? effectsOf(found) : []) {
        if (effect?.type === 'open') reached.add(effect.screen)
      }
    }
    return reached
  }
  const inPlay = reachedFrom([
    hud,
    pause,
    ...content.picks('action', 'open_screen').map(({ value }) => textIn(value, 'screen')),
    ...content
      .all(screen)
      .flatMap(({ id, opensWith, openWhile }) =>
        (opensWith ?? openWhile) === undefined ? [] : id,
      ),
  ])
  const ends = [title, won, lost]
  return new Set([...ends, ...[...reachedFrom(ends)].filter((id) => !inPlay.has(id))])
}

export function* screenErrors(content: Content): Iterable<Problem> {
  const gameless = outOfPlay(content)
  for (const each of content.all(screen)) {
    const { id, widgets } = each
    for (const { effect, site } of effectsOf(each)) yield* argumentErrors(content, effect, site)
    const types = new Map(widgets.map((placed) => [placed.id, placed.widget.type]))
    for (const placed of widgets) {
      const site = `${id}#widgets/${placed.id}`
      const holder = types.get(placed.parent ?? '') ?? 'frame'
      if (holder !== 'frame') {
        const message = `"${placed.parent}" is of type ${holder}, and only a frame holds other widgets.`
        yield error(`${site}/parent`, 'screen.parent_not_frame', message, 'Put both in a frame.')
      }
      const taps = placed.widget.type === 'frame' ? placed.widget.taps : undefined
      const tapped = types.get(taps ?? '') ?? 'button'
      if (tapped !== 'button') {
        const message = `"${taps}" is of type ${tapped}, and a frame can tap only a button.`
        yield error(`${site}/widget/taps`, 'screen.taps_no_button', message, 'Name a button.')
      }
      yield* sourceErrors(placed, site)
      const idle = idleness(placed, gameless.has(id))
      if (idle) yield error(`${site}/id`, 'screen.idle_button', idle[0], idle[1])
      const lack = lackOf(placed)
      if (lack !== undefined) {
        const message = `The ${placed.widget.type} "${placed.id}" has nothing to show.`
        yield error(`${site}/id`, 'screen.nothing_to_show', message, `Give it ${lack}.`)
      }
    }
  }
}

const leadsOn = ({ widget }: Placed) =>
  widget.type === 'button' && ['start', 'open'].includes(widget.effect?.type ?? '')

/** Those that the player's own menu and the autosave fill. */
const PLAYERS_SLOT = /^(slot\d+|autosave|imported)$/

function* emptySlots(content: Content): Iterable<Problem> {
  const effects = content.all(screen).flatMap(effectsOf)
  const filled = new Set(content.names.in('save').keys())
  for (const { effect } of effects) if (effect?.type === 'save') filled.add(effect.slot)
  for (const { effect, site } of effects) {
    if (effect?.type !== 'load' || filled.has(effect.slot) || PLAYERS_SLOT.test(effect.slot))
      continue
    const message = `Nothing saves to the slot "${effect.slot}".`
    const hint = didYouMean(effect.slot, filled) ?? 'Save to it with a button, or with "save_game".'
    yield warning(`${site}/slot`, 'screen.empty_slot', message, hint)
  }
}

export function* screenWarnings(content: Content): Iterable<Problem> {
  yield* emptySlots(content)
  const title = content.get(screen, content.all(gameManifest)[0]?.flow.title)
  if (title && !title.widgets.some(leadsOn)) {
    const message = `The title screen ${title.id} has no button that starts the game.`
    const hint = 'Add a button with "effect": {"type": "start"}.'
    yield warning(`${title.id}#id`, 'screen.no_start', message, hint)
  }
  const opened = new Map<string, string>()
  for (const { id, opensWith } of content.all(screen)) {
    if (opensWith === undefined) continue
    const first = opened.get(opensWith)
    if (first === undefined) opened.set(opensWith, id)
    else {
      const message = `"${opensWith}" opens ${first} already, so it never opens ${id}.`
      yield warning(`${id}#opensWith`, 'screen.shared_action', message, 'Give it another action.')
    }
  }
}
