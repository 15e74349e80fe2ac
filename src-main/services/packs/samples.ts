import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { Failure } from '#engine/base/failure'
import { isObject } from '#engine/base/json'
import { capitalised } from '#engine/base/words'
import { GAME_FILE } from '#engine/pack/files'
import { parseJson } from '#engine/pack/read/json'
import { onDisk } from '../files/disk-failure'
import { renameWhenFree, scratchBeside } from '../files/write-whole'
import type { Sample } from './contract'
import { isPack } from './folders'
import type { Home } from './home'

async function aboutOf(dir: string): Promise<string> {
  const manifest = parseJson(await readFile(join(dir, GAME_FILE), 'utf8')).value
  const about = isObject(manifest) && isObject(manifest.meta) && manifest.meta.about
  return typeof about === 'string' ? about : ''
}

export async function listSamples(samples: string): Promise<Sample[]> {
  const ids = (await readdir(samples)).filter((id) => isPack(join(samples, id))).sort()
  return Promise.all(
    ids.map(async (id) => ({ id, name: capitalised(id), about: await aboutOf(join(samples, id)) })),
  )
}

/** The folder of the author's own copy. One that is there is theirs, and stays as it is. */
export async function copyOfSample(samples: string, id: string, home: Home): Promise<string> {
  const all = await listSamples(samples)
  const sample = all.find((each) => each.id === id)
  if (!sample) {
    const known = all.map((each) => each.id).join(', ')
    throw new Failure('host.no_sample', `There is no sample "${id}".`, `The samples are: ${known}.`)
  }
  let dir = join(home.packs, sample.name)
  for (let n = 2; existsSync(dir) && !isPack(dir); n++)
    dir = join(home.packs, `${sample.name} ${n}`)
  if (isPack(dir)) return dir
  await onDisk(`copy the sample to ${dir}`, async () => {
    const scratch = scratchBeside(dir)
    await mkdir(home.packs, { recursive: true })
    const filter = (path: string) => basename(path) !== '.gamewright'
    await cp(join(samples, id), scratch, { recursive: true, filter })
    await renameWhenFree(scratch, dir)
  })
  return dir
}
