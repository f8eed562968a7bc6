import picomatch from 'picomatch'
import { commandsIn, firstOf, inFolder, pinned, type Ecosystem, type Folder, type Toolchain } from './toolchain.js'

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
const NO_TESTS = /no test specified|--watch(All)?(\s|$)|^(echo [^&;|]*|exit \d|true)$/i

/** `frozen` installs from the lock file, and `loose` without one. `quiet` runs a script and prints nothing of its own. */
// prettier-ignore
const MANAGERS = {
  npm: { frozen: 'npm ci', loose: 'npm install --no-package-lock', lock: 'npm install', exec: 'npx', quiet: 'npm run % --silent', members: 'npm test --workspaces --if-present' },
  pnpm: { frozen: 'pnpm install --frozen-lockfile', loose: 'pnpm install --no-lockfile', lock: 'pnpm install --no-frozen-lockfile', exec: 'pnpm exec', quiet: 'pnpm --silent run %', members: 'pnpm --recursive test' },
  yarn: { frozen: 'yarn install --immutable', loose: 'yarn install --no-immutable', lock: 'yarn install --no-immutable', exec: 'yarn', quiet: 'yarn run %', members: 'yarn workspaces foreach --all run test' },
  // Its `workspaces run` fails at a member without the script.
  yarn1: { frozen: 'yarn install --frozen-lockfile', loose: 'yarn install --no-lockfile', lock: 'yarn install', exec: 'yarn --silent', quiet: 'yarn --silent run %', members: undefined },
}

interface Chosen extends Pick<Toolchain, 'doubts'> {
  name: 'npm' | 'pnpm' | 'yarn'
  manager: (typeof MANAGERS)[keyof typeof MANAGERS]
  /** Installs the package manager itself. */
  obtain: string | false
}

export const node: Ecosystem = {
  manifests: ['package.json'],
  standsAlone: ALL_LOCKS,
  installs:
    /^((npm|pnpm|yarn|bun) (-\S+ )*(ci|i|install|clean-install)\b(?!-)(?=( -\S+)*$|.* (-[a-z]*g|--global)\b)|yarn( --\S+)*$|corepack |(npx|pnpm|pnpm exec|yarn) playwright install)/,
  checks:
    /^((npm (.* )?(test|t|run|run-script|exec)|npx|bunx|deno (test|lint|check)|node (.* )?--(test|run))( |$)|(pnpm|yarn|bun) (?!(.* )?(add|remove|i|install|up|update|upgrade|link|set|config|cache|store|dedupe|dlx|pack|why|info|list|ls|-v|--version)( |$)))/,
  read,
}

function read(folder: Folder, habits: string): Toolchain {
  const top = folder.nearest(...ALL_LOCKS) ?? folder
  const { name, manager, obtain, doubts } = managerIn(top)
  const hasLock = LOCKS[name].some(file => !file.includes('workspace') && top.has(file))
  const scripts = scriptsIn(folder)
  const text = (script: string): string => String(scripts[script] ?? '').trim()
  const script = (names: string[], unfit: RegExp): string =>
    names.find(one => text(one) && !unfit.test(text(one))) ?? ''
  const declares = (tool: string): boolean =>
    [folder, top].some(one =>
      ['dependencies', 'devDependencies'].some(list => one.value('package.json', `${list}.${tool}`)),
    )
  const tool = (tool: string, command: string): [boolean, string] => [declares(tool), `${manager.exec} ${command}`]

  const test = script(['test', 'test:ci', 'test:unit', 'tests'], NO_TESTS)
  const check = script(['lint', 'lint:js', 'eslint'], /--watch/)
  // What the linter can fix by itself needs no model.
  const lint =
    check && [text(check), `npm run ${check} --`].includes(text('lint:fix').replace(' --fix', '')) ? 'lint:fix' : check
  // A script that formats everything with Prettier is slower than Prettier on the changed files, and no different.
  const format = script(
    ['format', 'fmt', 'format:write', 'format:fix'],
    /^(?!.*(--write|-w\b|--fix)).*(--check|--list-different|prettier)|^prettier (--write \.|\. --write)$/,
  )
  // A formatter may be installed only for a code generator, or only for its linter.
  const used = [
    habits,
    ...[folder, top].map(one => JSON.stringify(['scripts', 'lint-staged'].map(key => one.value('package.json', key)))),
  ].join()
  const hasPrettier =
    /prettier/.test(used) ||
    [folder, top].some(
      one => one.value('package.json', 'prettier') || one.paths.some(path => /^\.?prettier(rc|\.config)/.test(path)),
    )
  return {
    name,
    setup: [
      { uses: SETUP_NODE, with: versionOf(folder) },
      ...commandsIn(top, obtain, hasLock ? manager.frozen : manager.loose),
    ],
    test: firstOf(
      [test, test === 'test' ? `${name} test` : `${name} run ${test}`],
      [folder.has('pnpm-workspace.yaml'), manager.members],
      [folder.value('package.json', 'workspaces'), testMembers(folder, name, manager.members)],
      ...['vitest run', 'jest', 'mocha'].map(command => tool(command.replace(' run', ''), command)),
    ),
    format: firstOf(
      [format, `${name} run ${format}`],
      [hasPrettier && declares('prettier'), `${manager.exec} prettier --write --ignore-unknown {files}`],
      [/biome (format|check|ci)/.test(used), `${manager.exec} biome format --write --no-errors-on-unmatched {files}`],
    ),
    lock: hasLock ? manager.lock : undefined,
    lint: firstOf(
      [lint, manager.quiet.replace('%', lint)],
      tool('eslint', 'eslint --fix .'),
      tool('@biomejs/biome', 'biome lint --write'),
      ...['oxlint', 'xo', 'standard'].map(linter => tool(linter, `${linter} --fix`)),
    ),
    doubts,
  }
}

