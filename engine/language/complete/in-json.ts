import { isList } from '../../base/json'
import type { Span } from '../../expr/problem'
import { isRequired } from '../../kit/defaults'
import type { FieldShape } from '../../kit/field-shape'
import { keyOf, type Place } from '../../kit/place'
import { typeInWords } from '../describe'
import type { PathStep } from '../edit-paths'
import { valueOfString } from '../embedded'
import type { Game } from '../game'
import { holdsCursor, nameOf, touches, type JsonEntry, type JsonNode } from '../json-tree'
import { DOCUMENT, STEP, WAIT_STEP, type Form } from '../shapes'
import { Skeleton } from '../skeleton'
import { spaceOf } from '../spaces'
import { pathAt, type Spot } from '../spots'
import type { TextFile } from '../text-file'
import {
  entitiesOffered,
  namesOffered,
  plainOffer,
  wrapped,
  type Offer,
  type Offers,
} from './offer'

const formOffer = (form: Form, snippet: string): Offer => ({
  label: form.id,
  kind: 'snippet',
  detail: form.tag === 'kind' ? 'document' : form.tag,
  documentation: form.description,
  snippet,
  leadsOn: true,
})

const betweenFields = (of: FieldShape) => (of === DOCUMENT ? ',\n' : ', ')

/** The texts that a string of a field may hold, with no quotes. */
function textsOffered({ field, site, step }: Omit<Place, 'value'>, game: Game): Offer[] {
  if (step === 'actor') return entitiesOffered(game)
  if (field.type === 'enum') return field.values.map((value) => plainOffer(value, 'value'))
  const space = field.type === 'name' && !field.many ? undefined : spaceOf(field)
  return space === undefined ? [] : namesOffered(space, site, game)
}

/** The keys that the object at a place may have, with no quotes. */
function keysOffered(place: Place, game: Game): (Offer & { field: FieldShape })[] {
  const { field } = place
  if (field.type === 'map') {
    const keys = textsOffered({ ...place, field: field.keys }, game)
    return keys.map((offer) => ({ ...offer, field: field.of }))
  }
  return Object.entries(game.shapes.fieldsAt(place))
    .sort(([, a], [, b]) => Number(isRequired(b)) - Number(isRequired(a)))
    .map(([name, inner]) => ({
      ...plainOffer(name, 'key', inner.description),
      detail: typeInWords(inner),
      field: inner,
    }))
}

/** Whole values of a field, for where nothing or only a bare word is typed. */
function valuesOffered(place: Omit<Place, 'value'>, game: Game): Offer[] {
  const { field } = place
  const skeleton = () => new Skeleton(game)
  const forms = game.shapes
    .formsOf(field)
    .map((form) => formOffer(form, skeleton().whole(form, field)))
  if (field === STEP) {
    const wait = `{ ${skeleton().fields(WAIT_STEP).join()} }`
    return [
      ...forms,
      { ...plainOffer('waitFrames', 'snippet', 'Waits for some ticks.'), snippet: wait },
    ]
  }
  const texts = textsOffered(place, game).map((offer) => wrapped(offer, '"', '"'))
  const takesBool = field.type === 'bool' || (field.type === 'expr' && field.result === 'bool')
  const bools = takesBool ? ['true', 'false'].map((word) => plainOffer(word, 'value')) : []
  const listed = [...forms, ...texts, ...bools]
  if (listed.length > 0 || field.type === 'json') return listed
  const snippet = skeleton().value(field)
  return [
    { ...plainOffer(typeInWords(field), 'snippet', field.description), snippet, leadsOn: true },
  ]
}

function stepsOffered({ from }: PathStep, game: Game): Offer[] {
  const { field, value } = from
  if (field.type !== 'list') return keysOffered(from, game)
  const keys = (isList(value) ? value : []).flatMap((entry) => keyOf(field, entry) ?? [])
  return keys.map((key) => plainOffer(key, 'name'))
}

class JsonCompleter {
  private readonly game: Game

  constructor(
    private readonly file: TextFile,
    private readonly offset: number,
  ) {
    this.game = file.game
  }

