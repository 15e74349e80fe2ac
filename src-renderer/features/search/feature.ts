import { Search } from 'lucide-react'
import { defineFeature } from '../../feature'
import { useSearching } from './results'
import { SearchPanel } from './search-panel'

export default defineFeature({
  panels: [
    {
      id: 'search',
      title: 'Search',
      icon: Search,
      area: 'left',
      order: 10,
      keys: 'Mod+Shift+F',
      component: SearchPanel,
    },
  ],
  start: () => () => useSearching.setState(useSearching.getInitialState(), true),
})
