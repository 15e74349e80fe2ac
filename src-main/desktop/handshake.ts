/** Followed by the folder of the pack to open. */
export const PACK_SWITCH = '--pack='

/** What the desktop app prints once its first window is up, for the launcher to see. */
export const OPENED_LINE = 'The studio is open.'
