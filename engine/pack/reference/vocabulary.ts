import { capitalised } from '../../base/words'
import { showSignature } from '../../expr/check'
import type { Members } from '../../expr/environment'
import type { KitDeclaration } from '../../kit/define-kit'
import { Environments } from '../../kit/environments'
import type { Fields } from '../../kit/field-shape'
import { Names } from '../../kit/names'
import { PART_OF_FAMILY, pickedFields, vocabularyOf, type Vocabulary } from '../../kit/vocabulary'
import { coreConditions, coreVerbs, type Verb } from '../../run/tour/core-verbs'
import { usagesOf } from '../../run/tour/forms'
import { FAMILIES } from '../schemas/fields'
import { code, fieldTable, page, table, typeOf } from './markdown'

type Rows = readonly (readonly string[])[]

const section = (title: string, headings: readonly string[], rows: Rows) =>
  rows.length > 0 ? [`### ${title}`, table(headings, rows)] : []

const inline = (fields: Fields = {}) =>
  Object.entries(fields)
    .map(([name, field]) => `${code(name)} (${typeOf(field)})`)
    .join(', ')

const memberRows = (root: string, members: Members): Rows =>
  [...members].flatMap(([name, { type, description }]) =>
    typeof type === 'string'
      ? [[code(`${root}.${name}`), type, description]]
      : memberRows(`${root}.${name}`, type),
  )

/** All that an Expr can read of the game and of an entity, with these kits. */
function readable(kits: readonly KitDeclaration[]) {
  const { outermost } = new Environments(new Names(vocabularyOf(kits), []))
  const game = outermost.roots.get('game')?.type ?? ''
  const rows = [
    ...(typeof game === 'string' ? [] : memberRows('game', game)),
    ...memberRows('self', outermost.entityMembers),
  ]
  return { rows, functions: outermost.functions }
}

const doersOf = ({ tasks }: Vocabulary, id: string) =>
  `It is for ${(tasks.get(id)?.by ?? ['body']).map((doer) => `a ${doer}`).join(' or ')}.`

function withFields(kit: KitDeclaration, vocabulary: Vocabulary): string[] {
  const picked = FAMILIES.flatMap((family) =>
    Object.entries(kit[PART_OF_FAMILY[family]] ?? {}).map(([id, { description }]) => ({
      title: `${capitalised(family)} ${code(id)}`,
      description: family === 'task' ? `${description} ${doersOf(vocabulary, id)}` : description,
      fields: pickedFields(vocabulary, family, id),
    })),
  )
  const builders = Object.entries(kit.builders ?? {}).map(
    ([id, { description, makes, params }]) => ({
      title: `Builder ${code(id)}`,
      description: `${description} It makes a ${makes}.`,
      fields: params,
    }),
  )
  return [...picked, ...builders].flatMap(({ title, description, fields }) => [
    `### ${title}`,
    description,
    fieldTable(fields),
  ])
}

function forExprs(kit: KitDeclaration): string[] {
  const { rows, functions } = readable([kit])
  // The members that every game has are listed once, under the core.
  const below = kit.id === 'kit.core' ? [] : readable(kit.requires ?? []).rows
  const inherited = new Set(below.map(([path]) => path))
  const own = [...functions].filter(([id]) => id in (kit.functions ?? {}))
  return [
    ...section(
      'Events',
      ['Event', 'Fields', 'Meaning'],
      Object.entries(kit.events ?? {}).map(([id, { fields, description }]) => [
        code(id),
        inline(fields),
        description,
      ]),
    ),
    ...section(
      'Functions',
      ['Function', 'Gives', 'Meaning'],
      own.map(([id, each]) => [code(showSignature(id, each)), each.returns, each.description]),
    ),
    ...section(
      'Members',
      ['Member', 'Type', 'Meaning'],
      rows.filter(([path]) => !inherited.has(path)),
    ),
  ]
}

function forPlay(kit: KitDeclaration): string[] {
  const isCore = kit.id === 'kit.core'
  const verbs = Object.entries<Verb>({ ...(isCore && coreVerbs), ...kit.tourVerbs })
  const named = (words: Readonly<Record<string, { description: string }>> = {}, suffix = '') =>
    Object.entries(words).map(([id, word]) => {
      const takesName = 'field' in word || 'space' in word
      return [code(takesName ? id + suffix : id), word.description]
    })
  return [
    ...section(
      'Commands',
      ['Command', 'Arguments', 'Meaning'],
      Object.entries(kit.commands ?? {}).map(([id, { args, description }]) => [
        code(id),
        inline(args),
        description,
      ]),
    ),
    ...section('Lists for screens', ['List', 'Meaning'], named(kit.lists)),
    ...section('Fields over the ground', ['Field', 'Meaning'], named(kit.fields)),
    ...section(
      'Tour verbs',
      ['Written', 'Meaning'],
      verbs.map(([id, verb]) => [usagesOf(id, verb).map(code).join(', '), verb.description]),
    ),
    ...section(
      'Tour conditions',
      ['Condition', 'Meaning'],
      named({ ...(isCore && coreConditions), ...kit.conditions }, ':NAME'),
    ),
    ...section('Tour subjects', ['Subject', 'Meaning'], named(kit.subjects, ':NAME')),
    ...section('Bots', ['Bot', 'Meaning'], named(kit.bots)),
  ]
}

export function vocabularyPage(vocabulary: Vocabulary): string {
  const kits = vocabulary.kits.toSorted((a, b) => Number(!b.requires) - Number(!a.requires))
  const needs = ({ requires = [] }: KitDeclaration) => requires.map(({ id }) => code(id)).join(', ')
  return page('Vocabulary', [
    "What each kit lets a game say. A game has its template's kits, those in its manifest's `kits`, and all that they need. Kinds of document are in [Documents](documents.md).",
    table(
      ['Kit', 'Needs', 'What it is for'],
      kits.map((kit) => [`[${kit.id}](#${kit.id.replace('.', '')})`, needs(kit), kit.description]),
    ),
    ...kits.flatMap((kit) => [
      `## ${kit.id}`,
      `${kit.name}, version ${kit.version}. ${kit.description}`,
      ...withFields(kit, vocabulary),
      ...forExprs(kit),
      ...forPlay(kit),
    ]),
  ])
}
