import type { Location } from '#engine/base/diagnostic'

const WIDTH = 100
const LEAD = 40

export interface Excerpt {
  readonly text: string
  /** Where the underline starts in `text`, and how long it is, in columns of a terminal. */
  readonly indent: number
  readonly length: number
}

/** Control characters in an author's text would otherwise be orders to the terminal. */
export const printable = (text: string): string => text.replace(/(?!\n)\p{Cc}/gu, ' ')

const WIDE =
  /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Emoji_Presentation}]/gu

const widthOf = (text: string) => text.replace(/\p{Mn}/gu, '').replace(WIDE, '  ').length

/** The part of a line around a location, since a line may be a whole file long. */
export function excerptOf(source: string, location: Location): Excerpt | undefined {
  const { line, column, endLine = line, endColumn = column + 1 } = location
  const whole = source.split(/\r\n|\r|\n/, line)[line - 1]
  if (whole === undefined) return undefined
  const start = column - 1
  const from = whole.length > WIDTH ? Math.max(0, start - LEAD) : 0
  const to = from + WIDTH
  const end = Math.min(endLine === line ? endColumn - 1 : whole.length, to)
  const before = `${from > 0 ? '…' : ''}${whole.slice(from, start)}`
  return {
    text: printable(`${before}${whole.slice(start, to)}${to < whole.length ? '…' : ''}`),
    indent: widthOf(before),
    length: Math.max(1, widthOf(whole.slice(start, end))),
  }
}
