import { readdir, readFile, rm } from 'node:fs/promises'
import path from 'node:path'
import { hasErrors } from '#engine/base/diagnostic'
import { Halt } from '#engine/base/failure'
import { Positions } from '#engine/pack/positions'
import { decode } from '#engine/pack/read/text'
import { playOut, Playthrough } from '#engine/run/playthrough'
import { diagnosticOf, fieldsOf } from '#engine/run/result'
import { screenWords } from '#engine/session/screen-words'
import type { Session } from '#engine/session/session'
import type { Command } from '#engine/sim/input-frame'
import { eveFiles } from '#engine/surface/eve/documents'
import { addressOf, EVE } from '#engine/surface/eve/names'
import { answer, type Invocation } from '#engine/surface/eve/receipts'
import { onDisk } from '../services/files/disk-failure'
import { Refusal } from './command'
import { readInvocations } from './invocations'
import type { OpenedGame } from './open-game'
import type { BundleOption } from './pack-argument'
import type { Terminal } from './terminal'
import { writeOutput } from './write-output'

export interface SurfaceOptions extends BundleOption {
  readonly ticks: number
  readonly out: string
  readonly seed?: number
  readonly commands?: string
}

const RECEIPT_FILE = /^receipt-\d+\.json$/

async function invocationsIn(file: string, terminal: Terminal): Promise<Invocation[]> {
  const { text, fault } = decode(await onDisk(`read ${file}`, () => readFile(file)))
  terminal.know({ [file]: text })
  if (fault) {
    const { span, ...complaint } = fault
    throw new Refusal([
      { severity: 'error', ...complaint, ...new Positions(file, text).between(span) },
    ])
  }
  const { invocations, diagnostics } = readInvocations(file, text)
  if (hasErrors(diagnostics)) throw new Refusal(diagnostics)
  return invocations
}

/** Receipts from an earlier run would pass for answers to this one. */
async function removeReceipts(dir: string, kept: readonly string[]): Promise<void> {
  for (const name of await readdir(dir)) {
    if (!RECEIPT_FILE.test(name) || kept.includes(name)) continue
    const file = path.join(dir, name)
    if ((await readFile(file, 'utf8')).includes(EVE.receipt)) await rm(file)
  }
}

function lastStep(session: Session, commands: Command[], { locate }: OpenedGame) {
  // Dirty ranges are those since the surface was last published.
  session.sim.surface()
  try {
    const receipts = session.advance(commands.length > 0 ? { commands } : {})
    return { receipts, tick: session.sim.tick }
  } catch (error) {
    if (!(error instanceof Halt)) throw error
    const { code, message, hint, site } = error
    throw new Refusal([diagnosticOf({ severity: 'error', code, message, hint, site }, locate)])
  }
}

/** Idles to a tick, whose frame has the commands, and writes it as Eve's documents. */
export async function writeSurface(
  opened: OpenedGame,
  options: SurfaceOptions,
  terminal: Terminal,
) {
  const { game } = opened
  const { ticks, seed, out, commands } = options
  const invocations = commands === undefined ? [] : await invocationsIn(commands, terminal)
  const playthrough = new Playthrough(
    game,
    { kind: 'idle', seed, ticks: Math.max(0, ticks - 1) },
    'nothing',
  )
  const result = (files: string[]) => {
    const fields = fieldsOf(playthrough.finish(), opened.locate)
    return { ...fields, files, diagnostics: [...opened.warnings, ...fields.diagnostics] }
  }
  playOut(playthrough)
  if (hasErrors(playthrough.finish().problems)) return result([])

  const { session } = playthrough
  const nowUtc = new Date().toISOString()
  const dispatch = (given: Command[]) => lastStep(session, given, opened)
  const receipts =
    ticks > 0 ? answer(invocations, addressOf(game.manifest.id), nowUtc, dispatch) : []
  const moment = { nowUtc, canMove: session.hasControl, words: screenWords(session.view()) }
  const digits = String(receipts.length).length
  const written = {
    ...eveFiles(game, session.sim.surface(), moment),
    ...Object.fromEntries(
      receipts.map((one, at) => [`receipt-${String(at + 1).padStart(digits, '0')}.json`, one]),
    ),
  }
  const files: string[] = []
  for (const [name, content] of Object.entries(written)) {
    const data = content instanceof Uint8Array ? content : `${JSON.stringify(content, null, 2)}\n`
    files.push(await writeOutput(path.join(out, name), data))
  }
  await onDisk(`tidy ${out}`, () => removeReceipts(out, Object.keys(written)))
  for (const { command, state, message = '' } of receipts)
    terminal.say(`${command}: ${state}. ${message}`.trim())
  terminal.say(`Wrote tick ${session.sim.tick} to ${out}`)
  return result(files)
}
