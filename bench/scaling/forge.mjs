// As much of GitHub's API as a run and the gate need, answering at once.
import { once } from 'node:events'
import { createServer } from 'node:http'
import { json } from 'node:stream/consumers'

const repo = { full_name: 'acme/demo' }

function answer(method, path, body) {
  if (path === '/repos/acme/demo') return { ...repo, default_branch: 'main', permissions: { push: true } }
  if (method === 'GET') return []
  if (!path.endsWith('/pulls')) return { id: 1 }
  const [head, base] = [body.head, body.base].map(ref => ({ ref, repo }))
  return { ...body, number: 1, state: 'open', html_url: 'http://127.0.0.1/pull/1', labels: [], head, base }
}

/** Gives the variables that point Reflectdiff at it. It ends with this process. */
export async function startForge() {
  const server = createServer(async (request, response) => {
    const body = request.method === 'GET' ? undefined : await json(request)
    const reply = answer(request.method, request.url.split('?')[0], body)
    response.setHeader('content-type', 'application/json').end(JSON.stringify(reply))
  })
  await once(server.listen(0, '127.0.0.1').unref(), 'listening')
  const url = `http://127.0.0.1:${server.address().port}`
  return {
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: url,
    GITHUB_REPOSITORY: repo.full_name,
    GITHUB_TOKEN: 'token-for-the-loopback-forge',
  }
}
