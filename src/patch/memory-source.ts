import type { FileSource, TextFile, Untouchable } from './types.js'

/** Files held in memory, by path. */
export function memorySource(files: Record<string, string>): FileSource {
  const texts = new Map(Object.entries(files))
  const entry = (path: string): TextFile | Untouchable | undefined => {
    const text = texts.get(path)
    if (text?.includes('\0')) return { refused: 'is a binary file' }
    if (text !== undefined) return { text, encoding: 'utf8', executable: false }
    for (const other of texts.keys()) {
      if (other.startsWith(`${path}/`)) return { refused: 'is a folder' }
      if (path.startsWith(`${other}/`)) return { refused: `is under ${other}, which is a file` }
    }
    return undefined
  }
  return {
    paths: async () => [...texts.keys()],
    read: async paths => {
      const found = new Map<string, TextFile | Untouchable>()
      for (const path of paths) {
        const file = entry(path)
        if (file) found.set(path, file)
      }
      return found
    },
  }
}
