import fs from 'node:fs/promises'
import { join } from 'node:path'
import { afterEach, expect, test, vi } from 'vitest'
import { folderWith } from '../rig'
import { onDisk } from './disk-failure'
import { writeWhole } from './write-whole'

afterEach(() => vi.restoreAllMocks())

const refusal = (code) => Object.assign(new Error(code), { code, errno: -1 })

async function contentsOf(dir) {
  const names = await fs.readdir(dir)
  const read = async (name) => [name, await fs.readFile(join(dir, name), 'utf8')]
  return Object.fromEntries(await Promise.all(names.map(read)))
}

const save = (dir, check?) =>
  onDisk('save a.json', () => writeWhole(join(dir, 'a.json'), 'new', check))

test('a file that a sync tool holds is written once it lets go', async () => {
  const dir = folderWith({ 'a.json': 'old' })
  vi.spyOn(fs, 'rename')
    .mockRejectedValueOnce(refusal('EBUSY'))
    .mockRejectedValueOnce(refusal('EPERM'))
  await save(dir)
  expect(await contentsOf(dir)).toEqual({ 'a.json': 'new' })
})

test('what a sync tool wrote while it held the file is not overwritten', async () => {
  const dir = folderWith({ 'a.json': 'old' })
  vi.spyOn(fs, 'rename').mockImplementationOnce(async (_, to) => {
    await fs.writeFile(to, 'theirs')
    throw refusal('EBUSY')
  })
  const check = async () => expect((await contentsOf(dir))['a.json']).toBe('old')
  await expect(save(dir, check)).rejects.toThrow('theirs')
  expect(await contentsOf(dir)).toEqual({ 'a.json': 'theirs' })
})

test('a disk that fills half way leaves the old file, and says so', async () => {
  const dir = folderWith({ 'a.json': 'old' })
  const { open } = fs
  vi.spyOn(fs, 'open').mockImplementation(async (...args) => {
    const file = await open(...args)
    file.writeFile = () => file.write('ne').then(() => Promise.reject(refusal('ENOSPC')))
    return file
  })
  await expect(save(dir)).rejects.toThrow('Could not save a.json: the disk is full.')
  expect(await contentsOf(dir)).toEqual({ 'a.json': 'old' })
})

test('a read-only file is not replaced', async () => {
  const dir = folderWith({ 'a.json': 'old' })
  await fs.chmod(join(dir, 'a.json'), 0o444)
  await expect(save(dir)).rejects.toThrow('Could not save a.json: it is read-only')
  expect(await contentsOf(dir)).toEqual({ 'a.json': 'old' })
})

test.skipIf(process.platform === 'win32')('a file keeps its permissions', async () => {
  const dir = folderWith({ 'a.json': 'old' })
  await fs.chmod(join(dir, 'a.json'), 0o640)
  await save(dir)
  expect((await fs.stat(join(dir, 'a.json'))).mode & 0o777).toBe(0o640)
})
