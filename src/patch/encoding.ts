import { Buffer, isUtf8 } from 'node:buffer'
import type { Encoding, TextFile } from './types.js'

export const MAX_FILE_BYTES = 32 * 1024 * 1024
export const MAX_REPLY_BYTES = 8 * 1024 * 1024

type Decoded = Pick<TextFile, 'text' | 'encoding'>

/** Reads bytes as text that `encodeFile` turns back into the same bytes. Binary content gives nothing. */
export function decodeFile(bytes: Uint8Array): Decoded | undefined {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const encoding = detectEncoding(buffer)
  const text = encoding === 'utf16be' ? Buffer.from(buffer).swap16().toString('utf16le') : buffer.toString(encoding)
  return text.includes('\0') ? undefined : { text, encoding }
}

export function encodeFile({ text, encoding }: Decoded): Uint8Array {
  return encoding === 'utf16be' ? Buffer.from(text, 'utf16le').swap16() : Buffer.from(text, encoding)
}

/** The first character of the text that its encoding cannot hold. */
export function unencodable({ text, encoding }: Decoded): string | undefined {
  if (text.includes('\0')) return '\0'
  if (encoding === 'latin1') return /[\u{100}-\u{10ffff}]/u.exec(text)?.[0]
  return encoding === 'utf8' ? /\p{Surrogate}/u.exec(text)?.[0] : undefined
}

function detectEncoding(buffer: Buffer): Encoding {
  if (buffer.length % 2 === 0) {
    if (buffer[0] === 0xff && buffer[1] === 0xfe) return 'utf16le'
    if (buffer[0] === 0xfe && buffer[1] === 0xff) return 'utf16be'
  }
  // Latin-1 maps each byte to one character, so it carries any single-byte code page through unchanged.
  return isUtf8(buffer) ? 'utf8' : 'latin1'
}
