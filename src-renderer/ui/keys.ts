const MAC = typeof navigator !== 'undefined' && navigator.userAgent.includes('Mac')

type Press = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>

/** Whether a key press is a shortcut such as `Mod+Shift+P`. */
export function isShortcut(press: Press, keys: string, mac = MAC): boolean {
  const parts = keys.split('+')
  const mod = parts.includes('Mod')
  return (
    !types(press, mac) &&
    press.metaKey === (mod && mac) &&
    press.ctrlKey === (mod && !mac) &&
    press.altKey === parts.includes('Alt') &&
    press.shiftKey === parts.includes('Shift') &&
    keyOf(press) === parts.at(-1)?.toLowerCase()
  )
}

/** Option on a Mac, and AltGr elsewhere, is how many keyboards type braces and accents. */
function types({ key, ctrlKey, metaKey, altKey }: Press, mac: boolean): boolean {
  if (!altKey || (key.length > 1 && key !== 'Dead')) return false
  return mac ? !metaKey : ctrlKey && !/^\w$/.test(key)
}

/** By what the key says, unless Option or a layout that is not Latin has changed that. */
function keyOf({ key, code }: Press): string {
  const said = /^[ -~]+$/.test(key) && key !== 'Dead' && !code.startsWith('Digit')
  return (said ? key.replace('Arrow', '') : code.replace(/^(Key|Digit)/, '')).toLowerCase()
}

const MAC_SIGNS: Record<string, string> = { Mod: '⌘', Alt: '⌥', Shift: '⇧' }

/** A shortcut as this system writes it. */
export const showKeys = (keys: string, mac = MAC): string =>
  mac
    ? keys.replace(/(Mod|Alt|Shift)\+/g, (_, name: string) => MAC_SIGNS[name] ?? name)
    : keys.replace('Mod', 'Ctrl')
