import { readFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { readSavedText } from '../core/saved-text.js'
import { ignoreFileAt, ignoreNameOf, type IgnoreFile } from '../policy/ignore-files.js'
import { statOf } from './disk.js'
import type { Git } from './git.js'
import { readBlobs } from './objects.js'

/** The ignore files among these paths, as they are on disk. */
export function ignoreFilesOnDisk(root: string, paths: readonly string[]): IgnoreFile[] {
  return [...new Set(paths.filter(ignoreNameOf))].flatMap(path => {
    const file = join(root, path)
    return statOf(file) && statSync(file, { throwIfNoEntry: false })?.isFile() ? decode(path, readFileSync(file)) : []
  })
}

/** The ignore files among these paths, as a commit has them. */
export async function ignoreFilesIn(git: Git, commit: string, paths: readonly string[]): Promise<IgnoreFile[]> {
  const wanted = [...new Set(paths.filter(ignoreNameOf))]
  const blobs = await readBlobs(
    git,
    wanted.map(path => `${commit}:${path}`),
  )
  return wanted.flatMap(path => {
    const bytes = blobs.get(`${commit}:${path}`)
    return bytes ? decode(path, bytes) : []
  })
}

function decode(path: string, bytes: Uint8Array): IgnoreFile[] {
  return ignoreFileAt(path, readSavedText(bytes, { name: path }))
}
