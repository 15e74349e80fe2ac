import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
// Commands load these as they run, which would count against the first test's time.
import './compile-pack'
import './write-surface'
import { runCli } from './run-cli'
import { Terminal } from './terminal'

const scratch = mkdtempSync(path.join(tmpdir(), 'Flächen '))
afterAll(() => rmSync(scratch, { recursive: true }))

function fileWith(name, content) {
  const file = path.join(mkdtempSync(path.join(scratch, 'a ')), name)
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify(content, null, 1))
  return file
}

const pack = path.dirname(
  fileWith('game.json', {
    kind: 'GameManifest',
    id: 'game.yard',
    template: { id: 'tpl.logic' },
    kits: ['kit.maps', 'kit.light_carried', 'kit.vfx'],
    world: 'map.yard',
    player: { arch: 'arch.hero', spawn: 'start' },
  }),
)
const documents = [
  {
    kind: 'Biome',
    id: 'biome.a',
    grounds: [{ id: 'turf' }],
    props: [{ id: 'oak', blocksBody: true }, { id: 'onion' }],
  },
  {
    kind: 'Map',
    id: 'map.yard',
    biome: 'biome.a',
    legend: {
      '.': {},
      '#': { wall: 3 },
      T: { prop: 'oak' },
      o: { prop: 'onion' },
      '~': { water: 1 },
    },
    tiles: ['########', '#..T...~', '#o.....~'],
    places: [{ id: 'start', at: [2, 2] }],
    entities: [{ id: 'tom', arch: 'arch.cat', at: [5, 1] }],
  },
  { kind: 'CameraRig', id: 'cam.a', rig: 'planar.top-down-follow.v1', distanceM: 25 },
  {
    kind: 'Model',
    id: 'model.cat',
    builder: 'mesh.rock',
    palette: [{ slot: 'fur', color: '#000000' }],
    params: { stone: { color: 'fur' } },
  },
  {
    kind: 'Archetype',
    id: 'arch.hero',
    components: [{ component: 'move' }, { component: 'lamp' }],
  },
  { kind: 'Archetype', id: 'arch.cat', model: 'model.cat' },
  { kind: 'Beam', id: 'beam.stare', from: 'arch.cat', lengthM: 2 },
  { kind: 'Stats', id: 'stats.a', vars: [{ id: 'lightings', default: 0 }] },
  {
    kind: 'RuleSet',
    id: 'rules.a',
    rules: [
      { id: 'count', on: 'lamp.lit', do: [{ action: 'add_var', var: 'lightings', value: 1 }] },
      {
        id: 'jump',
        on: 'game.tick',
        where: 'game.tick == 3',
        do: [{ action: 'move_to', target: "entity('tom')", at: 'vec(6.5, 0, 2.5)' }],
      },
      {
        id: 'end',
        on: 'game.tick',
        where: 'game.tick == 9',
        do: [{ action: 'end_game', outcome: 'win' }],
      },
    ],
  },
]
writeFileSync(path.join(pack, 'yard.json'), JSON.stringify(documents))

async function gamewright(command, ...more) {
  const [stdout, stderr] = [[], []]
  const stream = (lines) => ({ write: (text) => lines.push(text) })
  const status = await runCli(
    [command, pack, ...more],
    new Terminal(stream(stdout), stream(stderr), {}),
  )
  return {
    status,
    said: stderr.join(''),
    printed: stdout.slice(0, -1).join(''),
    ...JSON.parse(stdout.at(-1)),
  }
}

