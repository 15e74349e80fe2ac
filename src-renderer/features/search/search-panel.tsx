import type { NameRef } from '#engine/expr/environment'
import type { Match } from '#engine/language/queries'
import { CaseSensitive, Search, WholeWord } from 'lucide-react'
import { useCallback } from 'react'
import { host } from '../../host'
import { useLanguage } from '../../state/ask-language'
import { reveal } from '../../state/editors'
import { EmptyState, IconButton, TextInput, Toolbar } from '../../ui/controls'
import { FileIcon } from '../../ui/file-icon'
import { List } from '../../ui/list'
import { counted } from '../../ui/plural'
import { WhileShown } from '../../ui/while-shown'
import { changeSearch, useSearching } from './results'
import './search.css'

/** The first match in each file has a row above it, which names the file. */
type Row = Match & { readonly isHeading?: boolean }

const MOST_BEFORE = 12

const rowsOf = (matches: readonly Match[]): Row[] =>
  matches.flatMap((match, at) =>
    matches[at - 1]?.file === match.file ? [match] : [{ ...match, isHeading: true }, match],
  )

function ResultRow({ file, line, before, text, after, isHeading }: Row) {
  if (isHeading) {
    return (
      <>
        <FileIcon path={file} />
        <span className="ellipsis">{file}</span>
      </>
    )
  }
  return (
    <>
      <span className="search-line mono muted">{line}</span>
      <span className="search-match mono muted" title={before + text + after}>
        <span className="search-before">
          <bdi>{before.length > MOST_BEFORE ? `…${before.slice(-MOST_BEFORE)}` : before}</bdi>
        </span>
        <mark className="search-mark">{text}</mark>
        <span>{after}</span>
      </span>
    </>
  )
}

function Results({ matches, summary }: { matches: readonly Match[]; summary: string }) {
  const rows = rowsOf(matches)
  return (
    <>
      <p className="search-summary muted" role="status">
        {summary} in {counted(rows.length - matches.length, 'file')}
      </p>
      <List
        label="Results"
        rows={rows}
        onSelect={(row) => reveal(row, { focus: false })}
        onOpen={(row) => reveal(row)}
      >
        {(row) => <ResultRow {...row} />}
      </List>
    </>
  )
}

function Matches() {
  const search = useSearching((state) => state.search)
  const found = useLanguage(useCallback(() => host.language.search(search), [search]))
  if (!found?.matches.length) {
    return (
      <EmptyState icon={Search} title={search.text && found ? 'No results' : 'Search the pack'}>
        Type to find text in documents, sequences and tours, those of libraries and the template
        too.
      </EmptyState>
    )
  }
  const summary = `${found.isCut ? 'The first ' : ''}${counted(found.matches.length, 'result')}`
  return <Results matches={found.matches} summary={summary} />
}

function References({ names }: { names: readonly NameRef[] }) {
  const matches = useLanguage(useCallback(() => host.language.references(names), [names]))
  if (!matches) return null
  const summary = `${counted(matches.length, 'reference')} to ${names[0]?.name}`
  return <Results matches={matches} summary={summary} />
}

export function SearchPanel() {
  const { search, references } = useSearching()
  const { text, matchCase = false, wholeWord = false } = search
  return (
    <div className="panel search-panel">
      <Toolbar label="Search">
        <TextInput
          label="Search the pack"
          placeholder="Search"
          value={text}
          data-first-stop
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => changeSearch({ text: target.value })}
        />
        <IconButton
          icon={CaseSensitive}
          label="Match Case"
          aria-pressed={matchCase}
          onClick={() => changeSearch({ matchCase: !matchCase })}
        />
        <IconButton
          icon={WholeWord}
          label="Whole Word"
          aria-pressed={wholeWord}
          onClick={() => changeSearch({ wholeWord: !wholeWord })}
        />
      </Toolbar>
      <WhileShown>{references ? <References names={references} /> : <Matches />}</WhileShown>
    </div>
  )
}
