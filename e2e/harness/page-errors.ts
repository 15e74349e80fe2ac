import type { Page } from '@playwright/test'

/** Uncaught errors, console errors and crashes. A breach of the CSP is a console error too. */
export class PageErrors {
  private readonly seen: string[] = []
  private readonly allowed: RegExp[] = []

  readonly watch = (page: Page): void => {
    page.on('pageerror', (error) => this.seen.push(error.stack || error.message))
    page.on('crash', () => this.seen.push(`The page ${page.url()} crashed.`))
    page.on('console', (message) => {
      if (message.type() === 'error') this.seen.push(`${message.text()} ${message.location().url}`)
    })
  }

  /** For a journey that provokes one on purpose. */
  allow(pattern: RegExp): void {
    this.allowed.push(pattern)
  }

  unexpected(): string[] {
    return this.seen.filter((error) => !this.allowed.some((pattern) => pattern.test(error)))
  }
}
