import { GAME_FILE, LIBRARY_FILE } from '../files'
import type { Finding } from '../finding'
import { originIn } from '../origin'
import type { Entry } from '../read/documents'
import type { Report } from '../report'
import { locateOrigin } from '../source-map'
import type { Layer } from './layers'

/** One layer's documents, each id once. */
export interface Stack {
  /** Its GameManifest or PackManifest. A GameManifest is among its documents too. */
  manifest?: Entry
  readonly documents: Entry[]
  readonly edits: Entry[]
}

const HOMES = {
  GameManifest: {
    layer: 'game',
    file: GAME_FILE,
    hint: `A game has one, in ${GAME_FILE}. Keep another game in a folder of its own, outside this one.`,
  },
  PackManifest: {
    layer: 'library',
    file: LIBRARY_FILE,
    hint: `A library pack has one, in its ${LIBRARY_FILE}, and the game lists its folder in "packs".`,
  },
  Template: {
    layer: undefined,
    file: '',
    hint: 'Templates come with Gamewright. Share documents as a library pack.',
  },
} as const

const hasHome = (kind: string): kind is keyof typeof HOMES => Object.hasOwn(HOMES, kind)

function repeated({ value }: Entry, first: Entry, report: Report): Finding {
  const { file, line } = locateOrigin(report.texts, originIn(first.origin, 'id'))
  return {
    code: 'document.repeated',
    path: ['id'],
    message: `The id ${value.id} is used twice: here, and in ${file} at line ${line}.`,
    hint: 'Rename one of them, or delete it.',
  }
}

/** Sorts a layer's documents by what they are for, and refuses any that has no place in it. */
export function placedDocuments(layer: Layer, entries: readonly Entry[], report: Report): Stack {
  const stack: Stack = { documents: [], edits: [] }
  const seen = new Map<string, Entry>()
  const refuse = (entry: Entry, finding: Finding) => {
    if (!entry.isBroken) report.add(entry.origin, finding)
    report.doubt(entry.value)
  }
  for (const entry of entries) {
    const { kind, id } = entry.value
    const first = seen.get(id)
    if (first) {
      refuse(entry, repeated(entry, first, report))
      continue
    }
    if (hasHome(kind)) {
      const { layer: home, file, hint } = HOMES[kind]
      if (stack.manifest || home !== layer.of || entry.origin.file !== layer.prefix + file) {
        const message = `A ${kind} does not belong here.`
        refuse(entry, { code: 'document.misplaced', path: ['kind'], message, hint })
        continue
      }
      stack.manifest = entry
    }
    seen.set(id, entry)
    if (kind === 'Edit') stack.edits.push(entry)
    else if (kind !== 'PackManifest') stack.documents.push(entry)
  }
  if (layer.of === 'library' && !stack.manifest) {
    const file = layer.prefix + LIBRARY_FILE
    report.addAt(
      { file, line: 1, column: 1 },
      {
        code: 'pack.manifest',
        message: `${file} holds no PackManifest.`,
        hint: 'The least is {"kind": "PackManifest", "id": "pack.mine"}.',
        unknown: report.texts[file]?.match(/"(pack\.[\w.-]+)"/)?.[1],
      },
    )
  }
  return stack
}
