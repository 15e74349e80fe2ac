import { defineKit } from '#engine/kit/define-kit'
import { field } from '#engine/kit/field'
import dialogue from '../dialogue/kit'

const sequence = field.ref('sequence', 'Its sequence.')

export default defineKit({
  id: 'kit.cutscenes',
  name: 'Cutscenes',
  version: '1.0.0',
  description: 'Sequences that take control from the player, move the camera, and give both back.',
  requires: [dialogue],
  state: {
    playing: field.list(sequence, 'The cutscenes under way.'),
    watched: field.string('The id of whom the camera has been sent to follow, or nothing.'),
    spot: field.optional(field.vec3('The point that the camera has been sent to.')),
    spotScene: field.string('The scene of that point.'),
  },
  systems: {
    marks: {
      description: 'Keeps bodies where a cutscene has walked them, until it ends.',
      phase: 'input',
    },
  },
  actions: {
    play_cutscene: {
      description:
        'Starts a sequence. However its run ends, the player then has control and the camera again.',
      params: { sequence: field.ref('sequence', 'Its name.', { use: 'enters' }) },
    },
    camera_to: {
      description: 'Pans the camera to a point, for as long as the player is in its scene.',
      params: { at: field.expr('vec3', 'Where.') },
    },
    camera_follow: {
      description: 'Has the camera follow an entity, for as long as that is where the player is.',
      params: { target: field.expr('entity', 'Whom.', { default: 'player' }) },
    },
  },
  gameMembers: { cutscene: field.bool('Whether a cutscene is under way.') },
  events: {
    'cutscene.began': { description: 'A cutscene began.', fields: { sequence } },
    'cutscene.ended': { description: 'A cutscene ended, or was cancelled.', fields: { sequence } },
  },
  conditions: {
    watched: { description: 'This cutscene ended.', event: 'cutscene.ended', field: 'sequence' },
  },
  tourVerbs: {
    watch: {
      description:
        'Sits through a cutscene, dismissing its lines, until it ends or has a choice to make. With a number, it stops at that line. It fails if none is under way.',
      forms: ['', '{line}'],
      args: { line: field.integer('Which line from now to leave showing.', { min: 1 }) },
    },
  },
})