export const scriptsIn = (folder: Folder, path = 'package.json'): Record<string, unknown> =>
  Object(folder.value(path, 'scripts'))

/** One command for the whole workspace, or one for each member with tests where that command would fail. */
function testMembers(folder: Folder, program: string, all: string | undefined): string | undefined {
  const globs = [
    folder.value('package.json', 'workspaces.packages') ?? folder.value('package.json', 'workspaces'),
  ].flat()
  const manifests = globs.flatMap(glob => (typeof glob === 'string' ? `${glob.replace(/\/$/, '')}/package.json` : []))
  const isMember = picomatch(
    manifests.filter(glob => glob[0] !== '!'),
    { ignore: manifests.flatMap(glob => /^!(.+)/.exec(glob)?.[1] ?? []) },
  )
  const having = folder.paths.filter(path => isMember(path) && folder.value(path, 'scripts.test'))
  const tested = having.filter(path => !NO_TESTS.test(String(folder.value(path, 'scripts.test'))))
  if (all && tested.length > 0 && tested.length === having.length) return all
  return tested.map(path => inFolder(path.replace(/[^/]*$/, ''), `${program} test`)).join('\n') || undefined
}

function versionOf(folder: Folder): Record<string, string> {
  const file = ['.nvmrc', '.node-version'].flatMap(name => folder.nearest(name)?.prefix.concat(name) ?? [])[0]
  const version = pinned(folder, 'node|nodejs')
  const range = String(folder.value('package.json', 'engines.node') ?? '')
  const allowsNewest = /^\s*(\*?|(.*\|\|)?\s*>=?\s*v?(1?\d|2[0-3])(\.[\dx]+)*)\s*$/.test(range)
  const isInManifest = !version && (folder.value('package.json', 'volta.node') || !allowsNewest)
  return file || isInManifest
    ? { 'node-version-file': file ?? `${folder.prefix}package.json` }
    : { 'node-version': version ?? '24' }
}

export function managerIn(folder: Folder): Chosen {
  const [, named, major] = /^(\w+)@(\d+)/.exec(String(folder.value('package.json', 'packageManager'))) ?? []
  const locked = Object.entries(LOCKS).flatMap(([name, files]) => (files.some(folder.has) ? name : []))
  const wanted = named ?? locked[0] ?? 'npm'
  const name = (['pnpm', 'yarn'] as const).find(known => known === wanted) ?? ('npm' as const)
  const isYarn1 =
    name === 'yarn' &&
    (named ? major === '1' : !folder.has('.yarnrc.yml') && !folder.read('yarn.lock').includes('__metadata:'))
  const pnpm = PNPM_BY_LOCK[/^lockfileVersion: \D?(\d+)/.exec(folder.read('pnpm-lock.yaml'))?.[1] ?? ''] ?? 10
  const obtain = name === 'pnpm' && !named ? `npm install --global pnpm@${pnpm}` : name !== 'npm' && 'corepack enable'
  const doubts = [
    !named &&
      locked.length > 1 &&
      `There are lock files of ${locked.join(' and ')}, and ${wanted} was chosen. Set packageManager in package.json.`,
    !named &&
      name === 'yarn' &&
      !isYarn1 &&
      !folder.read('.yarnrc.yml').includes('yarnPath') &&
      'The version of Yarn is unknown. Set packageManager in package.json.',
    name !== wanted && `The project uses ${wanted}, which init does not know. Correct the commands that use npm.`,
  ]
  return { name, manager: MANAGERS[isYarn1 ? 'yarn1' : name], obtain, doubts }
}
