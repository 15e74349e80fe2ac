import { expect, test, vi } from 'vitest'
import { act, arch, ruleSet, spawn } from '#kits/core/shorthand'
import { boot, gameOf, play } from '#kits/rig'
import { Heat } from '../run/heat'
import { playTest } from '../run/play-test'

const YARD = [
  {
    kind: 'Biome',
    id: 'biome.a',
    grounds: [{ id: 'turf' }, { id: 'mud', walk: { speedMul: 0.5, noise: 2 } }],
  },
  {
    kind: 'Map',
    id: 'map.yard',
    biome: 'biome.a',
    legend: { '.': {}, m: { ground: 'mud' }, '#': { wall: 6 } },
    tiles: [
      '............',
      '...#........',
      '...#........',
      '...#.....m..',
      '####........',
      '.#..........',
      '##..........',
    ],
    places: [{ id: 'start', at: [1, 2] }],
  },
  arch('hero', {
    components: [{ component: 'move' }, { component: 'noticeable' }, { component: 'lamp' }],
  }),
  arch('owl', { components: [{ component: 'move' }, { component: 'perception', sightM: 6 }] }),
]
const manifest = {
  kits: ['kit.maps', 'kit.perception', 'kit.light_carried'],
  world: 'map.yard',
  player: { arch: 'arch.hero', spawn: 'start' },
}
const yard = () => boot(YARD, { manifest })
const at = (sim, id, column, row) =>
  sim
    .surface()
    .field(id)
    .at(column + 0.5, row + 0.5)

test('the ground gives its height, its pace and its noise, and nothing past its edge', () => {
  const sim = yard()
  const [turf, mud, wall, beyond] = [
    [0, 0],
    [9, 3],
    [3, 1],
    [40, 0],
  ]
  const along = (id) => [turf, mud, wall, beyond].map((tile) => at(sim, id, ...tile))
  expect(along('walkability')).toEqual([1, 0.5, 0, undefined])
  expect(along('footfall')).toEqual([1, 2, undefined, undefined])
  const { min, max } = sim.surface().field('height')
  expect(along('height')).toEqual([min, min, max, undefined])
  expect(max - min).toBe(3)
})

test('arrows lead round a wall to the player, and none leaves a tile that is cut off', () => {
  const sim = yard()
  const path = [[5, 2]]
  for (let way = at(sim, 'path_flow', 5, 2); way; way = at(sim, 'path_flow', ...path.at(-1))) {
    path.push(path.at(-1).map((part, axis) => part + Math.round(way[axis])))
  }
  expect(path).toContainEqual([3, 0])
  expect(path.at(-1)).toEqual([1, 2])
  expect(at(sim, 'path_flow', 0, 5)).toBeUndefined()
})

test('sight is shaded on just those tiles where the player is then seen', () => {
  const watched = () => {
    const sim = yard()
    sim.stage(spawn('owl', { at: 'vec(6.5, 0, 1.5)', facing: Math.PI }))
    return sim
  }
  const sim = watched()
  const tiles = [
    [2, 0],
    [2, 2],
    [4, 1],
    [5, 2],
    [5, 5],
    [8, 1],
  ]
  const isSeen = ([column, row]) => {
    const other = watched()
    other.stage(act('move_to', { target: 'player', at: `vec(${column + 0.5}, 0, ${row + 0.5})` }))
    return play(other, 1).look("entity('owl.0').perception.sees").of(0)
  }
  const shaded = tiles.map((tile) => at(sim, 'sight', ...tile) !== undefined)
  expect(shaded).toEqual(tiles.map(isSeen))
  expect(shaded.slice(1)).toEqual([false, true, true, false, false])
})

test('light and noise come from what burns and moves now', () => {
  const sim = yard()
  expect([at(sim, 'light', 1, 1), at(sim, 'noise', 1, 1)]).toEqual([undefined, undefined])
  sim.stage(act('set_lamp', { target: 'player', lit: true }))
  play(sim, 10, { move: [0, -1] })
  expect([at(sim, 'light', 1, 1), at(sim, 'light', 11, 0)]).toEqual([1, undefined])
  expect(at(sim, 'noise', 1, 1)).toBeGreaterThan(at(sim, 'noise', 1, 3))
  expect(at(sim, 'noise', 11, 0)).toBeUndefined()
})

test('no field is worked out until it is asked for, and asking changes no run', () => {
  const [asked, left] = [yard(), yard()]
  const find = vi.spyOn(left.handlers, 'find')
  for (let tick = 0; tick < 20; tick++) {
    for (const sim of [asked, left]) play(sim, 1, { move: [1, -1] }).surface()
    for (const [id, { type }] of asked.game.vocabulary.fields) {
      expect(asked.surface().field(id).type).toBe(type)
      at(asked, id, 4, 0)
    }
  }
  expect(find.mock.calls.filter(([part]) => part === 'fields')).toEqual([])
  expect(asked.hash()).toBe(left.hash())
  expect(left.surface().field('gravity')).toBeUndefined()
})

test('heat counts an event at its point, or else its entity, or else the player', () => {
  const rules = {
    ...ruleSet([
      { on: 'game.start', do: [spawn('owl', { at: 'vec(6.5, 0, 1.5)' })] },
      {
        on: 'game.tick',
        do: [act('emit', { event: 'rang', fields: { self: 'player', at: 'vec(11, 0, 5.9)' } })],
      },
    ]),
    events: [
      {
        id: 'rang',
        fields: [
          { name: 'self', type: 'entity' },
          { name: 'at', type: 'vec3' },
        ],
      },
    ],
  }
  const game = gameOf([...YARD, rules, { kind: 'Playtest', id: 'test.a', ticks: 3 }], { manifest })
  const cellsOf = (maps) => playTest(game, { id: 'test.a', maps }).heat?.cells
  const briefly = (maps) => cellsOf(maps).map(({ x, z, count }) => `${count} at ${x},${z}`)
  expect(briefly('rang')).toEqual(['3 at 11,5'])
  expect(briefly('entity.spawned')).toEqual(['1 at 1,3', '1 at 7,1'])
  expect(briefly('game.tick')).toEqual(['3 at 1,3'])
  expect(cellsOf(undefined)).toBeUndefined()

  const sum = new Heat()
  for (const cell of [...cellsOf('rang'), ...cellsOf('rang')]) sum.add(cell)
  expect([sum.fieldIn('map.yard').at(10.1, 4), sum.fieldIn('map.other').at(10.1, 4)]).toEqual([
    6,
    undefined,
  ])
})
