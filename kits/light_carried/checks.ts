import { defineChecks } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'lamp.missing': {
      meaning: 'A lamp was to be lit by a body that has no `lamp` component, or lacks its item.',
      mend: 'Give its archetype the component, and the item in `holds`.',
    },
  },
  *ways(content) {
    for (const { site, value } of content.picks('component', 'lamp')) {
      if (typeof value.item === 'string')
        yield { site, what: 'The lamp', needs: [value.item], gives: [] }
    }
  },
})
