import { defineFeature } from '../../feature'
import { SoundPreview } from './sound-preview'

export default defineFeature({ previews: [{ kind: 'Sound', component: SoundPreview }] })
