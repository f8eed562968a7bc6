import type { ApiReply, ApiRequest, Comment, FakeGitHub, Json, Pull } from './github.js'

const BOT = 'github-actions[bot]'
const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }

function invalid(message: string): ApiReply {
  return { status: 422, body: { message: 'Validation Failed', errors: [{ message }] } }
}

function tooLong(body: Json, limits: Record<string, number> = { title: 256, body: 65_536 }) {
  const field = Object.keys(limits).find(name => body[name]?.length > limits[name]!)
  return field ? invalid(`${field} is too long (maximum is ${limits[field]} characters)`) : undefined
}

export function user(login: string) {
  return { login, type: login.endsWith('[bot]') ? 'Bot' : 'User' }
}

export function pullJson(github: FakeGitHub, pull: Pull) {
  const { number, title, body, state, merged, draft, sha } = github.sync(pull)
  return {
    ...{ number, title, body, state, merged, draft },
    node_id: `PR_${number}`,
    html_url: `${github.url}/${github.name}/pull/${number}`,
    updated_at: pull.updatedAt,
    merged_at: merged ? '2026-01-01T00:00:00Z' : null,
    user: user(pull.author),
    labels: pull.labels.map(name => ({ name })),
    locked: pull.locked ?? false,
    auto_merge: pull.autoMerge && { merge_method: pull.autoMerge.method.toLowerCase() },
    head: { ref: pull.head, sha, repo: { full_name: pull.fork ?? github.name } },
    base: {
      ref: pull.base,
      sha: github.headOf(pull.base),
      repo: { full_name: github.name, default_branch: 'main' },
    },
  }
}

function commentJson({ id, body, author, at, editedAt = at }: Comment) {
  return { id, body, user: user(author), created_at: at, updated_at: editedAt }
}

export function addOperations(github: FakeGitHub) {
  const onPull = (method: string, pattern: string, handler: (pull: Pull, request: ApiRequest) => ApiReply) =>
    github.route(method, pattern, request => {
      const pull = github.pulls[Number(request.params.number) - 1]
      return pull ? handler(pull, request) : NOT_FOUND
    })

  github.route('GET', '', () => ({ body: { full_name: github.name, default_branch: 'main' } }))
  github.route('GET', '/rules/branches/{branch}', request => github.page(request, github.rules))
  github.route('GET', '/branches/{branch}/protection', () =>
    github.protectedAsLinear ? { status: 403, body: { message: 'Resource not accessible by integration' } } : NOT_FOUND,
  )
  github.route('GET', '/collaborators/{login}/permission', ({ params }) => ({
    body: { permission: github.permissions[params.login!] ?? 'read' },
  }))

  github.route('GET', '/pulls', request => {
    const { state = 'open', head, base } = Object.fromEntries(request.query)
    const pulls = github.pulls
      .filter(pull => [pull.state, 'all'].includes(state) && (!base || base === pull.base))
      .filter(pull => !head || head === `${(pull.fork ?? github.name).split('/')[0]}:${pull.head}`)
    const page = github.page(request, pulls.reverse())
    return { ...page, body: page.body.map((pull: Pull) => ({ ...pullJson(github, pull), merged: undefined })) }
  })
  github.route('POST', '/pulls', ({ body: fields }) => {
    const { title, body, base, draft = false } = fields
    const head = fields.head.replace(/^.*:/, '')
    if (!title || !github.headOf(head) || !github.headOf(base)) return invalid('title, head or base is invalid')
    if (github.git('rev-list', `${base}..${head}`) === '') return invalid(`No commits between ${base} and ${head}`)
    if (github.pulls.some(pull => pull.state === 'open' && !pull.fork && pull.head === head && pull.base === base)) {
      return invalid(`A pull request already exists for acme:${head}.`)
    }
    const open = () => github.openPull({ title, body, head, base, draft, author: BOT })
    return tooLong(fields) ?? { status: 201, body: pullJson(github, open()) }
  })
  onPull('GET', '/pulls/{number}', pull => ({ body: pullJson(github, pull) }))
  onPull('PATCH', '/pulls/{number}', (pull, { body }) => {
    return tooLong(body) ?? { body: pullJson(github, Object.assign(github.sync(pull), body)) }
  })
  onPull('POST', '/pulls/{number}/requested_reviewers', (pull, { body }) => {
    const { reviewers = [], team_reviewers: teams = [] } = body
    if (reviewers.some((login: string) => !github.permissions[login])) {
      return invalid('Reviews may only be requested from collaborators.')
    }
    if (teams.length > 0 && !github.seesTeams) return invalid('Could not resolve to a node with the global id of T_1.')
    pull.reviewers = [...new Set([...pull.reviewers, ...reviewers, ...teams])]
    return { status: 201, body: { ...pullJson(github, pull), merged: undefined } }
  })
  onPull('POST', '/issues/{number}/labels', (pull, { body }) => {
    pull.labels = [...new Set([...pull.labels, ...body.labels])]
    return { body: pull.labels.map(name => ({ name })) }
  })

  const onIssue = (
    method: string,
    handler: (issue: Pick<Pull, 'number' | 'locked'>, request: ApiRequest) => ApiReply,
  ) =>
    github.route(method, '/issues/{number}/comments', request => {
      const issue = [...github.pulls, ...github.issues].find(({ number }) => number === Number(request.params.number))
      return issue ? handler(issue, request) : NOT_FOUND
    })
  onIssue('GET', (issue, request) =>
    github.page(request, github.comments.filter(({ number }) => number === issue.number).map(commentJson)),
  )
  onIssue('POST', (issue, { body }) => {
    if (issue.locked) return { status: 403, body: { message: 'Unable to create comment because issue is locked.' } }
    return tooLong(body) ?? { status: 201, body: commentJson(github.comment(issue.number, BOT, body.body)) }
  })
  github.route('PATCH', '/issues/comments/{id}', ({ params, body }) => {
    const comment = github.comments.find(({ id }) => id === Number(params.id))
    return comment ? (tooLong(body) ?? { body: commentJson(Object.assign(comment, body)) }) : NOT_FOUND
  })

  const statusTimes = new Map<object, string>()
  github.route('POST', '/statuses/{sha}', ({ params, body }) => {
    if (/[\ud800-\udfff]/.test(body.description)) return invalid("description doesn't accept 4-byte Unicode")
    const refused = tooLong(body, { description: 140 })
    if (!refused) {
      const status = { sha: params.sha, ...body }
      github.statuses.push(status)
      statusTimes.set(status, github.now())
    }
    return refused ?? { status: 201, body }
  })
  github.route('GET', '/commits/{sha}/statuses', request => {
    const statuses = github.statuses.filter(({ sha }) => sha === request.params.sha).reverse()
    return github.page(
      request,
      statuses.map(status => ({ creator: user(BOT), created_at: statusTimes.get(status), ...status, sha: undefined })),
    )
  })
}
