// Builds the player in parts, so that export can join those that a game needs with no bundler.
import { existsSync, readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import { defineConfig, normalizePath, type Plugin, type Rolldown } from 'vite'
import { PARTS_FILE, type PlayerParts } from '../services/export/player-parts'
import { blankDescriptions } from './blank-descriptions'
import { licenceOf, packageOf } from './licences'
import { KEEP_CONSTANTS } from './output'

const PART = '\0part:'

const foldersIn = (dir: string) =>
  readdirSync(dir, { withFileTypes: true }).flatMap((each) => (each.isDirectory() ? each.name : []))

/** A module that exports the default of each of these files that exists. */
const gathering = (files: Record<string, string>) =>
  Object.entries(files)
    .filter(([, file]) => existsSync(file))
    .map(
      ([as, file]) =>
        `export { default as ${as} } from ${JSON.stringify(normalizePath(resolve(file)))}`,
    )
    .join('\n')

const kitPart = (name: string) =>
  gathering({
    kit: `kits/${name}/kit.ts`,
    sim: `kits/${name}/sim/index.ts`,
    view: `kits/${name}/view/index.ts`,
  })

const PROFILES = 'engine/present/profiles'

const gathered = new Map<string, string>([
  ...foldersIn('kits').map((name) => [`kit.${name}`, kitPart(name)] as const),
  ...foldersIn(PROFILES).map(
    (name) => [`profile.${name}`, gathering({ view: `${PROFILES}/${name}/index.ts` })] as const,
  ),
])

function partsOf(chunks: readonly Rolldown.OutputChunk[]): PlayerParts {
  const packagesIn = ({ modules }: Rolldown.OutputChunk) => [
    ...new Set(
      Object.entries(modules).flatMap(
        ([id, { renderedLength }]) => (renderedLength > 0 && packageOf(id)) || [],
      ),
    ),
  ]
  return {
    parts: Object.fromEntries(
      chunks.flatMap((each) => (each.isEntry ? [[each.name, each.fileName]] : [])),
    ),
    chunks: Object.fromEntries(
      chunks.map((each) => [
        each.fileName,
        {
          code: each.code,
          imports: [...each.imports, ...each.dynamicImports],
          licences: packagesIn(each).map(licenceOf),
        },
      ]),
    ),
  }
}

const inParts: Plugin = {
  name: 'player-in-parts',
  resolveId: (id) => (id.startsWith(PART) ? id : undefined),
  load: (id) => (id.startsWith(PART) ? gathered.get(id.slice(PART.length)) : undefined),
  generateBundle: {
    order: 'post',
    handler(_, output) {
      const chunks = Object.values(output).filter((each) => each.type === 'chunk')
      for (const { fileName } of chunks) delete output[fileName]
      this.emitFile({
        type: 'asset',
        fileName: PARTS_FILE,
        source: JSON.stringify(partsOf(chunks)),
      })
    },
  },
}

export default defineConfig({
  logLevel: 'warn',
  publicDir: false,
  plugins: [blankDescriptions(), inParts],
  build: {
    outDir: 'out/player',
    target: ['chrome114', 'firefox115', 'safari16.4'],
    modulePreload: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: Infinity,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: {
        loader: 'engine/player/page/loader.ts',
        core: 'engine/player/start.ts',
        ...Object.fromEntries([...gathered.keys()].map((name) => [name, PART + name])),
      },
      preserveEntrySignatures: 'allow-extension',
      output: {
        ...KEEP_CONSTANTS,
        format: 'cjs',
        entryFileNames: '[name].js',
        chunkFileNames: '[hash:6].js',
        minifyInternalExports: true,
        comments: false,
      },
    },
  },
})
