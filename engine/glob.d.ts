/** Vite's folder import, declared here because Vite's own types bring the DOM with them. */
interface ImportMeta {
  glob<Module>(
    pattern: string | string[],
    options: { eager: true; import?: string; query?: string; exhaustive?: boolean },
  ): Record<string, Module>
}
