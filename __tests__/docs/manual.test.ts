import { chmodSync, cpSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from '@jest/globals'
import { edit, startEndpoint } from '../support/endpoint.js'
import { CHECKOUT, DIST, runProgram } from '../support/programs.js'
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.js'

const pages = [
  'README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
  'examples/README.md',
  ...readdirSync(join(CHECKOUT, 'docs'))
    .filter(name => name.endsWith('.md'))
    .map(name => `docs/${name}`),
]
const read = page => readFileSync(join(CHECKOUT, page), 'utf8')
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n([^]*?)^\`\`\``, 'gm'))].map(match => match[1])
const commands = page =>
  blocks(page, 'sh')
    .flatMap(block => block.split('\n'))
    .filter(line => line.startsWith('reflectdiff '))

/** A project on a branch, with Reflectdiff installed, and a model that has one small change to offer. */
async function user(generate) {
  const repository = createRepository({
    '.gitignore': 'node_modules\n',
    'package.json': '{ "scripts": { "test": "true" } }\n',
    'README.md': '# Shop\n',
    'docs/guide.md': '# Guide\n',
    'src/basket.js': 'export const empty = null\n',
    'test/basket.test.js': '',
  })
  repository.git('switch', '--quiet', '--create', 'topic')
  repository.write({ 'src/tax.js': 'export const tax = 1\n', 'reply.md': edit('README.md', '# Shop', '# The shop') })
  repository.commit()
  const installed = join(repository.root, 'node_modules/reflectdiff')
  cpSync(DIST, join(installed, 'dist'), { recursive: true })
  cpSync(join(CHECKOUT, 'package.json'), join(installed, 'package.json'))
  const bin = temporaryFolder()
  writeFiles(bin, { reflectdiff: `#!/bin/sh\nexec "${process.execPath}" "${join(DIST, 'cli.js')}" "$@"\n` })
  chmodSync(join(bin, 'reflectdiff'), 0o755)
  const endpoint = await startEndpoint({ generate, suggest: NOTHING })
  const env = { OPENAI_BASE_URL: endpoint.url, PATH: `${bin}:${process.env.PATH}`, npm_config_update_notifier: 'false' }
  return { repository, run: (program, ...args) => runProgram(program, args, { cwd: repository.root, env }) }
}

const NOTHING = '<no-change>Nothing is left.</no-change>'
const BASKET = edit('src/basket.js', 'export const empty = null', 'export const empty = []')

test("the README's commands work, in the order given", async () => {
  const { repository, run } = await user(BASKET)
  expect(commands('README.md')).toHaveLength(6)
  for (const command of commands('README.md'))
    expect({ command, ...(await run('sh', '-c', command)) }).toMatchObject({ command, code: 0 })
  expect([repository.read('src/basket.js'), repository.read('README.md')]).toEqual([
    'export const empty = []\n',
    '# The shop\n',
  ])
})

test.each(commands('docs/scheduling.md'))('this recipe is accepted: %s', async command => {
  const { run } = await user(NOTHING)
  expect(await run('sh', '-c', command)).toMatchObject({ code: 0, stderr: expect.stringContaining('no-change') })
})

test.each(['README.md', 'docs/scheduling.md'])('the program in %s runs', async page => {
  const { repository, run } = await user([BASKET, NOTHING])
  expect(await run(process.execPath, '--input-type=module', '--eval', blocks(page, 'js')[0])).toMatchObject({ code: 0 })
  expect(repository.read('src/basket.js')).toBe('export const empty = []\n')
})

test('the program in the reference applies its edit', async () => {
  const { run } = await user(NOTHING)
  const result = await run(process.execPath, '--input-type=module', '--eval', blocks('docs/reference.md', 'js')[0])
  expect(result.stdout).toBe('const rate = 0.2\n\n')
})

test("CI calls the README's test command", () => {
  const [command] = /^npm install-ci-test/m.exec(read('README.md'))
  expect(read('.ci/run')).toContain(command)
})

test.each(pages)('every link in %s leads to a file and a heading that exist', page => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)]
  const broken = links.filter(([, path, anchor]) => {
    const target = path ? join(dirname(page), path) : page
    if (!existsSync(join(CHECKOUT, target))) return true
    const slug = heading =>
      heading
        .toLowerCase()
        .replace(/^#+ |[^\w -]/g, '')
        .replaceAll(' ', '-')
    return (
      anchor &&
      !read(target)
        .match(/^#+ .*/gm)
        .map(slug)
        .includes(anchor)
    )
  })
  expect(broken.map(([link]) => link)).toEqual([])
})
