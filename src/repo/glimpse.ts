import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs'
import { type Glimpse, GLIMPSE_BYTES, glimpseOf } from '../policy/files.js'

// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0)

/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
export function createGlimpser(root: string): (path: string) => Glimpse | undefined {
  const buffer = Buffer.allocUnsafeSlow(GLIMPSE_BYTES)
  return path => {
    let descriptor: number | undefined
    try {
      descriptor = openSync(`${root}/${path}`, FLAGS)
      const length = readSync(descriptor, buffer, 0, GLIMPSE_BYTES, 0)
      const bytes = buffer.subarray(0, length)
      return fromUtf16(bytes) ?? { bytes, size: length < GLIMPSE_BYTES ? length : fstatSync(descriptor).size }
    } catch {
      // Whoever asks for this file by name hears why it cannot be read.
      return undefined
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
  }
}

function fromUtf16(bytes: Buffer): Glimpse | undefined {
  const mark = bytes.length >= 2 && bytes.length % 2 === 0 ? bytes.readUInt16BE(0) : 0
  if (mark === 0xfeff) bytes.swap16()
  return mark === 0xfeff || mark === 0xfffe ? glimpseOf(bytes.toString('utf16le')) : undefined
}
