import type { KitDeclaration } from '#engine/kit/define-kit'

/** The declaration of every kit. A kit joins by having a folder here. */
export const kits = Object.values(
  import.meta.glob<KitDeclaration>('./*/kit.ts', { eager: true, import: 'default' }),
)
