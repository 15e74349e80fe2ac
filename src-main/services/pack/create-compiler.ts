import { Compiler } from '#engine/pack/compiler'
import { checks } from '#kits/checks'
import { kits } from '#kits/index'
import { templates } from '#templates'

/** A compiler with every kit and template. Keep one for as long as a pack is being edited. */
export const createCompiler = (): Compiler => new Compiler({ kits, templates, checks })
