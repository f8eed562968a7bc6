import { expect, test } from '@jest/globals'
import { estimateTokens } from '../../src/core/text.js'
import { run } from '../../src/index.js'
import { context } from '../../src/run/context.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'
import { filler, numbered } from './project.js'

const goal = 'Raise the coupon limit'
const contextTokens = 5000
const files = { ...filler(60), 'src/cart.js': 'const couponLimit = 1\n', 'src/tax.js': 'const rate = 20\n' }
const diff = edit('src/cart.js', 'const couponLimit = 1', 'const couponLimit = 2')

async function runWith(select: string) {
  const endpoint = await startEndpoint({ select, generate: change({ diff }) })
  const { root } = createRepository(files)
  const report = await run({ goal, contextTokens, workingDirectory: root, baseUrl: endpoint.url, env: testEnv() })
  return { report, endpoint, generate: endpoint.requests.find(request => request.step === 'generate') }
}

test('a large repository costs one select call, and no request is over context-tokens', async () => {
  const { report, endpoint, generate } = await runWith('{"files": ["src/tax.js"]}')
  expect(report.status).toBe('changed')
  expect(endpoint.steps()).toEqual(['select', 'generate', 'review', 'reflect'])
  expect(generate?.user).toContain('const rate = 20')
  for (const { system, user } of endpoint.requests) expect(estimateTokens(system + user)).toBeLessThan(contextTokens)
})

test('when the model cannot choose, the ranking does, with a warning', async () => {
  const { report } = await runWith('The cart, I think.')
  expect(report.status).toBe('changed')
  expect(report.warnings).toEqual([expect.stringContaining('chosen by their ranking')])
})

test('the preview counts only the part of a large file that is sent', async () => {
  const { root } = createRepository({ ...files, 'src/coupon.js': numbered(9000) })
  const preview = await context({ goal, contextTokens, workingDirectory: root, env: testEnv() })
  const included = preview.files.filter(file => file.included)
  expect(included.map(file => file.path)).toContain('src/coupon.js')
  expect(included.reduce((sum, file) => sum + file.tokens, 0)).toBeLessThan(preview.tokens)
  expect(preview.tokens).toBeLessThan(contextTokens)
})
