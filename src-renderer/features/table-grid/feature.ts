import { defineFeature } from '../../feature'
import { TableGrid } from './table-grid'

export default defineFeature({ previews: [{ kind: 'Table', component: TableGrid }] })
