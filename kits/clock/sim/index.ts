import { Failure } from '#engine/base/failure'
import { clamp } from '#engine/base/maths'
import { twoDigits } from '#engine/base/words'
import { NOBODY } from '#engine/expr/value'
import { implement } from '#engine/sim/kit-sim'
import { clock, USUAL_DAY } from '../clock'
import { darknessAt, hoursUntil, isNight } from '../day'
import kit from '../kit'

const DAY_MINUTES = 24 * 60
/** The furthest that the clock jumps, which keeps the state finite whatever an Expr gives. */
const MOST_MINUTES = 1e6 * DAY_MINUTES

export default implement(kit, ({ sim, state: { minutes }, emit, provide }) => {
  const [document] = sim.documents(clock)
  const settings = document ?? USUAL_DAY
  const pace = () => document?.minutesPerSec.of(NOBODY) ?? USUAL_DAY.minutesPerSec
  const hour = () => (minutes.value % DAY_MINUTES) / 60
  const day = () => Math.floor(minutes.value / DAY_MINUTES) + 1
  let roofs: (() => number | undefined)[] | undefined
  const indoors = () => (roofs ??= sim.handlers.each('indoors'))[0]?.()
  const darkness = () => indoors() ?? darknessAt(settings, hour())
  const turnsAt = (at: number) => Math.floor((minutes.value - at * 60) / DAY_MINUTES)

  /** A jump over a dusk and a dawn emits each once, the later of them last. */
  function moveTo(later: number): void {
    const hours = Math.floor(minutes.value / 60)
    const dawns = turnsAt(settings.dawnHour)
    const dusks = turnsAt(settings.duskHour)
    minutes.value = clamp(later, minutes.value, minutes.value + MOST_MINUTES)
    if (Math.floor(minutes.value / 60) > hours) {
      emit['clock.hour']({ hour: Math.floor(hour()), day: day() })
    }
    const hasDawned = turnsAt(settings.dawnHour) > dawns
    const hasDarkened = turnsAt(settings.duskHour) > dusks
    if (!(hasDawned || hasDarkened) || hoursUntil(settings.duskHour, settings.dawnHour) === 0)
      return
    const night = isNight(settings, hour())
    if (hasDarkened && !night) emit['clock.dusk']({ day: day() })
    if (hasDawned) emit['clock.dawn']({ day: day() })
    if (hasDarkened && night) emit['clock.dusk']({ day: day() })
  }

  function setHour(wanted: number): void {
    const today = (day() - 1) * DAY_MINUTES + hoursUntil(0, wanted) * 60
    moveTo(today >= minutes.value ? today : today + DAY_MINUTES)
  }

  return provide(
    {
      boot() {
        minutes.value = settings.startHour * 60
      },
      systems: { clock: () => moveTo(minutes.value + pace() / sim.tickHz) },
      gameMembers: {
        hour,
        day,
        darkness,
        minute: () => Math.floor(minutes.value % 60),
        clock: () => `${twoDigits(hour())}:${twoDigits(minutes.value % 60)}`,
        night: () => isNight(settings, hour()),
      },
      actions: {
        set_clock: (params) => (scope) => setHour(params.hour.read(scope)),
        advance_clock: (params) => (scope) => {
          const more = params.minutes.read(scope)
          if (more >= 0) return moveTo(minutes.value + more)
          const hint = 'To get to an hour, today or tomorrow, use set_clock.'
          throw new Failure(
            'clock.backwards',
            `The clock cannot go back by ${-more} minutes.`,
            hint,
          )
        },
      },
      tourVerbs: {
        *hour(args, pilot) {
          pilot.stage({ action: 'set_clock', hour: args.hour })
          yield* []
        },
      },
      publish(surface) {
        if (indoors() === undefined) surface.daylight = { hour: hour(), nightfall: darkness() }
      },
    },
    {
      darkness,
      /** How long so many minutes last at the present pace, or at the usual one if time stands still. */
      ticksFor: (span: number) =>
        sim.game.ticks(span / (pace() > 0 ? pace() : USUAL_DAY.minutesPerSec)),
    },
  )
})
