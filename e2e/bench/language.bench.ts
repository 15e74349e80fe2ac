// An editor's questions, each as the first after a keystroke, when nothing has been read yet.
import { createLanguage } from '#engine/language/index'
import type { LanguageQueries, Position } from '#engine/language/queries'
import type { PackFiles } from '#engine/pack/files'
import { createCompiler } from '#main/services/pack/create-compiler'
import { readPack } from '#main/services/pack/read-pack'
import { median, sample } from './measure'
import { ms, report } from './report'

const TRIES = 5

const QUESTIONS: Record<
  string,
  (language: LanguageQueries, path: string, at: Position) => unknown
> = {
  completion: (language, path, at) => language.completions(path, at),
  hover: (language, path, at) => language.hover(path, at),
  'colouring 60 lines': (language, path, at) =>
    language.highlights(path, { ...at, endLine: at.line + 60, endColumn: 1 }),
  rename: (language, path, at) => language.rename(path, at, 'renamed'),
}

/** The cursor is on the first knob that an Expr reads. */
function measure(title: string, files: PackFiles): void {
  const compilation = createCompiler().compile(files)
  const reading = /(?<!"id": ")tune\.\w/
  const [path = '', text = ''] =
    Object.entries(compilation.sourceMap.texts).find(([, each]) => reading.test(each)) ?? []
  const lines = text.slice(0, text.search(reading) + 'tune.x'.length).split('\n')
  const at = { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 }
  if (createLanguage(compilation).namesAt(path, at)[0]?.space !== 'knob') {
    throw new Error(`The cursor is on no knob in ${path}.`)
  }
  const figures = Object.entries(QUESTIONS).map(([name, ask]) => {
    const times = sample(TRIES, () => ask(createLanguage(compilation), path, at))
    return `${name} ${ms(median(times))}`
  })
  report(`The editor's first answer after a keystroke: ${title}`, figures.join(', '))
}

function ruleSets(perFile: number): PackFiles {
  const rule = {
    id: 'r',
    on: 'game.tick',
    where: 'game.tick > tune.pace',
    do: [{ action: 'end_game', outcome: 'win' }],
  }
  const all = Array.from({ length: 5_000 }, (_, n) => ({
    kind: 'RuleSet',
    id: `rules.r${n}`,
    rules: [rule],
  }))
  const files: Record<string, string> = {
    'game.json': JSON.stringify(
      [
        { kind: 'GameManifest', id: 'game.large', template: { id: 'tpl.logic' } },
        { kind: 'Tuning', id: 'tune.all', knobs: [{ id: 'pace', value: 1 }] },
      ],
      null,
      2,
    ),
  }
  for (let at = 0; at < all.length; at += perFile) {
    files[`${at}.json`] = JSON.stringify(all.slice(at, at + perFile), null, 2)
  }
  return files
}

measure('Tideline', await readPack('samples/tideline'))
measure('5,000 documents in 1,250 files, all reading the knob', ruleSets(4))
measure('the same in one file', ruleSets(5_000))
