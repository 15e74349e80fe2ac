import { conditionIds, namedCondition } from '../../run/tour/conditions'
import { verbsOf, type VerbArgument } from '../../run/tour/core-verbs'
import { usagesOf, type Slot } from '../../run/tour/forms'
import type { Statement } from '../../run/tour/syntax'
import { verbatim } from '../embedded'
import type { Game } from '../game'
import { COMMAND } from '../shapes'
import { Skeleton } from '../skeleton'
import type { TextFile } from '../text-file'
import { argumentIn, formsFitting, slotAt, tourEnvironment } from '../tour-words'
import { offersInExpr } from './in-expr'
import { entitiesOffered, namesOffered, plainOffer, type Offer, type Offers } from './offer'

function verbsOffered({ names }: Game): Offer[] {
  return [...verbsOf(names.vocabulary)].map(([id, verb]) => {
    const leadsOn = !verb.forms.includes('')
    return {
      ...plainOffer(id, 'function', verb.description),
      detail: usagesOf(id, verb).at(-1),
      snippet: id === 'repeat' ? 'repeat ${1:2} {\n\t$2\n}' : leadsOn ? `${id} ` : id,
      leadsOn,
    }
  })
}

/** `ID:`, with more to choose after the colon. */
const prefixOffer = (id: string, description: string | undefined): Offer => ({
  ...plainOffer(`${id}:`, 'keyword', description),
  leadsOn: true,
})

/** `prefix` is what stands before the colon of the word, if it has one. */
function conditionsOffered(prefix: string | undefined, game: Game): Offer[] {
  const { vocabulary } = game.names
  if (prefix !== undefined) {
    const space = namedCondition(prefix, vocabulary)?.space
    return space === undefined ? entitiesOffered(game) : namesOffered(space, '#', game)
  }
  const named = conditionIds(vocabulary).map((id) => {
    const { description, takesName } = namedCondition(id, vocabulary) ?? {}
    return takesName ? prefixOffer(id, description) : plainOffer(id, 'keyword', description)
  })
  return [...named, { label: '(Expr)', kind: 'snippet', snippet: '($1)', leadsOn: true }]
}

function subjectsOffered(prefix: string | undefined, game: Game): Offer[] {
  const { subjects } = game.names.vocabulary
  if (prefix !== undefined) return namesOffered(subjects.get(prefix)?.space ?? '', '#', game)
  return [
    ...[...subjects].map(([id, { description }]) => prefixOffer(id, description)),
    ...entitiesOffered(game),
    ...namesOffered('Archetype', '#', game),
  ]
}

function argumentsOffered(argument: VerbArgument, prefix: string | undefined, game: Game): Offer[] {
  switch (argument.type) {
    case 'ref':
      return namesOffered(argument.space, '#', game)
    case 'enum':
      return argument.values.map((value) => plainOffer(value, 'value'))
    case 'bool':
      return ['true', 'false'].map((value) => plainOffer(value, 'value'))
    case 'condition':
      return conditionsOffered(prefix, game)
    case 'subject':
    case 'subjects':
      return subjectsOffered(prefix, game)
    case 'pick':
    case 'command': {
      const field = argument.type === 'pick' ? argument : COMMAND
      return game.shapes.formsOf(field).map((form) => ({
        ...plainOffer(form.id, 'snippet', form.description),
        snippet: new Skeleton(game).whole(form, field),
        leadsOn: true,
      }))
    }
    default:
      return []
  }
}

function slotsAtCursor(statement: Statement, offset: number, { names }: Game): Slot[] {
  const index = statement.words.filter(({ end }) => end < offset).length
  const forms = formsFitting(statement, index, names.vocabulary)
  return forms.flatMap(({ slots }) => slotAt(slots, index) ?? [])
}

/** For the words of a command. Its Exprs and its JSON are completed as they are anywhere. */
export function offersInTour(file: TextFile, offset: number): Offers {
  const { game, text } = file
  const statement = file.statementAt(offset)
  const word =
    statement && [statement.verb, ...statement.words].findLast(({ start }) => start <= offset)
  const typed = word && offset <= word.end ? text.slice(word.start, offset) : ''
  const [, prefix, name = ''] = /(?:([^,:]*):)?([^,:]*)$/.exec(typed) ?? []
  const rest = /^[^\s,:;{}#()]*/.exec(text.slice(offset))?.[0] ?? ''
  const span = { start: offset - name.length, end: offset + rest.length }
  if (!statement || offset <= statement.verb.end) return { span, offers: verbsOffered(game) }

  const slots = slotsAtCursor(statement, offset, game)
  const offers = slots.flatMap((slot) => {
    if ('argument' in slot) return argumentsOffered(slot.argument, prefix, game)
    return prefix === undefined ? [plainOffer(slot.keyword, 'keyword')] : []
  })
  if (typed === '' && slots.some((slot) => argumentIn(slot)?.type === 'expr')) {
    const empty = { ...verbatim('', offset), environment: tourEnvironment(game), site: '#' }
    offers.push(...(offersInExpr(empty, offset, game)?.offers ?? []))
  }
  return { span, offers: [...new Map(offers.map((offer) => [offer.label, offer])).values()] }
}
