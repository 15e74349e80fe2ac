import { expect, test } from 'vitest'
import { open } from '#engine/language/rig'
import { manifest } from '#engine/pack/tests/rig'
import { Recorder } from '#engine/run/recorder'
import { stageOpening } from '#engine/session/opening'
import { Session } from '#engine/session/session'
import { gameOf } from '../rig'
import { read } from '../use/shorthand'
import { BIOME, estate, FIELD, room, startingIn } from './shorthand'

test("a game's only Map is its world, and of several it must name one", () => {
  const kits = { manifest: { kits: ['kit.maps', 'kit.inventory'] } }
  expect(gameOf([BIOME, room('a', FIELD)], kits).manifest.world).toBe('map.a')
  expect(() => gameOf(estate(), kits)).toThrow('more than one scene')
})

test('--level starts at the first place of a scene, named with or without its prefix', () => {
  const opened = (level) => {
    const session = new Session(new Recorder(gameOf(estate(), startingIn('map.yard'))))
    session.begin(1, { title: false })
    stageOpening(session, { level })
    return read(session.sim, "game.scene == 'map.vault' and dist(player, place('hoard')) == 0")
  }
  expect(['vault', 'map.vault', 'yard'].map(opened)).toEqual([true, true, false])
  expect(() => opened('valt')).toThrow('There is no scene "valt".')
})

test('renaming a Map renames it wherever a scene is named', () => {
  const reset = { action: 'reset_scene', scene: 'map.a' }
  const rules = [{ id: 'r', on: 'game.tick', where: "game.scene == 'map.a'", do: [reset] }]
  const { language, at } = open({
    'game.json': manifest('"kits": ["kit.maps"], "world": "map.a"'),
    'a.json': JSON.stringify([BIOME, room('a', FIELD)]).replace('map.a', 'map.▮a'),
    'rules.json': JSON.stringify({ kind: 'RuleSet', id: 'rules.a', rules }),
  })
  const { changes } = language.rename('a.json', at, 'map.b')
  expect(Object.fromEntries(changes.map(({ path, edits }) => [path, edits.length]))).toEqual({
    'game.json': 1,
    'a.json': 1,
    'rules.json': 2,
  })
})
