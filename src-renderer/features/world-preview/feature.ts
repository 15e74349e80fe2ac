import { defineFeature } from '../../feature'
import { WorldPreview } from './world-preview'

export default defineFeature({ previews: [{ kind: 'WorldGen', component: WorldPreview }] })
