import { posix } from 'node:path'
import picomatch from 'picomatch'

export type PathTest = (path: string) => boolean

/**
 * Tests paths, given from the repository's root, against globs written from the working directory or from the root.
 * A glob that names a folder covers what is in it, and `!glob` takes paths out again.
 * `wide` is for lists that forbid: letter case is ignored, and a glob without a slash holds at any depth.
 */
export function matchGlobs(globs: readonly string[], prefix: string, { wide = false } = {}): PathTest {
  const isNegated = (glob: string): boolean => /^!(?!\()/.test(glob)
  const adding = globs.filter(glob => !isNegated(glob)).map(glob => matchGlob(glob, prefix, wide))
  const removing = globs.filter(isNegated).map(glob => matchGlob(glob.slice(1), prefix, wide))
  const startsFull = !wide && adding.length === 0 && removing.length > 0
  return path => (startsFull || adding.some(test => test(path))) && !removing.some(test => test(path))
}

function matchGlob(written: string, prefix: string, wide: boolean): PathTest {
  // A backslash is a Windows separator unless it escapes a bracket or the like.
  const slashed = written.replace(/\\(?![[\](){}!?])/g, '/').replace(/(.)\/+$/, '$1')
  const glob = posix.normalize(slashed.replace(/^\/+/, ''))
  if (glob === '.') return () => true
  const fold = (text: string): string => (wide ? text.normalize('NFC').toLowerCase() : text)
  const local = wide && !slashed.includes('/') ? `**/${glob}` : glob
  const fromRoot = glob.startsWith('../') ? posix.join(prefix, glob) : glob
  const inside = covering(fold(local), wide)
  const whole = covering(fold(fromRoot), wide)
  return path =>
    (path.startsWith(prefix) && inside(fold(path.slice(prefix.length)))) ||
    (!slashed.startsWith('./') && whole(fold(path)))
}

function covering(glob: string, wide: boolean): PathTest {
  // `src/*` allows only the files in src, but forbids everything below it.
  const globs = !wide && /(^|\/)\*$/.test(glob) ? [glob] : [glob, `${glob}/**`]
  const matches = picomatch(globs, { dot: true, windows: false, nonegate: true })
  // Real names hold brackets too, as in `app/[id]/page.tsx`.
  return path => path === glob || path.startsWith(`${glob}/`) || matches(path)
}
