import type { KitView, Profile, Views } from '#engine/present/view'

/** Every render profile, and what every kit draws and sounds. An export holds only those it uses. */
export const views: Views = Object.values(
  import.meta.glob<Profile | KitView>(
    ['../engine/present/profiles/*/index.ts', './*/view/index.ts'],
    {
      eager: true,
      import: 'default',
    },
  ),
)
