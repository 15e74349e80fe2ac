import { capitalised } from '#engine/base/words'
import type { Entity } from '#engine/expr/value'
import { implement, type Verdict } from '#engine/sim/kit-sim'
import type { Subject } from '#engine/sim/pilot'
import clockSim from '../../clock/sim/index'
import { nameOf } from '../../core/name-of'
import { inSentence } from '../../inventory/amounts'
import inventorySim from '../../inventory/sim/index'
import useSim from '../../use/sim/index'
import type { Offer } from '../../use/sim/offers'
import worldSim from '../../world_tiles/sim/index'
import { propOfSubject } from '../../world_tiles/terrain'
import kit from '../kit'

export default implement(kit, ({ emit, use, provide }) => {
  const world = use(worldSim)
  const clock = use(clockSim)
  const packs = use(inventorySim)
  const { jobs, offers, useNamed } = use(useSim)
  jobs.define('take', judge)
  offers.add(offerOfProp)

  /** The prop behind a subject's id, if it stands and can be taken from. */
  function harvestable(subject: string) {
    const { land } = world
    const prop = propOfSubject(land.terrain, subject)
    const kind = land.stands(prop) ? land.kindOf(prop) : undefined
    return kind?.take && { prop, kind, take: kind.take }
  }

  function judge(taker: Entity, subject: string): Verdict {
    const found = harvestable(subject)
    if (!found) return { reason: 'There is nothing left to take.' }
    const { prop, kind, take } = found
    const tool = packs.toolFor(taker, take)
    if (!tool && take.hardness > 0) return { reason: packs.toolWanted(take) }
    const gain = packs.exchange(taker, [], take.yields)
    if ('reason' in gain) return gain
    return {
      commit() {
        const { land } = world
        const left = (land.stagesLeft[prop] ?? 1) - 1
        gain.commit()
        packs.announce(taker, take.yields)
        packs.wield(taker, tool)
        world.setTaken(prop, kind.stages - left)
        const at = land.posOf(prop)
        emit['harvest.taken']({ self: taker, prop: kind.id, verb: take.verb, at, left })
      },
    }
  }

  function offerOfProp(taker: Entity, { id }: Subject): Offer | undefined {
    const found = harvestable(id)
    if (!found) return undefined
    const { kind, take } = found
    const label = `${capitalised(take.verb)} ${inSentence(nameOf(kind))}`
    const ticks = clock.ticksFor(take.minutes / (packs.toolFor(taker, take)?.tool?.edge ?? 1))
    const verdict = jobs.propose(taker, { kind: 'take', subject: id, label, ticks })
    return { hint: label, verdict, repeats: true }
  }

  return provide({
    tourVerbs: {
      *gather({ prop, condition }, pilot) {
        while (condition && !condition.met()) yield* useNamed(pilot, `prop:${prop}`)
      },
    },
  })
})
