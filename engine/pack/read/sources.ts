import type { FileContent, FileRole } from '../files'
import type { Report } from '../report'
import { positionsIn } from '../source-map'
import { parseJson, type ParsedJson } from './json'
import { decode, type Decoded } from './text'

/** A text file, decoded and, unless it is a tour, parsed. */
export interface Source extends ParsedJson {
  readonly file: string
  readonly text: string
}

/** With these, nothing is known of what the file defines. */
const UNSEEN = ['source.unreadable', 'limit.file_size']

function parse(file: string, { text, fault }: Decoded, role: FileRole, earlier?: Source): Source {
  const parsed: ParsedJson =
    role === 'tour'
      ? { value: undefined, faults: [], isBroken: false, dropped: [], entries: new Map() }
      : parseJson(text, earlier)
  return { ...parsed, file, text, ...(fault && { faults: [fault], isBroken: true }) }
}

/** Remembers each file from one compile to the next, and parses only those that changed. */
export class Sources {
  private earlier = new Map<string, { content: FileContent; source: Source }>()
  private current: Sources['earlier'] = new Map()

  /** Starts a compile. Files that the last one did not ask for are forgotten. */
  turn(): void {
    this.earlier = this.current
    this.current = new Map()
  }

  /** Reads a file into a compile, and reports what is wrong with its text. */
  read(file: string, content: FileContent, role: FileRole, report: Report): Source {
    const already = this.current.get(file)
    if (already) return already.source
    const source = this.sourceOf(file, content, role)
    this.current.set(file, { content, source })
    report.texts[file] = source.text
    for (const fault of source.faults) {
      report.addAt(positionsIn(report.texts, file).between(fault.span), fault)
    }
    if (role === 'tour' || role === 'media') return source
    if (source.faults.some(({ code }) => UNSEEN.includes(code))) report.doubtStartingWith('')
    if (source.isBroken) report.doubt(source.text)
    for (const value of source.dropped) report.doubt(value)
    return source
  }

  private sourceOf(file: string, content: FileContent, role: FileRole): Source {
    const known = this.earlier.get(file)
    if (known?.content === content) return known.source
    const decoded = decode(content)
    const isSame = known?.source.text === decoded.text && !known.source.isBroken && !decoded.fault
    return isSame ? known.source : parse(file, decoded, role, known?.source)
  }
}
