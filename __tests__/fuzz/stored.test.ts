import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { createSeal } from '../../src/gate/seal.js'
import { readMarker, withRegion } from '../../src/publish/marker.js'
import { formatProposal, parseProposal } from '../../src/publish/proposal.js'
import { readPush, readTrailers, sealMessage } from '../../src/publish/trailers.js'
import { damaged, frozen, reshaped, RUNS, unlessFault } from './support.js'

describe('a description', () => {
  const body = frozen('description-v1.txt')
  const marker = readMarker({ number: 1, body })!
  const data = /v1 (\S+) -->/.exec(body)![1]!
  const pieces = [
    '<!-- reflectdiff:begin -->',
    '<!-- reflectdiff:end v1 ',
    '<!-- reflectdiff:end v2 a -->',
    ' -->',
    '> ',
  ]
  const bodies = fc.oneof(
    damaged(body, pieces),
    reshaped(Buffer.from(data, 'base64').toString()).map(json =>
      body.replace(data, Buffer.from(json).toString('base64')),
    ),
  )

  test('that is damaged gives a whole marker, none, or a fault', () => {
    const property = fc.property(bodies, body => {
      const read = unlessFault(() => readMarker({ number: 1, body }))
      if (read) expect(read).toMatchObject({ head: expect.stringMatching(/^[0-9a-f]{40}/), done: expect.any(Array) })
    })
    fc.assert(property, RUNS)
  })

  test('that is damaged holds our marker again once it is rewritten', () => {
    const property = fc.property(bodies, body => {
      const rewritten = withRegion(body, { ...marker, push: 2 }, () => 'Ours')
      expect(readMarker({ number: 1, body: rewritten })).toEqual({ ...marker, push: 2 })
    })
    const nested = '\n<!-- reflectdiff:end v1 <!-- reflectdiff:end v1 a --> -->'
    fc.assert(property, { ...RUNS, examples: [[`Note${nested}`]] })
  })
})

describe('a commit', () => {
  const stored = frozen('commit-v1.txt')
  const push = readTrailers({ id: 'a', message: stored })!
  const [tree, parent] = ['1', '2'].map(digit => digit.repeat(40))
  const read = (message: string) => readPush({ id: 'a', tree, parents: [parent], people: '', message })
  const pieces = ['Version: 1', 'Version: 2', 'Push: ', 'Change: score=', 'Seal: a'].map(name => `Reflectdiff-${name}`)

  test('whose message is damaged is no push of ours', () => {
    const sealed = sealMessage({ tree, parent, message: 'Fix it' }, push)
    const property = fc.property(damaged(sealed, [...pieces, '=', ',']), message => {
      expect(unlessFault(() => read(message))).toEqual(message.trimEnd() === sealed ? push : undefined)
    })
    fc.assert(property, RUNS)
  })

  test('keeps its trailers whatever a summary says', () => {
    const property = fc.property(damaged('Fix the greeting', pieces), summary => {
      const changes = [{ summary, score: 9, edits: ['a1'] }]
      const message = sealMessage({ tree, parent, message: 'Fix it' }, { ...push, changes })
      expect(read(message)).toEqual({ ...push, changes: [{ ...changes[0], summary: expect.any(String) }] })
    })
    fc.assert(property, RUNS)
  })
})

describe('a proposal', () => {
  const sample = frozen('proposal-v1.json')
  const original = formatProposal(parseProposal(sample).proposal)

  test('that is damaged is a fault, or is intact only if it says the same', () => {
    const property = fc.property(
      fc.oneof(damaged(sample, ['{', '}', '[', ',', 'null', '9']), reshaped(sample)),
      text => {
        const read = unlessFault(() => parseProposal(text))
        if (read?.intact) expect(formatProposal(read.proposal)).toBe(original)
      },
    )
    fc.assert(property, RUNS)
  })

  test('with a field nested without end is not intact', () => {
    const text = sample.replace('{', `{"more": ${'['.repeat(100_000)}${']'.repeat(100_000)},`)
    expect(unlessFault(() => parseProposal(text))?.intact).toBeFalsy()
  })
})

test("the gate's comment, when damaged, gives the record that was sealed or none", () => {
  const seal = createSeal('key-for-the-frozen-sample', 'acme/demo#1', text => text)
  const sample = frozen('gate-comment-v1.txt')
  const record = seal.open(sample)
  expect(record).toBeDefined()
  const property = fc.property(
    damaged(sample, ['<!-- reflectdiff:gate-record v', '1', '.', '-', ' -->', 'A']),
    comment => {
      expect(seal.open(comment) ?? record).toEqual(record)
    },
  )
  fc.assert(property, RUNS)
})
