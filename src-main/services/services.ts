import type { Emit, LanguageService, Services } from './contract'
import { createFolderService } from './packs/folders'
import type { Surroundings } from './packs/opened-pack'
import { type Bookmark, createPackService } from './packs/pack-service'
import { createSettingService } from './packs/settings'
import { forwarding } from './rpc/wire'
import { createRunService } from './runs/service'

/** The services of one page. Both hosts serve just these. */
export function createServices(
  emit: Emit,
  { bookmark, ...surroundings }: Surroundings & { readonly bookmark: Bookmark },
): { services: Services; dispose(): Promise<void> } {
  const packs = createPackService(surroundings, bookmark, emit)
  const { current } = packs
  const runs = createRunService(() => current().builds.lastGood())
  return {
    services: {
      packs: packs.service,
      folders: createFolderService(surroundings.home),
      settings: createSettingService(surroundings.home),
      get files() {
        return current().files
      },
      history: {
        versions: (path) => current().history.versions(path),
        read: (path, id) => current().history.read(path, id),
      },
      build: {
        edit: (revision, drafts) => current().edit(revision, drafts),
        medium: async (file) => current().builds.shelf.take(file),
      },
      // An editor asks when it likes, even as its pack gives way to another. That is no fault.
      language: forwarding<LanguageService>(async (query, args) =>
        packs.currentIfAny()?.builds.ask(query, args),
      ),
      runs,
      imports: { add: (request) => current().import(request) },
      get exports() {
        return current().exports.service
      },
    },
    async dispose() {
      await Promise.all([packs.dispose(), runs.dispose()])
    },
  }
}
