import { isAbsolute, relative, sep } from 'node:path'

/** The path from `root`, unless it lies outside. */
export function within(root: string | undefined, path: string): string | undefined {
  if (root === undefined) return undefined
  const inside = relative(root, path).split(sep).join('/')
  return inside === '..' || inside.startsWith('../') || isAbsolute(inside) ? undefined : inside
}
