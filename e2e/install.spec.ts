import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { cp, mkdir, readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { promisify } from 'node:util'
import { expect, ROOT, test } from './harness'
import { serving } from './harness/command-line'

/** As in a new terminal, with none of the settings that `npm run` hands down. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_config_(local_)?prefix$/.test(name)),
)
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env })).stdout

/** A repository of the files as they are now, committed or not. */
async function repositoryIn(folder) {
  const repository = join(folder, 'repository')
  const listed = await run(ROOT, 'git', 'ls-files', '-z', '-co', '--exclude-standard')
  for (const path of listed.split('\0').filter((each) => each && existsSync(join(ROOT, each)))) {
    await cp(join(ROOT, path), join(repository, path))
  }
  await run(repository, 'git', 'init')
  await run(repository, 'git', 'add', '.')
  const author = ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid']
  await run(repository, 'git', ...author, 'commit', '--no-gpg-sign', '-qm', 'All')
  return repository
}

const sources = {
  'a packed tarball': async (folder) => {
    const name = await run(ROOT, 'npm', 'pack', '--silent', '--pack-destination', folder)
    return join(folder, name.trim().split('\n').at(-1))
  },
  'a git URL': async (folder) => `git+${pathToFileURL(await repositoryIn(folder)).href}`,
}

for (const [source, make] of Object.entries(sources)) {
  test(`installed from ${source}, it makes, tests, exports and opens a game @slow @no-studio`, async ({
    folder,
    home,
    page,
    serve,
  }) => {
    test.slow()
    const tools = join(folder, 'tools')
    await mkdir(tools)
    // npm does not decode a git URL, so the source is in a folder with a plain name.
    await run(tools, 'npm', 'install', '--prefix=.', '--prefer-offline', await make(home))
    const bin = join(tools, 'node_modules/.bin/gamewright')
    const gamewright = async (cwd, ...args) =>
      JSON.parse((await run(cwd, bin, ...args)).trim().split('\n').at(-1))
    const pack = join(folder, 'My game')

    await gamewright(folder, 'new', pack)
    const workflow = await readFile(join(pack, '.github/workflows/playtests.yml'), 'utf8')
    const [, asInCi] = /run: gamewright (.*)/.exec(workflow.replace('"$SHARD"', '1/4'))
    const { tests } = await gamewright(pack, ...asInCi.split(' '))
    expect(tests.length).toBeGreaterThanOrEqual(5)
    expect(await readdir(join(pack, '.gamewright'))).toContain('junit.xml')

    await gamewright(pack, 'export', '--out', join(folder, 'web'))
    await page.goto(await serve(join(folder, 'web')))
    await expect(page.getByRole('application')).toContainText('My game')

    const args = ['studio', '--browser', '--sample', 'tideline']
    const studio = await serving(args, { GAMEWRIGHT_HOME: home }, bin)
    try {
      await page.goto(studio.address)
      await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible()
      await page.close()
    } finally {
      await studio.stop()
    }
  })
}
