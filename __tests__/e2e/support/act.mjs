import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { cleanEnv, execute, requireIsolation, ROOT } from './programs.mjs'
import { gitAs } from './repository.mjs'

/** Port 1 on loopback refuses at once, so a call that no test expected fails. */
const NO_ENDPOINT = 'http://127.0.0.1:1/v1'

/**
 * Runs a workflow with act on a fresh, shallow checkout of a repository from `gitea.createRepository`.
 * `OWNER/reflectdiff@v1` is this project's bundle. The other actions are the stand-ins in `actions/`.
 *
 * - `workflow`: a path from this project's root, or the YAML itself.
 * - `endpoint`: the model endpoint's base URL.
 * - `event`, `inputs`, `payload`: what starts the run.
 * - `ref`: a branch, or a full ref such as `refs/pull/1/head`, which is checked out detached.
 * - `as`: whose token the workflow gets. `env` and `secrets` add to the defaults.
 *
 * Resolves to `{ ok, log, summary, outputs, steps }`. `steps` has `{ job, step, outputs }` for each step that set an
 * output, and `outputs` are those of the last step that set `status`.
 */
export async function runWorkflow(repository, options) {
  requireIsolation()
  const { workflow, endpoint = NO_ENDPOINT, event = 'workflow_dispatch', ref = 'main', as = 'workflow' } = options
  const { gitea, fullName } = repository
  const home = mkdtempSync(join(gitea.scratch, 'run-'))
  const save = (name, text) => {
    writeFileSync(join(home, name), text)
    return join(home, name)
  }
  const yaml = workflow.includes('\n') ? workflow : readFileSync(resolve(ROOT, workflow), 'utf8')
  const payload = { repository: (await repository.api('GET', '')).body, inputs: options.inputs, ...options.payload }
  const env = {
    GITHUB_REPOSITORY: fullName,
    GITHUB_API_URL: gitea.apiUrl,
    GITHUB_GRAPHQL_URL: `${gitea.url}/api/graphql`,
    GITHUB_SERVER_URL: gitea.url,
    OPENAI_BASE_URL: endpoint,
    ARTIFACT_STORE: join(home, 'artifacts'),
    npm_config_offline: 'true',
    npm_config_audit: 'false',
    npm_config_update_notifier: 'false',
    ...options.env,
  }
  const secrets = { GITHUB_TOKEN: gitea.tokens[as], OPENAI_API_KEY: 'key-for-the-test-endpoint', ...options.secrets }
  const args = [
    ...[event, '--json', '--workflows', save('workflow.yml', yaml), '--actor', 'maintainer'],
    ...['--eventpath', save('event.json', JSON.stringify(payload))],
    ...['--platform', 'ubuntu-latest=-self-hosted', '--action-offline-mode', '--pull=false'],
    ...['--container-daemon-socket', '-', '--no-cache-server'],
    ...['--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    ...assignments('--local-repository', localActions(yaml, home)),
    ...assignments('--env', env),
    ...assignments('--secret', secrets),
  ]
  const { exitCode, stdout, stderr } = await execute('act', args, {
    cwd: checkOut(repository, ref, join(home, 'checkout')),
    env: { ...cleanEnv(home), ACT_DISABLE_VERSION_CHECK: '1' },
    onOutput: options.onOutput,
  })
  return { ok: exitCode === 0, ...readLog(`${stdout}\n${stderr}`) }
}

/** The `runWorkflow` options for an event on a pull request. Gitea has no merge ref, so the head is checked out. */
export async function pullRequestEvent(repository, number, action = 'synchronize') {
  const { body } = await repository.api('GET', `/pulls/${number}`)
  const payload = { action, number, pull_request: body, sender: body.user }
  return { event: 'pull_request', ref: `refs/pull/${number}/head`, payload }
}

/** The `runWorkflow` options for the end of another workflow's run. For a fork, GitHub leaves `pull_requests` empty. */
export function endedRunEvent(fields) {
  const run = { event: 'pull_request', conclusion: 'success', pull_requests: [], ...fields }
  return { event: 'workflow_run', payload: { action: 'completed', workflow_run: run } }
}

/** What actions/checkout leaves with `persist-credentials: false`. act copies it into each job in that step's place. */
function checkOut({ gitea, cloneUrl }, ref, folder) {
  mkdirSync(folder)
  const git = gitAs(gitea, 'workflow', folder)
  git('init')
  git('remote', 'add', 'origin', cloneUrl)
  const isBranch = !ref.startsWith('refs/')
  const tracking = isBranch ? `refs/remotes/origin/${ref}` : ref.replace('refs/', 'refs/remotes/')
  git('fetch', '--depth=1', 'origin', `${ref}:${tracking}`)
  git('checkout', ...(isBranch ? ['-B', ref] : ['--detach']), tracking)
  return folder
}

/** Only what the Action may rely on when it runs: above all, no node_modules. */
function stageAction(home) {
  const folder = join(home, 'action')
  for (const name of ['action.yml', 'package.json', 'prompts'])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true })
  cpSync(process.env.REFLECTDIFF_DIST ?? join(ROOT, 'dist'), join(folder, 'dist'), { recursive: true })
  return folder
}

function localActions(yaml, home) {
  const used = [...yaml.matchAll(/uses: ((?:OWNER|actions)\/(?!checkout@)([\w-]+)@\S+)/g)]
  const folder = name =>
    name === 'reflectdiff' ? stageAction(home) : join(ROOT, '__tests__/e2e/support/actions', name)
  return Object.fromEntries(used.map(([, action, name]) => [action, folder(name)]))
}

function assignments(flag, values) {
  return Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`])
}

function readLog(text) {
  const entries = text
    .split('\n')
    .filter(Boolean)
    .map(line => (line.startsWith('{') ? JSON.parse(line) : { msg: line }))
  const steps = new Map()
  for (const { command, job, step, stepID, name, arg } of entries) {
    if (command !== 'set-output') continue
    const key = JSON.stringify([job, stepID])
    if (!steps.has(key)) steps.set(key, { job: job.trim(), step, outputs: {} })
    steps.get(key).outputs[name] = arg
  }
  return {
    log: entries.map(entry => entry.msg.trimEnd()).join('\n'),
    summary: entries.flatMap(entry => (entry.command === 'summary' ? [entry.content] : [])).join('\n'),
    outputs: [...steps.values()].findLast(step => 'status' in step.outputs)?.outputs ?? {},
    steps: [...steps.values()],
  }
}
