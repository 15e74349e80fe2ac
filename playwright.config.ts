import { defineConfig } from '@playwright/test'
import { findChromium, SOFTWARE_WEBGL } from './src-main/services/chromium'

const executablePath = findChromium()

export default defineConfig<{ hostKind: 'browser' | 'electron' }>({
  testDir: 'e2e',
  testMatch: '**/*.spec.ts',
  // Drawing in software takes both cores of a small machine.
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  // A journey is never failed for being slow: these only end one that hangs.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  reporter: 'list',
  use: {
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 800 },
    colorScheme: 'dark',
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: { args: SOFTWARE_WEBGL, ...(executablePath && { executablePath }) },
  },
  projects: [
    { name: 'browser', use: { hostKind: 'browser' } },
    // A journey of the exported game alone, or of the command line, has no host to differ in.
    { name: 'electron', use: { hostKind: 'electron' }, grepInvert: /@no-studio/ },
  ],
})
