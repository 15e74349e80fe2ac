import { download, pickFile } from '../files'
import { importSave, SAVE_ENDING, saveText } from '../saves/save-file'
import { IMPORTED, slotName, type Dated, type Slot } from '../saves/slots'
import type { Context } from './context'
import type { Page, Row } from './menu'
import { stalePage } from './questions'
import { describe, FLAWS, receiptFor, TROUBLES } from './save-words'

const EMPTY: Slot = { current: undefined, previous: undefined }
const STOPPED = 'The game has stopped. Reload the page.'

function ownSlots({ session }: Context): string[] {
  const { slots } = session.sim.game.manifest.saves
  return Array.from({ length: slots }, (_, index) => `slot${index + 1}`)
}

function saveRow(context: Context, slot: string): Row {
  const { session, keeping, menu, hasStopped } = context
  const isUnderWay = session.phase === 'playing' || session.phase === 'paused'
  return {
    key: 'save',
    label: keeping.get(slot) ? 'Save over it' : 'Save here',
    reason: hasStopped ? STOPPED : isUnderWay ? undefined : 'No game is under way.',
    async choose() {
      keeping.set(slot, session.sim.save())
      menu.hover('save')
      menu.say(await receiptFor(keeping, slot))
    },
  }
}

function loadRow(context: Context, key: string, label: string, dated: Dated): Row {
  const reason = context.hasStopped ? STOPPED : undefined
  const detail = describe(dated, context)
  return { key, label, detail, reason, choose: () => context.session.resume(dated.save) }
}

function exportRow({ session, menu }: Context, slot: string, { save }: Dated): Row {
  const exported = () => download(session.sim.game, slotName(slot), SAVE_ENDING, saveText(save))
  return {
    key: 'export',
    label: 'Export to a file',
    choose: () => menu.say(`Exported as ${exported()}.`),
  }
}

const slotPage =
  (context: Context, slot: string): Page =>
  () => {
    const { current, previous, flaw } = context.keeping.slots.get(slot) ?? EMPTY
    const rows = [
      current && loadRow(context, 'load', 'Load', current),
      ownSlots(context).includes(slot) && saveRow(context, slot),
      previous && loadRow(context, 'previous', 'Load the one before', previous),
      current && exportRow(context, slot, current),
    ]
    return {
      heading: slotName(slot),
      words: flaw && [`This save is ${FLAWS[flaw]}.`],
      rows: rows.flatMap((row) => row || []),
    }
  }

async function importFrom(context: Context, file: File): Promise<void> {
  const save = importSave(await file.text(), context.session.sim.game)
  if (!context.hasStopped) context.session.resume(save)
  context.keeping.set(IMPORTED, save)
}

export const savesPage =
  (context: Context): Page =>
  () => {
    const { keeping, menu } = context
    const slotRow = (slot: string): Row => {
      const { current, flaw } = keeping.slots.get(slot) ?? EMPTY
      return {
        key: `slot/${slot}`,
        label: slotName(slot),
        detail: current ? describe(current, context) : flaw ? `It is ${FLAWS[flaw]}` : 'Empty',
        choose: () => menu.open(slotPage(context, slot)),
      }
    }
    const slots = new Set([...ownSlots(context), ...[...keeping.slots.keys()].sort()])
    const choose = () => pickFile((file) => void menu.attempt(() => importFrom(context, file)))
    const settle: Row = {
      key: 'stale',
      label: 'Choose which game to keep',
      choose: () => menu.open(stalePage(context)),
    }
    return {
      heading: 'Saves',
      words: keeping.trouble && [TROUBLES[keeping.trouble]],
      rows: [
        ...(keeping.trouble === 'stale' ? [settle] : []),
        ...Array.from(slots, slotRow),
        { key: 'import', label: 'Import from a file', choose },
      ],
    }
  }
