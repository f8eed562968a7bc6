import type { Policy, Snapshot } from '../core/ports.js'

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

const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----'
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp(
  [
    String.raw`^\s*${BEGIN}`,
    String.raw`${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw`${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw`^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
  ].join('|'),
)

export function holdsPrivateKey(text: string): boolean {
  return PRIVATE_KEY.test(text)
}

export function glimpseOf(text: string): Glimpse {
  return { bytes: Buffer.from(text.slice(0, GLIMPSE_BYTES)), size: Buffer.byteLength(text) }
}
