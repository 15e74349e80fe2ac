import { create } from 'zustand'
import { remember, useSettings } from './settings'

export type Theme = 'dark' | 'light'

/** The theme in use. The tokens of `ui/theme.css` have changed by the time that this does. */
export const useTheme = create<{ theme: Theme }>(() => ({ theme: 'dark' }))

export const chooseTheme = (choice: Theme | 'system'): void => remember('theme', choice)

export function themeChoice(): Theme | 'system' {
  const { theme } = useSettings.getState()
  return theme === 'dark' || theme === 'light' ? theme : 'system'
}

/** Follows the author's choice or, without one, the system's. */
export function followTheme(): void {
  const light = matchMedia('(prefers-color-scheme: light)')
  function apply() {
    const choice = themeChoice()
    const theme = choice !== 'system' ? choice : light.matches ? 'light' : 'dark'
    document.documentElement.dataset.theme = theme
    if (theme !== useTheme.getState().theme) useTheme.setState({ theme })
  }
  light.addEventListener('change', apply)
  useSettings.subscribe(apply)
  apply()
}

/**
 * A token's value now, for what CSS does not draw: `token('--accent')`. The build shortens `#ffffff`
 * to `#fff`, which Monaco refuses, so a colour is spelt out again.
 */
export const token = (name: string): string =>
  getComputedStyle(document.documentElement)
    .getPropertyValue(name)
    .trim()
    .replace(/^#\w{3,4}$/, (short) => short.replace(/\w/g, '$&$&'))
