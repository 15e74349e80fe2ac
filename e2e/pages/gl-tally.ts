export interface GlTally {
  draws: number
  triangles: number
  shaders: number
  /** The buffers, textures and the like that have been made and not yet deleted, each with its context. */
  readonly held: Map<unknown, WebGL2RenderingContext>
}

declare global {
  interface Window {
    gl: GlTally
  }
}

/** Run in a page, it counts what the page asks of WebGL from then on, in `window.gl`. */
export function tallyGl(): void {
  const tally: GlTally = (window.gl = { draws: 0, triangles: 0, shaders: 0, held: new Map() })
  const gl = WebGL2RenderingContext.prototype
  const watch = (
    name: string,
    note: (result: unknown, args: unknown[], context: WebGL2RenderingContext) => unknown,
  ) => {
    const call = Reflect.get(gl, name)
    Reflect.set(gl, name, function (this: WebGL2RenderingContext, ...args: unknown[]) {
      const result = call.apply(this, args)
      note(result, args, this)
      return result
    })
  }
  for (const name of ['drawArrays', 'drawArraysInstanced']) {
    watch(name, (_, [, , corners, copies = 1]) => {
      tally.draws++
      tally.triangles += (Number(corners) * Number(copies)) / 3
    })
  }
  watch('drawElements', (_, [, corners]) => {
    tally.draws++
    tally.triangles += Number(corners) / 3
  })
  watch('linkProgram', () => tally.shaders++)
  for (const kind of ['Buffer', 'Texture', 'Framebuffer', 'Renderbuffer', 'Program']) {
    watch(`create${kind}`, (made, _, context) => tally.held.set(made, context))
    watch(`delete${kind}`, (_, [deleted]) => tally.held.delete(deleted))
  }
}
