import { formQueries } from '../form'
import type { Compilation } from '../pack/compilation'
import { completions } from './complete'
import { fixes } from './fixes'
import { format } from './format'
import { highlights, swatches } from './highlights'
import { hover } from './hover'
import { definitions, documentAt, namesAt, references } from './navigate'
import { outline } from './outline'
import { Pack } from './pack'
import type { LanguageQueries, Position } from './queries'
import { rename, renameTarget } from './rename'
import { search } from './search'
import { Shapes } from './shapes'
import { signatureHelp } from './signature'
import type { TextFile } from './text-file'

const NOT_IN_GAME = { refusal: 'This file is no part of the game.' }

/** Answers an editor's questions about one compile of a pack. It does no work until it is asked. */
export function createLanguage(compilation: Compilation): LanguageQueries {
  const { names, environments, sourceMap, diagnostics, layers } = compilation
  const pack = new Pack(
    { names, environments, sourceMap, diagnostics, shapes: new Shapes(names) },
    layers,
  )

  function inFile<Answer>(path: string, ask: (file: TextFile) => Answer): Answer | undefined {
    const file = pack.file(path)
    return file && ask(file)
  }
  const at = <Answer>(
    path: string,
    position: Position,
    ask: (file: TextFile, offset: number) => Answer,
  ) => inFile(path, (file) => ask(file, file.offsetAt(position)))

  return {
    ...formQueries(pack, compilation),
    completions: (path, position) => at(path, position, completions) ?? [],
    signatureHelp: (path, position) => at(path, position, signatureHelp),
    hover: (path, position) => at(path, position, hover),
    documentAt: (path, position) => at(path, position, documentAt),
    definitions: (path, position) =>
      at(path, position, (...here) => definitions(pack, ...here)) ?? [],
    namesAt: (path, position) => at(path, position, namesAt) ?? [],
    references: (wanted) => references(pack, wanted),
    renameTarget: (path, position) =>
      at(path, position, (...here) => renameTarget(pack, ...here)) ?? NOT_IN_GAME,
    rename: (path, position, to) =>
      at(path, position, (...here) => rename(pack, ...here, to)) ?? NOT_IN_GAME,
    fixes: (path, range) => inFile(path, (file) => fixes(pack, file, range)) ?? [],
    highlights: (path, range) => inFile(path, (file) => highlights(file, range)) ?? [],
    swatches: (path) => inFile(path, swatches) ?? [],
    outline: (path) => inFile(path, outline) ?? [],
    format: (path) => inFile(path, format) ?? [],
    search: (wanted) => search(pack, wanted),
    textOf: (path) => pack.textOf(path),
  }
}
