import { Braces, Clapperboard, File, Footprints, Gamepad2, History } from 'lucide-react'

const ICONS = [
  [/(^|\/)(game|pack)\.json$/, Gamepad2, '--series-3'],
  [/(^|[/.])actions\.json$/, Clapperboard, '--series-2'],
  [/\.json$/, Braces, '--series-0'],
  [/\.tour$/, Footprints, '--series-1'],
  [/\.replay$/, History, '--series-4'],
] as const

export function FileIcon({ path }: { path: string }) {
  const [, Icon = File, color = '--text-muted'] = ICONS.find(([name]) => name.test(path)) ?? []
  return <Icon aria-hidden style={{ color: `var(${color})` }} />
}
