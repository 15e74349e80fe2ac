import { defineChecks } from '#engine/pack/kit-checks'
import { neverEmitted, neverRead, neverRun, outOfRange } from './checks/meaning'
import { addsToNumbers, playtestsPlay, soundNames, soundStats } from './checks/soundness'
import { coreWays } from './checks/ways'
import core from './kit'

export default defineChecks({
  kit: core,
  L0: (content) =>
    [soundStats, soundNames, addsToNumbers, playtestsPlay].flatMap((check) => [...check(content)]),
  L1: (content) =>
    [neverEmitted, neverRead, neverRun, outOfRange].flatMap((check) => [...check(content)]),
  ways: coreWays,
})