describe('the text tier', () => {
  test('draws the ground and who is on it', async () => {
    expect((await gamewright('shot', '--text')).printed).toMatchInlineSnapshot(`
      "Tick 0 in map.yard, 12:00. x runs right and z down, in metres.
            0         5
          0 ################
            ##. . oo. Cv. ~
            ##n @>. . . . ~
      ## wall   . turf   oo oak (solid)   ~ shallow water   n onion
      @> player (arch.hero) at 2.5, 2.5, facing 0
      Cv tom (arch.cat) at 5.5, 1.5, facing 90, beam.stare
      hud: game.yard | Tick 0 | lightings: 0
      "
    `)
  })

  test('fails for a subject that is not there, and writes a file if it is given one', async () => {
    const out = path.join(scratch, 'shot.txt')
    const { status, diagnostics } = await gamewright(
      'shot',
      '--text',
      '--out',
      out,
      '--with',
      'tom,ann',
    )
    expect([status, diagnostics[0].message]).toEqual([1, 'In the shot, ann is not in the game.'])
    expect(readFileSync(out, 'utf8')).toContain('@>')
    expect((await gamewright('shot')).status).toBe(2)
  })

  test('shows where a tour stood when it failed, and nothing when it passes', async () => {
    const said = async (tour) => (await gamewright('sim', '--tour', fileWith('a.tour', tour))).said
    expect(await said('wait 0.05\nassert false')).toMatch(
      /Tick 3 in map.yard.*tom \(arch.cat\) at 6.5, 2.5/s,
    )
    expect(await said('wait 0.05')).not.toContain('@')
  })
})

const invocation = (idempotencyKey, more) => ({
  schema: 'gamecult.eve.command_invocation.v1',
  providerId: 'game.yard',
  surfaceId: 'game.yard.world',
  operation: { operationId: 'toggle_lamp', idempotencyKey },
  payload: {},
  issuedAt: '2026-01-01T00:00:00Z',
  clientId: 'test',
  commandBoundary: 'game.yard.commands',
  receiptSchema: 'gamecult.eve.command_receipt.v1',
  ...more,
})

async function surface(
  ticks,
  commands,
  out = path.join(mkdtempSync(path.join(scratch, 'b ')), 'eve'),
) {
  const more = commands === undefined ? [] : ['--commands', fileWith('commands.json', commands)]
  const result = await gamewright('surface', '--ticks', String(ticks), '--out', out, ...more)
  const read = (name) => JSON.parse(readFileSync(path.join(out, name), 'utf8'))
  const names = existsSync(out) ? readdirSync(out) : []
  const receipts = names.filter((name) => name.startsWith('receipt')).map(read)
  return { ...result, out, read, names, receipts }
}

