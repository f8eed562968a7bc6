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

test('in a large repository no request is over context-tokens, and a select prompt draws a warning', async () => {
  const endpoint = await startEndpoint({ generate: ['<need-files>lib</need-files>', change({ diff })] })
  const { root } = createRepository({ ...files, 'prompts/select.md': 'Choose.\n' })
  const options = { goal, contextTokens, workingDirectory: root }
  const report = await run({ ...options, promptsDir: `${root}/prompts`, baseUrl: endpoint.url, env: testEnv() })
  expect({ status: report.status, steps: endpoint.steps() }).toEqual({
    status: 'changed',
    steps: ['generate', 'generate', 'review', 'reflect'],
  })
  expect(report.warnings).toContainEqual(expect.stringContaining('select.md in prompts-dir is not used'))
  for (const { system, turns } of endpoint.requests)
    expect(estimateTokens(system + turns.join())).toBeLessThan(contextTokens)
})

test('the preview has the ranking, and the prompt that lists its best paths', async () => {
  const { root } = createRepository({ ...files, 'src/big.js': numbered(9000) })
  const preview = await context({ goal, contextTokens, workingDirectory: root, env: testEnv() })
  expect(preview.files[0]).toMatchObject({ path: 'src/cart.js', included: false })
  expect(preview.prompt).toContain('<likely-files>\nsrc/cart.js')
  expect(preview.tokens).toBeLessThan(1500)
})
