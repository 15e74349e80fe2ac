import { archetype, item } from '#engine/kit/documents/entities'
import { gameManifest } from '#engine/kit/documents/manifests'
import { defineChecks, error, warning, type Content } from '#engine/pack/kit-checks'
import { anyTool } from '../inventory/tools'
import kit from './kit'
import { recipe } from './recipe'

/** The most bulk that the player carries, where that is a plain number. */
function capacityIn(content: Content): number {
  const player = content.get(archetype, content.all(gameManifest)[0]?.player?.arch)
  const capacity = player?.components.find(({ component }) => component === 'inventory')?.capacity
  return typeof capacity === 'number' ? capacity : Infinity
}

export default defineChecks({
  kit,
  codes: {
    'crafting.nothing_to_replace': {
      meaning:
        'A recipe has `replacesStation`, and lacks a `station` or something that it `builds`.',
      mend: 'Give it both, or take `replacesStation` out.',
    },
    'crafting.too_much': {
      meaning: 'The player can never hold all that a recipe needs at once.',
      mend: 'Ask for less, or raise the `stack` of the item or the `capacity` of the player.',
    },
  },

  *L0(content) {
    for (const { id, replacesStation, station, builds } of content.all(recipe)) {
      if (!replacesStation || (station !== undefined && builds !== undefined)) continue
      const message = `To replace its station, ${id} needs both "station" and "builds".`
      yield error(`${id}#replacesStation`, 'crafting.nothing_to_replace', message)
    }
  },

  *L1(content) {
    const capacity = capacityIn(content)
    for (const { id, inputs } of content.all(recipe)) {
      let bulk = 0
      for (const input of inputs) {
        const { stack = Infinity, bulk: each = 0 } = content.get(item, input.item) ?? {}
        bulk += each * input.count
        if (input.count <= stack) continue
        const message = `${id} needs ${input.count} of ${input.item}, whose stack is ${stack}.`
        yield warning(`${id}#inputs/${input.item}/count`, 'crafting.too_much', message)
      }
      if (bulk <= capacity) continue
      const message = `The inputs of ${id} have a bulk of ${bulk}, and the player carries ${capacity}.`
      yield warning(`${id}#inputs`, 'crafting.too_much', message)
    }
  },

  ways: (content) =>
    content.all(recipe).map(({ id, inputs, outputs, station, builds, tool }) => ({
      site: `${id}#id`,
      what: `The recipe ${id}`,
      needs: [
        ...inputs.map((input) => input.item),
        ...(station === undefined ? [] : [station]),
        ...(tool ? [anyTool(content.all(item), tool)] : []),
      ],
      gives: [...outputs.map((output) => output.item), ...(builds === undefined ? [] : [builds])],
    })),
})
