import type { Files } from '../core/ports.js'
import { normalizePath, unsafePath } from '../patch/index.js'
import { indexPaths } from './path-index.js'
import type { LineRange } from './regions.js'

/** A file that a model asks for. With no ranges and no names, it wants all of it. */
export interface Wanted {
  path: string
  ranges: LineRange[]
  /** The definitions that it wants. */
  names: string[]
}

export interface Unavailable {
  path: string
  reason: string
}

const MOST_REQUESTS = 100
const MOST_FROM_FOLDER = 10

/** Reads the paths that a model names: `path`, `path:12`, `path:10-200`, `path#name`, a folder, a path's end. */
export async function resolveRequests(
  requests: readonly string[],
  source: Files,
): Promise<{ wanted: Wanted[]; unavailable: Unavailable[] }> {
  const paths = await source.paths()
  const known = new Set(paths)
  const wanted = new Map<string, Wanted>()
  const unavailable: Unavailable[] = []

  const find = (written: string): string[] | string => {
    const path = normalizePath(written)
    const exact = [path, source.prefix + path].find(candidate => known.has(candidate))
    if (exact) return [exact]
    const local = path.startsWith(source.prefix) ? path : source.prefix + path
    const hidden = unsafePath(written) ? undefined : source.policy.whyHidden(local)
    if (hidden) return hidden
    const inside = paths.filter(other => other.startsWith(`${local}/`))
    if (inside.length > 0) return inside.slice(0, MOST_FROM_FOLDER)
    const close = indexPaths(paths.filter(other => other.endsWith(path.slice(path.lastIndexOf('/') + 1)))).closest(path)
    const fitting = close.paths.filter(
      other => other.endsWith(`/${path}`) || (isRooted(written) && `/${path}`.endsWith(`/${other}`)),
    )
    if (fitting.length > 1) return `could be any of ${fitting.slice(0, 5).join(', ')}`
    return fitting.length === 1 ? fitting : (unsafePath(written) ?? [local])
  }

  for (const request of [...new Set(requests)].slice(0, MOST_REQUESTS)) {
    const { path: written, ranges = [], names = [] } = known.has(request) ? { path: request } : parseRequest(request)
    const found = find(written)
    if (typeof found === 'string') unavailable.push({ path: written, reason: found })
    for (const path of typeof found === 'string' ? [] : found) {
      const file = wanted.get(path) ?? { path, ranges: [], names: [] }
      wanted.set(path, { path, ranges: [...file.ranges, ...ranges], names: [...file.names, ...names] })
    }
  }
  return { wanted: [...wanted.values()], unavailable }
}

function isRooted(path: string): boolean {
  return /^(?:[/\\]|[a-z]:)/i.test(path)
}

function parseRequest(request: string): Pick<Wanted, 'path'> & Partial<Wanted> {
  const bare = request.trim().replace(/^[`"']|[`"']$/g, '')
  const [, path, first, last] = /^(.+?)(?::|#L)(\d+)(?:-L?(\d+)|:\d+)?$/.exec(bare) ?? []
  if (path === undefined) {
    const [, file = bare, name] = /^(.+?)#([^/]+)$/.exec(bare) ?? []
    return { path: file, names: name ? [name] : [] }
  }
  const [from, to] = [Number(first), Number(last ?? first)]
  return { path, ranges: [[Math.min(from, to), Math.max(from, to)]] }
}
