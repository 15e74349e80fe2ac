import type { Json, JsonObject } from '#engine/base/json'

// For tests: the core's documents and actions in few words.

type Action = JsonObject & { readonly action: string }

export const vars = (defaults: JsonObject, stats: JsonObject[] = []): JsonObject => ({
  kind: 'Stats',
  id: 'stats.test',
  stats,
  vars: Object.entries(defaults).map(([id, start]) => ({ id, default: start })),
})

export const ruleSet = (rules: JsonObject[], events: JsonObject[] = []): JsonObject => ({
  kind: 'RuleSet',
  id: 'rules.test',
  events,
  rules: rules.map((rule, index) => ({ id: `rule${index}`, ...rule })),
})

export const arch = (slug: string, fields: JsonObject = {}): JsonObject => ({
  kind: 'Archetype',
  id: `arch.${slug}`,
  tags: [slug],
  ...fields,
})

/** A rule for one tick. Tick 0 is the start. */
export const at = (tick: number, ...actions: Action[]): JsonObject =>
  tick === 0
    ? { on: 'game.start', do: actions }
    : { on: 'game.tick', where: `game.tick == ${tick}`, do: actions }

export const act = (action: string, fields: JsonObject = {}): Action => ({ action, ...fields })
export const setVar = (name: string, value: Json) => act('set_var', { var: name, value })
export const addVar = (name: string, value: Json = 1) => act('add_var', { var: name, value })

export const spawn = (slug: string, fields: JsonObject = {}) =>
  act('spawn', { arch: `arch.${slug}`, ...fields })

/** Shows words, so that `told` gives the order in which things were done. */
export const tell = (text: string) => act('show_message', { text })
