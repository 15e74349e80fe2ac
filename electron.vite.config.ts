import { readdirSync } from 'node:fs'
import { resolve } from 'node:path'
import react from '@vitejs/plugin-react'
import { defineConfig, type MainViteConfig, type UserConfig } from 'electron-vite'
import { withBytecode } from './src-main/tooling/bytecode'
import { KEEP_CONSTANTS } from './src-main/tooling/output'

// The oldest Electron that the studio is tested on has Node 18 and Chromium 114.
const NODE = 'node18'
const CHROME = 'chrome114'

/** `ws` does without these native speed-ups, but only if requiring them fails. */
const external = ['bufferutil', 'utf-8-validate']

/** The libraries are bundled, so their licences travel with the build. */
const license = { fileName: 'LICENSES.md' }

/** On a busy machine the bundler would greet `npm start` with a table of its own timings. */
const QUIET = { bundlerTimings: false }

const main = (input: Record<string, string>): MainViteConfig => ({
  plugins: [withBytecode],
  // Its build for Node loads worker threads at every start, for calls that are never made here.
  resolve: { alias: { fflate: 'fflate/browser' } },
  build: {
    target: NODE,
    license,
    rolldownOptions: {
      input,
      // A command imports lazily whatever it needs, without knowing what the others load.
      checks: { ...QUIET, ineffectiveDynamicImport: false },
      external,
      // One flat folder, so that any module finds the rest of the build from `import.meta.dirname`.
      output: {
        ...KEEP_CONSTANTS,
        format: 'cjs',
        entryFileNames: '[name].cjs',
        chunkFileNames: '[name]-[hash].cjs',
      },
    },
  },
})

const cli = { cli: 'src-main/cli/bin.ts', main: 'src-main/cli/main.ts' }

const studio: UserConfig = {
  main: main({ ...cli, desktop: 'src-main/desktop/main.ts' }),
  preload: {
    build: {
      target: NODE,
      rolldownOptions: {
        input: 'src-preload/index.ts',
        output: { format: 'cjs', entryFileNames: '[name].cjs' },
      },
    },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [react()],
    worker: { format: 'es' },
    build: {
      target: CHROME,
      minify: true,
      license,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        input: resolve('src-renderer/index.html'),
        checks: QUIET,
        output: KEEP_CONSTANTS,
        // The glTF library can read from a disk too. Nothing here uses that, so it is shaken out.
        external: (id, importer) =>
          id.startsWith('node:') && !!importer?.includes('@gltf-transform'),
      },
    },
  },
}

const benchmarks = (): MainViteConfig => ({
  build: {
    target: 'node20',
    outDir: 'out/bench',
    rolldownOptions: {
      input: readdirSync('e2e/bench')
        .filter((file) => file.endsWith('.bench.ts'))
        .map((file) => `e2e/bench/${file}`),
      external: [...external, '@playwright/test'],
      output: { ...KEEP_CONSTANTS, format: 'es', chunkFileNames: '[name]-[hash].js' },
    },
  },
})

export default defineConfig(({ mode }) => {
  if (mode === 'bench') return { main: benchmarks() }
  return mode === 'cli' ? { main: main(cli) } : studio
})
