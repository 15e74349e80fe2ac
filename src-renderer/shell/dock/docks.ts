import type { DockviewApi } from 'dockview-react'

/** The two docks of the pack that is open, for the commands that work them. */
export const docks: { panels?: DockviewApi; files?: DockviewApi } = {}
