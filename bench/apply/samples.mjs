import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { release } from '../context/releases.mjs'
import { applied, damages, inventRemovedLine } from './damage.mjs'

export const packages = [
  { registry: 'pypi', name: 'Django', versions: ['4.1', '4.2'], files: /\.py$/ },
  { registry: 'pypi', name: 'sympy', versions: ['1.11', '1.12'], files: /\.py$/ },
  { registry: 'npm', name: 'mongoose', versions: ['5.12.0', '5.13.15'], files: /^lib.*\.js$/ },
  { registry: 'npm', name: 'rxjs', versions: ['7.0.0', '7.8.1'], files: /^src.*\.ts$/ },
  { registry: 'crates', name: 'tokio', versions: ['1.8.5', '1.20.0'], files: /\.rs$/ },
  { registry: 'go', name: 'github.com/jackc/pgx/v5', versions: ['5.0.0', '5.5.0'], files: /\.go$/ },
]

/** The files that differ between the two versions of a package, each with the hunks of git's diff. */
export function changedFiles(source) {
  const [before, after] = source.versions.map(version => release(source, version))
  const paths = readdirSync(before, { recursive: true }).filter(
    path => source.files.test(path) && existsSync(join(after, path)),
  )
  return paths.sort().flatMap(path => {
    const [text, next] = [before, after].map(folder => readFileSync(join(folder, path), 'utf8'))
    if (text === next || [text, next].some(content => !content.endsWith('\n') || content.includes('\r'))) return []
    const args = ['diff', '--no-index', '--no-color', '--no-ext-diff', '-U3', join(before, path), join(after, path)]
    const sections = spawnSync('git', args, { encoding: 'utf8', maxBuffer: 1 << 28 })
      .stdout.split(/^(?=@@ )/m)
      .slice(1)
    const hunks = sections.map(section => {
      const [header, ...lines] = section.slice(0, -1).split('\n')
      const [, start, heading] = /^@@ -(\d+)\S* \S+ @@ ?(.*)/.exec(header)
      return { start: Number(start), heading, lines }
    })
    return [{ path, text, hunks }]
  })
}

export const MUST_REFUSE = 'invented removed line'
export const kinds = ['none', ...Object.keys(damages), 'three at once', MUST_REFUSE]

/** One to three hunks of a real diff, damaged in one way. `expected` is null when the right result is a refusal. */
export function sample(files, kind, random) {
  for (;;) {
    const { path, text, hunks: all } = files[random(files.length)]
    const lines = text.slice(0, -1).split('\n')
    const first = random(all.length)
    const real = all.slice(first, first + 1 + random(3))
    const names = Object.keys(damages)
    const mix = kind === 'three at once' ? [0, 0, 0].map(() => names.splice(random(names.length), 1)[0]) : [kind]
    const steps = mix.map(name => (name === MUST_REFUSE ? inventRemovedLine : (damages[name] ?? (hunk => hunk))))
    const hunks = real.map(hunk => steps.reduce((damaged, step) => step(damaged, random, lines), hunk))
    if (kind !== 'none' && hunks.every((hunk, at) => JSON.stringify(hunk) === JSON.stringify(real[at]))) continue
    return { path, text, hunks, mix, expected: kind === MUST_REFUSE ? null : applied(lines, real) }
  }
}
