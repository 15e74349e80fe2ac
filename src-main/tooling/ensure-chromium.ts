import { existsSync, readFileSync } from 'node:fs'
import { chromium } from '@playwright/test'
import { findChromium } from '../services/chromium'
import { run, runTool } from './step'

const DEBIAN_PACKAGES = ['chromium-headless-shell', 'fonts-dejavu-core', 'fonts-liberation']

/** Ubuntu has apt too, but its `chromium` package only points at a snap. */
const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'))

export function ensureChromium(): void {
  if (findChromium() || existsSync(chromium.executablePath())) return
  const isRoot = process.getuid?.() === 0
  if (isRoot && isDebian()) {
    console.error("No Chromium or Chrome is installed, so installing Debian's headless Chromium.")
    run('apt-get', ['update', '-qq'])
    run('apt-get', ['install', '-qq', '--no-install-recommends', ...DEBIAN_PACKAGES], {
      DEBIAN_FRONTEND: 'noninteractive',
    })
  } else {
    console.error("No Chromium or Chrome is installed, so installing Playwright's Chromium.")
    runTool('playwright', 'install', ...(isRoot ? ['--with-deps'] : []), 'chromium')
  }
}
