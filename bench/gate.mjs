// How the gate's time grows with a pull request's size, against a model and a forge that answer at once.
// Usage: node bench/gate.mjs
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { json } from 'node:stream/consumers'
import { cli } from './dist.mjs'
import { createRepository, execute, printTable, withEndpoint, writing } from './instant-run.mjs'

const RUNS = 3

/** Every 30th line differs between the two sides, so each makes a hunk of its own. */
function source(name, lines, side) {
  const line = at => `export const ${name}_${at} = ${at % 30 === 15 ? side : 'kept'}(${at}, '${name}')\n`
  return Array.from({ length: lines }, (_, at) => line(at)).join('')
}

/** Every package moves to another version. */
function lockFile(packages, side) {
  const version = side === 'before' ? '1.0.0' : '1.1.0'
  const entry = name =>
    `${name}@*:\n  version "${version}"\n  resolved "https://registry.example/${name}/-/${name}-${version}.tgz"\n`
  return Array.from({ length: packages }, (_, index) => entry(`package${index}`)).join('\n')
}

async function openPull(count, lines, packages) {
  const names = Array.from({ length: count }, (_, index) => `file${index}`)
  const files = side => [
    ...names.map((name, index) => [`src/m${index % 25}/${name}.js`, source(name, lines, side)]),
    ...(packages ? [['yarn.lock', lockFile(packages, side)]] : []),
  ]
  const origin = createRepository(Object.fromEntries(files('before')))
  const identity = ['-c', 'user.name=Maintainer', '-c', 'user.email=maintainer@example.com']
  const git = async (...args) => (await execute('git', [...identity, ...args], { cwd: origin })).stdout.trim()
  const base = await git('rev-parse', 'HEAD')
  for (const [path, text] of files('after')) writeFileSync(join(origin, path), text)
  await git('commit', '-qam', 'Change every file')
  const event = { pull_request: { number: 1, head: { sha: await git('rev-parse', 'HEAD') }, base: { sha: base } } }
  writeFileSync(join(origin, '.git/event.json'), JSON.stringify(event))
  return { origin, git, hunks: (count * lines) / 30 }
}

/** As much of a forge as the gate writes to. */
async function startForge() {
  const comments = []
  const server = createServer(async (request, response) => {
    const isComment = request.url.includes('/comments')
    if (request.method !== 'GET' && isComment) comments[0] = { id: 1, user: { type: 'Bot' }, ...(await json(request)) }
    response.setHeader('content-type', 'application/json').end(JSON.stringify(isComment ? comments : []))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  return { url: `http://127.0.0.1:${server.address().port}`, comments, close: () => server.close() }
}

async function gate({ origin, git }, forge) {
  const cwd = join(origin, `.git/checkout-${performance.now()}`)
  await git('clone', '-q', '--depth=1', `file://${origin}`, cwd)
  const variables = {
    GITHUB_API_URL: forge.url,
    GITHUB_REPOSITORY: 'acme/demo',
    GITHUB_TOKEN: 'token-for-the-loopback-forge',
    GITHUB_EVENT_PATH: join(origin, '.git/event.json'),
    OPENAI_API_KEY: 'key-for-the-loopback-endpoint',
  }
  const approve = writing('')
  const answer = (step, prompt) => (step === 'suggest' ? '<no-change>Fine.</no-change>' : approve(step, prompt))
  let seconds
  const calls = await withEndpoint(answer, async url => {
    const started = performance.now()
    const args = [cli, 'gate', '--base-url', url, '--model', 'instant', '--max-tokens', '100000000', '--json']
    await execute(process.execPath, args, { cwd, variables })
    seconds = (performance.now() - started) / 1000
  })
  return { seconds, calls }
}

async function measure(label, count, lines, packages) {
  const pull = await openPull(count, lines, packages)
  const runs = []
  for (let run = 0; run < RUNS; run++) {
    const forge = await startForge()
    runs.push({ ...(await gate(pull, forge)), rerun: await gate(pull, forge), comment: forge.comments[0].body.length })
    forge.close()
  }
  const { seconds, calls, rerun, comment } = runs.sort((a, b) => a.seconds - b.seconds)[RUNS >> 1]
  const read = step => new Set(calls.flatMap(call => (call.step === step && call.input.match(/^\+.*after.*/gm)) || []))
  const hunks = `${Math.min(read('review').size, read('reflect').size)} of ${pull.hunks}`
  return { seconds, row: [label, hunks, calls.length, rerun.calls.length, comment, seconds.toFixed(2)] }
}

const pairs = [
  [await measure('100 files', 100, 60), await measure('1,000 files', 1000, 60)],
  [await measure('One file of 6,000 lines', 1, 6000), await measure('One file of 60,000 lines', 1, 60_000)],
  [
    await measure('A lock file of 3,000 packages', 0, 0, 3000),
    await measure('A lock file of 30,000 packages', 0, 0, 30_000),
  ],
]
printTable([
  ['Pull request', 'Hunks read', 'Calls', 'Calls on a rerun', 'Comment, characters', 'Seconds', 'Ratio'],
  ...pairs.flatMap(pair => pair.map(({ row, seconds }) => [...row, (seconds / pair[0].seconds).toFixed(1)])),
])
