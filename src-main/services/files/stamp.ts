import { createHash } from 'node:crypto'
import type { Stamp } from './contract'

export const stampOf = (data: string | Uint8Array): Stamp =>
  createHash('sha256').update(data).digest('hex').slice(0, 24)
