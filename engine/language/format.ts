import { format as formatJson, type Edit } from 'jsonc-parser'
import { parseJson } from '../pack/read/json'
import { parseTour } from '../run/tour/parse'
import type { Statement } from '../run/tour/syntax'
import type { RangeEdit } from './queries'
import type { TextFile } from './text-file'
import { endOfCommand } from './tour-blocks'

/** The author's line breaks are kept, since a rule or a stat often reads best on one line. */
function ofJson(text: string): Edit[] {
  if (parseJson(text).isBroken) return []
  const indent = /^[ \t]+(?=\S)/m.exec(text)?.[0] ?? '  '
  const options = {
    insertSpaces: !indent.startsWith('\t'),
    tabSize: indent.length === 4 ? 4 : 2,
    keepLines: /[\r\n]/.test(text.trim()),
    insertFinalNewline: true,
  }
  // With `keepLines` it pads brackets as it does braces, and lists are written `[1, 2]`.
  const padsList = ({ offset, length, content }: Edit) =>
    content === ' ' && (text[offset - 1] === '[' || text[offset + length] === ']')
  const padsNothing = ({ offset, length, content }: Edit) =>
    content === ' ' && text[offset - 1] === '{' && text[offset + length] === '}'
  return formatJson(text, undefined, options)
    .map((edit) => (padsList(edit) || padsNothing(edit) ? { ...edit, content: '' } : edit))
    .filter(({ offset, length, content }) => text.slice(offset, offset + length) !== content)
}

/** Indents each command by its depth, and puts one space between its words. */
function ofCommands(statements: readonly Statement[], depth: number, text: string): Edit[] {
  const gap = (offset: number, end: number, content: string): Edit[] => {
    const written = text.slice(offset, end)
    return written !== content && /^[ \t]*$/.test(written)
      ? [{ offset, length: written.length, content }]
      : []
  }
  const indent = (offset: number) =>
    gap(text.lastIndexOf('\n', offset) + 1, offset, '  '.repeat(depth))
  return statements.flatMap((statement) => {
    const { verb, words, start, body } = statement
    return [
      ...indent(start),
      ...words.flatMap((word, at) => gap((words[at - 1] ?? verb).end, word.start, ' ')),
      ...(body
        ? [...ofCommands(body, depth + 1, text), ...indent(endOfCommand(statement, text) - 1)]
        : []),
    ]
  })
}

function ofTour(text: string): Edit[] {
  const { statements, problems } = parseTour(text)
  return problems.length > 0 ? [] : ofCommands(statements, 0, text)
}

/** Text that does not parse is left as it is. */
export const format = (file: TextFile): RangeEdit[] =>
  (file.isTour ? ofTour : ofJson)(file.text).map(({ offset, length, content }) => ({
    ...file.rangeOf({ start: offset, end: offset + length }),
    content,
  }))
