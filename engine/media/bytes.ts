/** Whether these letters, a byte each, stand at an offset. */
export const hasTag = (bytes: Uint8Array, at: number, tag: string): boolean =>
  tag.split('').every((letter, index) => bytes[at + index] === letter.charCodeAt(0))

export const viewOf = ({ buffer, byteOffset, byteLength }: Uint8Array): DataView =>
  new DataView(buffer, byteOffset, byteLength)
