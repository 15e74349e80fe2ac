import type { Complaint, Diagnostic } from '#engine/base/diagnostic'
import { isList, isObject, own, type Json } from '#engine/base/json'
import { didYouMean } from '#engine/base/nearest'
import type { Path } from '#engine/pack/origin'
import { Positions } from '#engine/pack/positions'
import { parseJson } from '#engine/pack/read/json'
import { EVE } from '#engine/surface/eve/names'
import type { Invocation } from '#engine/surface/eve/receipts'

type Flaw = Pick<Complaint, 'message' | 'hint'> & { readonly path: Path; readonly atKey?: true }

/** What each field holds. A `?` lets it be left out. */
interface Shape {
  readonly [field: string]: 'name' | 'text' | 'text?' | 'object' | 'object?'
}

const ENVELOPE: Shape = {
  schema: 'name',
  providerId: 'name',
  surfaceId: 'name',
  operation: 'object',
  payload: 'object',
  issuedAt: 'text',
  clientId: 'name',
  commandBoundary: 'name',
  receiptSchema: 'name',
  delegation: 'object?',
}

const OPERATION: Shape = { operationId: 'name', idempotencyKey: 'text?' }

function* misfits(value: Json | undefined, shape: Shape, path: Path): Iterable<Flaw> {
  if (!isObject(value)) return
  const lacking: string[] = []
  for (const [name, holds] of Object.entries(shape)) {
    const given = own(value, name)
    const wrong = (what: string) => ({
      path: [...path, name],
      message: `"${name}" must be ${what}.`,
    })
    if (given === undefined) {
      if (!holds.endsWith('?')) lacking.push(`"${name}"`)
    } else if (holds.startsWith('object')) {
      if (!isObject(given)) yield wrong('an object')
    } else if (typeof given !== 'string') yield wrong('text in quotes')
    else if (holds === 'name' && given === '') yield wrong('a name, and is empty')
  }
  if (lacking.length === 0) return
  const hint = 'The advertisement and the manual\'s "The surface" say what each holds.'
  yield { path, message: `This lacks ${lacking.join(', ')}.`, hint }
}

function flawsIn(value: Json | undefined, path: Path): Flaw[] {
  const hint = 'The file holds one invocation, a list of them, or one on each line.'
  if (!isObject(value)) return [{ path, message: 'An invocation must be an object.', hint }]
  if (value.schema !== undefined && value.schema !== EVE.invocation) {
    return [{ path: [...path, 'schema'], message: `"schema" must be "${EVE.invocation}".` }]
  }
  const strange = Object.keys(value).filter((name) => !own(ENVELOPE, name))
  if (strange.length === 0) {
    return [
      ...misfits(value, ENVELOPE, path),
      ...misfits(value.operation, OPERATION, [...path, 'operation']),
    ]
  }
  return strange.map((name) => ({
    path: [...path, name],
    atKey: true,
    message: `An invocation has no "${name}".`,
    hint: didYouMean(name, Object.keys(ENVELOPE)),
  }))
}

/** A file of JSON lines as its lines, and any other whole, each with where it starts. */
function piecesOf(text: string): { piece: string; start: number }[] {
  const lines = Array.from(text.matchAll(/[^\r\n]+/g), (line) => ({
    piece: line[0],
    start: line.index,
  }))
  const filled = lines.filter(({ piece }) => !/^\s*(?:\/\/.*)?$/.test(piece))
  const first = parseJson(filled[0]?.piece ?? '{}')
  return isObject(first.value) && !first.isBroken ? filled : [{ piece: text, start: 0 }]
}

/** The invocations in a file, which are good only if there is no diagnostic. */
export function readInvocations(file: string, text: string) {
  const positions = new Positions(file, text)
  const invocations: Invocation[] = []
  const diagnostics: Diagnostic[] = []
  for (const { piece, start } of piecesOf(text)) {
    const report = ({ code, message, hint }: Complaint, span: { start: number; end: number }) => {
      const where = positions.between({ start: start + span.start, end: start + span.end })
      diagnostics.push({ severity: 'error', code, message, hint, ...where })
    }
    const { value, faults } = parseJson(piece)
    for (const fault of faults) report(fault, fault.span)
    if (faults.length > 0) continue
    const within = new Positions(file, piece)
    for (const [at, entry] of (isList(value) ? value : [value]).entries()) {
      const flaws = flawsIn(entry, isList(value) ? [at] : [])
      for (const flaw of flaws)
        report({ code: 'surface.invocation', ...flaw }, within.spanAt(flaw.path, flaw))
      // Its shape has just been checked.
      invocations.push(entry as Invocation)
    }
  }
  return { invocations, diagnostics }
}
