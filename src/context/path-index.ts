/** Finds files by the end of their path, however the start was written. */
export interface PathIndex {
  /** The files that share the most trailing parts with this path, and how many parts that is. */
  closest(written: string): { paths: string[]; parts: number }
  /** The same for a module: no extension, and a package stands for its `__init__`, `index` or `mod` file. */
  closestModule(parts: readonly string[]): { paths: string[]; parts: number }
}

const PACKAGE_FILE = /^(?:__init__|index|mod)$/

export function moduleParts(path: string): string[] {
  const parts = path.replace(/(?<=[^/])\.[^./]*$/, '').split('/')
  return parts.length > 1 && PACKAGE_FILE.test(parts.at(-1) ?? '') ? parts.slice(0, -1) : parts
}

export function indexPaths(paths: readonly string[]): PathIndex {
  const byStem = new Map<string, string[]>()
  const add = (key: string, path: string): unknown => byStem.get(key)?.push(path) ?? byStem.set(key, [path])
  for (const path of paths) {
    const key = stemOf(path.slice(path.lastIndexOf('/') + 1))
    add(key, path)
    if (PACKAGE_FILE.test(key) && path.includes('/')) add(stemOf(path.split('/').at(-2) ?? ''), path)
  }
  const closest = (wanted: readonly string[], split: (path: string) => string[]): ReturnType<PathIndex['closest']> => {
    const best = { paths: [] as string[], parts: 0 }
    for (const path of byStem.get(stemOf(wanted.at(-1) ?? '')) ?? []) {
      const parts = split(path)
      let shared = 0
      while (shared < parts.length && parts.at(-1 - shared) === wanted.at(-1 - shared)) shared++
      if (shared > best.parts) Object.assign(best, { paths: [], parts: shared })
      if (shared > 0 && shared === best.parts) best.paths.push(path)
    }
    const whole = best.paths.filter(path => split(path).length === best.parts)
    return whole.length > 0 && best.parts > 1 ? { ...best, paths: whole } : best
  }
  return {
    closest: written => closest(written.split(/[\\/]+/), path => path.split('/')),
    closestModule: parts => closest(parts, moduleParts),
  }
}

function stemOf(name: string): string {
  const dot = name.indexOf('.', 1)
  return dot < 0 ? name : name.slice(0, dot)
}
