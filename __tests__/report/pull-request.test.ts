import { execFileSync } from 'node:child_process'
import { describe, expect, test } from '@jest/globals'
import type { Outcome } from '../../src/core/types.js'
import { commitMessage } from '../../src/report/commit-message.js'
import { pullRequestBody, pullRequestTitle } from '../../src/report/pull-request.js'
import { dropped, HOSTILE, LIVE, outcome, outsideFences, record, round, TREE, validation } from './samples.js'

const goal = 'Fix the statistics'
const body = (result: Outcome, limit = 60_000) =>
  pullRequestBody({ goal, outcome: result, threshold: 7, usage: null }, limit)
const count = (text: string, part: string) => text.split(part).length - 1

const hostileChange = record({
  summary: HOSTILE,
  category: HOSTILE,
  why: HOSTILE,
  scoreReason: HOSTILE,
  diff: HOSTILE,
  repairs: [HOSTILE],
  paths: [HOSTILE],
  findings: [{ kind: 'suppression', path: HOSTILE, detail: HOSTILE }],
  placements: [{ path: HOSTILE, hunk: 1, line: 1, step: 'reconciled' }],
  verdicts: [{ id: 'h1', path: HOSTILE, line: 1, decision: 'apply', reason: HOSTILE }],
})
const hostileRound = round({ changes: [hostileChange], failedValidations: [validation('failed', HOSTILE)] })

describe('the description', () => {
  test('opens with the lowest score and the validation', () => {
    const [first] = body(outcome({ rounds: [round({ score: 8 }), round()] })).split('\n')
    expect(first).toBe('**Score 8/10** (the lowest of 2 changes, threshold 7) · ✅ **Validation passed**: `npm test`')
  })

  test('groups changes by category, best first, and folds the dropped ones after them', () => {
    const changes = [
      record({ summary: 'Third', category: 'docs', score: 8 }),
      record({ summary: 'Second', category: 'Bug', score: 7 }),
      record({ summary: 'First', category: 'bug', score: 10 }),
    ]
    expect(body(outcome({ rounds: [round({ changes })], dropped: [dropped()] }))).toMatch(
      /### Bug.*First.*Second.*### Docs.*Third.*<summary>1 dropped change<.*Reword a comment.*4\/10.*Below 7/s,
    )
  })

  test('expands a change to its reason, verdicts, repairs, placement and snippet, and names the tree', () => {
    const placements = [{ path: 'src/a.js', hunk: 1, line: 3, step: 'reconciled' as const }]
    const text = body(outcome({ rounds: [round({ changes: [record({ placements, repairs: ['Import mean'] })] })] }))
    const [folded] = /<details>.*?<\/details>/s.exec(text) ?? ['']
    for (const part of ['was NaN', 'was asked', 'guard is right', 'Import mean', 'reconciled', '-old\n+new'])
      expect(folded).toContain(part)
    expect(text).toContain(TREE)
  })

  test('lists every objection first, and only the last approval of a hunk', () => {
    const verdict = (line, decision, reason) => ({ id: 'h', path: 'a.js', line, decision, reason })
    const verdicts = [verdict(1, 'apply', 'Early.'), verdict(9, 'ignore', 'Stray.'), verdict(1, 'apply', 'Final.')]
    expect(body(outcome({ rounds: [round({ changes: [record({ verdicts })] })] }))).toContain(
      '**Review**\n\n- `a.js:9` **ignore** (left out): Stray.\n- `a.js:1` apply: Final.\n\n',
    )
  })

  test.each(['not-validated', 'altered'] as const)('never shows %s as passed', status => {
    const shipped = round({ validation: validation(status) })
    for (const text of [body(outcome({ rounds: [shipped] })), commitMessage(goal, shipped)]) {
      expect(text).toMatch(/Not\s+validated/)
      expect(text).not.toMatch(/passed|✅/)
    }
  })

  test('shows no score when scoring is off', () => {
    const changes = [record({ score: null, scoreReason: null })]
    const text = body(outcome({ rounds: [round({ changes, score: null })] }))
    expect(text).toContain('Not scored')
    expect(text).not.toMatch(/\/10|null/)
  })

  test('shows what already failed on the base, and findings, before anything is folded', () => {
    const changes = [record({ findings: [{ kind: 'skipped-test', path: 'a.test.js', detail: 'test.skip' }] })]
    const text = body(outcome({ rounds: [round({ changes })], baseValidation: validation('failed', 'old failure') }))
    expect(text.split('<details>')[0]).toMatch(/Already failing on the base.*npm test.*skipped test in `a.test.js`/s)
    expect(text).toContain('old failure')
  })

  test('leaves out the diff of a dropped change', () => {
    expect(body(outcome({ dropped: [dropped({ stage: 'policy', diff: '+the credential' })] }))).not.toContain(
      'credential',
    )
  })

  test('keeps model text inert in every field', () => {
    const text = body(outcome({ rounds: [hostileRound], dropped: [dropped({ summary: HOSTILE, reason: HOSTILE })] }))
    expect(outsideFences(text)).not.toMatch(LIVE)
    expect(count(outsideFences(text), '</details>')).toBe(3)
    expect(text).not.toContain('<!--')
  })

  test.each([200, 1000, 5000, 20_000, 65_000])('fits %i bytes with its verdict, and closes what it opens', limit => {
    const changes = Array.from({ length: 200 }, () => ({ ...hostileChange, why: '日本語'.repeat(5000) }))
    const text = body(outcome({ rounds: [round({ changes })], dropped: changes.map(change => dropped(change)) }), limit)
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(limit)
    expect(text).toMatch(/^\*\*Score 9\/10.*Validation passed.*Shortened/s)
    expect(count(outsideFences(text), '<details>')).toBe(count(outsideFences(text), '</details>'))
  })

  test('gives up snippets before it gives up a change', () => {
    const diff = '+a line of code that is quite long\n'.repeat(40)
    const changes = Array.from({ length: 20 }, (_, index) => record({ summary: `Change ${index}.`, diff }))
    const text = body(outcome({ rounds: [round({ changes })] }), 10_000)
    for (const change of changes) expect(text).toContain(change.summary)
    expect(count(text, 'guard is right')).toBe(20)
  })
})

