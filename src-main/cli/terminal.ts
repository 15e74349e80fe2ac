import { createColors } from 'picocolors'
import type { Diagnostic } from '#engine/base/diagnostic'
import { excerptOf, printable } from './excerpt'

export interface Stream {
  readonly isTTY?: boolean
  write(text: string): unknown
}

/** Past so many, a list of problems helps nobody. The engine result has them all. */
const MOST_SHOWN = 100
const BAR_WIDTH = 24
const CLEAR_LINE = '\r\u001b[2K'

/** Words for people, on stderr, and lines for programs, on stdout. */
export class Terminal {
  readonly colors: ReturnType<typeof createColors>
  private readonly texts = new Map<string, string>()
  private hasBar = false

  constructor(
    readonly stdout: Stream,
    private readonly stderr: Stream,
    environment: NodeJS.ProcessEnv,
  ) {
    this.colors = createColors(stderr.isTTY === true && !environment.NO_COLOR)
  }

  say(words: string): void {
    this.write(`${printable(words)}\n`)
  }

  print(line: string): void {
    this.write('')
    this.stdout.write(`${line}\n`)
  }

  /** Drawn only on a terminal, and taken away by whatever is written next. */
  progress(done: number, total: number, label = ''): void {
    if (!this.stderr.isTTY) return
    const filled = Math.round((BAR_WIDTH * done) / Math.max(total, 1))
    const bar = '█'.repeat(filled) + this.colors.dim('░'.repeat(BAR_WIDTH - filled))
    this.write(`${bar} ${done}/${total} ${printable(label)}`)
    this.hasBar = true
  }

  /** Lets diagnostics in these files show their line. */
  know(texts: Readonly<Record<string, string>>): void {
    for (const [file, text] of Object.entries(texts)) this.texts.set(file, text)
  }

  report(diagnostics: readonly Diagnostic[]): void {
    if (diagnostics.length === 0) return
    const errors = diagnostics.filter(({ severity }) => severity === 'error')
    const warnings = diagnostics.filter(({ severity }) => severity === 'warning')
    const shown = [...errors, ...warnings].slice(0, MOST_SHOWN)
    for (const diagnostic of shown) this.write(`${this.describe(diagnostic)}\n\n`)
    const counts = [counted(errors.length, 'error'), counted(warnings.length, 'warning')]
    const cut = shown.length < diagnostics.length ? ` The first ${MOST_SHOWN} are shown.` : ''
    this.say(`${counts.filter(Boolean).join(' and ')}.${cut}`)
  }

  private describe(diagnostic: Diagnostic): string {
    const { bold, dim, cyan, red, yellow } = this.colors
    const { severity, code, message, hint, file, line, column } = diagnostic
    const paint = severity === 'error' ? red : yellow
    const place = file === '' ? '' : `${bold(printable(`${file}:${line}:${column}`))}: `
    const lines = [`${place}${paint(severity)}: ${printable(message)} ${dim(`[${code}]`)}`]
    const source = this.texts.get(file)
    const excerpt = source === undefined ? undefined : excerptOf(source, diagnostic)
    if (excerpt) {
      const underline = ' '.repeat(excerpt.indent) + paint('^'.repeat(excerpt.length))
      lines.push(`  ${dim(`${line} |`)} ${excerpt.text}`)
      lines.push(`  ${dim(`${' '.repeat(String(line).length)} |`)} ${underline}`)
    }
    if (hint) lines.push(`  ${cyan('hint')}: ${printable(hint)}`)
    return lines.join('\n')
  }

  private write(text: string): void {
    this.stderr.write(`${this.hasBar ? CLEAR_LINE : ''}${text}`)
    this.hasBar = false
  }
}

const counted = (count: number, noun: string) =>
  count === 0 ? '' : `${count} ${noun}${count === 1 ? '' : 's'}`
