import { defineChecks } from '#engine/pack/kit-checks'
import { clampedDefaults, neverEmitted, neverRead, neverRun, outOfRange } from './checks/meaning'
import {
  addsToNumbers,
  fieldsAgree,
  playtestsPlay,
  soundNames,
  soundStats,
  waitsInSequences,
} from './checks/soundness'
import { coreWays } from './checks/ways'
import core from './kit'
import { screenCodes, screenErrors, screenWarnings } from './checks/screens'
import { tableCodes, tableErrors } from './checks/tables'

export default defineChecks({
  kit: core,
  codes: { ...screenCodes, ...tableCodes },
  L0: (content) =>
    [
      soundStats,
      soundNames,
      addsToNumbers,
      fieldsAgree,
      waitsInSequences,
      playtestsPlay,
      screenErrors,
      tableErrors,
    ].flatMap((check) => [...check(content)]),
  L1: (content) =>
    [neverEmitted, neverRead, neverRun, outOfRange, clampedDefaults, screenWarnings].flatMap(
      (check) => [...check(content)],
    ),
  ways: coreWays,
})
