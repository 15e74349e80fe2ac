import { sortedBy } from '#engine/base/order'
import type { Feature } from '../feature'

export const features = Object.values(
  import.meta.glob<Feature>('../features/*/feature.ts', { eager: true, import: 'default' }),
)

export const panels = sortedBy(
  features.flatMap((feature) => feature.panels ?? []),
  (panel) => panel.order,
)
