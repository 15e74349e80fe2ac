import { own } from '#engine/base/json'
import { NOBODY, type Entity, type Scope } from '#engine/expr/value'
import type { LinkedDocument } from '#engine/kit/define-document'
import { scopeOfEvent } from '#engine/sim/event-scope'
import type { EventFields, GameEvent } from '#engine/sim/events'
import { NEVER } from '#engine/sim/game'
import type { KitContext } from '#engine/sim/kit-sim'
import { describeSite } from '#engine/sim/warnings'
import type core from '../kit'
import { ruleSet } from '../rule-set'

type Rule = LinkedDocument<typeof ruleSet>['rules'][number]

/** Makes every rule answer its event, in order of document id and then position. */
export function installRules({ sim, tables, entityState }: KitContext<typeof core>) {
  const { entities, events } = sim
  const rules = sim.documents(ruleSet).flatMap((document) => document.rules)

  /** `owner` is whose count it is: an entity's for a rule with `for`, and else NOBODY's. */
  const readyAt = ({ site }: Rule, owner: Entity) =>
    owner === NOBODY ? tables.fired.get(site)?.readyAt : own(entityState.fired.get(owner), site)

  function rest({ site }: Rule, owner: Entity, until: number): void {
    if (owner === NOBODY) tables.fired.set(site, { readyAt: until })
    else entityState.fired.set(owner, { ...entityState.fired.get(owner), [site]: until })
  }

  function attempt(rule: Rule, scope: Scope, owner: Entity): void {
    const { site, once, cooldownSec, where } = rule
    const until = once || cooldownSec ? readyAt(rule, owner) : undefined
    // An edit may have taken `once` from a rule that had fired, which frees it.
    if (until !== undefined && (once || (until > sim.tick && until !== NEVER))) {
      return sim.witness?.passed(site, scope, once ? 'once' : 'cooldown')
    }
    if (where && !where.readOr(scope, false)) return sim.witness?.passed(site, scope, 'where')
    sim.witness?.enter({ kind: 'rule', site, scope })
    if (once) rest(rule, owner, NEVER)
    else if (cooldownSec) rest(rule, owner, sim.tick + sim.game.ticks(cooldownSec.readOr(scope, 0)))
    rule.do.run(scope)
    sim.witness?.leave()
  }

  function answerOf(rule: Rule): (event: GameEvent) => void {
    const types = events.typesOf(rule.on)
    const usual = scopeOfEvent(types)
    const scopeOf = (fields: EventFields) =>
      (events.answering.length > 1 ? scopeOfEvent(types) : usual)(fields)
    const tag = rule.for
    if (tag === undefined) return ({ fields }) => attempt(rule, scopeOf(fields), NOBODY)
    if (types.self === 'entity') {
      return ({ fields }) => {
        const scope = scopeOf(fields)
        if (scope.self !== NOBODY && entities.hasTag(scope.self, tag))
          attempt(rule, scope, scope.self)
        else sim.witness?.passed(rule.site, scope, 'tag')
      }
    }
    const group = entities.tagged(tag)
    return ({ fields }) => {
      const scope = scopeOf(fields)
      group.each((entity) => {
        scope.self = entity
        attempt(rule, scope, entity)
      })
    }
  }

  for (const rule of rules) events.on(rule.on, answerOf(rule))

  return {
    /** After a load: drops what is remembered of rules that the game no longer has. */
    forgetRemoved(dropped: (what: string) => void): void {
      const sites = new Set(rules.map(({ site }) => site))
      const remains = (site: string) => {
        if (!sites.has(site)) dropped(`that ${describeSite(site)} had fired`)
        return sites.has(site)
      }
      for (const site of tables.fired.rows.keys()) if (!remains(site)) tables.fired.delete(site)
      entities.all.each((entity) => {
        const kept = Object.entries(entityState.fired.get(entity)).filter(([site]) => remains(site))
        entityState.fired.set(entity, Object.fromEntries(kept))
      })
    },
  }
}
