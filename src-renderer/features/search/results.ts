import type { Match, Search } from '#engine/language/queries'
import { create } from 'zustand'
import { showPanel } from '../../state/editors'

interface Searching {
  readonly search: Search
  /** Shown in place of the search's matches, until the search is changed. */
  readonly references?: readonly Match[] | undefined
}

export const useSearching = create<Searching>(() => ({ search: { text: '' } }))

export const changeSearch = (change: Partial<Search>): void =>
  useSearching.setState(({ search }) => ({
    search: { ...search, ...change },
    references: undefined,
  }))

export function showReferences(references: readonly Match[]): void {
  useSearching.setState({ references })
  showPanel('search', { focus: true })
}
