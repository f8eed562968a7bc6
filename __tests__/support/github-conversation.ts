import type { Comment, FakeGitHub, Json } from './github.js'
import { user } from './github-operations.js'

export interface ReviewThread {
  number: number
  path: string
  line: number | null
  resolved?: boolean
  hunk?: string
  comments: Omit<Comment, 'number'>[]
}

export interface WorkflowRun {
  head: string
  workflow?: number
  /** A job with a log has failed. */
  jobs: { name: string; log?: string }[]
}

const NOT_FOUND = { status: 404, body: { message: 'Not Found' } }

export function issueJson(github: FakeGitHub, number: number) {
  const pull = github.pulls[number - 1]
  const found = pull ?? github.issues.find(issue => issue.number === number)
  if (!found) return undefined
  const { title, body, author } = found
  return { number, title, body, user: user(author), pull_request: pull && {}, updated_at: github.now() }
}

/** Issues, their labels, reviews, reactions and replies in review threads. */
export function addConversation(github: FakeGitHub) {
  github.route('GET', '/issues/{number}', ({ params }) => {
    const body = issueJson(github, Number(params.number))
    return body ? { body } : NOT_FOUND
  })
  github.route('GET', '/issues/{number}/events', request => {
    const set = github.labelled.filter(({ number }) => number === Number(request.params.number))
    return github.page(
      request,
      set.map(({ body, author, at }) => ({
        event: 'labeled',
        label: { name: body },
        actor: user(author),
        created_at: at,
      })),
    )
  })
  github.route('GET', '/pulls/{number}/reviews', request => {
    const given = github.reviews.filter(({ number }) => number === Number(request.params.number))
    return github.page(
      request,
      given.map(({ id, body, author, at, state }) => ({ id, body, state, user: user(author), submitted_at: at })),
    )
  })
  for (const target of ['/issues/{number}', '/issues/comments/{id}', '/pulls/comments/{id}']) {
    github.route('POST', `${target}/reactions`, ({ body }) => ({ status: 201, body }))
  }
  github.route('POST', '/pulls/{number}/comments/{id}/replies', ({ params, body }) => {
    const thread = github.threads.find(({ comments }) => comments[0]!.id === Number(params.id))
    return thread ? { status: 201, body: { id: github.reply(thread, 'github-actions[bot]', body.body).id } } : NOT_FOUND
  })
}

/** Workflow runs, newest first, with their jobs and logs. A job's id is its run's times 100, plus its position. */
export function addWorkflowRuns(github: FakeGitHub) {
  const conclusionOf = (jobs: WorkflowRun['jobs']) => (jobs.some(({ log }) => log) ? 'failure' : 'success')
  github.route('GET', '/actions/runs', ({ query }) => {
    const workflow_runs = github.runs
      .map(({ head, workflow = 1, jobs }, id) => ({
        ...{ id, head_sha: head, workflow_id: workflow, run_attempt: 1 },
        ...{ event: 'pull_request', conclusion: conclusionOf(jobs) },
      }))
      .filter(run => run.head_sha === query.get('head_sha'))
    return { body: { total_count: workflow_runs.length, workflow_runs: workflow_runs.reverse() } }
  })
  github.route('GET', '/actions/runs/{run}/attempts/1/jobs', ({ params }) => {
    const run_id = Number(params.run)
    const jobs = github.runs[run_id]!.jobs.map((job, at) => ({
      id: run_id * 100 + at,
      run_id,
      name: job.name,
      conclusion: conclusionOf([job]),
    }))
    return { body: { total_count: jobs.length, jobs } }
  })
  github.route('GET', '/actions/jobs/{id}/logs', async ({ params }) => {
    const id = Number(params.id)
    return {
      status: 302,
      headers: { location: await github.storeLog(github.runs[Math.floor(id / 100)]!.jobs[id % 100]!.log!) },
    }
  })
}

/** GraphQL's `pullRequest`. */
export function pullRequestNode(github: FakeGitHub, number: number) {
  const commentNode = ({ id, body, author, at, editedAt }: ReviewThread['comments'][number]) => ({
    ...{ fullDatabaseId: String(id), body, createdAt: at, lastEditedAt: editedAt },
    author: { __typename: user(author).type, login: author.replace('[bot]', '') },
  })
  const all = github.threads
    .filter(thread => thread.number === number)
    .map(({ path, line, resolved = false, hunk = '', comments }) => ({
      ...{ path, line, isResolved: resolved, diffSide: 'RIGHT' },
      comments: { nodes: comments.map(comment => ({ ...commentNode(comment), diffHunk: hunk })) },
    }))
  return {
    reviewThreads({ first, after }: Json) {
      const start = Number(after ?? 0)
      const end = start + Math.min(first, github.pageLimit)
      return { nodes: all.slice(start, end), pageInfo: { hasNextPage: end < all.length, endCursor: String(end) } }
    },
  }
}
