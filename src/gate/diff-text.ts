import { isUtf8 } from 'node:buffer'
import { extensions, hasProgramName } from '../policy/programs.js'
import { decodeFile, type TextFile } from '../patch/index.js'

const BINARY_NAME = extensions(`
  png jpe?g gif webp avif bmp icns ico tiff? heic psd pdf docx? xlsx? pptx? od[tsp] zip gz tgz bz2 xz zst 7z rar tar
  jar war whl class pyc wasm exe dll so dylib o a bin dat db sqlite3? parquet npy npz onnx safetensors
  mp[34] m4a wav ogg flac mov avi mkv webm woff2? ttf otf eot`)

const TEXT_NAME = extensions('css scss less svg xml json[c5]? ya?ml toml ini cfg conf properties md rst txt')

const SAMPLE_BYTES = 8000

export interface Decoded extends Pick<TextFile, 'text' | 'encoding'> {
  /** The text is the file itself, with nothing added to it. */
  plain: boolean
}

export function hasBinaryName(path: string): boolean {
  return BINARY_NAME.test(path)
}

export function isScript(bytes: Buffer | undefined): boolean {
  return bytes?.toString('latin1', 0, 2) === '#!'
}

/**
 * Reads a blob as text, or gives nothing when it is binary. For git, one NUL byte makes a file binary, which would let
 * a comment hide a program. So that byte counts only where the name, the content and the file's past agree with it.
 */
export function decodeBlob(path: string, bytes: Buffer, wasText: boolean): Decoded | undefined {
  const decoded = decodeFile(bytes)
  if (decoded?.encoding.startsWith('utf16')) return withSingleByteRuns(decoded, bytes)
  if (decoded) return hasBinaryName(path) && !isUtf8(bytes) ? undefined : { ...decoded, plain: true }

  const script = isScript(bytes)
  if (!script && hasBinaryName(path)) return undefined
  if (!script && !wasText && !hasProgramName(path) && !TEXT_NAME.test(path) && !isMostlyText(bytes)) return undefined
  const encoding = isUtf8(bytes) ? 'utf8' : 'latin1'
  // A NUL beside every letter, as in UTF-16 that lacks its mark, would leave the judge nothing legible.
  return { text: bytes.toString(encoding).replace(/\0(?=[^\0]\0)|(?<=\0[^\0])\0/g, ''), encoding, plain: false }
}

function isMostlyText(bytes: Buffer): boolean {
  const sample = bytes.toString('latin1', 0, SAMPLE_BYTES).replaceAll('\0', '')
  return sample.length >= 8 && sample.replace(/[\t\n\r -~]/g, '').length < sample.length * 0.1
}

/**
 * A shell reads single bytes even after a UTF-16 mark, while its commands look like harmless Chinese in UTF-16. So both
 * readings are shown.
 */
function withSingleByteRuns(decoded: Omit<Decoded, 'plain'>, bytes: Buffer): Decoded {
  const runs = bytes.toString('latin1').match(/[\t\n -~]{8,}/g)
  if (!runs) return { ...decoded, plain: true }
  const text = `${decoded.text}\n⟦Read one byte at a time, this UTF-16 file also holds:⟧\n${runs.join('\n')}\n`
  return { ...decoded, text, plain: false }
}
