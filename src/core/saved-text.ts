import { Fault } from './errors.js'

/** Windows-1252 from 0x80 to 0x9f. Some Node versions decode that encoding as Latin-1, which has controls there. */
const WINDOWS_LETTERS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ'

interface SavedTextOptions {
  /** For a patch, whose endings and bytes must match those of the file that it edits. */
  keepEndings?: boolean
  /** What to call the file if it turns out not to be text. */
  name?: string
}

/** Reads a file as editors and shells save it: UTF-8, UTF-16 or Windows-1252, with or without a byte-order mark. */
export function readSavedText(bytes: Uint8Array, { keepEndings, name = 'The file' }: SavedTextOptions = {}): string {
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)
  const text = decodeUnicode(buffer) ?? decodeLegacy(buffer, keepEndings)
  if (text.includes('\0')) throw new Fault(`${name} is not a text file. Save it as plain text in UTF-8.`)
  // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
  return keepEndings && text.includes('\n') ? text : text.replace(/\r+\n|\r/g, '\n')
}

function decodeUnicode(bytes: Buffer): string | undefined {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes).replace(/^\ufeff+/, '')
  } catch {
    return undefined
  }
}

function encodingOf(bytes: Buffer): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le'
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be'
  // Without a mark, UTF-16 shows by the zero half of its ASCII characters, always on the same side.
  const start = bytes.subarray(0, 4096)
  const zeros = (side: number): number => start.filter((byte, at) => byte === 0 && at % 2 === side).length
  const [even, odd] = [zeros(0), zeros(1)]
  if (Math.max(even, odd) * 4 <= start.length) return 'utf-8'
  return odd > even ? 'utf-16le' : 'utf-16be'
}

function decodeLegacy(bytes: Buffer, exact = false): string {
  const text = bytes.toString('latin1').replace(/^\xef\xbb\xbf/, '')
  return exact ? text : text.replace(/[\x80-\x9f]/g, letter => WINDOWS_LETTERS.charAt(letter.charCodeAt(0) - 0x80))
}
