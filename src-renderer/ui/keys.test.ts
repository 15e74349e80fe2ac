import { expect, test } from 'vitest'
import { isShortcut, showKeys } from './keys'

const press = (key, code, held = '') => ({
  key,
  code,
  ...Object.fromEntries(
    ['ctrl', 'meta', 'alt', 'shift'].map((each) => [`${each}Key`, held.includes(each)]),
  ),
})

test.each([
  ['Control on a PC', press('s', 'KeyS', 'ctrl'), 'Mod+S', false, true],
  ['Command on a Mac', press('s', 'KeyS', 'meta'), 'Mod+S', true, true],
  ['Control on a Mac', press('s', 'KeyS', 'ctrl'), 'Mod+S', true, false],
  ['a modifier too many', press('S', 'KeyS', 'ctrl shift'), 'Mod+S', false, false],
  ['Caps Lock', press('S', 'KeyS', 'ctrl'), 'Mod+S', false, true],
  ['Z where a German layout has it', press('z', 'KeyY', 'ctrl'), 'Mod+Z', false, true],
  ['a Cyrillic layout', press('ы', 'KeyS', 'ctrl'), 'Mod+S', false, true],
  ['the digit row of a French layout', press('&', 'Digit1', 'ctrl'), 'Mod+1', false, true],
  ['a letter typed with AltGr', press('ń', 'KeyN', 'ctrl alt'), 'Mod+Alt+N', false, false],
  ['a brace typed with Option', press('}', 'Digit9', 'alt'), 'Alt+9', true, false],
  ['an accent begun with Option', press('Dead', 'KeyN', 'alt'), 'Alt+N', true, false],
  ['Option with Command', press('˜', 'KeyN', 'meta alt'), 'Mod+Alt+N', true, true],
])('%s', (_, pressed, keys, mac, matches) => {
  expect(isShortcut(pressed, keys, mac)).toBe(matches)
})

test('keys are written as the system writes them', () => {
  expect([showKeys('Mod+Shift+P', false), showKeys('Mod+Shift+P', true)]).toEqual([
    'Ctrl+Shift+P',
    '⌘⇧P',
  ])
})
