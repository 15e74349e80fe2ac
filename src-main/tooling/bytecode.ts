import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Plugin } from 'vite'

/** Plays a sample for a moment with the new command line, which leaves its bytecode for `CodeCache`. */
export const withBytecode: Plugin = {
  name: 'bytecode',
  writeBundle({ dir = '' }) {
    if (this.meta.watchMode) return
    const pack = mkdtempSync(join(tmpdir(), 'gamewright-bytecode-'))
    cpSync('samples/tideline', pack, { recursive: true })
    // Should the sample be broken, less is kept and the build is as sound.
    spawnSync(process.execPath, [join(dir, 'cli.cjs'), 'sim', pack, '--ticks', '60'], {
      env: { ...process.env, GAMEWRIGHT_WRITE_BYTECODE: '1' },
    })
    rmSync(pack, { recursive: true })
  },
}
