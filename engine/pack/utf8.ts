// Every runtime has it, but its types come only with the DOM's or Node's.
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: Uint8Array): string }

/** Bytes as text, less a BOM. What is not UTF-8 throws, or with `fatal` off becomes U+FFFD. */
export const utf8 = (bytes: Uint8Array, { fatal } = { fatal: true }): string =>
  new TextDecoder('utf-8', { fatal }).decode(bytes)
