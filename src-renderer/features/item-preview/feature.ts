import { defineFeature } from '../../feature'
import { ItemPreview } from './item-preview'

export default defineFeature({ previews: [{ kind: 'Item', component: ItemPreview }] })
