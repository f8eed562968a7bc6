import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gate } from '../../src/route.js'
import { scoring, startEndpoint, type Endpoint, type Script } from '../support/endpoint.js'
import { pullJson } from '../support/github-operations.js'
import { startGitHub, type FakeGitHub, type Json } from '../support/github.js'
import { createRepository, temporaryFolder, testEnv, type Files } from '../support/repository.js'

export const API_KEY = 'key-for-the-loopback-endpoint'

/** Scores 3 for a change that adds the word BUG and 9 for any other, and suggests nothing. */
export function startJudge(script: Script = {}) {
  return startEndpoint({
    reflect: scoring(({ text }) => (/^\+.*BUG/m.test(text) ? 3 : 9)),
    suggest: '<no-change>Nothing to improve.</no-change>',
    ...script,
  })
}

/** Everything that was sent for one step, or for all. */
export function sent({ requests }: Endpoint, step?: string) {
  return requests
    .filter(request => !step || request.step === step)
    .map(({ system, turns }) => [system, ...turns].join('\n'))
    .join('\n')
}

export function lines(count: number, line: (number: number) => string) {
  return Array.from({ length: count }, (_, index) => `${line(index + 1)}\n`).join('')
}

/** A repository whose branch `topic` changes these files. */
export function branchOff(base: Files, changes: Files) {
  const repository = createRepository({ 'README.md': '# Demo\n', ...base })
  repository.git('checkout', '-q', '-b', 'topic')
  repository.write(changes)
  repository.commit()
  return repository
}

export function gateBranch({ root }: { root: string }, endpoint: Endpoint, options: object = {}) {
  return gate({ workingDirectory: root, base: 'main', baseUrl: endpoint.url, env: testEnv(), ...options })
}

export function eventFile(payload: Json) {
  const path = join(temporaryFolder(), 'event.json')
  writeFileSync(path, JSON.stringify(payload))
  return path
}

/** An open pull request on the fake, with the ways to push to it, label it and gate it. */
export async function openPull(base: Record<string, string>, changes: Record<string, string>, script?: Script) {
  const github = await startGitHub({ 'README.md': '# Demo\n', ...base })
  const endpoint = await startJudge(script)
  const { inline, labelEvents } = addGateOperations(github)
  github.push('topic', changes)
  const pull = github.openPull({ head: 'topic', author: 'contributor' })
  const event = (fields: Json = {}) => ({ action: 'synchronize', pull_request: pullJson(github, pull), ...fields })

  return {
    ...{ github, endpoint, pull, inline, event },
    push: (files: Record<string, string>) => github.push('topic', files),
    status: () => github.statuses.at(-1),

    /** Sets a label, and gives the event that this starts. */
    label(name: string, login: string) {
      pull.labels = [...new Set([...pull.labels, name])]
      labelEvents.push({ id: labelEvents.length + 1, event: 'labeled', label: { name }, actor: { login } })
      return event({ action: 'labeled', label: { name }, sender: { login } })
    },

    /** Gates from a fresh checkout of depth 1. The endpoint's requests are then those of this run. */
    run({ payload = event(), root = github.checkout({ branch: 'topic' }).root, ...options }: Json = {}) {
      endpoint.requests.length = 0
      const env = testEnv({ ...github.env, OPENAI_BASE_URL: undefined, GITHUB_EVENT_PATH: eventFile(payload) })
      return gate({ workingDirectory: root, apiKey: API_KEY, baseUrl: endpoint.url, env, ...options })
    },
  }
}

/** Reviews, with GitHub's rules for inline comments, and label events. */
function addGateOperations(github: FakeGitHub) {
  const inline: Json[] = []
  const labelEvents: Json[] = []
  const invalid = (message: string) => ({ status: 422, body: { message: 'Unprocessable Entity', errors: [message] } })

  github.route('GET', '/issues/{number}/events', request => github.page(request, labelEvents))
  github.route('GET', '/pulls/{number}/comments', request => github.page(request, inline))
  github.route('POST', '/pulls/{number}/reviews', ({ params, body: review }) => {
    const pull = github.sync(github.pulls[Number(params.number) - 1])
    if (pull.locked) return invalid('lock prevents review')
    if (review.event !== 'COMMENT' || !review.body) return invalid('A review needs an event and a body')
    for (const { path, side, line, start_line: start, start_side: startSide, body } of review.comments) {
      if (body.length > 65_536) return invalid('Body is too long (maximum is 65536 characters)')
      if (side !== 'RIGHT' || (start !== undefined && (start >= line || startSide !== 'RIGHT'))) {
        return invalid('The start line must precede the end line, on the same side')
      }
      const diff = github.git('diff', `${pull.base}...${review.commit_id}`, '--', path)
      const inOneHunk = [...diff.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))? @@/gm)].some(
        ([, first, count = '1']) => (start ?? line) >= Number(first) && line < Number(first) + Number(count),
      )
      if (!inOneHunk) return invalid('Line could not be resolved')
    }
    inline.push(...review.comments)
    return { body: { id: inline.length } }
  })
  return { inline, labelEvents }
}

/** What committing an inline suggestion makes of a file. */
export function commitSuggestion(text: string, { line, start_line: start = line, body }: Json) {
  const [, , replacement] = /^(`{3,})suggestion\n([^]*?)^\1$/m.exec(body)!
  const all = text.split(/(?<=\n)/)
  return [...all.slice(0, start - 1), replacement, ...all.slice(line)].join('')
}
