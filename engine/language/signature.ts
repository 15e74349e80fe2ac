import { tokenize } from '../expr/tokens'
import { verbsOf } from '../run/tour/core-verbs'
import { openCall } from './expr-context'
import type { SignatureHelp } from './queries'
import type { TextFile } from './text-file'
import { argumentIn, formsFitting, slotAt } from './tour-words'

type Signature = SignatureHelp['signatures'][number]

function signatureOf(
  [head, between, tail]: readonly [string, string, string],
  parameters: readonly string[],
  documentation: string,
): Signature {
  let start = head.length
  const spans = parameters.map((parameter) => {
    const span = [start, start + parameter.length] as const
    start = span[1] + between.length
    return span
  })
  return { label: head + parameters.join(between) + tail, documentation, parameters: spans }
}

function ofCall(file: TextFile, offset: number): SignatureHelp | undefined {
  const expr = file.exprAt(offset)
  const call = expr && openCall(tokenize(expr.src.slice(0, expr.indexAt(offset))), expr.environment)
  if (!call) return undefined
  const { args, returns, description } = call.signature
  const parameters = args.map(({ name, type }) => `${name}: ${type}`)
  const signature = signatureOf([`${call.name}(`, ', ', `): ${returns}`], parameters, description)
  return { signatures: [signature], activeParameter: call.index }
}

function ofCommand(file: TextFile, offset: number): SignatureHelp | undefined {
  const statement = file.statementAt(offset)
  if (!statement || offset <= statement.verb.end || file.spotAt(offset)) return undefined
  const { vocabulary } = file.game.names
  const verb = statement.verb.text
  const index = statement.words.filter(({ end }) => end < offset).length
  const signatures = formsFitting(statement, index, vocabulary)
    .filter(({ slots }) => slotAt(slots, index))
    .map(({ slots }) => {
      const words = slots.map((slot) =>
        'keyword' in slot ? slot.keyword : slot.name.toUpperCase(),
      )
      const about = argumentIn(slotAt(slots, index)) ?? verbsOf(vocabulary).get(verb)
      return signatureOf([`${verb} `, ' ', ''], words, about?.description ?? '')
    })
  return signatures.length > 0 ? { signatures, activeParameter: index } : undefined
}

export const signatureHelp = (file: TextFile, offset: number): SignatureHelp | undefined =>
  ofCall(file, offset) ?? ofCommand(file, offset)
