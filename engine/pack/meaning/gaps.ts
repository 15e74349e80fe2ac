import type { Problem } from '../../base/diagnostic'
import { keysOf } from '../../base/records'
import type { DocumentOf } from '../../kit/define-document'
import { cameraRig, model, style } from '../../kit/documents/look'
import { gameManifest } from '../../kit/documents/manifests'
import { ABILITIES, PROFILES, RIGS, type ProfileDeclaration } from '../../kit/profiles'
import { error, warning, type Content, type Need } from '../kit-checks'

type Rig = DocumentOf<typeof cameraRig>

const either = (names: readonly string[]) => names.map((name) => `"${name}"`).join(' or ')

const profilesThat = (can: (profile: ProfileDeclaration) => boolean) =>
  either(keysOf(PROFILES).filter((id) => can(PROFILES[id])))

/** The one that the manifest names, or else the only one. */
const chosen = <Document extends { id: string }>(all: Document[], id: string | undefined) =>
  all.find((one) => (id === undefined ? all.length === 1 : one.id === id))

function* unreadFields(rig: Rig): Iterable<Problem> {
  const read: readonly string[] = RIGS[rig.rig]
  for (const name of keysOf(cameraRig.fields)) {
    if (name === 'rig' || read.includes(name)) continue
    if (rig[name] === cameraRig.fields[name].default) continue
    const hint = `Leave it out. This rig reads ${read.join(', ')}.`
    yield warning(`${rig.id}#${name}`, 'look.unread', `The ${rig.rig} rig has no "${name}".`, hint)
  }
}

function* clipping({ id, rig, nearM, distanceM, farM }: Rig): Iterable<Problem> {
  if (rig !== 'planar.top-down-follow.v1' || (nearM < distanceM && distanceM < farM)) return
  const message = `The camera sees from ${nearM} m to ${farM} m, and what it follows is ${distanceM} m away.`
  yield error(`${id}#distanceM`, 'look.clipped', message, 'Put it between "nearM" and "farM".')
}

/** What a game asks for that the renderer of its Style cannot draw. */
export function* gapsIn(content: Content, needs: Iterable<Need>): Iterable<Problem> {
  const rigs = content.all(cameraRig)
  for (const rig of rigs) yield* [...unreadFields(rig), ...clipping(rig)]

  const [manifest] = content.all(gameManifest)
  const look = chosen(content.all(style), manifest?.style)
  if (!look) return
  const profile: ProfileDeclaration = PROFILES[look.profile]
  const cannot = `${look.id} is drawn with ${look.profile}, which cannot`
  const orChange = (can: Parameters<typeof profilesThat>[0]) =>
    `or set the Style's "profile" to ${profilesThat(can)}.`

  const camera = chosen(rigs, manifest?.camera)
  if (camera && !profile.rigs.includes(camera.rig)) {
    const hint = `Set "rig" to ${either(profile.rigs)}, ${orChange((one) => one.rigs.includes(camera.rig))}`
    yield error(`${camera.id}#rig`, 'look.gap', `${cannot} use the ${camera.rig} rig.`, hint)
  }
  const { kit } = profile
  const hasKit = (id: string) => content.names.vocabulary.kits.some((one) => one.id === id)
  if (kit && !hasKit(kit) && content.all(model).length > 0) {
    const hint = `Add "${kit}" to the manifest's "kits".`
    yield error(`${look.id}#profile`, 'look.gap', `${cannot} draw Models without ${kit}.`, hint)
  }
  for (const { site, ability, hasOtherLook } of needs) {
    if (profile.draws.includes(ability)) continue
    const mend = hasOtherLook ? 'Leave it out' : 'Give it a look that can be drawn'
    const hint = `${mend}, ${orChange((one) => one.draws.includes(ability))}`
    const report = hasOtherLook ? warning : error
    yield report(site, 'look.gap', `${cannot} draw ${ABILITIES[ability]}.`, hint)
  }
}
