import { defineFeature } from '../../feature'
import { DialoguePreview } from './dialogue-preview'

export default defineFeature({ previews: [{ kind: 'Dialogue', component: DialoguePreview }] })
