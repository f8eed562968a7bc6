import { afterEach } from '@jest/globals'
import { execFileSync } from 'node:child_process'
import { appendFileSync, existsSync, readFileSync, statSync } from 'node:fs'
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createApi } from '../../src/github/client.js'
import { Guard } from '../../src/policy/guard.js'
import { addConversation, addWorkflowRuns, type ReviewThread, type WorkflowRun } from './github-conversation.js'
import { addAutoMerge, addGitData } from './github-git-data.js'
import { addOperations } from './github-operations.js'
import { checkRequest, completeReply } from './github-schema.js'
import { serveGit } from './github-smart-http.js'
import { createRepository, temporaryFolder, testEnv } from './repository.js'

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- request bodies are whatever JSON the product sent
export type Json = any

export interface ApiRequest {
  method: string
  /** Without `/repos/acme/demo`. Git's own requests start with `/git-http`. */
  path: string
  query: URLSearchParams
  params: Record<string, string>
  headers: IncomingMessage['headers']
  body: Json
}

export interface ApiReply {
  status?: number
  body?: Json
  headers?: Record<string, string>
}

export interface InjectedFault extends ApiReply {
  /** How many matching requests fail. One by default. */
  times?: number
  /** The request takes effect first, and only its answer is lost. */
  after?: boolean
  /** Closes the connection in place of answering. */
  drop?: boolean
}

export interface Pull {
  number: number
  title: string
  body: string | null
  state: 'open' | 'closed'
  merged: boolean
  draft: boolean
  head: string
  base: string
  /** Frozen once the pull request is closed. */
  sha: string
  /** The `owner/name` of a fork. */
  fork?: string
  author: string
  labels: string[]
  reviewers: string[]
  autoMerge: { method: string } | null
  locked?: boolean
  updatedAt?: string
}

export interface Comment {
  id: number
  number: number
  body: string
  author: string
  at?: string
  editedAt?: string
}

type Handler = (request: ApiRequest) => ApiReply | Promise<ApiReply>

export const TOKEN = 'loopback-github-token'
export const BOT = 'github-actions[bot]'
const NAME = 'acme/demo'

const servers: Server[] = []
/** Where a request or a reply departed from GitHub's description. Any that is left fails the test. */
export const mismatches: string[] = []
afterEach(() => {
  for (const server of servers.splice(0)) server.close().closeAllConnections()
  const found = new Set(mismatches.splice(0))
  if (found.size > 0) throw new Error(`Not as GitHub describes its API:\n${[...found].join('\n')}`)
})

/**
 * A stand-in for GitHub on loopback: the REST API of `acme/demo`, over a real bare repository that is served by smart
 * HTTP. `maintainer` is a clone for making people's commits; it reaches the bare repository by its path.
 */
export class FakeGitHub {
  url = ''
  readonly name = NAME
  readonly bare = join(temporaryFolder(), 'demo.git')
  readonly maintainer: ReturnType<typeof createRepository>
  readonly pulls: Pull[] = []
  /** Their numbers must be above those of the pull requests. */
  readonly issues: Pick<Pull, 'number' | 'title' | 'body' | 'author'>[] = []
  readonly comments: Comment[] = []
  readonly threads: ReviewThread[] = []
  readonly reviews: (Comment & { state: string })[] = []
  /** Each time that an issue got a label, whose name is the body. */
  readonly labelled: Omit<Comment, 'id'>[] = []
  /** Oldest first. */
  readonly runs: WorkflowRun[] = []
  /** Oldest first. */
  readonly statuses: { sha: string; state: string; context: string; description?: string; target_url?: string }[] = []
  /** By login. Anyone else may only read. */
  readonly permissions: Record<string, string> = { maintainer: 'write' }
  readonly requests: ApiRequest[] = []
  /** The rules of rulesets, which hold for every branch. */
  readonly rules: Json[] = []
  /** A branch protection rule requires linear history. The token may not read that through REST. */
  protectedAsLinear = false
  /** A workflow's own token does not. */
  seesTeams = true
  /** The most items on a page, whatever is asked for. */
  pageLimit = 100
  /** Sees every request before it is handled, and may make it fail. */
  intercept?: (request: ApiRequest) => InjectedFault | void | Promise<InjectedFault | void>

