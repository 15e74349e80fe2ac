import { own } from '../base/json'
import { entryOf } from '../base/records'
import { textIn } from '../kit/place'
import { nounOf } from '../pack/check/context'
import { idPattern } from '../pack/envelope'
import { isTemplateFile } from '../pack/files'
import { SPELLINGS } from '../pack/schemas/piece'
import { eventOfSpace, isRoot } from './event-fields'
import type { Game } from './game'
import { occurrencesAt, occurrencesOf, type Occurrence } from './occurrences'
import type { Pack } from './pack'
import type { FileEdits, Range, RangeEdit, Refusal } from './queries'
import { documentOf } from './spots'
import type { TextFile } from './text-file'

const where = (found: Occurrence) => `${found.file.path}, line ${found.file.rangeOf(found).line}`

/** Whether it is in a document that a higher layer has replaced, and so is no part of the game. */
function isReplaced({ spot, file }: Occurrence): boolean {
  const id = textIn(documentOf(spot)?.place.value, 'id') ?? ''
  const owner = own(file.game.sourceMap.owners, id)
  return owner !== undefined && owner.origin.file !== file.path
}

interface Renaming {
  readonly here: Occurrence
  readonly definition: Occurrence
  readonly all: readonly Occurrence[]
}

function renamingAt(pack: Pack, file: TextFile, offset: number): Renaming | Refusal {
  const [here] = occurrencesAt(file, offset)
  if (!here) return { refusal: 'Put the cursor on a name, such as an id, a stat or a state.' }
  const { space, name } = here
  const isDocument = pack.game.names.vocabulary.documents.has(space)
  const all = occurrencesOf(pack, [here]).filter(
    (found) =>
      !isTemplateFile(found.file.path) || !isReplaced(found) || (isDocument && found.defines),
  )
  const definition = all.find(({ defines }) => defines)
  const builtIn = all.find((found) => isTemplateFile(found.file.path))
  const ambiguous = all.find(({ isAmbiguous }) => isAmbiguous)
  const refuse = (why: string) => ({ refusal: `The ${nounOf(space)} "${name}" ${why}` })
  if (!definition) return refuse('is not defined in any document.')
  if (builtIn)
    return refuse(`is written in the template, which cannot be changed: ${where(builtIn)}.`)
  if (ambiguous) return refuse(`may or may not be the one meant in ${where(ambiguous)}.`)
  if (eventOfSpace(space) && isRoot(name)) return refuse(`is a root by that name. Use Search.`)
  return { here, definition, all }
}

export function renameTarget(
  pack: Pack,
  file: TextFile,
  offset: number,
): { range: Range; name: string } | Refusal {
  const renaming = renamingAt(pack, file, offset)
  if ('refusal' in renaming) return renaming
  return { range: file.rangeOf(renaming.here), name: renaming.here.name }
}

const SPELLING_RULES = {
  identifier:
    'This name may have only ASCII letters, digits and "_", and cannot start with a digit.',
  dotted: 'This name may have only ASCII letters, digits, "_", "-" and ".".',
}

function faultOfName(to: string, { space, defines }: Occurrence, game: Game): string | undefined {
  const kind = game.names.vocabulary.documents.get(space)
  if (kind && !new RegExp(idPattern(kind)).test(to)) {
    return `This id must be "${kind.prefix}" and then lower-case letters, digits, "_", "-" or ".".`
  }
  const spelling = defines?.type === 'name' ? defines.spelling : 'identifier'
  if (!new RegExp(SPELLINGS[spelling]).test(to)) return SPELLING_RULES[spelling]
  const event = eventOfSpace(space)
  const isTaken = event ? own(game.names.eventFields(event) ?? {}, to) : game.names.has(space, to)
  if (isTaken) return `The ${nounOf(space)} "${to}" exists already.`
  if (event && isRoot(to)) return `A field called "${to}" would change what that root means.`
  const isMember =
    ['stat', 'value'].includes(space) && game.environments.outermost.entityMembers.has(to)
  return isMember ? `Every entity has a "${to}" already.` : undefined
}

export function rename(
  pack: Pack,
  file: TextFile,
  offset: number,
  to: string,
): { changes: FileEdits[] } | Refusal {
  const renaming = renamingAt(pack, file, offset)
  if ('refusal' in renaming) return renaming
  if (to === renaming.here.name) return { changes: [] }
  const refusal = faultOfName(to, renaming.definition, pack.game)
  if (refusal !== undefined) return { refusal }
  const byPath = new Map<string, RangeEdit[]>()
  for (const found of renaming.all) {
    const content = to.slice(found.omitted?.length ?? 0)
    entryOf(byPath, found.file.path, () => []).push({ ...found.file.rangeOf(found), content })
  }
  return { changes: [...byPath].map(([path, edits]) => ({ path, edits })) }
}
