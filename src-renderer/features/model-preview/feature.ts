import { defineFeature } from '../../feature'
import { ModelPreview } from './model-preview'

export default defineFeature({ previews: [{ kind: 'Model', component: ModelPreview }] })
