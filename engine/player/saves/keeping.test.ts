import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { openDB } from 'idb'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { gameOf } from '#kits/rig'
import { inputOf } from '../../run/plan'
import { play } from '../../run/playthrough'
import { Recorder } from '../../run/recorder'
import { Session } from '../../session/session'
import { Autosave } from './autosave'
import { Keeping } from './keeping'
import { importSave, saveText } from './save-file'
import { AUTOSAVE, EARLIER_GAME, slotName } from './slots'

const DOCUMENTS = [
  { kind: 'InputMap', id: 'input.all', actions: [{ id: 'pause' }, { id: 'give_up' }] },
  { kind: 'Screen', id: 'ui.pause' },
  {
    kind: 'RuleSet',
    id: 'rules.all',
    rules: [{ id: 'lose', on: 'input.pressed', do: [{ action: 'end_game', outcome: 'lose' }] }],
  },
]
const gameWith = (manifest = {}) =>
  gameOf(DOCUMENTS, { manifest: { flow: { pause: 'ui.pause' }, ...manifest } })
const game = gameWith()

function begun(slots, played = game) {
  const session = new Session(new Recorder(played), slots)
  session.begin(1, { title: false })
  return session
}

function saveAt(tick) {
  const session = begun()
  while (session.sim.tick < tick) session.advance({})
  return session.sim.save()
}

async function stored(keeping, slot, ...ticks) {
  for (const tick of ticks) keeping.set(slot, saveAt(tick))
  return keeping.isStored(slot)
}

const tickOf = (dated) => dated?.save.state.cells.tick
const ticksIn = ({ slots }, slot) =>
  [slots.get(slot)?.current, slots.get(slot)?.previous].map(tickOf)
const reopened = async (slot, played = game) => ticksIn(await Keeping.open(played), slot)

async function spoil(slot, how) {
  const db = await openDB('gamewright:game.test')
  await db.put('current', how(await db.get('current', slot)), slot)
  db.close()
}

beforeEach(() => vi.stubGlobal('indexedDB', new IDBFactory()))
afterEach(() => vi.restoreAllMocks())

test('saves, kept variables and settings outlast the page, under the id of their game alone', async () => {
  const keeping = await Keeping.open(game)
  keeping.kept.set({ best: 7 })
  keeping.flush()
  keeping.putSettings({ volume: 0.5 })
  await stored(keeping, 'z', 1)
  expect(await stored(keeping, 'a', 2, 3, 4)).toBe(true)

  const again = await Keeping.open(gameWith({ name: 'Another bundle' }))
  expect([again.keys(), ticksIn(again, 'a')]).toEqual([
    ['z', 'a'],
    [4, 3],
  ])
  expect([again.kept.get(), again.settings]).toEqual([{ best: 7 }, { volume: 0.5 }])
  expect((await Keeping.open(gameWith({ id: 'game.other' }))).keys()).toEqual([])
})

describe('a tab that another has saved behind', () => {
  async function twoTabs() {
    const [first, second] = [await Keeping.open(game), await Keeping.open(game)]
    await stored(first, 'a', 5)
    second.kept.set({ best: 1 })
    second.flush()
    return [first, second, await stored(second, 'a', 1)]
  }

  test('stores nothing, and still has its own save', async () => {
    const [, second, isStored] = await twoTabs()
    expect([isStored, second.trouble, ticksIn(second, 'a')[0]]).toEqual([false, 'stale', 1])
    expect(await reopened('a')).toEqual([5, undefined])
    expect((await Keeping.open(game)).kept.get()).toEqual({})
  })

  test('may take the other’s saves, and go on from them', async () => {
    const [, second] = await twoTabs()
    await second.catchUp()
    expect([second.trouble, await stored(second, 'a', 6)]).toEqual([undefined, true])
    expect(await reopened('a')).toEqual([6, 5])
  })

  test('may insist, which keeps the other’s save as the previous and makes that tab stale', async () => {
    const [first, second] = await twoTabs()
    await second.insist()
    expect(await stored(first, 'a', 9)).toBe(false)
    expect(await reopened('a')).toEqual([1, 5])
  })
})

test.each([
  ['damaged', 'cut short', (record) => ({ ...record, text: record.text.slice(0, -9) })],
  [
    'damaged',
    'changed',
    (record) => ({ ...record, text: record.text.replace('"tick":2', '"tick":7') }),
  ],
  ['damaged', 'no record at all', () => 42],
  [
    'newer',
    'newer',
    (record) => ({ ...record, text: record.text.replace('"version":1', '"version":2') }),
  ],
])(
  'a save is %s if it is %s, and the previous one outlasts the next write',
  async (flaw, _, how) => {
    await stored(await Keeping.open(game), 'a', 1, 2)
    await spoil('a', how)
    const keeping = await Keeping.open(game)
    expect([keeping.slots.get('a').flaw, keeping.keys()]).toEqual([flaw, []])
    expect(ticksIn(keeping, 'a')).toEqual([undefined, 1])
    await stored(keeping, 'a', 3)
    expect(await reopened('a')).toEqual([3, 1])
  },
)

