import { create } from 'zustand'
import { persist } from 'zustand/middleware'

export type Theme = 'dark' | 'light'

const system: Theme = matchMedia('(prefers-color-scheme: light)').matches ? 'light' : 'dark'

/** The tokens of `ui/theme.css` follow it. */
export const useTheme = create<{ theme: Theme }>()(
  persist((): { theme: Theme } => ({ theme: system }), { name: 'gamewright.theme', version: 1 }),
)

/** A token's value now, for what is drawn on a canvas: `token('--accent')`. */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement).getPropertyValue(name).trim()
