const escaped = (text: string) => text.replace(/[!-/:-@[-`{-~]/g, '\\$&')

/** Markdown that shows text as it is, but for `code` in backticks. The text may be a stranger's. */
export const prose = (text: string): string =>
  text
    .replace(/\s+/g, ' ')
    .split(/(?<!`)(`[^`]+`)(?!`)/)
    .map((part, at) => (at % 2 === 1 ? part : escaped(part)))
    .join('')

export const code = (text: string): string =>
  `\`${text.replaceAll('`', "'").replace(/\s+/g, ' ')}\``
