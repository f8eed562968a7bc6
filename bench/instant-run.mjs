// What the benchmarks share: scratch repositories, and a model's endpoint that answers at once.
import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { json } from 'node:stream/consumers'
import { promisify } from 'node:util'

export const scratch = mkdtempSync(join(tmpdir(), 'reflectdiff-bench-'))
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }))

/** No key, no proxy and no real host. */
const env = { PATH: process.env.PATH, HOME: scratch, TMPDIR: scratch, GITHUB_API_URL: 'http://127.0.0.1:9' }

export function execute(program, args, { cwd = scratch, variables } = {}) {
  return promisify(execFile)(program, args, { cwd, env: { ...env, ...variables }, maxBuffer: 2 ** 28 })
}

/** The CPU seconds of the programs that `work` runs and awaits, and of theirs. Only Linux tells them. */
export async function timed(work) {
  const ticks = () => {
    const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ').at(-1).split(' ').slice(13)
    return Number(user) + Number(system)
  }
  const before = ticks()
  await work()
  return (ticks() - before) / 100
}

export async function seconds(work) {
  const started = performance.now()
  await work()
  return (performance.now() - started) / 1000
}

export function git(cwd, args, input) {
  const identity = ['-c', 'user.name=Maintainer', '-c', 'user.email=maintainer@example.com', '-c', 'gc.auto=0']
  return execFileSync('git', [...identity, ...args], { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 28 }).trim()
}

export function writeFiles(root, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), text)
  }
}

/** Gives the new commit's id. */
export function commit(root, files) {
  writeFiles(root, files)
  git(root, ['add', '.'])
  git(root, ['commit', '-qm', 'Change the files'])
  return git(root, ['rev-parse', 'HEAD'])
}

export function createRepository(files) {
  const root = mkdtempSync(join(scratch, 'repository-'))
  git(root, ['init', '-q', '-b', 'main'])
  commit(root, files)
  return root
}

export const median = values => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Serves `answer(step, prompt)` for as long as `work(url)` takes. */
export async function withEndpoint(answer, work) {
  const server = createServer(async (request, response) => {
    const body = await json(request)
    const step = request.headers['x-reflectdiff-step']
    const prompt = body.messages.map(({ content }) => content[0]?.text ?? content).join('\n')
    const content = answer(step, prompt)
    const choice = {
      index: 0,
      finish_reason: 'stop',
      [body.stream ? 'delta' : 'message']: { role: 'assistant', content },
    }
    const reply = JSON.stringify({ choices: [choice] })
    response.setHeader('content-type', body.stream ? 'text/event-stream' : 'application/json')
    response.end(body.stream ? `data: ${reply}\n\ndata: [DONE]\n\n` : reply)
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  try {
    return await work(`http://127.0.0.1:${server.address().port}/v1`)
  } finally {
    server.close().closeAllConnections()
  }
}

/** As long as the prompts allow a reason to be. */
const REASON =
  'The changed line does what the goal asks for, and the code around it reads the value as it did before. ' +
  'Nothing else is removed, and the empty case and the error path behave the same way. No caller has to change.'

export const change = (body, summary = 'Make the edit that the goal asks for') =>
  `<change>\n<summary>${summary}</summary>\n<category>bug</category>\n<why>${REASON}</why>\n${body}\n</change>\n`

/** A model that writes this diff, and approves of the result. */
export const writing = diff => replying(() => change(`<diff>\n${diff}</diff>`))

/** A model that writes `reply(prompt)`, approves of whatever it is shown, and has nothing to suggest. */
export function replying(reply) {
  return (step, prompt) => {
    // A score is asked for in a later turn of the review's conversation, which names each change again.
    const ids = name => [...new Set(prompt.match(new RegExp(`(?<=^<${name} id=")[^"]+`, 'gm')))]
    if (step === 'review')
      return JSON.stringify({ hunks: ids('hunk').map(id => ({ id, reason: '', decision: 'apply' })), missing: '' })
    if (step === 'reflect')
      return JSON.stringify({ changes: ids('change').map(id => ({ id, reason: REASON, lines: [], score: 9 })) })
    return step === 'suggest' ? '<no-change>Nothing to suggest.</no-change>' : reply(prompt)
  }
}

export function printTable(rows) {
  const [head, ...body] = rows
  for (const row of [head, head.map(() => '---'), ...body]) console.log(`| ${row.join(' | ')} |`)
  console.log()
}
