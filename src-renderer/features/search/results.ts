import type { NameRef } from '#engine/expr/environment'
import type { Search } from '#engine/language/queries'
import { create } from 'zustand'
import { showPanel } from '../../state/editors'

interface Searching {
  readonly search: Search
  /** The names whose references are shown in place of the search's matches, until the search is changed. */
  readonly references?: readonly NameRef[] | undefined
}

export const useSearching = create<Searching>(() => ({ search: { text: '' } }))

export const changeSearch = (change: Partial<Search>): void =>
  useSearching.setState(({ search }) => ({
    search: { ...search, ...change },
    references: undefined,
  }))

export function showReferences(references: readonly NameRef[]): void {
  useSearching.setState({ references })
  showPanel('search', { focus: true })
}
