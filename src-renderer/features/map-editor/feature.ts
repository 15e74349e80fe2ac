import { defineFeature } from '../../feature'
import { commandsChanged } from '../../state/commands'
import { usePlayback } from '../../state/playback'
import { disposeAll } from '../../state/signal'
import { newMap, stopEditing, toggleEditing } from './commands'
import { followMap } from './open-map'
import { useMapEditor } from './state'

export default defineFeature({
  commands: [newMap, toggleEditing],
  start: () =>
    disposeAll(
      useMapEditor.subscribe(({ id }, last) => id !== last.id && commandsChanged.emit()),
      // Whatever plays the game must be seen to.
      usePlayback.subscribe(({ playing }, last) => playing && !last.playing && stopEditing()),
      followMap(),
    ),
})
