import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import { pullRequestNode } from './github-conversation.js'
import { loadGraphql } from './github-schema.js'
import type { FakeGitHub, Json } from './github.js'
import { temporaryFolder, testEnv } from './repository.js'

/** The git data API, writing real objects. A commit that names no author gets a signature header, as on GitHub. */
export function addGitData(github: FakeGitHub) {
  const git = (args: string[], input: string | Buffer = '', env = {}) =>
    execFileSync('git', args, { cwd: github.bare, env: testEnv(env), input, encoding: 'utf8' }).trim()
  const created = (body: Json) => ({ status: 201, body })

  github.route('POST', '/git/blobs', ({ body }) =>
    created({ sha: git(['hash-object', '-w', '--stdin'], Buffer.from(body.content, body.encoding)) }),
  )
  github.route('POST', '/git/trees', ({ body }) => {
    const env = { GIT_INDEX_FILE: join(temporaryFolder(), 'index') }
    const lines = body.tree.map(
      ({ mode, sha, path }: Json) => `${sha ? `${mode} ${sha}` : `0 ${'0'.repeat(40)}`}\t${path}\0`,
    )
    git(['read-tree', body.base_tree], '', env)
    git(['update-index', '-z', '--index-info'], lines.join(''), env)
    return created({ sha: git(['write-tree'], '', env) })
  })
  github.route('POST', '/git/commits', ({ body }) => {
    const verified = !body.author && !body.committer
    const now = `${Math.floor(Date.now() / 1000)} +0000`
    const headers = [
      `tree ${body.tree}`,
      ...body.parents.map((parent: string) => `parent ${parent}`),
      `author app[bot] <app@example.com> ${now}`,
      `committer GitHub <noreply@example.com> ${now}`,
      ...(verified ? ['gpgsig -----BEGIN PGP SIGNATURE-----\n \n fake\n -----END PGP SIGNATURE-----'] : []),
    ]
    const sha = git(['hash-object', '-t', 'commit', '-w', '--stdin'], `${headers.join('\n')}\n\n${body.message}`)
    return created({ sha, verification: { verified } })
  })
  github.route('POST', '/git/refs', ({ body }) => {
    if (git(['for-each-ref', body.ref])) return { status: 422, body: { message: 'Reference already exists' } }
    git(['update-ref', body.ref, body.sha, ''])
    return created({ ref: body.ref, object: { sha: body.sha } })
  })
}

/** Runs queries on GitHub's own schema, which shapes the reply. A refusal is a 200 with `errors`. */
export function addAutoMerge(github: FakeGitHub) {
  const pullOf = (id: string) => github.sync(github.pulls.find(({ number }) => id === `PR_${number}`)!)
  const allows = (method: string) =>
    github.rules.every(({ parameters }) => parameters?.allowed_merge_methods?.includes(method) ?? true) &&
    !(
      method === 'merge' &&
      (github.protectedAsLinear || github.rules.some(({ type }) => type === 'required_linear_history'))
    )
  const rootValue = {
    repository: {
      ref: () => ({ refUpdateRule: { requiresLinearHistory: github.protectedAsLinear } }),
      pullRequest: ({ number }: Json) => pullRequestNode(github, number),
    },
    enablePullRequestAutoMerge({ input }: Json) {
      const pull = pullOf(input.pullRequestId)
      if (input.expectedHeadOid !== pull.sha) throw new Error('The head has moved')
      if (!allows(input.mergeMethod.toLowerCase())) throw new Error("The branch's rules forbid this merge")
      pull.autoMerge = { method: input.mergeMethod }
      return {}
    },
    disablePullRequestAutoMerge({ input }: Json) {
      const pull = pullOf(input.pullRequestId)
      if (!pull.autoMerge) throw new Error('Auto-merge is not enabled')
      pull.autoMerge = null
      return {}
    },
  }
  github.route('POST', '/graphql', async ({ body: { query: source, variables: variableValues } }) => {
    const { graphql, schema } = loadGraphql()
    const { data, errors } = await graphql.graphql({ schema, source, rootValue, variableValues })
    return { body: { data, errors: errors?.map(error => ({ type: 'UNPROCESSABLE', ...error.toJSON() })) } }
  })
}
