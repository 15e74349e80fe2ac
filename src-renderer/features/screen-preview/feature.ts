import { defineFeature } from '../../feature'
import { IconsPreview } from './icons-preview'
import { ScreenPreview } from './screen-preview'

export default defineFeature({
  previews: [
    { kind: 'Screen', component: ScreenPreview },
    { kind: 'IconSet', component: IconsPreview },
  ],
})
