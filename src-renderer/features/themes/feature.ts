import { defineFeature } from '../../feature'
import { always } from '../../state/commands'
import { chooseTheme, themeChoice } from '../../state/theme'

const CHOICES = [
  ['dark', 'Dark Theme'],
  ['light', 'Light Theme'],
  ['system', 'System Theme'],
] as const

export default defineFeature({
  commands: CHOICES.map(([choice, title]) => ({
    id: `theme.${choice}`,
    title,
    menu: ['View', 4],
    enabled: always,
    checked: () => themeChoice() === choice,
    run: () => chooseTheme(choice),
  })),
})
