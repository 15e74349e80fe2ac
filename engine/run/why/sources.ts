import { siteIn, type Site } from '../../base/diagnostic'
import { isList, isObject, own, type Json, type JsonObject } from '../../base/json'
import { entryOf } from '../../base/records'
import { childrenOf, documentPlace, ownerOf, walk, type Place } from '../../kit/place'
import { actionOfStep, exprOfCondition, sequenceSite, type Step } from '../../kit/sequences'
import type { Game } from '../../sim/game'

/** An Expr as it is written. `name` is its field, such as `where`. */
export interface Written {
  readonly name: string
  readonly src: string
  readonly site: Site
}

/** What stands at a site: a rule, a transition, an action or a step of a sequence. */
export interface Source {
  readonly value: JsonObject
  readonly exprs: readonly Written[]
}

const NOTHING: Source = { value: {}, exprs: [] }

/** Finds what a game's content says at a site. */
export class Sources {
  private readonly places = new Map<string, ReadonlyMap<Site, Place>>()
  private readonly found = new Map<Site, Source>()

  constructor(private readonly game: Game) {}

  at(site: Site): Source {
    return entryOf(this.found, site, () =>
      site.startsWith('sequence:') ? this.inSequence(site) : this.of(this.placeAt(site)),
    )
  }

  /** An action that stands in no document. */
  ofAction(value: JsonObject, site: Site): Source {
    return this.of({ field: { type: 'pick', family: 'action', description: '' }, value, site })
  }

  private of(place: Place | undefined): Source {
    if (!place || !isObject(place.value)) return NOTHING
    const inside = (parent: Place): Place[] =>
      childrenOf(parent, this.game.names).flatMap((child) =>
        child.field.type === 'fieldsOf' ? inside(child) : [child],
      )
    const exprs = inside(place).flatMap(({ field, value, site, step }) =>
      field.type === 'expr' &&
      typeof value === 'string' &&
      !field.scope?.roots &&
      !field.scope?.rowBeside
        ? [{ name: String(step), src: value, site }]
        : [],
    )
    return { value: place.value, exprs }
  }

  private placeAt(site: Site): Place | undefined {
    const { bundle, vocabulary, names } = this.game
    const owner = ownerOf(site)
    const places = entryOf(this.places, owner, () => {
      const bySite = new Map<Site, Place>()
      const document = bundle.documents.find(({ id }) => id === owner)
      const kind = document && vocabulary.documents.get(document.kind)
      if (kind) walk(documentPlace(kind, document), names, (place) => bySite.set(place.site, place))
      return bySite
    })
    return places.get(site)
  }

  private inSequence(site: Site): Source {
    const sequence = this.game.bundle.sequences.find(({ name }) =>
      site.startsWith(sequenceSite(name)),
    )
    let value: Json | undefined = sequence
    const path = site.slice(site.indexOf('#') + 1).replace(/\/args$/, '')
    for (const key of path.split('/')) {
      value = isList(value) ? value[Number(key)] : isObject(value) ? own(value, key) : undefined
    }
    if (!isObject(value)) return NOTHING
    const step = value as Step
    if ('action' in step) {
      const { exprs, value: action } = this.ofAction(
        actionOfStep(step),
        site.endsWith('/args') ? site : siteIn(site, 'args'),
      )
      return { value: action, exprs }
    }
    if (!('condition' in step)) return { value, exprs: [] }
    const src = exprOfCondition(step, this.game.vocabulary)
    return { value, exprs: [{ name: 'condition', src, site }] }
  }
}
