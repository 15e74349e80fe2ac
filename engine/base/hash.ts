import { sha256 as digest } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'

export const sha256Bytes = (data: string | Uint8Array): Uint8Array =>
  digest(typeof data === 'string' ? utf8ToBytes(data) : data)

/** SHA-256 of bytes, or of text as UTF-8, in lower-case hex. */
export const sha256 = (data: string | Uint8Array): string => bytesToHex(sha256Bytes(data))
