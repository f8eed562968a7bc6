import { posix } from 'node:path'
import { testedName, testNames } from '../code/tests.js'
import type { Files } from '../core/ports.js'
import { moduleParts, type PathIndex } from './path-index.js'
import { keyOf } from './terms.js'
import { wordsOf } from './words.js'

/** A file that another leads to, and how strongly, from 0 to 1. */
export interface Link {
  path: string
  strength: number
}

const IMPORTS = [
  /^[ \t]*from (?<module>[\w.]+) import (?<names>\([^)]{0,2000}\)|.*)/gm,
  /^(?:import|export) (?<names>[^'";]{0,1000}?)from ['"](?<module>\.[^'"\n]*)['"]/gm,
  /\b(?:require|import)\(['"](?<module>\.[^'"\n]*)['"]\)/g,
  /^(?:pub(?:\(\w+\))? )?use (?:crate|super|self)::(?<module>[\w:]+)(?<names>[^;]{0,1000});/gm,
  /^import (?:static )?(?<module>\w+(?:\.\w+)+)/gm,
  /^#\s*include ["<](?<module>[\w./-]+\.h\w*)[">]/gm,
]
/** Imports are at the top. */
const HEAD_BYTES = 12_000
const STRENGTH = { import: 0.3, namedImport: 1, test: 1 }

/** The files that this one imports or re-exports, above all for a name in the goal, and its tests or their subject. */
export function linksFrom(path: string, source: Files, index: PathIndex, keys: ReadonlySet<string>): Link[] {
  const links = counterparts(path, index).map(other => ({ path: other, strength: STRENGTH.test }))
  const head = source.peek(path)?.bytes.toString('utf8', 0, HEAD_BYTES) ?? ''
  for (const pattern of IMPORTS)
    for (const { groups: { module = '', names = '' } = {} } of head.matchAll(pattern)) {
      const named = (names.match(/\w+/g) ?? []).some(name => keys.has(keyOf(wordsOf(name))))
      for (const target of resolve(module, path, index))
        links.push({ path: target, strength: named ? STRENGTH.namedImport : STRENGTH.import })
    }
  return links.filter(link => link.path !== path)
}

function resolve(module: string, importer: string, index: PathIndex): string[] {
  const folder = posix.dirname(importer)
  const dots = /^\.+(?![./])/.exec(module)?.[0].length ?? 0
  let parts = module.split(/\.|::/).filter(Boolean)
  if (dots > 0) parts = posix.join(folder, '../'.repeat(dots - 1), ...parts).split('/')
  else if (module.startsWith('.')) parts = moduleParts(posix.join(folder, module))
  else if (/\.h\w*$/.test(module) && /\.[ch]\w{0,2}$/.test(importer))
    return nearest(index.closest(module).paths, importer)
  // `use a::b::Name` ends in a name, not a module.
  if (module.includes('::') && /^[A-Z]/.test(parts.at(-1) ?? '')) parts.pop()
  const found = index.closestModule(parts)
  const certain = found.parts > 1 || module.startsWith('.') || importer.endsWith('.rs')
  return certain ? nearest(found.paths, importer) : []
}

/** `test_a.py` for `a.py`, and the other way round. */
function counterparts(path: string, index: PathIndex): string[] {
  const name = moduleParts(path).at(-1) ?? ''
  const names = testedName(name) === name ? testNames(name) : [testedName(name)]
  return nearest(
    names.flatMap(other => index.closestModule([other]).paths),
    path,
  )
}

/** The one that shares the most folder names with this path, if one does. */
function nearest(paths: readonly string[], to: string): string[] {
  const folders = new Set(to.split('/').slice(0, -1))
  const shared = paths.map(path => path.split('/').reduce((sum, part) => sum + (folders.has(part) ? 1 : -0.01), 0))
  const most = shared.reduce((best, count) => Math.max(best, count), -Infinity)
  const best = paths.filter((_, index) => shared[index] === most)
  return best.length === 1 ? best : []
}
