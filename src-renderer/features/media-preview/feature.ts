import { defineFeature } from '../../feature'
import { FontPreview, PicturePreview } from './plain-previews'
import { SheetPreview } from './sheet-preview'
import { TilesPreview } from './tiles-preview'

export default defineFeature({
  previews: [
    { kind: 'Picture', component: PicturePreview },
    { kind: 'Font', component: FontPreview },
    { kind: 'SpriteSheet', component: SheetPreview },
    { kind: 'Tileset', component: TilesPreview },
  ],
})
