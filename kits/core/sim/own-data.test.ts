import { describe, expect, test } from 'vitest'
import { NO_INPUT } from '#engine/sim/input-frame'
import { boot, firstDrift, gameOf, play, reloaded, told } from '../../rig'
import { act, arch, at, ruleSet, spawn, tell, vars } from '../shorthand'

const VALUES = {
  kind: 'Stats',
  id: 'stats.values',
  values: [{ id: 'owner' }, { id: 'young', type: 'Archetype' }],
}
const read = (sim, src) => sim.look(src).of(0)
const tag = (action, id, name) => act(action, { target: `entity('${id}')`, tag: name })
const roll = (name) => act('for_each', { tag: name, do: [tell('{it.id}')] })
const mistakes = (documents) => () => gameOf([VALUES, arch('crab'), ...documents])

describe('tags', () => {
  const crabs = (...rules) => [
    arch('crab'),
    ruleSet([at(0, spawn('crab', { count: 3 })), ...rules]),
  ]

  test('those with a tag go in spawn order, whatever order they got it in', () => {
    const tags = ['crab.2', 'crab.0', 'crab.2'].map((id) => tag('add_tag', id, 'wet'))
    const sim = boot(crabs(at(0, ...tags, roll('wet'))))
    expect(told(sim)).toEqual(['0 crab.0', '0 crab.2'])
    expect(read(sim, "count('wet')")).toBe(2)
  })

  test("an archetype's tag can go, and its return leaves no trace in the state", () => {
    const sim = boot(crabs())
    const before = sim.state().columns
    sim.stage(tag('remove_tag', 'crab.1', 'crab'))
    expect(read(sim, "count('crab') == 2 and not has_tag(entity('crab.1'), 'crab')")).toBe(true)
    sim.stage(tag('add_tag', 'crab.1', 'crab'))
    expect(sim.state().columns).toEqual(before)
  })

  test('for_each goes by the tags as they were when it began', () => {
    const dry = act('for_each', {
      tag: 'crab',
      do: [tell('{it.id}'), tag('remove_tag', 'crab.2', 'crab'), act('for_each', { tag: 'crab' })],
    })
    expect(told(boot(crabs(at(0, dry))))).toEqual(['0 crab.0', '0 crab.1', '0 crab.2'])
  })

  test('a sequence may bring in a tag', () => {
    const steps = [{ action: 'add_tag', args: { target: { actor: 'crab.1' }, tag: 'wet' } }]
    const files = {
      'actions.json': JSON.stringify({ version: 1, sequences: [{ name: 'soak', steps }] }),
    }
    const sim = boot(crabs(at(0, act('run_sequence', { sequence: 'soak' })), at(1, roll('wet'))), {
      files,
    })
    expect(told(sim, 1)).toEqual(['1 crab.1'])
  })

  test('tags and values that come and go with their entities save and load', () => {
    const each = (name, chance, action) => ({
      on: 'game.tick',
      for: name,
      where: `random() < ${chance}`,
      do: [action],
    })
    const sim = boot([
      VALUES,
      ...crabs(
        {
          on: 'game.tick',
          do: [spawn('crab', { count: 2, tags: ['new'], values: { owner: "'sea'" } })],
        },
        each('crab', 0.3, act('add_tag', { tag: 'wet' })),
        each('wet', 0.2, act('remove_tag', { tag: 'crab' })),
        each('new', 0.2, act('set_value', { name: 'owner', value: 'self.id' })),
        each('wet', 0.3, act('despawn')),
      ),
    ])
    expect(firstDrift(sim, Array(80).fill(NO_INPUT), 7)).toBeUndefined()
    const wet = sim.entities.all.living().filter((it) => sim.entities.hasTag(it, 'wet'))
    expect(wet).not.toEqual([])
    expect(sim.entities.tagged('wet').living()).toEqual(wet)
    expect(read(sim, "count('wet')")).toBe(wet.length)
  })

  test('a saved entity gets a tag that an edit gives its archetype', () => {
    const sim = boot(crabs(at(0, tag('add_tag', 'crab.0', 'wet'))))
    const edited = gameOf([arch('crab', { tags: ['crab', 'wet', 'red'] })])
    expect(read(reloaded(sim, edited).sim, "count('red') + count('wet')")).toBe(6)
  })
})

