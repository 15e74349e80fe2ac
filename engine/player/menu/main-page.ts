import { clamp } from '../../base/maths'
import { bugReport } from '../bug-report'
import { download } from '../files'
import type { Context } from './context'
import { controlsPage } from './controls-page'
import type { Page, Row } from './menu'
import { savesPage } from './saves-page'

const VOLUME_STEPS = 10
/** How long a bug report is worked on before the page is let draw. */
const SLICE_MS = 40

function volumeRow(context: Context): Row {
  const level = Math.round(context.settings.volume * VOLUME_STEPS)
  return {
    key: 'volume',
    label: 'Volume',
    value: level === 0 ? 'Off' : `${(level * 100) / VOLUME_STEPS}%`,
    turn: (by) => context.change({ volume: clamp(level + by, 0, VOLUME_STEPS) / VOLUME_STEPS }),
  }
}

function fullscreenRow(frame: HTMLElement): Row {
  const isOn = document.fullscreenElement === frame
  const refused = () => {
    throw new Error('The browser wants a click, a tap or a key for that.')
  }
  return {
    key: 'fullscreen',
    label: 'Fullscreen',
    value: isOn ? 'On' : 'Off',
    reason: document.fullscreenEnabled ? undefined : 'The browser does not allow it here.',
    choose: () => (isOn ? document.exitFullscreen() : frame.requestFullscreen().catch(refused)),
  }
}

async function saveBugReport({ session: { recorder, sim }, hasStopped, menu }: Context) {
  const what = `bug ${sim.tick}`
  const report = bugReport(recorder, hasStopped)
  let progress = report.next()
  while (!progress.done) {
    menu.say(`Preparing the report: ${Math.floor(progress.value * 100)}%`)
    await new Promise((resolve) => setTimeout(resolve))
    const deadline = performance.now() + SLICE_MS
    while (!progress.done && performance.now() < deadline) progress = report.next()
  }
  const name = download(recorder.game, what, '.replay', progress.value)
  menu.say(`Send ${name} to the game’s author.`)
}

function bugReportRow(context: Context): Row {
  const wasEdited = context.session.recorder.games.size > 1
  return {
    key: 'bug',
    label: 'Save a bug report',
    detail: 'All that you did in the game since this page opened',
    reason: wasEdited ? 'This run was edited. Use Save Replay in the studio.' : undefined,
    choose: () => saveBugReport(context),
  }
}

export const mainPage =
  (context: Context, frame: HTMLElement): Page =>
  () => {
    const { menu, controls, keeping, session } = context
    const { slots, autosaveSec } = session.sim.game.manifest.saves
    const hasSaves =
      slots > 0 || autosaveSec > 0 || keeping.slots.size > 0 || keeping.trouble === 'stale'
    const toSaves: Row = {
      key: 'saves',
      label: 'Saves',
      choose: () => menu.open(savesPage(context)),
    }
    const toControls: Row = {
      key: 'controls',
      label: 'Controls',
      choose: () => menu.open(controlsPage(context)),
    }
    return {
      heading: 'Options',
      rows: [
        ...(hasSaves ? [toSaves] : []),
        ...(controls.actions.length > 0 ? [toControls] : []),
        volumeRow(context),
        fullscreenRow(frame),
        bugReportRow(context),
      ],
    }
  }
