import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { stampOf } from '../services/files/stamp'
import { runScript } from './step'

const FOLDERS = ['engine', 'kits', 'templates', 'src-main', 'src-preload', 'src-renderer']
const FILES = ['electron.vite.config.ts', 'package.json', 'package-lock.json']

/** Beside the command line, so that a partial build, which empties that folder, takes it away. */
const NOTE = 'out/main/built-from'

function stampOfSources(): string {
  const inFolders = FOLDERS.flatMap((dir) =>
    readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((path) => join(dir, path)),
  )
  const sources = [...FILES, ...inFolders].filter((path) => !path.endsWith('.test.ts'))
  return stampOf(sources.map((path) => `${path} ${statSync(path).mtimeMs}`).join('\n'))
}

export function buildIfStale(): void {
  const stamp = stampOfSources()
  if (existsSync(NOTE) && readFileSync(NOTE, 'utf8') === stamp) return
  console.error('Building Gamewright.')
  rmSync(NOTE, { force: true })
  runScript('build')
  writeFileSync(NOTE, stamp)
}
