import { execFileSync } from 'node:child_process'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { run } from '../../src/index.js'
import { startEndpoint } from '../support/endpoint.js'
import { startGitHub } from '../support/github.js'
import { testEnv } from '../support/repository.js'
import { CHECK, FILES, LONG_WAY } from './project.js'

const FAULTS = {
  failing: () => ({ status: 400 }),
  'cut off': (text, share) => ({ text: text.slice(0, Math.floor(text.length * share)), finish: 'length' }),
  empty: () => '',
  malformed: (text, share) => text.slice(Math.floor(text.length * (0.5 + share / 2))),
}

/** Publishes the long way round. One question goes wrong, corrections and all. */
async function publishWith(faulty = -1, fault = undefined) {
  const github = await startGitHub(FILES)
  const { root } = github.checkout()
  const judged = { review: '', reflect: '' }
  const conversations = []
  const script = Object.entries(LONG_WAY).map(([step, reply]) => [
    step,
    request => {
      const key = step + request.turns.findLast((text, at) => at % 2 === 0 && !text.startsWith('Your last reply'))
      if (!conversations.includes(key)) conversations.push(key)
      const text = typeof reply === 'function' ? reply(request) : reply
      if (conversations.indexOf(key) === faulty) return fault(text)
      if (step in judged) judged[step] += request.turns.join('\n')
      return text
    },
  ])
  const endpoint = await startEndpoint(Object.fromEntries(script))
  const options = { goal: 'Improve the shop', mode: 'run', validate: [CHECK], workingDirectory: root }
  const report = await run({ ...options, baseUrl: endpoint.url, env: testEnv(github.env) })
  const [branch] = github.git('for-each-ref', '--format=%(refname)', 'refs/heads/reflectdiff').split('\n')
  const pushed = branch
    ? github
        .git('diff', 'main', branch)
        .split('\n')
        .filter(line => /^[+-](?![+-])/.test(line))
    : []
  const dirty = execFileSync('git', ['status', '--porcelain'], { cwd: root, env: testEnv(), encoding: 'utf8' })
  return { report, pushed, dirty, judged, conversations, tree: branch && github.git('rev-parse', `${branch}^{tree}`) }
}

test.each(Object.keys(FAULTS))(
  'with each model call in turn %s, nothing unjudged is published and nothing is left behind',
  async kind => {
    const sound = await publishWith()
    expect([sound.report.status, sound.conversations.length]).toEqual(['changed', 8])
    const shares = fc.sample(fc.double({ min: 0.1, max: 0.9, noNaN: true, unbiased: true }), { seed: 4, numRuns: 8 })
    for (const [call, share] of shares.entries()) {
      const { report, pushed, dirty, judged, tree } = await publishWith(call, text => FAULTS[kind](text, share))
      expect(pushed.join('\n')).not.toMatch(/BAD|WEAK|BROKEN/)
      for (const line of pushed) {
        expect(judged.review).toContain(line)
        expect(judged.reflect).toContain(line)
      }
      if (report.status === 'changed') expect([tree, report.validation.tree]).toEqual([report.tree, report.tree])
      else expect([pushed, dirty]).toEqual([[], ''])
    }
  },
  300_000,
)
