import { grouped } from '#engine/base/limits'
import type { Game } from '#engine/sim/game'
import { Play, Square } from 'lucide-react'
import { runCommand } from '../../state/commands'
import { attempt } from '../../state/notices'
import { HEAT_MAP, showOverlay, useOverlay } from '../../state/overlay'
import { remember, useSettings } from '../../state/settings'
import { Button, Checkbox, Progress, Select, TextInput, Toolbar } from '../../ui/controls'
import { testCommands } from './commands'
import { areSeeds, knobsOf } from './sweep'
import { AGAIN_ON_SAVE, runTests, useTests } from './testing'

export function TestsBar({ game, selected }: { game: Game; selected: string }) {
  const { seeds, knob, maps } = useTests()
  const runsOnSave = useSettings((settings) => settings[AGAIN_ON_SAVE] === true)
  const knobs = knobsOf(game)
  const runSelected = () => attempt(() => runTests([selected]))
  function mapEvent(event: string) {
    useTests.setState({ maps: event })
    if (event !== '') runSelected()
    else if (useOverlay.getState().shown === HEAT_MAP) showOverlay('')
  }
  return (
    <Toolbar label="Playtests">
      <Button
        icon={Play}
        look="quiet"
        data-first-stop
        onClick={() => runCommand(testCommands.runAll)}
      >
        Run All
      </Button>
      <Button look="quiet" title={`Run ${selected}`} onClick={runSelected}>
        Run Selected
      </Button>
      <hr />
      <TextInput
        label="Seeds"
        title="One seed, or a range such as 1..100. Left empty, each playtest has its own."
        placeholder="Seeds: 1..100"
        size={11}
        value={seeds}
        aria-invalid={!areSeeds(seeds)}
        onChange={({ target }) => useTests.setState({ seeds: target.value })}
        onKeyDown={({ key }) => key === 'Enter' && runSelected()}
      />
      {knobs.length > 0 && (
        <Select
          label="Knob to vary"
          value={knob}
          onChange={({ target }) => useTests.setState({ knob: target.value })}
        >
          <option value="">Vary no knob</option>
          {knobs.map(({ id }) => (
            <option key={id} value={id}>
              Vary {id}
            </option>
          ))}
        </Select>
      )}
      {game.manifest.style !== undefined && (
        <Select
          label="Event to map"
          title="Shows on the preview where an event happened, over all the runs."
          value={maps}
          onChange={({ target }) => mapEvent(target.value)}
        >
          <option value="">No heat map</option>
          {[...game.names.in('event').keys()].toSorted().map((id) => (
            <option key={id} value={id}>
              Heat map of {id}
            </option>
          ))}
        </Select>
      )}
      <hr />
      <Checkbox
        label="Again on save"
        checked={runsOnSave}
        onChange={() => remember(AGAIN_ON_SAVE, !runsOnSave)}
      />
    </Toolbar>
  )
}

/** Under the results, so that nothing moves from under the pointer when it comes. */
export function TestsProgress() {
  const running = useTests((tests) => tests.running)
  if (!running) return null
  return (
    <div className="tests-progress">
      <Progress label="Playtests" share={running.done / running.total} />
      <span className="muted">
        {grouped(running.done)} of {grouped(running.total)}
      </span>
      <Button icon={Square} look="quiet" onClick={() => running.cancel()}>
        Cancel
      </Button>
    </div>
  )
}
