import { isList, isObject, type Json } from '../../base/json'
import { didYouMean } from '../../base/nearest'
import { textIn } from '../../kit/place'
import {
  GAME_FILE,
  isUnread,
  LIBRARY_FILE,
  libraryFolder,
  roleOf,
  templateFile,
  type FileContent,
  type FileRole,
  type PackFiles,
} from '../files'
import type { Finding } from '../finding'
import type { Entry } from '../read/documents'
import type { Report } from '../report'
import { fitsPin, type Template } from '../template'
import { quoted } from '../words'

export interface LayerFile {
  /** As diagnostics name it. */
  readonly file: string
  /** From the layer's own folder, as documents name it. */
  readonly path: string
  readonly role: FileRole
  readonly content: FileContent
}

export interface Layer {
  readonly of: 'template' | 'library' | 'game'
  /** What the names of its files start with. */
  readonly prefix: string
  readonly files: LayerFile[]
}

/** The texts in a list, each with its position. Whatever else is there is the shape check's to report. */
export const textsIn = (list: Json | undefined): [text: string, index: number][] =>
  (isList(list) ? list : []).flatMap((entry, index): [string, number][] =>
    typeof entry === 'string' ? [[entry, index]] : [],
  )

/** The template that a manifest pins, if there is one of that id. */
export function pinnedTemplate(
  manifest: Entry,
  templates: readonly Template[],
  complain: (finding: Finding) => void,
): Template | undefined {
  const pin = manifest.value.template
  const id = textIn(pin, 'id')
  if (id === undefined) return undefined
  const template = templates.find((each) => each.id === id)
  const version = (isObject(pin) && pin.version === undefined ? '1' : textIn(pin, 'version')) ?? ''
  if (!template) {
    complain({
      code: 'template.unknown',
      path: ['template', 'id'],
      message: `There is no template ${quoted(id)}.`,
      hint: didYouMean(
        id,
        templates.map((each) => each.id),
      ),
    })
  } else if (/^\d+(\.\d+){0,2}$/.test(version) && !fitsPin(template.version, version)) {
    complain({
      code: 'template.version',
      path: ['template', 'version'],
      message: `The game pins ${id} at ${version}, and this Gamewright has version ${template.version}.`,
      hint: `Use a Gamewright that has that version, or pin "${template.version.split('.')[0]}".`,
    })
  }
  return template
}

function libraryLayers(manifest: Entry, files: PackFiles, report: Report): Layer[] {
  const layers = new Map<string, Layer>()
  for (const [written, index] of textsIn(manifest.value.packs)) {
    const folder = libraryFolder(written)
    const prefix = `${folder}/`
    if (folder !== undefined && Object.hasOwn(files, prefix + LIBRARY_FILE)) {
      layers.set(prefix, { of: 'library', prefix, files: [] })
      continue
    }
    report.doubtStartingWith('')
    if (manifest.isBroken) continue
    report.add(manifest.origin, {
      code: 'pack.missing',
      path: ['packs', index],
      message:
        folder === undefined
          ? `${quoted(written)} is no relative path to another folder.`
          : `There is no library pack at ${quoted(written)}.`,
      hint:
        folder === undefined
          ? `Write the way from the folder of ${GAME_FILE}, with forward slashes: "../beasts".`
          : `A library pack is a folder with a ${LIBRARY_FILE}. Its path starts from the folder of ${GAME_FILE}.`,
    })
  }
  return [...layers.values()]
}

const LEADS_OUTSIDE = {
  severity: 'warning',
  code: 'source.outside',
  message: 'This link leads outside the pack, so it is skipped.',
  hint: 'Copy what it leads to into the pack, or make that a library pack.',
} as const

function put(layer: Layer, file: string, path: string, content: FileContent): void {
  const role = roleOf(path) ?? (isUnread(content) ? 'documents' : undefined)
  // macOS spells accents in file names apart from their letters, and keyboards do not.
  if (role) layer.files.push({ file, path: path.normalize('NFC'), role, content })
}

/** Sorts the files into layers, lowest first: the template, each library pack, the game. */
export function layersOf(
  files: PackFiles,
  manifest: Entry | undefined,
  template: Template | undefined,
  report: Report,
): Layer[] {
  const lowest: Layer = {
    of: 'template',
    prefix: templateFile(template?.id ?? '', 'defaults/'),
    files: [],
  }
  for (const [path, text] of Object.entries(template?.defaultFiles ?? {})) {
    put(lowest, lowest.prefix + path, path, text)
  }
  const libraries = manifest ? libraryLayers(manifest, files, report) : []
  const game: Layer = { of: 'game', prefix: '', files: [] }
  const innermostFirst = libraries.toSorted((a, b) => b.prefix.length - a.prefix.length)
  for (const file of Object.keys(files).sort()) {
    const layer = innermostFirst.find(({ prefix }) => file.startsWith(prefix)) ?? game
    const content = files[file] ?? ''
    if (isUnread(content) && content.unread === 'leads outside') {
      report.addAt({ file, line: 1, column: 1 }, LEADS_OUTSIDE)
    } else put(layer, file, file.slice(layer.prefix.length), content)
  }
  return [lowest, ...libraries, game]
}
