import { isAbsolute, relative, sep } from 'node:path'
import type { FoundFile } from '../core/ports.js'

/** Where the project's own guidance is. With `read`, files in the repository come from it and not from the disk. */
export interface Place {
  /** Absent when the files are only in memory. */
  root?: string
  prefix: string
  read?: (path: string) => Promise<FoundFile | undefined>
}

/** The path from `root`, unless it lies outside. */
export function within(root: string | undefined, path: string): string | undefined {
  if (root === undefined) return undefined
  const inside = relative(root, path).split(sep).join('/')
  return inside === '..' || inside.startsWith('../') || isAbsolute(inside) ? undefined : inside
}
