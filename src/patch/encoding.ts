import { Buffer, isUtf8 } from 'node:buffer'
import type { Encoding, TextFile } from './types.js'

export const MAX_FILE_BYTES = 32 * 1024 * 1024
export const MAX_REPLY_BYTES = 8 * 1024 * 1024

const NOT_ASCII = /[^\0-\x7f]+/g
/** The characters that Windows-1252 has for the bytes from 0x80 to 0x9f. It agrees with Latin-1 on all others. */
const FROM_0X80 = fromLegacy(Uint8Array.from({ length: 32 }, (_, at) => 0x80 + at))

type Decoded = Pick<TextFile, 'text' | 'encoding'>

/** Reads bytes as text that `encodeFile` turns back into the same bytes. Binary content gives nothing. */
export function decodeFile(bytes: Uint8Array): Decoded | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const encoding = detectEncoding(buffer)
  const text =
    encoding === 'latin1'
      ? fromLegacy(buffer)
      : encoding === 'utf16be'
        ? Buffer.from(buffer).swap16().toString('utf16le')
        : buffer.toString(encoding)
  return text.includes('\0') ? undefined : { text, encoding }
}

/** The same, but binary content is given too, with one character for each byte. */
export function decodeAny(bytes: Buffer): Decoded {
  return decodeFile(bytes) ?? { text: bytes.toString('latin1'), encoding: 'latin1' }
}

export function encodeFile({ text, encoding }: Decoded): Uint8Array {
  if (encoding === 'latin1') {
    const byteOf = (character: string): string => String.fromCharCode(0x80 + FROM_0X80.indexOf(character))
    return Buffer.from(text.replace(new RegExp(`[${FROM_0X80}]`, 'g'), byteOf), 'latin1')
  }
  return encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding)
}

/** Why an edited file cannot be written, as words that follow its path. `savedAs` is the encoding of the edit. */
export function whyUnencodable(before: string, { text, encoding }: Decoded, savedAs?: Encoding): string | undefined {
  const invalid = (encoding === 'utf8' ? /[\0\p{Surrogate}]/u : /\0/).exec(text)?.[0]
  if (invalid) return `is text, which cannot hold ${codePoint(invalid)}. Write that character another way`
  // A legacy patch of a legacy file brings its own bytes, and they are written as they came.
  if ((encoding === 'latin1') === (savedAs === 'latin1')) return undefined
  const added = addedBeyondAscii(before, text)
  if (encoding === 'latin1') {
    return (
      added[0] &&
      `is neither UTF-8 nor UTF-16, so its bytes for ${codePoint(added[0])} are unknown. Write that character as an escape, or convert the file to UTF-8`
    )
  }
  const undefinedByte = added.some(run => /[\x80-\x9f]/.test(run))
  return undefinedByte ? 'would get text that is neither UTF-8 nor Windows-1252. Save the edit in UTF-8' : undefined
}

/** The runs of characters beyond ASCII that a text has more often than it had. */
export function addedBeyondAscii(before: string, after: string): string[] {
  const left = new Map<string, number>()
  for (const [run] of before.matchAll(NOT_ASCII)) left.set(run, (left.get(run) ?? 0) + 1)
  return (after.match(NOT_ASCII) ?? []).filter(run => left.set(run, (left.get(run) ?? 0) - 1).get(run)! < 0)
}

export function codePoint(text: string): string {
  return `U+${text.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}

function fromLegacy(bytes: Uint8Array): string {
  // Without `stream`, some versions of Node decode Windows-1252 as Latin-1, which lacks its quotes and dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}

function detectEncoding(buffer: Buffer): Encoding {
  if (buffer.length % 2 === 0) {
    if (buffer[0] === 0xff && buffer[1] === 0xfe) return 'utf16le'
    if (buffer[0] === 0xfe && buffer[1] === 0xff) return 'utf16be'
  }
  return isUtf8(buffer) ? 'utf8' : 'latin1'
}