describe('surface', () => {
  test("writes a tick that another renderer can read by the documents' own offsets", async () => {
    const { out, read, files, stateHash } = await surface(3)
    expect(stateHash).toBe((await gamewright('sim', '--ticks', '3')).stateHash)
    expect(files).toHaveLength(5)
    const [advertised] = read('advertisement.json').surfaces
    const {
      version,
      surface: { root },
      commands,
    } = read(advertised.url)
    const [scene] = root.children
    expect([version, commands.map(({ command }) => command)]).toEqual([
      3,
      expect.arrayContaining(['toggle_lamp']),
    ])
    expect(scene.props).toMatchObject({
      cameraRig: 'planar.top-down-follow.v1',
      cameraTargetEntityId: 'player',
      cameraDistance: '25',
      movementEnabled: 'true',
    })
    const child = (id) => scene.children.find((one) => one.id === id).props
    expect(child('beam.stare/tom')).toMatchObject({ sourceEntityId: 'tom', maximumDistance: '2' })

    const view = read(scene.props.entityViewPointerId)
    const bytes = readFileSync(path.join(out, view.buffers[0].location))
    const row = Number(child('entity/tom').entityIndex)
    const addressOf = (semantic) => {
      const { byteOffset, elementStride } = view.columns.find((one) => one.semantic === semantic)
      return byteOffset + row * elementStride
    }
    const group = bytes.readUInt32LE(addressOf('render.group.id'))
    expect(bytes.length).toBe(view.buffers[0].byteLength)
    expect([0, 8].map((by) => bytes.readFloatLE(addressOf('transform.position') + by))).toEqual([
      6.5, 2.5,
    ])
    expect(bytes[addressOf('render.visibility')]).toBe(1)
    expect(view.renderGroups.find(({ groupId }) => groupId === group).meshAssetRef).toBe(
      'model.cat',
    )
    expect(view.dirtyRanges[0]).toMatchObject({ startIndex: row, count: 1, generation: 3 })

    const { location, byteOffset, size } = child('field/walkability')
    const samples = readFileSync(path.join(out, location))
    const second = [0, 1, 2, 3].map((x) => samples.readFloatLE(Number(byteOffset) + 4 * (8 + x)))
    expect([size, second]).toEqual(['8,3', [0, 1, 1, 0]])
  })

  test('acts once on a repeat, and gives it the same receipt', async () => {
    const resent = invocation('a', { issuedAt: '2026-01-01T00:00:05Z' })
    const { receipts, vars } = await surface(2, [invocation('a'), resent, invocation('a')])
    expect(vars.lightings).toBe(1)
    expect(receipts).toEqual([receipts[0], receipts[0], receipts[0]])
    expect(receipts[0]).toMatchObject({
      commandId: 'a',
      command: 'toggle_lamp',
      state: 'accepted',
      sourceVersion: 2,
    })
    expect(
      (
        await surface(
          2,
          ['a', 'b', 'c'].map((key) => invocation(key)),
        )
      ).vars.lightings,
    ).toBe(2)
    expect((await surface(2, [invocation(), invocation(), invocation()])).vars.lightings).toBe(1)
  })

  test('denies what cannot be done, with the reason, and changes nothing', async () => {
    const { receipts, status, stateHash } = await surface(2, [
      invocation('a', { operation: { operationId: 'fly', idempotencyKey: 'a' } }),
      invocation('a'),
      invocation('b', { providerId: 'game.other' }),
      invocation('c', { payload: { to: [1, 2] } }),
    ])
    expect(receipts.map(({ state, message }) => `${state}: ${message}`)).toEqual([
      'denied: This game has no command "fly".',
      'denied: The key "a" was used already, for something else.',
      'denied: Its providerId is "game.other", and this game\'s is "game.yard".',
      'denied: "to" in its payload must be an id, a number or a bool.',
    ])
    expect([status, stateHash]).toEqual([0, (await surface(2)).stateHash])
    expect((await surface(20, invocation('a'))).receipts).toMatchObject([
      { message: 'The game is over.', sourceVersion: 9 },
    ])
  })

  test('reads JSON lines, and leaves no receipt from the run before', async () => {
    const lines = ['a', 'b'].map((key) => JSON.stringify(invocation(key)))
    const { out, receipts } = await surface(1, `\uFEFF${lines.join('\r\n\r\n')}\r\n`)
    expect(receipts.map(({ commandId }) => commandId)).toEqual(['a', 'b'])
    expect((await surface(1, [], out)).receipts).toEqual([])
  })

  const line = (more) =>
    `${JSON.stringify(invocation('a'))}\n${JSON.stringify(invocation('b', more))}`
  test.each([
    ['[\n{"schema": }]', 2, 'json.'],
    ['[\n3]', 2, 'must be an object'],
    [line({ clientId: undefined }), 2, 'lacks "clientId"'],
    [line({ payloads: {} }), 2, 'Did you mean "payload"'],
    [line({ operation: { operationId: 4 } }), 2, '"operationId" must be text'],
    [
      line({ schema: 'gamecult.eve.command.v1' }),
      2,
      'must be "gamecult.eve.command_invocation.v1"',
    ],
  ])(
    'refuses a bad file of commands at its place, and writes nothing: %#',
    async (text, at, words) => {
      const { status, said, diagnostics, names } = await surface(1, text)
      expect([status, names, diagnostics]).toMatchObject([1, [], [{ line: at }]])
      expect(said).toContain(words)
    },
  )
})
