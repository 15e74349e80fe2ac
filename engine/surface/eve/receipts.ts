import { sha256 } from '../../base/hash'
import { canonicalJson, type JsonObject } from '../../base/json'
import type { Command, Receipt } from '../../sim/input-frame'
import { EVE, type Address } from './names'

/** What an Eve client sends, and sends again until it has a receipt. */
export type Invocation = {
  readonly providerId: string
  readonly surfaceId: string
  readonly commandBoundary: string
  readonly receiptSchema: string
  readonly operation: { readonly operationId: string; readonly idempotencyKey?: string }
  readonly payload: JsonObject
}

/** Takes a step with these commands, and answers each. It gives no answers if the game is over. */
export type Dispatch = (commands: Command[]) => { tick: number; receipts: readonly Receipt[] }

const hashOf = (invocation: Invocation) => sha256(canonicalJson(invocation))

/** One with no key is a repeat only of the very same envelope, which has its time in it. */
const keyOf = (invocation: Invocation) => invocation.operation.idempotencyKey || hashOf(invocation)

const asks = ({ operation, payload }: Invocation) => canonicalJson([operation.operationId, payload])

/** The command, or why it is not for this game's dispatcher. */
function commandOf(invocation: Invocation, address: Address): Command | string {
  const wanted = { ...address, receiptSchema: EVE.receipt }
  for (const name of ['providerId', 'surfaceId', 'commandBoundary', 'receiptSchema'] as const) {
    if (invocation[name] === wanted[name]) continue
    return `Its ${name} is "${invocation[name]}", and this game's is "${wanted[name]}".`
  }
  const args: [string, Command[string]][] = []
  for (const [name, value] of Object.entries(invocation.payload)) {
    if (value === undefined || typeof value === 'object') {
      return `"${name}" in its payload must be an id, a number or a bool.`
    }
    args.push([name, value])
  }
  return { ...Object.fromEntries(args), command: invocation.operation.operationId }
}

/** A receipt for each invocation, in order. A repeat gets that of the first, and does nothing. */
export function answer(
  invocations: readonly Invocation[],
  address: Address,
  nowUtc: string,
  dispatch: Dispatch,
) {
  const firsts = new Map<string, { first: Invocation; place: number }>()
  const commands: Command[] = []
  // For each, a reason to deny it, or its place among the commands.
  const fates = invocations.map((invocation) => {
    const command = commandOf(invocation, address)
    if (typeof command === 'string') return { first: invocation, reason: command }
    const key = keyOf(invocation)
    const known = firsts.get(key) ?? { first: invocation, place: commands.push(command) - 1 }
    firsts.set(key, known)
    if (asks(known.first) === asks(invocation)) return known
    return { first: invocation, reason: `The key "${key}" was used already, for something else.` }
  })
  const { tick, receipts } = dispatch(commands)
  return fates.map((fate) => {
    const { operationId, idempotencyKey = '' } = fate.first.operation
    const verdict: Receipt =
      'reason' in fate
        ? { ok: false, reason: fate.reason }
        : (receipts[fate.place] ?? { ok: false, reason: 'The game is over.' })
    const invocationHash = hashOf(fate.first)
    return {
      schema: EVE.receipt,
      receiptId: `receipt.${invocationHash.slice(0, 16)}`,
      commandId: idempotencyKey,
      command: operationId,
      state: verdict.ok ? 'accepted' : 'denied',
      ...(!verdict.ok && { message: verdict.reason }),
      ownerRepo: 'gamewright',
      authority: address.providerId,
      providerId: address.providerId,
      surfaceId: address.surfaceId,
      issuedAtUtc: nowUtc,
      sourceVersion: tick,
      invocationHash,
    }
  })
}
