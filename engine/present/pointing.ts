import { distance, vec3, type Vec3 } from '../base/vec3'
import { rgbOf } from '../mesh/rgb'
import type { Aim, Beam } from '../surface/surface'
import type { Frame, Placing } from './frame'
import type { Sketch } from './sketch'

const ahead = ({ x, y, z, facing }: Placing, byM: number): Vec3 =>
  vec3(x + byM * Math.cos(facing), y, z + byM * Math.sin(facing))

function drawBeam(beam: Beam, frame: Frame, { lens, beams }: Sketch): void {
  const { row, toward, lengthM, heightM, radiusM, power, threshold } = beam
  if (power <= 0 || power < threshold) return
  const body = frame.place(row)
  if (!lens.shows(body.x, body.y, body.z, lengthM + heightM)) return
  const from = { ...body, y: body.y + heightM }
  const to = toward
    ? ahead(
        { ...from, facing: Math.atan2(toward.z - from.z, toward.x - from.x) },
        Math.min(lengthM, Math.hypot(toward.x - from.x, toward.z - from.z)),
      )
    : ahead(from, lengthM)
  beams.push({ from, to, radiusM, color: rgbOf(beam.color), power: Math.min(1, power) })
}

function drawAim(aim: Aim, frame: Frame, { marks }: Sketch): void {
  const body = frame.place(aim.row)
  const targetM = aim.targetRow === undefined ? 0 : distance(body, frame.place(aim.targetRow))
  const { x, z } = ahead(body, Math.max(aim.minDistanceM, targetM))
  const at = vec3(x, frame.land.topAt(x, z), z)
  marks.push({ at, radiusM: aim.radiusM, color: rgbOf(aim.color), rim: 1, wash: 0, filled: 0.35 })
}

/** Beams and the aim. They follow the bodies as drawn, and never ask what they touch. */
export function drawPointing(frame: Frame, sketch: Sketch): void {
  const { beams, aim } = frame.surface
  for (const beam of beams) drawBeam(beam, frame, sketch)
  if (aim) drawAim(aim, frame, sketch)
}
