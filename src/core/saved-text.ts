import { decodeFile } from '../patch/index.js'
import { UserError } from './errors.js'

interface SavedTextOptions {
  /** For a patch, whose endings must match those of the file that it edits. */
  keepEndings?: boolean
  /** What to call the file if it turns out not to be text. */
  name?: string
}

/** The text of a file that a person saved for us to read, without its byte-order mark and with plain line feeds. */
export function readSavedText(bytes: Uint8Array, { keepEndings, name = 'The file' }: SavedTextOptions = {}): string {
  const file = decodeFile(bytes)
  if (!file)
    throw new UserError(`${name} is not a text file, or is UTF-16 without a byte-order mark. Save it in UTF-8.`)
  const text = file.text.replace(/^(?:\ufeff|\xef\xbb\xbf)+/, '')
  // With no line feed at all, the carriage returns are the patch's own endings and not a file's.
  return keepEndings && text.includes('\n') ? text : text.replace(/(?<!\r)\r+\n|\r/g, '\n')
}
