import { expect, test } from 'vitest'
import { estate, startingIn } from '#kits/maps/shorthand'
import { gameOf } from '#kits/rig'
import { biome as biomeKind } from '#kits/world_tiles/biome'
import { applyEdits, fitEdits } from '../../../state/workspace/text-edit'
import { placing, routing, selecting } from './arranging'
import { newMapText } from './new-map'
import { describe, shelvesOf } from './swatches'
import { meaningAt, painted, resized } from './painting'
import { removed } from './pieces'
import { readMap } from './read-map'
import { boxing, brushing, erasing, filling, grading } from './strokes'
import { textEdits } from './text-edits'

const game = gameOf(estate(), startingIn('map.yard'))
const biome = game.get(biomeKind, 'biome.test')

const TEXT = `// The shed.
{
  "kind": "Map", "id": "map.shed", "biome": "biome.test",
  "legend": {
    ".": {},
    "\\"": { "prop": "post" } // A post.
  },
  "tiles": [
    ".\\"...", // North.
    ".....",
    "....."
  ],
  "entities": [
    { "id": "cat", "arch": "arch.cat", "at": [4, 0] } /* Tom */
  ]
}
`

const at = ([column, row], more = {}) => ({ x: column + 0.5, z: row + 0.5, ...more })
const sourceOf = (text) => readMap(text, 'map.shed', game)
const swatch = (key) =>
  shelvesOf(sourceOf(TEXT).map, biome, game)
    .flatMap(({ swatches }) => swatches)
    .find((each) => each.key === key)
const MUD = swatch('ground:mud')

/** The text after a Map is changed, having made sure that it reads back as that Map. */
function written(text, change) {
  const source = sourceOf(text)
  const map = change(source.map)
  const edited = applyEdits(text, fitEdits(text, textEdits(source, map))).text
  expect(sourceOf(edited).map).toEqual(map)
  return edited
}

const dragged = (begin, tiles, more = {}, text = TEXT) =>
  written(text, (map) => {
    const gesture = begin({ map, biome, game, sizeTiles: 1, ...more }, at(tiles[0]))
    return tiles.map((tile) => gesture(at(tile))).at(-1).map
  })

const rowsIn = (text) => sourceOf(text).map.tiles

test('a stroke changes its own characters and adds one line to the legend, and nothing else', () => {
  const stroke = (text) =>
    dragged(
      (bench) => brushing(bench, MUD.paint),
      [
        [2, 0],
        [4, 0],
      ],
      {},
      text,
    )
  const expected = TEXT.replace('\\"...", //', '\\",,,", //').replace(
    '"post" } // A post.',
    '"post" }, // A post.\n    ",": { "ground": "mud" }',
  )
  expect(stroke(TEXT)).toBe(expected)
  expect(stroke(TEXT.replaceAll('\n', '\r\n'))).toBe(expected.replaceAll('\n', '\r\n'))
  expect(stroke(expected)).toBe(expected)
})

test('an edit to a large Map is as small as its stroke', () => {
  const source = sourceOf(newMapText('map.shed', biome, 'sea', 256, 256))
  const edits = textEdits(
    source,
    painted(
      source.map,
      biome,
      [
        [100, 100],
        [101, 100],
      ],
      swatch('ground:grass').paint,
    ),
  )
  expect(edits).toEqual([{ offset: expect.any(Number), length: 2, content: '..' }])
})

test('a wide brush is round, and stops at the edge', () => {
  const text = dragged((bench) => brushing(bench, swatch('water:deep').paint), [[4, 2]], {
    sizeTiles: 5,
  })
  expect(rowsIn(text)).toEqual(['.".~~', '..~~~', '..~~~'])
})

test('ground fills under props and stops at other ground, and a prop keeps its ground', () => {
  const walled = dragged(
    (bench, from) => boxing(bench, swatch('water:deep').paint, from),
    [
      [3, 2],
      [4, 0],
      [3, 0],
    ],
  )
  const filled = dragged((bench, from) => filling(bench, MUD, from), [[0, 2]], {}, walled)
  const { map } = sourceOf(filled)
  expect([0, 1, 3, 4].map((column) => describe(meaningAt(map, [column, 0]), biome))).toEqual([
    'mud',
    'post on mud',
    'water 3 over grass',
    'grass',
  ])
})

test('the eraser takes props alone if it begins on one, and else whole tiles', () => {
  expect(
    rowsIn(
      dragged(erasing, [
        [1, 0],
        [3, 0],
      ]),
    )[0],
  ).toBe('.....')
  expect(
    rowsIn(
      dragged(erasing, [
        [3, 0],
        [1, 0],
      ]),
    )[0],
  ).toBe('.   .')
})

