import { sortedBy } from '#engine/base/order'
import { capitalised } from '#engine/base/words'
import { NOBODY, type Entity } from '#engine/expr/value'
import { archetype } from '#engine/kit/documents/entities'
import { implement, type ListRow, type Verdict } from '#engine/sim/kit-sim'
import clockSim from '../../clock/sim/index'
import { nameOf } from '../../core/name-of'
import { inSentence } from '../../inventory/amounts'
import inventorySim from '../../inventory/sim/index'
import moveSim from '../../move/sim/index'
import useSim from '../../use/sim/index'
import kit from '../kit'
import { recipe as recipeKind, type Recipe } from '../recipe'
import { siteFor } from './site'

const UNKNOWN = { reason: 'You do not know how to make that.' }

export default implement(kit, ({ sim, emit, use, provide }) => {
  const { entities, spawner } = sim
  const clock = use(clockSim)
  const packs = use(inventorySim)
  const bodies = use(moveSim)
  const { jobs, perform } = use(useSim)
  const listed = sortedBy(sim.documents(recipeKind), ({ order }) => order)
  const recipes = new Map(listed.map((recipe) => [recipe.id, recipe]))
  const wordFor = (arch: string) => inSentence(nameOf(sim.game.get(archetype, arch)))
  jobs.define('make', judge)

  function stationFor(maker: Entity, { station, stationM }: Recipe): Entity {
    const { x, z } = entities.pos(maker)
    const near = bodies.world.crowd.near(x, z, stationM)
    const stations = near.filter((other) => entities.arch.get(other) === station)
    return sortedBy(stations, (other) => bodies.distanceTo(other, { x, z }))[0] ?? NOBODY
  }

  function placeFor(maker: Entity, builds: string, replaced: Entity) {
    if (replaced !== NOBODY) return entities.pos(replaced)
    return siteFor(bodies, maker, bodies.radiusOfArchetype(builds))
  }

  function judge(maker: Entity, id: string): Verdict {
    const recipe = recipes.get(id)
    if (!recipe?.when.of(maker)) return UNKNOWN
    const exchange = packs.exchange(maker, recipe.inputs, recipe.outputs)
    if ('reason' in exchange) return exchange
    const tool = recipe.tool && packs.toolFor(maker, recipe.tool)
    if (recipe.tool && !tool) return { reason: packs.toolWanted(recipe.tool) }
    const station = stationFor(maker, recipe)
    if (recipe.station !== undefined && station === NOBODY) {
      return { reason: `You need to be by the ${wordFor(recipe.station)}.` }
    }
    const { builds } = recipe
    const replaced = recipe.replacesStation ? station : NOBODY
    const at = builds === undefined ? undefined : placeFor(maker, builds, replaced)
    if (builds !== undefined && !at) return { reason: 'There is no clear, dry ground here for it.' }
    return {
      commit() {
        exchange.commit()
        packs.announce(maker, recipe.outputs)
        packs.wield(maker, tool)
        if (replaced !== NOBODY) spawner.despawn(replaced)
        const built = builds === undefined ? NOBODY : spawner.spawn(builds, { at })
        emit['crafting.made']({ self: maker, recipe: id, station, built })
      },
    }
  }

  function begin(id: string): Verdict {
    const { player } = sim
    const recipe = recipes.get(id)
    if (!recipe || player === NOBODY) return UNKNOWN
    const edge = (recipe.tool && packs.toolFor(player, recipe.tool)?.tool?.edge) ?? 1
    const label = `Make ${inSentence(nameOf(recipe))}`
    const ticks = clock.ticksFor(recipe.timeMin / edge)
    return jobs.propose(player, { kind: 'make', subject: id, label, ticks })
  }

  function rowOf(recipe: Recipe): ListRow {
    const { id, inputs, outputs, station, description } = recipe
    const where = station === undefined ? '' : `at the ${wordFor(station)}`
    const needs = capitalised([packs.inWords(inputs), where].filter(Boolean).join(', '))
    return {
      id,
      label: capitalised(nameOf(recipe)),
      detail: [needs && `${needs}.`, description].filter(Boolean).join(' '),
      icon: recipe.icon ?? (outputs[0] && packs.item(outputs[0].item).icon),
      command: { command: 'make', recipe: id },
    }
  }

  return provide({
    commands: { make: ({ recipe }) => begin(recipe) },
    functions: { can_make: (recipe) => 'commit' in begin(recipe) },
    lists: { recipes: () => listed.filter(({ when }) => when.of(sim.player)).map(rowOf) },
    tourVerbs: { make: ({ recipe = '' }, pilot) => perform(pilot, { command: 'make', recipe }) },
  })
})