describe('the title', () => {
  test('is the summary of a lone change, and the first line of the goal for several', () => {
    expect(pullRequestTitle({ goal, outcome: outcome() })).toBe('Handle an empty list')
    const several = outcome({ rounds: [round(), round()] })
    expect(pullRequestTitle({ goal: '\n# Tidy up\n\nDetails.', outcome: several })).toBe('Tidy up')
  })

  test('is one short, inert line', () => {
    const title = pullRequestTitle({ goal, outcome: outcome({ rounds: [hostileRound] }) })
    expect(title).toMatch(/^.{20,120}$/)
    expect(title).not.toMatch(LIVE)
  })
})

describe('the commit message', () => {
  test('has a subject, the goal, each reason and the verdict', () => {
    expect(commitMessage(goal, round()).split('\n\n')).toEqual([
      'Handle an empty list',
      'Goal: Fix the statistics',
      '- Handle an empty list (9/10)\n  The mean of nothing was NaN.',
      'Written by test-model through Reflectdiff.\nScored 9/10. Validation passed.',
    ])
  })

  test('gives git no trailer of a model, and leaves room for ours', () => {
    const message = commitMessage(`${HOSTILE}\n---\n`, hostileRound)
    const input = `${message}\n\nOurs: yes\n`
    expect(execFileSync('git', ['interpret-trailers', '--parse'], { input, encoding: 'utf8' })).toBe('Ours: yes\n')
    expect(message).not.toMatch(LIVE)
    expect(message.split('\n')[0]?.length).toBeLessThanOrEqual(72)
  })
})
