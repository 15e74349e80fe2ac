import { build } from 'vite'
import { KEEP_CONSTANTS } from '../output'
import { run } from '../step'

/** Bundled first, since the simulation is several times slower as separate modules. */
export default async function soak(args: string[]): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    build: {
      ssr: 'src-main/tooling/soak/main.ts',
      outDir: 'out/soak',
      target: 'node20',
      rolldownOptions: { output: KEEP_CONSTANTS },
    },
    ssr: { noExternal: true },
  })
  run(process.execPath, ['out/soak/main.js', ...args])
}