  /** Every answer so far, to await those that a cancelled client left behind. */
  readonly answers: Promise<unknown>[] = []

  private seconds = 0
  private readonly routes: { method: string; pattern: RegExp; handler: Handler; checked: boolean }[] = []
  private readonly faults: { method: string; pattern: RegExp; fault: InjectedFault; left: number }[] = []

  constructor(files: Parameters<typeof createRepository>[0]) {
    this.maintainer = createRepository(files)
    this.maintainer.git('clone', '-q', '--bare', '.', this.bare)
    this.maintainer.git('remote', 'add', 'origin', this.bare)
    appendFileSync(join(this.bare, 'config'), '[uploadpack]\nallowAnySHA1InWant = true\nallowFilter = true\n')
    addOperations(this)
    addGitData(this)
    addAutoMerge(this)
    addConversation(this)
    addWorkflowRuns(this)
  }

  get cloneUrl() {
    return `${this.url}/${NAME}.git`
  }

  /** To spread into `testEnv`. */
  get env() {
    return {
      GITHUB_API_URL: this.url,
      GITHUB_SERVER_URL: this.url,
      GITHUB_REPOSITORY: NAME,
      GITHUB_TOKEN: TOKEN,
      GITHUB_GRAPHQL_URL: `${this.url}/graphql`,
    }
  }

  /** Runs git in the bare repository. */
  git(...args: string[]) {
    return gitIn(this.bare, args)
  }

