import { execFileSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const cache = process.env.REFLECTDIFF_BENCH_CACHE ?? join(tmpdir(), 'reflectdiff-bench')

export function run(cwd, program, args, env = {}) {
  const options = { cwd, env: { ...process.env, ...env }, encoding: 'utf8', maxBuffer: 1 << 30, stdio: 'pipe' }
  return execFileSync(program, args, options)
}

/** Makes a folder once, and never leaves half of one under its final name. */
export function cached(name, make) {
  const folder = join(cache, name.replaceAll('/', '_'))
  if (existsSync(folder)) return folder
  const work = `${folder}.partial`
  rmSync(work, { recursive: true, force: true })
  mkdirSync(join(work, 'out'), { recursive: true })
  make(work, join(work, 'out'))
  renameSync(join(work, 'out'), folder)
  rmSync(work, { recursive: true })
  return folder
}

const download = (folder, ending) =>
  join(
    folder,
    readdirSync(folder).find(name => name.endsWith(ending)),
  )
const untar = (archive, out) => run(out, 'tar', ['-xf', archive, '--strip-components=1', '--no-same-owner'])

const registries = {
  pypi({ name, version, whole }, work, out) {
    // A wheel has all the code and needs no build, so the source archive is fetched only for its docs and tests.
    const form = whole ? `--no-binary=${name}` : '--only-binary=:all:'
    run(work, 'python3', [
      '-m',
      'pip',
      'download',
      '--no-deps',
      '--ignore-requires-python',
      form,
      `${name}==${version}`,
    ])
    if (whole) untar(download(work, '.tar.gz'), out)
    else run(work, 'python3', ['-m', 'zipfile', '-e', download(work, '.whl'), out])
  },
  npm({ name, version }, work, out) {
    run(work, 'npm', ['pack', `${name}@${version}`])
    untar(download(work, '.tgz'), out)
  },
  crates({ name, version }, work, out) {
    run(work, 'cargo', ['info', `${name}@${version}`])
    const store = join(process.env.CARGO_HOME ?? join(process.env.HOME, '.cargo'), 'registry', 'cache')
    untar(
      readdirSync(store)
        .map(index => join(store, index, `${name}-${version}.crate`))
        .find(existsSync),
      out,
    )
  },
  go({ name, version }, work, out) {
    const { Dir } = JSON.parse(run(work, 'go', ['mod', 'download', '-json', `${name}@v${version}`]))
    cpSync(Dir, out, { recursive: true })
    run(out, 'chmod', ['-R', 'u+w', '.'])
  },
}

/** One release, unpacked, through the registry's own client. */
export function release({ registry, name }, version, { whole = false } = {}) {
  const label = `${name}-${version}${whole && registry === 'pypi' ? '-source' : ''}`
  return cached(label, (work, out) => registries[registry]({ name, version, whole }, work, out))
}

/** Makes the folder a repository with every file in the index. No blob is stored, since both git grep and we read the disk. */
export function track(folder) {
  run(folder, 'git', ['init', '--quiet'])
  const input = execFileSync('git', ['ls-files', '-z', '--others'], { cwd: folder, maxBuffer: 1 << 30 })
  execFileSync('git', ['update-index', '--add', '--info-only', '-z', '--stdin'], { cwd: folder, input })
}
