import type { Complaint } from '../../base/diagnostic'
import { own } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { withArticle } from '../../base/words'
import { Environments } from '../../kit/environments'
import { KIT_SPACES, type Names } from '../../kit/names'
import type { Part } from '../../kit/vocabulary'
import { isMediaKind } from '../../media/kinds'
import type { Cascade } from '../finding'
import type { Toolkit } from '../toolkit'
import { quoted } from '../words'
import { unfitMedium } from './media'

const NOUNS: Readonly<Record<string, string>> = {
  var: 'variable',
  input: 'input action',
  color: 'palette slot',
}

const WHERE_DEFINED: Readonly<Record<string, string>> = {
  var: 'Declare it in the "vars" of a Stats document.',
  stat: 'Declare it in the "stats" of a Stats document.',
  value: 'Declare it in the "values" of a Stats document.',
  event: 'Declare it in the "events" of a RuleSet.',
  tag: 'Give it to an Archetype or an Item, in "tags", or add it with add_tag.',
  input: 'Declare it in the "actions" of an InputMap.',
  color: 'Name a colour in the "palette" of the Model or the Style, and give its slot here.',
  sequence: 'Sequences are in files whose names end in ".actions.json".',
  tour: 'Write the path of a .tour file from the folder of the pack.',
}

/** What a space's names are called. A local space may have its owner in front. */
export const nounOf = (space: string): string =>
  own(NOUNS, space) ?? space.slice(space.lastIndexOf('.') + 1)

/** Finding the nearest of all names for each of very many mistakes would take the square of both. */
const MOST_SUGGESTIONS = 200

/** The game that things are checked against. */
export class CheckContext {
  readonly environments: Environments
  private suggestions = 0

  constructor(
    readonly names: Names,
    private readonly toolkit: Toolkit,
  ) {
    this.environments = new Environments(names)
  }

  missingKit(word: string, ...parts: (Part | 'documents')[]): (Complaint & Cascade) | undefined {
    return this.toolkit.missingKit(this.names.vocabulary, word, parts)
  }

  unknownName(space: string, name: string): Complaint & Cascade {
    const part = own(KIT_SPACES, space)
    const lacking = part ? this.missingKit(name, part) : this.missingKit(space, 'documents')
    if (lacking) return lacking
    if (isMediaKind(space)) return { ...unfitMedium(space, name, this.names), unknown: name }
    const message = `There is no ${nounOf(space)} ${quoted(name)}.`
    return { code: 'name.unknown', message, hint: this.hint(space, name), unknown: name }
  }

  private hint(space: string, name: string): string | undefined {
    if (this.suggestions++ >= MOST_SUGGESTIONS) return undefined
    const { names } = this
    const kinds = [...names.vocabulary.documents.values()]
    const prefix = kinds.find(({ kind, role }) => kind === space || role === space)?.prefix
    const kind =
      prefix && [...names.vocabulary.documents.keys()].find((each) => names.has(each, name))
    if (kind) return `${name} is ${withArticle(kind)}, and this needs ${withArticle(space)}.`
    const typed = prefix && !name.includes('.') ? prefix + name : name
    const near = didYouMean(typed, names.namesIn(space))
    return near?.startsWith('Did')
      ? near
      : [near, own(WHERE_DEFINED, space)].filter(Boolean).join(' ') || undefined
  }
}
