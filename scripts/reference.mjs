// Writes action.yml, and the marked parts of docs/reference.md, from the tables in src.
// With --check it writes nothing, and fails if either is stale.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, posix } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { parseArgs } from 'node:util'
import * as prettier from 'prettier'
import ts from 'typescript'

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values
process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const { SETTING_GROUPS, SETTINGS, dashed, OUTPUTS, STATUSES, COMMANDS, COMMON_FLAGS } = await importSource([
  'settings/table',
  'settings/outputs',
  'cli/commands',
])

for (const [path, draft] of Object.entries({ 'action.yml': actionFile(), 'docs/reference.md': referencePage() })) {
  const text = await prettier.format(draft, { ...(await prettier.resolveConfig(path)), filepath: path })
  if (!check) writeFileSync(path, text)
  else if (text !== readFileSync(path, 'utf8')) {
    console.error(`${path} does not match the tables in src. Run "npm run reference" and commit the result.`)
    process.exitCode = 1
  }
}

/** Node 20 cannot import TypeScript, so the modules and their imports are compiled into a temporary folder. */
async function importSource(names) {
  const folder = mkdtempSync(join(tmpdir(), 'reflectdiff-reference-'))
  try {
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }')
    const modules = new Set(names)
    for (const name of modules) {
      const code = ts.transpile(readFileSync(`src/${name}.ts`, 'utf8'), { module: 'esnext', target: 'es2022' })
      mkdirSync(dirname(join(folder, name)), { recursive: true })
      writeFileSync(join(folder, `${name}.js`), code)
      for (const { fileName } of ts.preProcessFile(code).importedFiles) {
        modules.add(posix.join(posix.dirname(name), fileName).replace(/\.js$/, ''))
      }
    }
    const loaded = await Promise.all(names.map(name => import(pathToFileURL(join(folder, `${name}.js`)))))
    return Object.assign({}, ...loaded)
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function actionFile() {
  const field = (name, value) => (value === undefined ? [] : [`    ${name}: ${JSON.stringify(value)}`])
  const inputs = Object.entries(SETTINGS).flatMap(([name, setting]) => {
    const { about, otherwise } = setting
    const preset = name === 'githubToken' ? '${{ github.token }}' : setting.default
    const description = otherwise && !preset ? `${about} Default: ${otherwise}.` : about
    return [`  ${dashed(name)}:`, ...field('description', description), ...field('default', preset)]
  })
  const outputs = Object.entries(OUTPUTS).flatMap(([name, about]) => [
    `  ${dashed(name)}:`,
    ...field('description', about),
  ])
  return `# Generated from src/settings/table.ts and src/settings/outputs.ts by "npm run reference".
name: Reflectdiff
description: Turns a goal into a reviewed, scored and validated pull request, and gates merges on the scores.
branding:
  icon: git-pull-request
  color: purple

inputs:
${inputs.join('\n')}

outputs:
${outputs.join('\n')}

runs:
  using: node24
  main: dist/action.js
`
}

function referencePage() {
  const parts = { inputs, outputs, statuses, commands }
  return readFileSync('docs/reference.md', 'utf8').replace(
    /(<!-- generated: (\w+) -->)[^]*?(<!-- end -->)/g,
    (_, start, name, end) => `${start}\n\n${parts[name]()}\n\n${end}`,
  )
}

function inputs() {
  const row = ([name, { about, otherwise = '', default: preset }]) => {
    return [`\`${dashed(name)}\``, preset ? `\`${preset}\`` : otherwise, about]
  }
  return Object.entries(SETTING_GROUPS)
    .map(([title, settings]) => `### ${title}\n\n${table(['Input', 'Default', 'Meaning'], settings, row)}`)
    .join('\n\n')
}

function outputs() {
  return table(['Output', 'Meaning'], OUTPUTS, ([name, about]) => [`\`${dashed(name)}\``, about])
}

function statuses() {
  const row = ([name, { about, step, exitCode }]) => {
    return [`\`${name}\``, about, step === 'warns' ? 'passes, with a warning' : step, exitCode]
  }
  return table(['Status', 'Meaning', 'The step', 'Exit code'], STATUSES, row)
}

function commands() {
  const flags = list =>
    Object.entries(list).map(([name, { value, about }]) => `\`--${name}${value ? ` ${value}` : ''}\`: ${about}`)
  const row = ([name, command]) => [
    `\`${`${name} ${command.operands}`.trim()}\``,
    [command.about, ...flags(command.flags)].join('<br>'),
  ]
  return `${table(['Command', 'Does'], COMMANDS, row)}\n\n${flags(COMMON_FLAGS).join(' ')}`
}

function table(heads, entries, row) {
  const rows = [heads, heads.map(() => '---'), ...Object.entries(entries).map(row)]
  return rows.map(cells => `| ${cells.join(' | ')} |`).join('\n')
}
