import { runInNewContext } from 'node:vm'
import { gzipSync } from 'node:zlib'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { PLAYER_GLOBAL } from '#engine/player/page/cargo'
import { kits } from '#kits/index'
import { installed } from '../installation'
import { createCompiler } from '../pack/create-compiler'
import { readPack } from '../pack/read-pack'
import { listSamples } from '../packs/samples'
import { joinPlayer, readPlayerParts } from './player-parts'
import { webBuildOf } from './serve-game'

const player = await readPlayerParts(installed.player)

/** A declaration as data, less its descriptions, which are put in `words`. */
const split = (kit, words: string[] = []) =>
  JSON.parse(
    JSON.stringify(kit, (key, value) =>
      key === 'description' && typeof value === 'string' ? void words.push(value) : value,
    ),
  )

test.each(kits.map((kit) => [kit.id, kit]))(
  '%s is built as declared, less its descriptions',
  (id, kit) => {
    const { script } = joinPlayer(player, [id])
    const page = { TextEncoder, TextDecoder }
    runInNewContext(script, page)
    const words = []
    expect(split(page[PLAYER_GLOBAL].parts[0].kit)).toEqual(split(kit, words))
    expect(words.filter((sentence) => sentence.length > 24 && script.includes(sentence))).toEqual(
      [],
    )
  },
)

test.each(kits.map((kit) => [kit.id, kit]))('%s brings no renderer and no schema library', (id) => {
  const chunks = [...joinPlayer(player, [id]).brought.values()].flat()
  const libraries = new Set(chunks.flatMap(({ licences }) => licences.map(({ name }) => name)))
  expect([...libraries].filter((name) => /three|typebox|ajv|jsonc|react/.test(name))).toEqual([])
})

test('the core holds no kit', () => {
  expect(joinPlayer(player, []).script.match(/id:.kit\.\w+/g)).toBeNull()
  expect(joinPlayer(player, ['kit.core']).script.match(/id:.kit\.\w+/g)).toHaveLength(1)
})

test.each(await listSamples(installed.samples))(
  '$name exports in 400 kB, gzipped',
  async ({ id }) => {
    const { files } = createCompiler().compile(await readPack(join(installed.samples, id)))
    const exported = [...(await webBuildOf(files)).asFolder().values()]
    expect(exported.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0)).toBeLessThanOrEqual(
      400_000,
    )
  },
)