describe('values', () => {
  test('each starts as spawn says, or else as its archetype does, or else empty', () => {
    const hen = arch('hen', { values: { young: "'arch.hen'", owner: "'farm'" } })
    const rules = ruleSet([at(0, spawn('hen', { values: { owner: "'me'" } }), spawn('crab'))])
    const sim = boot([VALUES, hen, arch('crab'), rules])
    const paths = ["entity('hen.0').owner", "entity('hen.0').young", "entity('crab.0').owner"]
    expect(paths.map((src) => read(sim, src))).toEqual(['me', 'arch.hen', ''])
  })

  test.each([
    [arch('hen', { values: { young: "'arch.crap'" } }), /no Archetype "arch.crap"/i],
    [arch('hen', { values: { owner: 'farm' } }), /'farm'/],
    [vars({}, [{ id: 'owner' }]), /no value may be called that/],
  ])('a mistake is found: %#', (document, words) => expect(mistakes([document])).toThrow(words))
})

describe('an archetype or an item chosen by an Expr', () => {
  test('spawn chooses for each one, and give and take choose too', () => {
    const item = "'item.a' if count('crab') > 1 else 'item.b'"
    const target = "entity('hen.0')"
    const sim = boot([
      arch('crab'),
      arch('hen'),
      ...['a', 'b'].map((slug) => ({ kind: 'Item', id: `item.${slug}` })),
      ruleSet([
        at(
          0,
          act('spawn', { arch: "'arch.hen' if index == 1 else 'arch.crab'", count: 3 }),
          act('give', { target, item, count: 3 }),
          act('take', { target, item }),
        ),
      ]),
    ])
    expect(sim.state().columns.id).toEqual(['crab.0', 'hen.0', 'crab.1'])
    expect(sim.holdings.of(1)).toEqual([['item.a', 2]])
  })

  test.each([
    ['arch.crap', /no Archetype "arch.crap"/],
    ['', /names nothing/],
  ])('"%s" fails the action, with a warning', (kind, words) => {
    const sim = boot([
      vars({ kind }),
      arch('crab'),
      ruleSet([at(0, act('spawn', { arch: 'var.kind' }))]),
    ])
    expect(sim.problems.map(({ message }) => message)).toEqual([expect.stringMatching(words)])
    expect(sim.entities.all.count).toBe(0)
  })

  test('a misspelt id in an arm is found before the game runs', () => {
    const rules = ruleSet([at(0, act('spawn', { arch: "'arch.crab' if true else 'arch.crap'" }))])
    expect(mistakes([rules])).toThrow(/arch\.crap.*Did you mean/)
  })
})

test('name_of gives a name for words', () => {
  const sim = boot([arch('crab', { name: 'Shore crab' }), { kind: 'Item', id: 'item.a' }])
  const names = ['arch.crab', 'item.a', ''].map((id) => read(sim, `name_of('${id}')`))
  expect(names).toEqual(['Shore crab', 'a', ''])
})

describe('look', () => {
  const models = ['seed', 'bloom'].map((slug) => ({
    kind: 'Model',
    id: `model.${slug}`,
    builder: 'mesh.rock',
    params: { stone: { color: 'grey' } },
    palette: [{ slot: 'grey', color: '#888888' }],
  }))
  const start = (look) =>
    boot(
      [
        ...models,
        arch('crop', { model: 'model.seed', components: [{ component: 'look', ...look }] }),
        ruleSet([at(0, spawn('crop'))]),
      ],
      { manifest: { kits: ['kit.actors'] } },
    )
  const drawn = (sim) => {
    const { rows, models: ids } = sim.surface()
    return [ids[rows.model[0]], rows.tint[0], rows.scale[0], rows.visible[0]]
  }
  const LIVE = {
    model: "'model.bloom' if game.tick > 1 else ''",
    tint: "'#ff0000' if game.tick > 1 else '#00ff00'",
    scale: '1 + game.tick',
    visible: 'game.tick > 1',
  }

  test('it follows the game, and is no part of the state', () => {
    const sim = start(LIVE)
    expect(drawn(sim)).toEqual(['model.seed', 0x00ff00, 1, 0])
    expect(drawn(play(sim, 2))).toEqual(['model.bloom', 0xff0000, 3, 1])
    const plain = play(start({ model: 'model.bloom', tint: '#0000ff' }), 2)
    expect(drawn(plain)).toEqual(['model.bloom', 0x0000ff, 1, 1])
    expect(plain.hash()).toBe(sim.hash())
  })

  test('it may not roll', () => expect(() => start({ scale: 'random()' })).toThrow(/only looks/))
})