test('a write that runs out of room half way changes nothing, and a later one may succeed', async () => {
  const keeping = await Keeping.open(game)
  keeping.onTrouble = vi.fn()
  await stored(keeping, 'a', 1, 2)
  const { put } = Object.getOwnPropertyDescriptors(IDBObjectStore.prototype)
  const full = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
    if (this.name === 'current') throw new DOMException('No room.', 'QuotaExceededError')
    return put.value.apply(this, args)
  })
  expect([await stored(keeping, 'a', 3, 4), ticksIn(keeping, 'a')]).toEqual([false, [4, 3]])
  expect(keeping.onTrouble.mock.calls).toEqual([['full']])
  expect(await reopened('a')).toEqual([2, 1])
  full.mockRestore()
  expect([await stored(keeping, 'a', 5), keeping.trouble]).toEqual([true, undefined])
})

test('with storage blocked, saves last as long as the page', async () => {
  vi.stubGlobal('indexedDB', undefined)
  const keeping = await Keeping.open(game)
  expect([keeping.trouble, await stored(keeping, 'a', 1), keeping.keys()]).toEqual([
    'blocked',
    false,
    ['a'],
  ])
})

test('a former id’s saves are copied once, overwriting and deleting nothing', async () => {
  const old = await Keeping.open(game)
  old.kept.set({ best: 3 })
  old.flush()
  await stored(old, 'a', 1, 2)
  await stored(old, 'b', 3)
  await stored(await Keeping.open(gameWith({ id: 'game.new' })), 'b', 9)

  const renamed = gameWith({ id: 'game.new', formerIds: ['game.never', 'game.test'] })
  const keeping = await Keeping.open(renamed)
  expect([ticksIn(keeping, 'a'), ticksIn(keeping, 'b')[0]]).toEqual([[2, 1], 9])
  expect(keeping.kept.get()).toEqual({ best: 3 })
  expect(await stored(old, 'c', 4)).toBe(true)
  await stored(keeping, 'b', 10)
  expect((await Keeping.open(renamed)).keys()).toEqual(['a', 'b'])
  expect((await Keeping.open(game)).keys()).toEqual(['a', 'b', 'c'])
})

test('a run that loaded a stored save replays with no store', async () => {
  await stored(await Keeping.open(game), 'a', 30)
  const session = begun(await Keeping.open(game))
  session.load('a')
  session.advance({})
  expect(play(game, inputOf(session.recorder.run))).toMatchObject({
    ticks: 31,
    stateHash: session.sim.hash(),
  })
})

describe('the autosave', () => {
  function playing(manifest, keeping = new Keeping(), slots = keeping) {
    const [session, autosave] = [begun(slots, gameWith(manifest)), new Autosave(keeping)]
    const step = (count, intent = {}) => {
      for (let i = 0; i < count; i++) {
        session.advance(intent)
        autosave.follow(session)
      }
      return ticksIn(keeping, AUTOSAVE)
    }
    return { keeping, session, autosave, step }
  }
  const EACH_SECOND = { saves: { autosaveSec: 1 } }
  const NONE = [undefined, undefined]

  test('is made every so often, and once at a pause', () => {
    const { step } = playing(EACH_SECOND)
    expect([step(59), step(70)]).toEqual([NONE, [120, 60]])
    step(1, { taps: ['pause'] })
    expect(step(5)).toEqual([129, 120])
  })

  test('is not made of a game that is over, that turns it off, or that a tour plays', () => {
    const over = playing(EACH_SECOND)
    over.step(1, { taps: ['give_up'] })
    over.autosave.now(over.session)
    expect(over.keeping.keys()).toEqual([])
    expect(playing({ saves: { autosaveSec: 0 } }).step(99)).toEqual(NONE)
    expect(playing(EACH_SECOND, new Keeping(), new Map()).step(99)).toEqual(NONE)
  })

  test('of a new game sets the last game’s aside, where Continue does not look', () => {
    const { step, session, keeping } = playing(EACH_SECOND)
    step(240)
    session.load(AUTOSAVE)
    expect([step(60), keeping.get(EARLIER_GAME)]).toEqual([[300, 240], undefined])
    session.begin(1, { title: false })
    expect([step(120), ticksIn(keeping, EARLIER_GAME)[0]]).toEqual([[120, 60], 300])
    expect(keeping.keys()).toEqual([AUTOSAVE])
  })
})

describe('a save file', () => {
  const text = saveText(saveAt(3))

  test('is imported however it was laid out, under the game’s id or a former one', () => {
    const tidied = JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')
    const renamed = gameWith({ id: 'game.new', formerIds: ['game.test'] })
    expect([importSave(tidied, game), importSave(text, renamed)]).toEqual([saveAt(3), saveAt(3)])
  })

  test.each([
    ['', 'not a saved game'],
    [`{"format": "gamewright.replay", "marks": [{"save": ${text}}]}`, 'not a saved game'],
    [text.slice(0, 200), 'damaged'],
    [text.replace('game.test', 'game.other'), 'another game, game.other'],
  ])('that will not do is refused by name: %#', (bad, words) => {
    expect(() => importSave(bad, game)).toThrow(words)
  })
})

test('slots have names for players', () => {
  const names = ['slot12', 'by_the_well', EARLIER_GAME].map(slotName)
  expect(names).toEqual(['Slot 12', 'By the well', 'Earlier game'])
})
