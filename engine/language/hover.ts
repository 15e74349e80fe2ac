import { showSignature } from '../expr/check'
import type { NameRef } from '../expr/environment'
import type { Span } from '../expr/problem'
import { tokenize } from '../expr/tokens'
import type { Place } from '../kit/place'
import { nounOf } from '../pack/check/context'
import { originOf } from '../pack/source-map'
import { namedCondition, splitNamed } from '../run/tour/conditions'
import { verbsOf } from '../run/tour/core-verbs'
import { usagesOf } from '../run/tour/forms'
import { factsAmong, factsOfField, factsOfHolder, proseOf, typeInWords } from './describe'
import { valueOfString, wholeSpan, type EmbeddedExpr } from './embedded'
import { memberEnding } from './expr-context'
import type { Game } from './game'
import { holdsCursor, touches } from './json-tree'
import { occurrencesAt } from './occurrences'
import type { Hover } from './queries'
import { pathAt, UNDECLARED, type Spot } from './spots'
import type { TextFile } from './text-file'
import { argumentIn, slotOfWord } from './tour-words'
import { readingOf, watchOf } from './watch'

type About = Omit<Hover, 'range'>
type Found = About & { readonly span: Span }

function aboutName(named: NameRef, place: Place | undefined, game: Game): About | undefined {
  const { names, sourceMap } = game
  const { space, name } = named
  const definition = names.in(space).get(name)
  if (!definition) return undefined
  const fields = space === 'event' ? Object.entries(names.eventFields(name) ?? {}) : []
  const reading = readingOf(named, game)
  return {
    title: `${nounOf(space)} ${name}`,
    documentation: proseOf(named, definition, names),
    facts: [
      ...factsOfHolder(definition.holder, name),
      ...factsAmong({
        Fields: fields.map(([field, type]) => `${field}: ${type}`).join(', ') || undefined,
        'Defined in': definition.site && originOf(sourceMap, definition.site)?.file,
      }),
    ],
    watch: reading === undefined ? undefined : watchOf(reading, place, game),
  }
}

function aboutField(place: Place, game: Game): About {
  const { field, step, value } = place
  const name = typeof step === 'string' ? step : ''
  const isExpr = field.type === 'expr' && typeof value === 'string'
  return {
    title: name ? `${name}: ${typeInWords(field)}` : typeInWords(field),
    documentation: field.description,
    facts: name ? factsOfField(name, field) : [],
    watch: isExpr ? watchOf(value, place, game) : undefined,
  }
}

/** A name in an Expr is explained by itself. Anywhere else in it but a string, the whole is. */
function inExpr(expr: EmbeddedExpr, offset: number, game: Game): Found | undefined {
  const { src, environment, spot } = expr
  const tokens = tokenize(src)
  const at = tokens.findIndex(
    (each) => each.kind !== 'symbol' && touches(each, expr.indexAt(offset)),
  )
  const token = tokens[at]
  if (token?.kind === 'string') return undefined
  const member = memberEnding(tokens.slice(0, at + 1), environment)
  const signature = token && environment.functions.get(token.text)
  if (token && member) {
    const path = src.slice(member.start, token.end)
    return {
      span: expr.written(token),
      title: typeof member.type === 'string' ? `${path}: ${member.type}` : path,
      documentation: member.description,
      facts: (member.uses && aboutName(member.uses, undefined, game)?.facts) ?? [],
      watch: watchOf(path, spot?.place, game),
    }
  }
  if (token && signature) {
    const title = `${showSignature(token.text, signature)}: ${signature.returns}`
    return { span: expr.written(token), title, documentation: signature.description, facts: [] }
  }
  const whole = { span: wholeSpan(expr), watch: watchOf(src, spot?.place, game) }
  if (spot) return { ...aboutField(spot.place, game), ...whole }
  return (
    whole.watch && { title: `${whole.watch.type} Expr`, documentation: '', facts: [], ...whole }
  )
}

function onName(file: TextFile, offset: number): Found | undefined {
  const [found] = occurrencesAt(file, offset)
  const about = found && aboutName(found, found.spot?.place, file.game)
  return about && { ...about, span: found }
}

function inJson(spot: Spot, { text, game }: TextFile, offset: number): Found | undefined {
  const { place, node, entry, parent } = spot
  const span = entry?.key && holdsCursor(entry.key, offset) ? entry.key : node
  if (!span || span.type === 'object' || span.type === 'array') return undefined
  const form = parent && game.shapes.formAt(parent.place)
  if (form && form.tag === place.step) {
    const facts = factsAmong({
      Fields: Object.keys(form.fields).join(', ') || undefined,
      Kit: form.kit,
    })
    return { span, title: `${form.tag} ${form.id}`, documentation: form.description, facts }
  }
  const value = valueOfString(text, span)
  const steps = span === node ? pathAt(spot, game) : undefined
  const step = steps?.find((each) => touches(each, value.indexAt(offset)))
  if (step?.to) return { ...aboutField(step.to, game), span: value.written(step) }
  return place.field === UNDECLARED ? undefined : { ...aboutField(place, game), span }
}

function inTour(file: TextFile, offset: number): Found | undefined {
  const { vocabulary } = file.game.names
  const statement = file.statementAt(offset)
  const verb = statement && verbsOf(vocabulary).get(statement.verb.text)
  if (!statement || !verb) return undefined
  if (touches(statement.verb, offset)) {
    const title = usagesOf(statement.verb.text, verb).join('\n')
    return { span: statement.verb, title, documentation: verb.description, facts: [] }
  }
  const index = statement.words.findIndex((word) => touches(word, offset))
  const word = statement.words[index]
  const slot = slotOfWord(statement, index, vocabulary)
  if (!word || !slot || !('name' in slot)) return undefined
  const { id } = splitNamed(word)
  const isCondition = argumentIn(slot)?.type === 'condition'
  const named = isCondition ? namedCondition(id.text, vocabulary) : vocabulary.subjects.get(id.text)
  const { description } = named ?? slot.argument
  return { span: word, title: slot.name.toUpperCase(), documentation: description, facts: [] }
}

export function hover(file: TextFile, offset: number): Hover | undefined {
  const expr = file.exprAt(offset)
  const spot = file.spotAt(offset)
  const found =
    (expr && inExpr(expr, offset, file.game)) ??
    onName(file, offset) ??
    (spot ? inJson(spot, file, offset) : inTour(file, offset))
  if (!found) return undefined
  const { span, ...about } = found
  return { ...about, range: file.rangeOf(span) }
}
