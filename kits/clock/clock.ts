import { defineDocument } from '#engine/kit/define-document'
import { field } from '#engine/kit/field'

/** The day of a game that has no Clock, and the defaults of one that has. */
export const USUAL_DAY = {
  startHour: 8,
  minutesPerSec: 2,
  dawnHour: 6,
  duskHour: 19,
  twilightHours: 2,
}

const hour = (description: string, byDefault: number) =>
  field.number(description, { min: 0, max: 24, default: byDefault })

export const clock = defineDocument({
  kind: 'Clock',
  prefix: 'clock.',
  description: 'How the time of day passes. A game has one at most.',
  fields: {
    startHour: hour('When a game starts.', USUAL_DAY.startHour),
    minutesPerSec: field.tunable('Minutes of the day in each second of play. Read every tick.', {
      min: 0,
      default: USUAL_DAY.minutesPerSec,
      scope: { looksOnly: true },
    }),
    dawnHour: hour('When it is half light, and night ends.', USUAL_DAY.dawnHour),
    duskHour: hour('When it is half dark, and night begins.', USUAL_DAY.duskHour),
    twilightHours: hour('How long the light takes to come or go.', USUAL_DAY.twilightHours),
  },
})
