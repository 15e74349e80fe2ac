import { archetype } from '#engine/kit/documents/entities'
import { defineChecks, warning } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'touch.no_body': {
      meaning: 'An archetype has `touch` and no `body`, so it has no size to feel with.',
      mend: 'Add the component `body`. With `"solid": false` it blocks nothing.',
    },
  },

  *L1(content) {
    for (const { id, components } of content.all(archetype)) {
      const has = (wanted: string) => components.some(({ component }) => component === wanted)
      if (!has('touch') || has('body')) continue
      const message = `${id} has "touch" and no "body", so it feels nothing.`
      yield warning(`${id}#components/touch`, 'touch.no_body', message, 'Add the component "body".')
    }
  },
})
