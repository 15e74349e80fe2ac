import { applyEdits } from 'jsonc-parser'
import { Failure } from '#engine/base/failure'
import { listed } from '#engine/base/words'
import { JsonText } from '#engine/form/json-edits'
import { PLAIN, written } from '#engine/form/json-layout'
import { LIMITS } from '#engine/base/limits'
import { MEDIA_KINDS, mediaKindOf, type MediaKind } from '#engine/media/kinds'
import { unsupported } from '#engine/media/refusals'
import { oversized } from '#engine/pack/check/media'
import type { Compilation } from '#engine/pack/compilation'
import { GAME_FILE, type PackFiles } from '#engine/pack/files'
import { Positions } from '#engine/pack/positions'
import { createCompiler } from '../pack/create-compiler'
import type { Imported, ImportRequest, SourceFile } from './contract'
import type { Draft, Intake } from './draft'
import { draftModel } from './draft-model'
import { draftPng, draftTiled } from './draft-picture'
import { draftAsepriteSheet } from './draft-sheet'
import { draftFont, draftSound } from './draft-sound'
import { Placement } from './placement'
import { companionOf, needsOf } from './sources'

export interface Plan extends Omit<Imported, 'written'> {
  /** New files, with media before the documents that name them. */
  readonly writes: ReadonlyMap<string, Uint8Array | string>
  /** Those that the game lacks. */
  readonly kits: readonly string[]
}

const DRAFTERS: Readonly<Record<MediaKind, (intake: Intake) => Draft | Promise<Draft>>> = {
  'PNG file': draftPng,
  'glTF file': draftModel,
  'sound file': draftSound,
  'font file': draftFont,
  'Aseprite file': draftAsepriteSheet,
  'Tiled file': draftTiled,
}

const EXTENSIONS = Object.values(MEDIA_KINDS).flatMap((all) => all.map((one) => `.${one}`))

/** The text of a manifest with more kits, and no other change. */
export function withKits(manifest: string, kits: readonly string[]): string {
  const bom = manifest.startsWith('\uFEFF') ? '\uFEFF' : ''
  try {
    const add = (text: string, kit: string) => {
      const list = text.trimStart().startsWith('[') ? [0, 'kits'] : ['kits']
      return applyEdits(text, new JsonText(text).append(list, kit))
    }
    return bom + kits.reduce(add, manifest.slice(bom.length))
  } catch {
    const message = `${GAME_FILE} has a syntax error, so ${listed(kits)} cannot be added to it.`
    throw new Failure('import.broken_manifest', message, 'Mend it, save it, and import again.')
  }
}

function namesIn({ documents, names }: Compilation): Set<string> {
  return new Set([...documents.keys(), ...[...names.in('icon').keys()].map((id) => `icon ${id}`)])
}

/** Each file that is not merely part of another, with its parts. */
function mainsOf(files: readonly SourceFile[]) {
  const large = files.find(({ bytes }) => bytes.length > LIMITS.mediaBytes)
  if (large) {
    const { code, message, hint } = oversized(large.name)
    throw new Failure(code, message, hint)
  }
  const all = files.map((file) => ({
    file,
    kind: mediaKindOf(file.name),
    companions: new Map(needsOf(file).map((named) => [named, companionOf(file, named, files)])),
  }))
  const parts = new Set(all.flatMap(({ companions }) => [...companions.values()]))
  return all.filter(({ file }) => !parts.has(file))
}

/** Works out all that an import would write, and sees that it would check. It writes nothing. */
export async function planImport(pack: PackFiles, request: ImportRequest): Promise<Plan> {
  const { files, ...choices } = request
  const mains = mainsOf(files)
  const skipped = mains.flatMap(({ file, kind }) => (kind ? [] : file.name))
  if (skipped.length === mains.length) {
    const hint = `Save it as ${listed(EXTENSIONS, 'or')}. JSON is Aseprite's, and .tsx is Tiled's.`
    throw unsupported(skipped[0] ?? '', 'is of a kind that cannot be imported', hint)
  }
  const compiler = createCompiler()
  const before = compiler.compile(pack)
  const placement = new Placement(pack, namesIn(before))
  const kits = new Set<string>()
  const documents: Plan['documents'][number][] = []
  for (const { kind, ...main } of mains) {
    if (!kind) continue
    const draft = await DRAFTERS[kind]({ ...main, choices, placement })
    const [first, ...others] = draft.documents
    const json = written(others.length > 0 ? draft.documents : first, '', PLAIN)
    const text = `// ${draft.advice}\n${json}\n`
    const file = placement.put(`${draft.folder}/${draft.slug}.json`, text)
    const start = text.indexOf('"kind"')
    const at = new Positions(file, text).between({ start, end: start })
    documents.push({ id: first.id, at, advice: draft.advice })
    if (!before.names.vocabulary.kits.some(({ id }) => id === draft.kit)) kits.add(draft.kit)
  }

  const { writes } = placement
  const manifest = withKits(before.sourceMap.texts[GAME_FILE] ?? '', [...kits])
  const after = compiler.compile({ ...pack, ...Object.fromEntries(writes), [GAME_FILE]: manifest })
  const fault = after.diagnostics.find(
    ({ severity, file }) => severity === 'error' && writes.has(file),
  )
  if (fault) throw new Failure(fault.code, fault.message, fault.hint)
  return { writes, kits: [...kits], documents, skipped }
}
