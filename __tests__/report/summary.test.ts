import { expect, test } from '@jest/globals'
import { createReport, type ReportParts } from '../../src/core/report.js'
import { jobSummary } from '../../src/report/summary.js'
import { dropped, HOSTILE, LIVE, record, validation } from './samples.js'

const summary = (parts: ReportParts) => jobSummary(createReport(parts))

test('a run that shipped shows its verdict, pull request, warnings and spending', () => {
  const spend = { calls: 3, inputTokens: 4000, cachedTokens: 0, outputTokens: 200, cost: null, estimated: true }
  const text = summary({
    status: 'changed',
    reason: 'One change.',
    score: 9,
    threshold: 7,
    changes: [record()],
    validation: validation('not-validated'),
    pullRequestNumber: 5,
    pullRequestUrl: 'https://example.com/pull/5',
    pullRequestOperation: 'created',
    warnings: ['Checks wait for approval.'],
    usage: { total: spend, steps: { generate: spend } },
  })
  expect(text).toMatch(/Score 9\/10.*Not validated.*\(https:\/\/example.com\/pull\/5\) was created.*wait for approval/s)
  expect(text).toContain('3 model calls, about 4,200 tokens</summary>')
  expect(text).toContain('| unknown |')
  expect(text).toMatch(/own token, its checks wait.*GitHub App/)
})

test('a failed validation shows its output, and why each change was dropped, unfolded', () => {
  const text = summary({
    status: 'validation-failed',
    reason: 'Nothing could ship.',
    dropped: [dropped({ stage: 'validation', reason: 'It broke the tests.' })],
    validation: validation('failed', 'expected 2, got 3'),
  })
  expect(text.split('<details>')[0]).toMatch(/Validation failed.*It broke the tests/s)
  expect(text).toContain('expected 2, got 3')
  expect(text).not.toContain('Not scored')
})

test('an error shows only its reason, as text', () => {
  expect(summary({ status: 'error', reason: 'No key.' })).toBe('## ❌ Reflectdiff: error\n\nNo key.\n')
  expect(summary({ status: 'error', reason: HOSTILE, warnings: [HOSTILE], goal: HOSTILE })).not.toMatch(LIVE)
})

test('a huge report stays under the limit of the runner', () => {
  const changes = Array.from({ length: 400 }, () => record({ diff: `+${'x'.repeat(150)}\n`.repeat(50) }))
  expect(Buffer.byteLength(summary({ status: 'changed', reason: 'Many.', score: 9, changes }))).toBeLessThan(2 ** 20)
})
