import { expect, test } from 'vitest'
import { gameOfFiles } from '#kits/rig'
import { readPack } from '#main/services/pack/read-pack'
import { faultReport, soak } from '#main/tooling/soak/soak'

const SEEDS = [1, 2, 3, 4]

/** A soak proves little unless it gets somewhere. */
const EVERYWHERE = ['reload', 'command.refused', 'screen:ui.pause']
const REACHED = {
  tideline: ['melee.hit', 'harvest.taken', 'crafting.made', 'inventory.dropped', 'outcome:lose'],
  larkmead: ['dialogue.chose', 'shop.bought', 'shop.sold', 'door.passed', 'quest.done'],
  nightwatch: ['foe.slain', 'screen:ui.level', 'screen.tapped', 'outcome:lose'],
}

test.each(Object.keys(REACHED))('%s keeps every invariant under a monkey', async (sample) => {
  const pack = `samples/${sample}`
  const game = gameOfFiles(await readPack(pack))
  const reached = SEEDS.flatMap((seed) => {
    const { fault, counts } = soak(game, seed)
    if (fault !== undefined) expect.fail(faultReport(pack, seed, fault))
    return [...counts.keys()]
  })
  expect([...EVERYWHERE, ...REACHED[sample]].filter((what) => !reached.includes(what))).toEqual([])
})
