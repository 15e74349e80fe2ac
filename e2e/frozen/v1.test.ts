import 'fake-indexeddb/auto'
import { readFileSync } from 'node:fs'
import { IDBFactory } from 'fake-indexeddb'
import { openDB } from 'idb'
import { expect, onTestFinished, test, vi } from 'vitest'
import { Keeping } from '#engine/player/saves/keeping'
import { importSave } from '#engine/player/saves/save-file'
import { verifyTest } from '#engine/run/play-test'
import { play } from '#engine/run/playthrough'
import { Recorder } from '#engine/run/recorder'
import { readReplay } from '#engine/run/replay/read-replay'
import { gameOfFiles, play as idle } from '#kits/rig'
import { held, read } from '#kits/use/shorthand'
import { readPack } from '#main/services/pack/read-pack'

// What format 1 wrote. If a change fails one of these, it needs a migration: the fixtures stay.

const FOLDER = 'e2e/frozen/fixtures/v1'
const frozen = (name) => readFileSync(`${FOLDER}/${name}`, 'utf8')
const game = gameOfFiles(await readPack(`${FOLDER}/ferry`))

/** It was saved in a fight in the shed, with a sequence waiting to throw the dart that ends it. */
function expectToGoOnFrom(save) {
  const recorder = new Recorder(game)
  expect(recorder.load(save), 'what was dropped').toEqual([])
  const { sim } = recorder
  expect(sim.state()).toMatchObject(JSON.parse(frozen('ferry.save')).state)
  expect(held(sim)).toEqual({
    'item.axe': 1,
    'item.lamp': 1,
    'item.oar': 1,
    'item.shell': 3,
  })
  expect(read(sim, "quest_done('quest.oar') and game.night and exists('crab')")).toBe(true)
  expect(read(idle(sim, 300), "exists('crab')")).toBe(false)
  expect(sim.problems).toEqual([])
}

test('the pack bakes, and its playtest is won, replayed and reloaded', () => {
  const result = verifyTest(game, { id: 'test.crossing' })
  expect(result).toMatchObject({ ok: true, outcome: 'win', problems: [] })
})

test('the exported save loads whole, and the game goes on', () => {
  expectToGoOnFrom(importSave(frozen('ferry.save'), game))
})

test("so does what a player's browser stored, with the save before it and the kept variables", async () => {
  vi.stubGlobal('indexedDB', new IDBFactory())
  onTestFinished(() => vi.unstubAllGlobals())
  const { name, version, stores } = JSON.parse(frozen('ferry.stored.json'))
  const db = await openDB(name, version, {
    upgrade: (fresh) => Object.keys(stores).forEach((store) => fresh.createObjectStore(store)),
  })
  for (const [store, records] of Object.entries(stores)) {
    for (const [key, record] of Object.entries(records)) await db.put(store, record, key)
  }
  db.close()

  const keeping = await Keeping.open(game)
  const { current, previous } = keeping.slots.get('slot1')
  expectToGoOnFrom(current.save)
  expect(current.savedAtMs).toBe(stores.current.slot1.savedAtMs)
  expect(new Recorder(game).load(previous.save)).toEqual([])
  expect([keeping.trouble, keeping.kept.get()]).toEqual([undefined, { crossings: 2 }])
})

test('the replay plays to each of its hashes, through its staging and its load', () => {
  const run = readReplay(frozen('ferry.replay'))
  expect(play(game, { kind: 'replay', run, file: 'ferry.replay' })).toMatchObject({
    problems: [],
    outcome: 'win',
    ticks: 649,
    stateHash: run.last.hash,
    vars: { visits: 4, luck: 21, crossings: 1 },
  })
})
