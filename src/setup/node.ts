import { parseJson } from '../core/text.js'
import { commandsIn, firstOf, nearestFile, type Ecosystem, type Folder, type Toolchain } from './toolchain.js'

const SETUP_NODE = 'actions/setup-node@48b55a011bda9f5d6aeb4c2d9c7362e8dae4041e # v6.4.0'
const LOCKS = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  npm: ['package-lock.json', 'npm-shrinkwrap.json'],
  bun: ['bun.lock', 'bun.lockb'],
}
const ALL_LOCKS = Object.values(LOCKS).flat()
/** The major version of pnpm that writes each version of the lock file. Later ones are read by pnpm 10. */
const PNPM_BY_LOCK: Record<string, number> = { 5: 7, 6: 8 }

interface Manifest {
  packageManager?: unknown
  workspaces?: unknown
  engines?: { node?: unknown }
  volta?: { node?: unknown }
  scripts?: Record<string, unknown>
  dependencies?: object
  devDependencies?: object
}

interface Manager {
  name: string
  /** Installs the package manager itself. */
  obtain?: string
  install: string
  lock?: string
  /** Runs a program of a dependency. */
  exec: string
  /** Runs a script, and prints nothing of its own. */
  quietly(script: string): string
  testMembers: string
}

export const node: Ecosystem = { manifests: ['package.json'], standsAlone: ALL_LOCKS, read }

function read(folder: Folder): Toolchain {
  const doubts: string[] = []
  const manifest = manifestIn(folder)
  if (!manifest) doubts.push('package.json is not a JSON object, so its scripts are unknown.')
  const top = folder.nearest(...ALL_LOCKS) ?? folder
  const manager = managerIn(top, doubts)
  const run = (script: string): string => `${manager.name} ${script === 'test' ? '' : 'run '}${script}`
  const text = (name: string): string => String(manifest?.scripts?.[name] ?? '').trim()
  const script = (names: string[], unfit: RegExp): string =>
    names.find(name => text(name) && !unfit.test(text(name))) ?? ''
  const declared = [manifest, manifestIn(top)].flatMap(one =>
    Object.keys({ ...one?.dependencies, ...one?.devDependencies }),
  )
  const tool = (name: string, command: string): [boolean, string] => [
    declared.includes(name),
    `${manager.exec} ${command}`,
  ]

  const test = script(
    ['test', 'test:ci', 'test:unit', 'tests'],
    /no test specified|--watch(All)?(\s|$)|^(echo [^&;|]*|exit \d|true)$/i,
  )
  const check = script(['lint', 'lint:js', 'eslint'], /--watch/)
  // What the linter can fix by itself needs no model.
  const lint =
    check && [text(check), `npm run ${check} --`].includes(text('lint:fix').replace(' --fix', '')) ? 'lint:fix' : check
  // A script that formats everything with Prettier is slower than Prettier on the changed files, and no different.
  const format = script(
    ['format', 'fmt', 'format:write', 'format:fix'],
    /^(?!.*(--write|-w\b|--fix)).*(--check|--list-different|prettier)|^prettier (--write \.|\. --write)$/,
  )
  return {
    name: manager.name,
    setup: [
      { uses: SETUP_NODE, with: versionOf(folder, manifest) },
      ...commandsIn(top, manager.obtain, manager.install),
    ],
    test: firstOf(
      [test, run(test)],
      [manifest?.workspaces || folder.has('pnpm-workspace.yaml'), manager.testMembers],
      tool('vitest', 'vitest run'),
      tool('jest', 'jest'),
      tool('mocha', 'mocha'),
    ),
    format: firstOf(
      [format, run(format)],
      tool('prettier', 'prettier --write --ignore-unknown {files}'),
      tool('@biomejs/biome', 'biome format --write --no-errors-on-unmatched {files}'),
    ),
    lock: manager.lock,
    lint: firstOf(
      [lint, manager.quietly(lint)],
      tool('eslint', 'eslint --fix .'),
      tool('@biomejs/biome', 'biome lint --write'),
      ...['oxlint', 'xo', 'standard'].map(name => tool(name, `${name} --fix`)),
    ),
    doubts,
  }
}

function manifestIn(folder: Folder): Manifest | undefined {
  const value = parseJson(folder.read('package.json'))
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? value : undefined
}

function versionOf(folder: Folder, manifest: Manifest | undefined): Record<string, string> {
  const range = String(manifest?.engines?.node ?? '')
  const allowsNewest = /^\s*(\*?|(.*\|\|)?\s*>=?\s*v?(1?\d|2[0-3])(\.[\dx]+)*)\s*$/.test(range)
  const isPinned = manifest?.volta?.node || !allowsNewest
  const file = nearestFile(folder, '.nvmrc', '.node-version') ?? (isPinned && `${folder.prefix}package.json`)
  return file ? { 'node-version-file': file } : { 'node-version': '24' }
}

function managerIn(folder: Folder, doubts: string[]): Manager {
  const [, named, major] = /^(\w+)@(\d+)/.exec(String(manifestIn(folder)?.packageManager)) ?? []
  const locked = Object.entries(LOCKS).flatMap(([name, files]) => (files.some(folder.has) ? name : []))
  const name = named ?? locked[0] ?? 'npm'
  if (!named && locked.length > 1) {
    doubts.push(
      `There are lock files of ${locked.join(' and ')}, and ${name} was chosen. Set packageManager in package.json.`,
    )
  }
  if (name === 'pnpm') {
    const version = /^lockfileVersion: \D?(\d+)/m.exec(folder.read('pnpm-lock.yaml'))?.[1] ?? ''
    const hasLock = folder.has('pnpm-lock.yaml')
    return {
      name,
      obtain: named ? 'corepack enable' : `npm install --global pnpm@${PNPM_BY_LOCK[version] ?? 10}`,
      install: `pnpm install ${hasLock ? '--frozen-lockfile' : '--no-lockfile'}`,
      lock: hasLock ? 'pnpm install --no-frozen-lockfile' : undefined,
      exec: 'pnpm exec',
      quietly: script => `pnpm --silent run ${script}`,
      testMembers: 'pnpm --recursive test',
    }
  }
  if (name === 'yarn') {
    const modern = named ? major !== '1' : folder.has('.yarnrc.yml') || folder.read('yarn.lock').includes('__metadata:')
    const [frozen, free] = modern ? ['--immutable', ' --no-immutable'] : ['--frozen-lockfile', '']
    const hasLock = folder.has('yarn.lock')
    if (modern && !named && !folder.read('.yarnrc.yml').includes('yarnPath'))
      doubts.push('The version of Yarn is unknown. Set packageManager in package.json.')
    return {
      name,
      obtain: 'corepack enable',
      install: hasLock ? `yarn install ${frozen}` : `yarn install${free}`,
      lock: hasLock ? `yarn install${free}` : undefined,
      exec: modern ? 'yarn' : 'yarn --silent',
      quietly: script => `yarn ${modern ? '' : '--silent '}run ${script}`,
      testMembers: modern ? 'yarn workspaces foreach --all run test' : 'yarn workspaces run test',
    }
  }
  if (name !== 'npm')
    doubts.push(`The project uses ${name}, which init does not know. The steps use npm: correct them.`)
  const hasLock = LOCKS.npm.some(folder.has)
  return {
    name: 'npm',
    install: hasLock ? 'npm ci' : 'npm install --no-package-lock',
    lock: hasLock ? 'npm install' : undefined,
    exec: 'npx',
    quietly: script => `npm run ${script} --silent`,
    testMembers: 'npm test --workspaces --if-present',
  }
}