  at(spot: Spot): Offers | undefined {
    const { node, entry, parent } = spot
    if (entry?.key && parent && holdsCursor(entry.key, this.offset)) return this.keys(parent, entry)
    if (!node) return this.values(spot)
    if (!holdsCursor(node, this.offset)) return undefined
    // Just after a closing quote or bracket, a comma comes next and nothing that could be offered.
    if (node.entries.some(({ end }) => end === this.offset)) return undefined
    if (node.type === 'object') return this.keys(spot)
    if (node.type !== 'array') return this.path(spot, node) ?? this.values(spot)
    const { field } = spot.place
    if (field.type !== 'list') return undefined
    const offers = valuesOffered({ ...spot.place, field: field.of }, this.game)
    return this.asEntry(node, undefined, this.spanOf(undefined), offers)
  }

  private keys({ place, node }: Spot, typed?: JsonEntry): Offers | undefined {
    if (!node) return undefined
    const span = this.spanOf(typed?.key)
    const others = node.entries.filter((entry) => entry !== typed).map(nameOf)
    const keys = keysOffered(place, this.game).filter(({ label }) => !others.includes(label))
    if (typed?.colon !== undefined) {
      return { span, offers: keys.map(({ field: _, ...key }) => this.quoted(key, typed.key)) }
    }
    const fields = keys.map(({ field, ...key }) => {
      const snippet = `"${key.snippet}": ${new Skeleton(this.game).value(field)}`
      return { ...key, snippet, leadsOn: true }
    })
    const forms = others.length > 0 ? [] : this.game.shapes.formsOf(place.field)
    const offers = [...fields, ...forms.map((form) => this.formAsFields(form, place.field))]
    return this.asEntry(
      node,
      typed,
      span,
      offers.map((offer) => this.matching(offer, typed?.key)),
    )
  }

  private formAsFields(form: Form, of: FieldShape): Offer {
    return formOffer(form, new Skeleton(this.game).form(form, of).join(betweenFields(of)))
  }

  private values(spot: Spot): Offers {
    const { place, node, entry, parent } = spot
    const span = this.spanOf(node)
    const tags = parent ? this.tags(spot, parent) : []
    const offers =
      tags.length > 0
        ? tags.map((offer) => this.matching(offer, node))
        : node?.type === 'string'
          ? textsOffered(place, this.game).map((offer) => this.quoted(offer, node))
          : valuesOffered(place, this.game)
    return parent?.node ? this.asEntry(parent.node, entry, span, offers) : { span, offers }
  }

  /** The values of a tag. In an object that has nothing else, each brings the fields that it needs. */
  private tags({ place }: Spot, { place: around, node }: Spot): Offer[] {
    return this.game.shapes
      .formsOf(around.field)
      .filter(({ tag }) => tag === place.step)
      .map((form) => {
        if (node?.entries.length !== 1)
          return { ...formOffer(form, `"${form.id}"`), leadsOn: false }
        const offer = this.formAsFields(form, around.field)
        return { ...offer, snippet: offer.snippet.slice(`"${form.tag}": `.length) }
      })
  }

  private path(spot: Spot, node: JsonNode): Offers | undefined {
    const value = valueOfString(this.file.text, node)
    const step = pathAt(spot, this.game)?.find((each) => touches(each, value.indexAt(this.offset)))
    return step && { span: value.written(step), offers: stepsOffered(step, this.game) }
  }

  /** A string that is never closed runs to the end of its line, and only what is typed is replaced. */
  private spanOf(node: JsonNode | undefined): Span {
    const { offset } = this
    return { start: node?.start ?? offset, end: node?.isClosed ? node.end : offset }
  }

  private quoted(offer: Offer, typed: JsonNode | undefined): Offer {
    return this.matching(wrapped(offer, '"', '"'), typed)
  }

  private matching(offer: Offer, typed: JsonNode | undefined): Offer {
    return typed?.type === 'string' ? { ...offer, filter: `"${offer.label}` } : offer
  }

  /** Adds the commas that a new entry needs, on either side. */
  private asEntry(
    around: JsonNode,
    typed: JsonEntry | undefined,
    span: Span,
    offers: Offer[],
  ): Offers {
    const others = around.entries.filter((entry) => entry !== typed)
    const previous = others.findLast(({ end }) => end <= span.start)
    const next = others.find(({ start }) => start >= span.end)
    const commaAhead = /^\s*,/.test(this.file.text.slice(span.end, next?.start))
    const needsCommaBefore = previous && (previous.comma ?? Infinity) >= span.start
    return {
      span,
      offers: next && !commaAhead ? offers.map((offer) => wrapped(offer, '', ',')) : offers,
      commaAt: needsCommaBefore ? previous.end : undefined,
    }
  }
}

export const offersInJson = (spot: Spot, file: TextFile, offset: number): Offers | undefined =>
  new JsonCompleter(file, offset).at(spot)
