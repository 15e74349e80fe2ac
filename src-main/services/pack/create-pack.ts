import { randomBytes } from 'node:crypto'
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { Failure } from '#engine/base/failure'
import { didYouMean } from '#engine/base/nearest'
import { slugOf } from '#engine/pack/envelope'
import { starterFiles, type Answers } from '#engine/pack/starter'
import { templates } from '#templates'
import { onDisk } from '../files/disk-failure'
import { createCompiler } from './create-compiler'
import { PROJECT_FILES } from './project-files'
import { SCHEMAS_FOLDER, writeSchemas } from './write-schemas'

/** A folder with only these in it is as good as empty. */
const HARMLESS = ['.git', '.DS_Store']

function templateCalled(id: string) {
  const template = templates.find((each) => each.id === id)
  if (template) return template
  const hint = didYouMean(
    id.includes('.') ? id : `tpl.${id}`,
    templates.map((each) => each.id),
  )
  throw new Failure('template.unknown', `There is no template "${id}".`, hint)
}

/** Makes a pack from a template in a folder that is new or empty, and gives the paths written. */
export async function createPack(
  dir: string,
  templateId: string,
  answers: Answers = {},
): Promise<string[]> {
  const name = basename(resolve(dir))
  // Players' saves are kept under the game's id, so no two games may share one.
  const id = `game.${slugOf(name).slice(0, 40) || 'new'}_${randomBytes(4).toString('hex')}`
  const compiler = createCompiler()
  const starter = starterFiles(templateCalled(templateId), { id, name, answers }, compiler)

  return onDisk(`make a pack at ${dir}`, async () => {
    const made = await mkdir(dir, { recursive: true })
    if ((await readdir(dir)).some((entry) => !HARMLESS.includes(entry))) {
      throw new Failure(
        'pack.not_empty',
        `${dir} is not empty, so nothing was made.`,
        'Name a new or empty folder.',
      )
    }
    const files = Object.entries({ ...starter, ...PROJECT_FILES })
    try {
      for (const [path, text] of files) {
        await mkdir(dirname(join(dir, path)), { recursive: true })
        await writeFile(join(dir, path), text, { flag: 'wx' })
      }
      const schemas = await writeSchemas(join(dir, SCHEMAS_FOLDER), compiler.compile(starter))
      return [...files.map(([path]) => join(dir, path)), ...schemas]
    } catch (error) {
      const tops = [SCHEMAS_FOLDER, ...files.map(([path]) => path)].map((path) =>
        join(dir, path.replace(/\/.*/, '')),
      )
      await Promise.all(
        (made ? [made] : tops).map((path) => rm(path, { recursive: true, force: true })),
      )
      throw error
    }
  })
}
