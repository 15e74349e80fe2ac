import { defineChecks, warning } from '#engine/pack/kit-checks'
import kit from './kit'

export default defineChecks({
  kit,
  codes: {
    'perception.no_senses': {
      meaning: '`alert` was aimed at an entity that is no watcher.',
      mend: 'Give its archetype the component `perception`.',
    },
    'perception.nobody': {
      meaning: 'An archetype is a watcher, and no archetype can be seen or heard.',
      mend: "Give the player's archetype the component `noticeable`.",
    },
  },
  *L1(content) {
    const [first] = content.picks('component', 'perception')
    if (!first || content.picks('component', 'noticeable').length > 0) return
    const hint = 'Give the archetype of the player the component "noticeable".'
    yield warning(first.site, 'perception.nobody', 'There is nobody for it to notice.', hint)
  },
})
