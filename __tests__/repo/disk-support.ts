import { lstatSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { FileChange, TextFile } from '../../src/patch/index.js'
import { readEntry } from '../../src/repo/disk.js'

export function file(text: string): TextFile {
  return { text, encoding: 'utf8', executable: false }
}

/** Changes against what is on disk now. Null deletes. */
export function changes(root: string, texts: Record<string, string | null>): FileChange[] {
  return Object.entries(texts).map(([path, text]) => {
    const entry = readEntry(root, path)
    const before = entry && 'text' in entry ? entry : undefined
    return { path, before, after: text === null ? undefined : { ...(before ?? file('')), text } }
  })
}

/** Every file and folder outside `.git`, with its permission bits and content. */
export function picture(root: string): Record<string, string> {
  const paths = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter(path => !/^\.git(\/|$)/.test(path))
  return Object.fromEntries(
    paths.map(path => {
      const stats = lstatSync(join(root, path))
      return [path, `${stats.mode.toString(8)} ${stats.isFile() ? readFileSync(join(root, path), 'latin1') : ''}`]
    }),
  )
}
