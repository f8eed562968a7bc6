import { posix } from 'node:path'
import type { Files } from '../core/ports.js'
import { createPolicy, isLockFile, type Scope } from './index.js'

type Place = Pick<Files, 'prefix' | 'policy'>

/** A workspace keeps one lock file for all its packages, in a folder above the working directory. */
export function isWorkspaceLock({ prefix }: Place, path: string): boolean {
  const folder = path.slice(0, -posix.basename(path).length)
  return isLockFile(path) && prefix.startsWith(folder) && prefix !== folder
}

/** Why a command's edit of a path may not ship. Commands may edit what the model may, and the workspace's lock file. */
export function whyNotShipped(
  place: Place,
  { paths, exclude, protectedPaths }: Omit<Scope, 'prefix'>,
  path: string,
): string | undefined {
  const { prefix, policy } = place
  if (!isWorkspaceLock(place, path)) return policy.whyNotEditable(path)
  const whole = createPolicy({ prefix, paths, exclude, protectedPaths, wholeRepository: true })
  return policy.whyExcluded(path) ?? whole.whyNotEditable(path)
}
