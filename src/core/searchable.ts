import type { Policy, Snapshot } from './ports.js'

/** The start of a file as UTF-8, or close to it, and the size of the whole in bytes. */
export interface Glimpse {
  bytes: Buffer
  size: number
}

export const GLIMPSE_BYTES = 512 * 1024

/** A snapshot whose every file can be looked through at about the speed of the disk. */
export interface SearchableSnapshot extends Snapshot {
  policy: Policy
  /**
   * For ranking only, never for showing: it may be newer than the snapshot, and the next call reuses its memory.
   * Gives nothing for what is not a plain file.
   */
  glimpse(path: string): Glimpse | undefined
}

// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY =
  /-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----[^]{0,200}?[A-Za-z0-9+/]{40}|^\s*-----BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File-\d: \w|AGE-SECRET-KEY-1[0-9A-Z]{50}/

export function holdsPrivateKey(text: string): boolean {
  return PRIVATE_KEY.test(text)
}

export function glimpseOf(text: string): Glimpse {
  return { bytes: Buffer.from(text.slice(0, GLIMPSE_BYTES)), size: Buffer.byteLength(text) }
}
