// 200 seeds of a playtest, as a whole process that is held to one core and then to two.
import { availableParallelism } from 'node:os'
import { CLI, isInstalled, runProcess, sideBySide } from './measure'
import { scratchPack } from './packs'
import { judge, report, shown } from './report'

const WORK = '200 seeds of a playtest: speed on two cores against one'

// It asserts nothing, so that it passes on any island.
const stroll = { kind: 'Playtest', id: 'test.stroll', bot: 'random', ticks: 600 }
const pack = scratchPack({ 'stroll.json': JSON.stringify(stroll) }, 'samples/tideline')
const test = [process.execPath, CLI, 'test', pack, '--only', stroll.id, '--seeds', '1..200']
const on = (cores: string) => () => runProcess(['taskset', '-c', cores, ...test]).elapsedMs / 1000

if (availableParallelism() < 2 || !isInstalled('taskset')) {
  report(WORK, 'it takes two cores and taskset')
} else {
  const [one = NaN, two = NaN] = sideBySide(3, [on('0'), on('0,1')])
  const detail = `${shown(two, ' s')} against ${shown(one, ' s')}`
  judge(WORK, one / two, { least: 1.7, unit: '×' }, detail)
}
