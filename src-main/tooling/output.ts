/**
 * For every build that holds the simulation. Vite would turn each top-level `const` into a `var`,
 * which an engine must read again at every use, and which another chunk reaches through a getter.
 */
export const KEEP_CONSTANTS = { topLevelVar: false }
