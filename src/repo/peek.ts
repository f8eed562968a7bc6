import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs'
import type { FileStart } from '../core/ports.js'
import { decodeFile } from '../patch/index.js'
import { PEEK_BYTES, startOfText } from '../policy/files.js'

// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = constants.O_RDONLY | (constants.O_NOFOLLOW ?? 0) | (constants.O_NONBLOCK ?? 0)

/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
export function createPeek(root: string): (path: string) => FileStart | undefined {
  const buffer = Buffer.allocUnsafeSlow(PEEK_BYTES)
  return path => {
    let descriptor: number | undefined
    try {
      descriptor = openSync(`${root}/${path}`, FLAGS)
      const length = readSync(descriptor, buffer, 0, PEEK_BYTES, 0)
      const bytes = buffer.subarray(0, length)
      // Only a byte-order mark of UTF-16 starts with one of the two highest bytes. Other text is searched as it is.
      if (length > 0 && bytes[0]! >= 0xfe) return startOfText(decodeFile(bytes)?.text ?? '\0')
      return { bytes, size: length < PEEK_BYTES ? length : fstatSync(descriptor).size }
    } catch {
      // Whoever asks for this file by name hears why it cannot be read.
      return undefined
    } finally {
      if (descriptor !== undefined) closeSync(descriptor)
    }
  }
}
