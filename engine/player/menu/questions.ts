import type { Save } from '../../sim/state/save'
import type { Context } from './context'
import type { Page, Row } from './menu'
import { describe, flawIn, TROUBLES } from './save-words'

// Pages that open by themselves, because the player has something to know or to decide.

const MOST_DROPPED = 12

const goOn = ({ menu }: Context, label: string): Row => ({
  key: 'on',
  label,
  choose: () => menu.back(),
})

function newest(context: Context) {
  const { keeping } = context
  return keeping.slots.get(keeping.keys().at(-1) ?? '')?.current
}

/** In place of a title screen, for a game that has none. */
export const continuePage =
  (context: Context): Page =>
  () => {
    const { id, name = id } = context.session.sim.game.manifest
    const dated = newest(context)
    const rows = [dated ?? []].flat().map((each) => ({
      key: 'continue',
      label: 'Continue',
      detail: describe(each, context),
      choose: () => context.session.resume(each.save),
    }))
    return { heading: name, rows: [...rows, goOn(context, 'New game')] }
  }

export const flawPage =
  (context: Context, slot: string): Page =>
  () => {
    const { previous, flaw = 'damaged' } = context.keeping.slots.get(slot) ?? {}
    const rows = [previous ?? []].flat().map((dated) => ({
      key: 'previous',
      label: 'Load the one before it',
      detail: describe(dated, context),
      choose() {
        context.session.resume(dated.save)
        if (flaw === 'damaged') context.keeping.put(slot, dated)
      },
    }))
    return {
      heading: 'A save cannot be read',
      words: [flawIn(slot, flaw)],
      rows: [...rows, goOn(context, 'Not now')],
    }
  }

export const stalePage =
  (context: Context): Page =>
  () => {
    const { keeping, menu } = context
    async function follow() {
      await keeping.catchUp()
      const dated = newest(context)
      if (dated) context.session.resume(dated.save)
      else menu.close()
    }
    return {
      heading: 'Saved in another tab',
      words: [TROUBLES.stale],
      rows: [
        goOn(context, 'Play on, and store nothing'),
        { key: 'follow', label: 'Load the other tab’s save', choose: follow },
        {
          key: 'insist',
          label: 'Keep this game instead',
          detail: 'A save that it replaces stays as the one before',
          choose: () => keeping.insist().then(() => menu.close()),
        },
      ],
    }
  }

/** A load always opens paused. This is the pause of a game that has no screen for it. */
export const loadedPage =
  (context: Context): Page =>
  () => ({ heading: 'Loaded', rows: [goOn(context, 'Play on')] })

export const updatedPage =
  (context: Context, save: Save, dropped: readonly string[]): Page =>
  () => {
    const isNewWorld = save.worldStamp !== context.session.sim.game.bundle.manifest.worldStamp
    const more = dropped.length - MOST_DROPPED
    const listed = [...dropped.slice(0, MOST_DROPPED), ...(more > 0 ? [`and ${more} more`] : [])]
    return {
      heading: 'The game has been updated',
      words: [
        isNewWorld
          ? 'Its world has changed since you saved. You keep your progress and your belongings, and you stand somewhere safe.'
          : 'You keep your progress and your belongings, less what the game no longer has.',
        'Your save is also kept as it was, as “Before update” under Saves.',
      ],
      smallPrint: listed.length > 0 ? [`Left out: ${listed.join('; ')}.`] : [],
      rows: [goOn(context, 'Play on')],
    }
  }
