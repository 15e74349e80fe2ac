// The foundry pack as a whole process, beside the same game by hand in JavaScript and in GDScript.
import { resolve } from 'node:path'
import { canonicalJson } from '#engine/base/json'
import { CLI, isInstalled, runNode, runProcess, sideBySide } from './measure'
import { scratchPack } from './packs'
import { judge, ms, report } from './report'

const TICKS = '18000'
const GODOT = 'godot3-server'

const pack = scratchPack({}, 'e2e/bench/foundry')
const endings = new Set<string>()

/** Each prints its variables at the end, and all must agree. */
const playing = (run: () => ReturnType<typeof runProcess>) => () => {
  const { ms: takenMs, stdout } = run()
  endings.add(canonicalJson(JSON.parse(/^\{.*/m.exec(stdout)?.[0] ?? '').vars))
  if (endings.size > 1) throw new Error(`The twins end differently: ${[...endings].join(' ')}`)
  return takenMs
}

// Godot leaves a log in the folder that it is run from.
const gdScript = () => runProcess([GODOT, '-s', resolve('e2e/bench/foundry.gd')], { TICKS }, pack)
const [ours = NaN, byHand = NaN, godot] = sideBySide(3, [
  playing(() => runNode(CLI, 'sim', pack, '--ticks', TICKS)),
  playing(() => runNode('e2e/bench/foundry.mjs', TICKS)),
  ...(isInstalled(GODOT) ? [playing(gdScript)] : []),
])

const work = 'The foundry, 18,000 ticks'
if (godot === undefined) report(`${work}: speed against GDScript`, `${GODOT} is not installed`)
else {
  const detail = `${ms(ours)} against ${ms(godot)}`
  judge(`${work}: speed against GDScript`, godot / ours, { least: 7, unit: '×' }, detail)
}
judge(
  `${work}: time against JavaScript by hand`,
  ours / byHand,
  { most: 4, unit: '×' },
  `${ms(ours)} against ${ms(byHand)}`,
)
