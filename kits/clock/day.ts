import { clamp } from '#engine/base/maths'

export interface Day {
  readonly dawnHour: number
  readonly duskHour: number
  readonly twilightHours: number
}

/** The hours from one time of day on to the next time that the clock shows another. */
export const hoursUntil = (from: number, to: number): number => (((to - from) % 24) + 24) % 24

/** With dawn and dusk at the same time of day, as 0 and 24 are, there is no night. */
export const isNight = ({ dawnHour, duskHour }: Day, hour: number): boolean =>
  hoursUntil(duskHour, hour) < hoursUntil(duskHour, dawnHour)

export function darknessAt(day: Day, hour: number): number {
  const { dawnHour, duskHour, twilightHours } = day
  const night = isNight(day, hour)
  if (twilightHours === 0 || hoursUntil(duskHour, dawnHour) === 0) return night ? 1 : 0
  const intoNight = night
    ? Math.min(hoursUntil(duskHour, hour), hoursUntil(hour, dawnHour))
    : -Math.min(hoursUntil(dawnHour, hour), hoursUntil(hour, duskHour))
  return clamp(0.5 + intoNight / twilightHours, 0, 1)
}
