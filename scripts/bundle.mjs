// Builds `dist`, or the folder in REFLECTDIFF_DIST. With --check it writes nothing, and fails if that folder is stale.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join, posix, relative, resolve, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import ncc from '@vercel/ncc'
import ts from 'typescript'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
const root = fileURLToPath(new URL('..', import.meta.url))
const dist = resolve(process.env.REFLECTDIFF_DIST || join(root, 'dist'))
// ncc names modules by their paths from the current folder.
process.chdir(root)

const built = new Map(Object.entries({ ...entries(), ...declarations(), ...(await library()) }))
if (check) compare()
else write()

function entries() {
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'))
  return {
    'package.json': '{ "type": "module" }\n',
    'action.js': "import { action } from './lib/index.js'\n\nawait action()\n",
    'cli.js': `#!/usr/bin/env node\nimport { cli } from './lib/index.js'\n\nawait cli('${version}')\n`,
    'index.js': "export { gate, generateDiff, run, smartApply } from './lib/index.js'\n",
  }
}

async function library() {
  const options = { cache: false, esm: true, license: 'licenses.txt', quiet: true, target: 'es2022' }
  const { code, assets } = await ncc(join(root, 'src/bundle.ts'), options)
  const files = Object.entries(assets).map(([name, { source }]) => [`lib/${name}`, source])
  return Object.fromEntries([['lib/index.js', code], ...files])
}

/** The declarations that `index.ts` leads to. The package installs no dependency, so they may name none. */
function declarations() {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile)
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root)
  const program = ts.createProgram(['src/index.ts'], {
    ...options,
    declaration: true,
    newLine: ts.NewLineKind.LineFeed,
  })
  const files = {}
  const modules = new Set(['index'])
  for (const name of modules) {
    const keep = (_, text) => (files[`types/${name}.d.ts`] = text)
    program.emit(program.getSourceFile(`src/${name}.ts`), keep, undefined, true)
    for (const { fileName } of ts.preProcessFile(files[`types/${name}.d.ts`]).importedFiles) {
      if (!fileName.startsWith('.')) throw new Error(`src/${name}.ts puts ${fileName} into the public types.`)
      modules.add(posix.join(posix.dirname(name), fileName).replace(/\.js$/, ''))
    }
  }
  // This merges with the one from the DOM library or @types/node, and stands in for it where there is neither.
  files['types/index.d.ts'] += 'declare global {\n    interface AbortSignal {}\n}\n'
  return files
}

function present() {
  if (!existsSync(dist)) return []
  return readdirSync(dist, { recursive: true, withFileTypes: true })
    .filter(entry => !entry.isDirectory())
    .map(entry => relative(dist, join(entry.parentPath, entry.name)).replaceAll(sep, '/'))
}

function compare() {
  const there = present()
  const matches = name =>
    built.has(name) && there.includes(name) && readFileSync(join(dist, name)).equals(Buffer.from(built.get(name)))
  const stale = [...new Set([...built.keys(), ...there])].filter(name => !matches(name))
  if (stale.length === 0) return console.log(`${dist} matches the source.`)
  console.error(`${dist} does not match the source: ${stale.join(', ')}. Run "npm run bundle" and commit the result.`)
  process.exitCode = 1
}

function write() {
  // Only these two folders are emptied, so that a wrong REFLECTDIFF_DIST cannot cost anyone a whole directory.
  const isOurs = existsSync(join(dist, 'action.js')) || present().length === 0
  if (!isOurs) throw new Error(`${dist} holds other files. Build into an empty folder or over an earlier bundle.`)
  for (const folder of ['lib', 'types']) rmSync(join(dist, folder), { recursive: true, force: true })
  for (const [name, content] of built) {
    mkdirSync(dirname(join(dist, name)), { recursive: true })
    writeFileSync(join(dist, name), content)
  }
  chmodSync(join(dist, 'cli.js'), 0o755)
  console.log(`Wrote ${built.size} files to ${dist}.`)
}
