import { defineDocument } from '../define-document'

export const screen = defineDocument({
  kind: 'Screen',
  prefix: 'ui.',
  description: 'Widgets drawn over the game: a HUD, a title, a menu.',
  fields: {},
})