  headOf(branch: string): string | undefined {
    // Asked many times in each request, so the usual case starts no process.
    const loose = join(this.bare, 'refs/heads', branch)
    if (existsSync(loose) && statSync(loose).isFile()) return readFileSync(loose, 'utf8').trim()
    return this.git('for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`) || undefined
  }

  /** A checkout as a workflow has it: shallow, with `origin` over HTTP. A depth of 0 is a full clone. */
  checkout({ branch = 'main', depth = 1, sparse = '' } = {}) {
    const root = temporaryFolder()
    const shallow = depth ? [`--depth=${depth}`] : []
    // With `sparse-checkout`, actions/checkout leaves the other files' content on the server.
    const partial = sparse ? ['--filter=blob:none', '--sparse'] : []
    gitIn(root, ['clone', '-q', ...shallow, ...partial, '--branch', branch, pathToFileURL(this.bare).href, '.'])
    if (sparse) gitIn(root, ['sparse-checkout', 'set', sparse])
    gitIn(root, ['remote', 'set-url', 'origin', this.cloneUrl])
    return { root, git: (...args: string[]) => gitIn(root, args) }
  }

  /** A person's commit on a branch, which starts from `main` if it is new. Returns its id. */
  push(branch: string, files: Record<string, string>, { message = 'Edit by a maintainer', amend = false } = {}) {
    const { maintainer } = this
    maintainer.git('fetch', '-q', 'origin', this.headOf(branch) ? branch : 'main')
    maintainer.git('checkout', '-q', '--detach', 'FETCH_HEAD')
    maintainer.write(files)
    maintainer.git('add', '-A')
    maintainer.git('commit', '-q', '--allow-empty', ...(amend ? ['--amend', '--no-edit'] : ['-m', message]))
    maintainer.git('push', '-q', '--force', 'origin', `HEAD:refs/heads/${branch}`)
    return this.headOf(branch)!
  }

  openPull(fields: Partial<Pull> & { head: string }) {
    const pull: Pull = {
      ...{ number: this.pulls.length + 1, title: 'A change', body: null, state: 'open', merged: false, draft: false },
      ...{ base: 'main', sha: '', author: 'maintainer', labels: [], reviewers: [], autoMerge: null },
      ...fields,
    }
    this.pulls.push(pull)
    return this.sync(pull)
  }

  /** Brings an open pull request, and its `refs/pull/N/head`, up to date with its branch. */
  sync(pull: Pull) {
    const sha = pull.state === 'open' && !pull.fork ? this.headOf(pull.head) : undefined
    if (sha && sha !== pull.sha) this.git('update-ref', `refs/pull/${pull.number}/head`, (pull.sha = sha))
    return pull
  }

  comment(number: number, author: string, body: string) {
    const comment = { id: 1000 + this.comments.length, number, author, body, at: this.now() }
    this.comments.push(comment)
    return comment as Comment
  }

  thread(number: number, path: string, line: number | null, author: string, body: string) {
    const thread: ReviewThread = { number, path, line, comments: [] }
    this.threads.push(thread)
    this.reply(thread, author, body)
    return thread
  }

  review(number: number, author: string, body: string, state = 'COMMENTED') {
    const review = { id: 1 + this.reviews.length, number, author, body, state, at: this.now() }
    this.reviews.push(review)
    return review
  }

  /** Gives a log's address. As on GitHub, that is another server, which must not be sent the token. */
  async storeLog(log: string) {
    const server = createServer(({ headers }, response) => {
      if (headers.authorization) mismatches.push('The token was sent to the storage of logs')
      response.end(log)
    })
    servers.push(server)
    await new Promise<void>(resolve => server.listen(0, '127.0.0.1', resolve))
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}/log`
  }

  /** The ids are past 32 bits, as GitHub's are. */
  reply({ comments }: ReviewThread, author: string, body: string) {
    const comment = { id: 5e9 + this.seconds, author, body, at: this.now() }
    comments.push(comment)
    return comment
  }

  /** A second later each time. */
  now() {
    return new Date(Date.UTC(2026, 0, 1, 0, 0, ++this.seconds)).toISOString()
  }

  close(number: number) {
    Object.assign(this.sync(this.pulls[number - 1]!), { state: 'closed', autoMerge: null })
  }

  /** Throws on a conflict, leaving the pull request open. */
  merge(number: number, { squash = false } = {}) {
    const pull = this.sync(this.pulls[number - 1]!)
    const tree = this.git('merge-tree', '--write-tree', pull.base, pull.sha)
    const parents = ['-p', pull.base, ...(squash ? [] : ['-p', pull.sha])]
    this.git('update-ref', `refs/heads/${pull.base}`, this.git('commit-tree', tree, ...parents, '-m', pull.title))
    Object.assign(pull, { state: 'closed', merged: true })
  }

  /**
   * Adds or replaces an operation. The pattern is below the repository, as in `/pulls/{number}/reviews`. A reply gets
   * the required fields that it lacks and must match GitHub's description, unless `checked` is off to imitate Gitea.
   */
  route(method: string, pattern: string, handler: Handler, { checked = true } = {}) {
    this.routes.unshift({ method, pattern: compile(pattern), handler, checked })
  }

  /** Makes matching requests fail, with 500 by default, and unchecked. A push is `POST /git-http/git-receive-pack`. */
  fail(method: string, pattern: string, fault: InjectedFault = {}) {
    this.faults.push({ method, pattern: compile(pattern), fault, left: fault.times ?? 1 })
  }

  /** One page of a list, with the `link` header that leads to the next. */
  page({ query, path }: ApiRequest, items: Json[]): ApiReply {
    const size = Math.min(Number(query.get('per_page') ?? 30), this.pageLimit)
    const page = Number(query.get('page') ?? 1)
    const next = new URLSearchParams({ ...Object.fromEntries(query), page: String(page + 1) })
    const link = `<${this.url}/repos/${NAME}${path}?${next}>; rel="next"`
    return { body: items.slice((page - 1) * size, page * size), headers: items.length > page * size ? { link } : {} }
  }

  /** Every request that could change something, as `METHOD /path`. */
  writes() {
    return this.requests
      .filter(({ method, path }) => method !== 'GET' && !path.endsWith('git-upload-pack'))
      .filter(({ body }) => !body?.query?.startsWith('query'))
      .map(({ method, path }) => `${method} ${path}`)
  }

  async handle(incoming: IncomingMessage, response: ServerResponse) {
    const data = Buffer.concat(await incoming.toArray())
    const url = new URL(incoming.url!, this.url)
    const path = url.pathname.replace(`/repos/${NAME}`, '').replace(`/${NAME}.git`, '/git-http')
    const isGit = path.startsWith('/git-http')
    const body = !isGit && data.length ? JSON.parse(data.toString()) : undefined
    const { method = 'GET', headers } = incoming
    const request = { method, path, query: url.searchParams, params: {}, headers, body }
    this.requests.push(request)
    if (!isGit) note(request, checkRequest(request, url.pathname))

    const answer = async () =>
      refusal(incoming) ?? (isGit ? serveGit(this.bare, request, data) : this.dispatch(request, url.pathname))
    const fault = (await this.intercept?.(request)) ?? this.takeFault(request)
    if (fault?.after) await answer()
    if (fault?.drop) return void response.destroy()
    const reply: ApiReply = fault ? { status: 500, body: { message: 'Server Error' }, ...fault } : await answer()
    response.writeHead(reply.status ?? 200, { 'content-type': 'application/json', ...reply.headers })
    response.end(Buffer.isBuffer(reply.body) ? reply.body : JSON.stringify(reply.body))
  }

  private takeFault({ method, path }: ApiRequest) {
    const planned = this.faults.find(each => each.left > 0 && each.method === method && each.pattern.test(path))
    if (planned) planned.left--
    return planned?.fault
  }

  private async dispatch(request: ApiRequest, pathname: string) {
    const route = this.routes.find(each => each.method === request.method && each.pattern.test(request.path))
    if (!route) return { status: 404, body: { message: 'Not Found' } }
    const groups = Object.entries(route.pattern.exec(request.path)!.groups ?? {})
    request.params = Object.fromEntries(groups.map(([name, value]) => [name, decodeURIComponent(value)]))
    const given = await route.handler(request)
    if (!route.checked) return given
    const { reply, problems } = completeReply(request, pathname, given)
    note(request, problems)
    return reply
  }
}

export async function startGitHub(files: Parameters<typeof createRepository>[0] = { 'README.md': '# Demo\n' }) {
  const github = new FakeGitHub(files)
  const server = createServer((request, response) => {
    const answer = github.handle(request, response)
    github.answers.push(answer.catch(error => response.writeHead(400).end(`The fake failed: ${error}`)))
  })
  servers.push(server)
  await new Promise<void>(resolve => server.listen(0, '127.0.0.1', resolve))
  github.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`
  return github
}

function note({ method, path }: ApiRequest, problems: string[]) {
  mismatches.push(...problems.map(problem => `${method} ${path}: ${problem}`))
}

function gitIn(cwd: string, args: string[]) {
  const identity = ['-c', 'user.name=maintainer', '-c', 'user.email=maintainer@example.com']
  return execFileSync('git', [...identity, ...args], { cwd, env: testEnv(), encoding: 'utf8', stdio: 'pipe' }).trim()
}

function compile(pattern: string) {
  return new RegExp(`^${pattern.replace(/^\/repos\/[^/]+\/[^/]+/, '').replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`)
}

function refusal({ headersDistinct }: IncomingMessage): ApiReply | undefined {
  const [header = '', ...more] = headersDistinct.authorization ?? []
  if (more.length) return { status: 400, body: { message: 'Duplicate header: "Authorization"' } }
  const [scheme = '', value = ''] = header.split(' ')
  const token = /basic/i.test(scheme) ? Buffer.from(value, 'base64').toString().split(':')[1] : value
  return token === TOKEN ? undefined : { status: 401, body: { message: 'Bad credentials' } }
}

/** A client for the stand-in's repository. */
export function connectTo(env, more = {}) {
  const run = { env, notify: () => {}, signal: new AbortController().signal, guard: new Guard([TOKEN]), ...more }
  return createApi(run, TOKEN, { owner: 'acme', repo: 'demo' })
}
