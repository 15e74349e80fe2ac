import type { Stage } from '#engine/present/stage'

/**
 * Draws a stage as well as it can be drawn at once, and says whether a still would be better. Only a
 * painter that starts out slow is spared, since pauses between strokes would pass for slow frames.
 */
export function quickly(stage: Stage): () => boolean {
  let isSlow: boolean | undefined
  return () => {
    stage.settle()
    stage.present(isSlow === false ? undefined : 1)
    return (isSlow ??= stage.costs()?.quality === 'low')
  }
}