test('raising writes heights below the tiles, a level for each stroke, and lowering stops at 0', () => {
  const raise = (bench, from) => grading(bench, 1, from)
  const once = dragged(raise, [
    [1, 1],
    [3, 1],
    [1, 1],
  ])
  expect(once).toContain(
    '  ],\n  "heights": [\n    "00000",\n    "01110",\n    "00000"\n  ],\n  "entities"',
  )
  expect(
    sourceOf(
      dragged(
        raise,
        [
          [2, 1],
          [2, 2],
        ],
        {},
        once,
      ),
    ).map.heights,
  ).toEqual(['00000', '01210', '00100'])
  expect(dragged((bench, from) => grading(bench, -1, from), [[1, 1]])).toBe(TEXT)
})

test('the legend never runs out of characters', () => {
  const crowded = written(TEXT, (map) => {
    for (let facingDeg = 0; facingDeg < 200; facingDeg++) {
      map = painted(map, biome, [[0, 0]], (was) => ({ ...was, prop: 'post', facingDeg }))
    }
    return map
  })
  expect(Object.keys(sourceOf(crowded).map.legend)).toHaveLength(202)
})

const place = (key) => (bench, from) => placing(bench, swatch(key), from)

test('a thing is placed with a fresh id, turned or sized by the drag, and written without defaults', () => {
  expect(
    dragged(place('arch.cat'), [
      [2, 1],
      [0, 1],
    ]),
  ).toContain(
    '/* Tom */\n    { "id": "cat_2", "arch": "arch.cat", "at": [2, 1], "facingDeg": 180 }\n',
  )
  expect(dragged(place('new:doors'), [[2, 2]])).toContain(
    '"doors": [\n    { "id": "door", "at": [2, 2], "facing": "north" }\n  ]',
  )
  expect(
    dragged(place('new:areas'), [
      [3, 1],
      [0, 9],
    ]),
  ).toContain('{ "id": "area", "at": [0, 1], "sizeTiles": [4, 2] }')
})

const CAT = { selected: { list: 'entities', id: 'cat' } }

test('a drag moves what it begins on, as far as the edge, and a handle turns it', () => {
  expect(
    dragged(selecting, [
      [4, 0],
      [2, 7],
    ]),
  ).toBe(TEXT.replace('[4, 0]', '[2, 2]'))
  expect(
    rowsIn(
      dragged(selecting, [
        [1, 0],
        [3, 1],
      ]),
    ),
  ).toEqual(['.....', '...".', '.....'])
  const turned = dragged(
    selecting,
    [
      [4, 1],
      [2, 2],
    ],
    CAT,
  )
  expect(turned).toBe(TEXT.replace('[4, 0]', '[4, 0], "facingDeg": 135'))
  expect(
    dragged(
      selecting,
      [
        [3, 1],
        [4, 2],
      ],
      CAT,
      turned,
    ),
  ).toBe(TEXT)
})

test('a route starts at its walker, grows by a stop a click, and its stops can be dragged', () => {
  const routed = [
    [0, 2],
    [2, 2],
  ].reduce((text, tile) => dragged(routing, [tile], CAT, text), TEXT)
  expect(routed).toContain('"route": [[4, 0], [0, 2], [2, 2]]')
  expect(
    dragged(
      routing,
      [
        [0, 2],
        [0, 1],
      ],
      CAT,
      routed,
    ),
  ).toContain('[[4, 0], [0, 1], [2, 2]]')
})

test('resizing draws the edge out without its props, and deleting leaves comments be', () => {
  expect(rowsIn(written(TEXT, (map) => resized(resized(map, biome, 2, 1), biome, 3, 2)))).toEqual([
    '.".',
    '...',
  ])
  expect(written(TEXT, (map) => removed(map, biome, CAT.selected))).toContain('/* Tom */')
})

test.each([
  ['"tiles": [', '"tiles": [[', 'syntax error'],
  ['"at": [4, 0]', '"at": "here"', '"entities/cat/at" has a mistake in it.'],
  ['"arch": "arch.cat", ', '', '"entities/cat/arch" is missing.'],
  ['"post"', '"pots"', '"pots" is not among the props'],
  ['    "....."\n', '    "....x"\n', '"x", at column 4 of row 2'],
  ['map.shed', 'map.hut', 'no longer holds map.shed'],
])('half-typed text is refused with its reason: %s as %s', (was, now, reason) => {
  expect(sourceOf(TEXT.replace(was, now)).refusal).toContain(reason)
})

test.each(['land', 'sea', 'room'])('a new Map of %s is sound', (start) => {
  const text = newMapText('map.shed', biome, start, 4, 3)
  const withShed = gameOf([...estate(), JSON.parse(text)], startingIn('map.yard'))
  expect(withShed.bundle.documents).toContainEqual(sourceOf(text).map)
})
