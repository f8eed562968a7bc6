import { cpSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { beforeAll, describe, expect, test } from '@jest/globals'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { CHECKOUT, DIST, type Launch, runProgram } from '../support/programs.js'
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js'

const FIX = edit('a.txt', 'old', 'new')

const PROGRAM = `
import { gate, generateDiff, run, smartApply } from 'reflectdiff'

export async function useAll(workingDirectory: string, baseUrl: string) {
  const files = { 'a.txt': 'old\\n' }
  const diff: string = await generateDiff('Renew it', files, { baseUrl })
  const applied = await smartApply(diff, files)
  const text: string | undefined = applied.ok ? applied.files['a.txt'] : applied.failures[0]?.reason
  const report = await run({ goal: 'Renew it', workingDirectory, baseUrl, threshold: 7.5 })
  const score: number | null = report.score
  const verdict = await gate({ base: 'main', workingDirectory, baseUrl })
  return [text, report.status, score, verdict.status]
}

// @ts-expect-error -- proves that the options have a real type
export const mistyped = () => run({ treshold: 8 })
`

const sources: Record<string, string> = {}

async function succeed(program: string, args: string[], launch: Launch) {
  const { code, stdout, stderr } = await runProgram(program, args, launch)
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`)
  return stdout
}

/** With no cache and no registry, so the package can depend on nothing. */
function npm(args: string[], cwd: string) {
  const settings = ['--offline', '--registry=http://127.0.0.1:9', `--cache=${temporaryFolder()}`]
  return succeed('npm', [...args, ...settings, '--no-audit', '--no-fund', '--no-update-notifier'], { cwd })
}

async function expectRunToWork(command: string) {
  const repository = createRepository({ 'a.txt': 'old\n' })
  const endpoint = await startEndpoint({ generate: change({ diff: FIX }) })
  const args = ['run', 'Renew it', '--base-url', endpoint.url, '--validate', 'grep new a.txt', '--json']
  expect(JSON.parse(await succeed(command, args, { cwd: repository.root }))).toMatchObject({ status: 'changed' })
  expect(repository.read('a.txt')).toBe('new\n')
  await succeed(command, ['init', '--action', 'acme/reflectdiff'], { cwd: repository.root })
  expect(repository.read('.github/workflows/reflectdiff.yml')).toContain('uses: acme/reflectdiff@v1')
}

beforeAll(async () => {
  const copy = createRepository({}, { commit: false })
  const names = readdirSync(CHECKOUT).filter(name => !['.git', 'node_modules', 'dist'].includes(name))
  for (const name of names) cpSync(join(CHECKOUT, name), join(copy.root, name), { recursive: true })
  cpSync(DIST, join(copy.root, 'dist'), { recursive: true })
  copy.commit()
  const packed = temporaryFolder()
  await npm(['pack', copy.root], packed)
  sources['npm pack'] = join(packed, readdirSync(packed)[0])
  sources['a git URL'] = `git+${pathToFileURL(copy.root)}`
})

describe.each(['npm pack', 'a git URL'])('installed from %s', source => {
  test('globally, the command meets a goal', async () => {
    const prefix = temporaryFolder()
    await npm(['install', '--global', '--allow-git=root', `--prefix=${prefix}`, sources[source]], temporaryFolder())
    await expectRunToWork(join(prefix, 'bin/reflectdiff'))
  })

  test('in a project, the command and the library work, and the types need no other package', async () => {
    const cwd = temporaryFolder()
    writeFiles(cwd, { 'package.json': '{ "type": "module" }', 'program.ts': PROGRAM })
    await npm(['install', '--allow-git=root', sources[source]], cwd)
    await expectRunToWork(join(cwd, 'node_modules/.bin/reflectdiff'))

    const tsc = [join(CHECKOUT, 'node_modules/typescript/bin/tsc'), '--strict', '--target', 'es2022', 'program.ts']
    await succeed(process.execPath, [...tsc, '--module', 'nodenext', '--lib', 'es2022'], { cwd })
    await succeed(process.execPath, [...tsc, '--module', 'preserve', '--lib', 'es2022,dom', '--noEmit'], { cwd })

    const repository = createRepository({ 'a.txt': 'old\n' })
    const endpoint = await startEndpoint({ generate: change({ diff: FIX }) })
    const script = `import { useAll } from './program.js'
      console.log(JSON.stringify(await useAll(...process.argv.slice(1))))`
    const args = ['--input-type=module', '--eval', script, repository.root, endpoint.url]
    expect(JSON.parse(await succeed(process.execPath, args, { cwd }))).toEqual(['new\n', 'changed', 9, 'passed'])
  })
})
