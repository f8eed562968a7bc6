import { beforeAll, describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { lookUpsOf, nothingSeen } from '../../src/context/look-up.js'
import { estimateTokens } from '../../src/core/text.js'
import { scoreReply, verdictOrLookUp } from '../../src/judge/replies.js'
import { openFiles } from '../../src/repo/files.js'
import { openRepository } from '../../src/repo/repository.js'
import { changesOrLookUp, continued, parseChangeReply } from '../../src/write/change-reply.js'
import { change, edit } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'
import { damaged, reshaped, RUNS, withoutHanging } from './support.js'

const TAGS = ['search', 'need-files', 'more', 'give-up', 'no-change', 'change', 'diff', 'run', 'script']
const tags = TAGS.flatMap(name => [`<${name}>`, `</${name}>`, `<${name}/>`])

describe('a look-up that is damaged is answered within its room and shows nothing hidden, or gives a problem', () => {
  const ROOM = 1500
  const hidden = ['.env', 'vault/a.js', 'listed.js', 'ignored.js']
  const pieces = [
    ...hidden,
    'vault',
    '../',
    '/',
    '.git/config',
    '*',
    ':0',
    ':9-1',
    '#',
    '#a1',
    ':99999999999999999999',
    '-e',
    '`',
  ]
  const prompter = { lookUps: 1, notify() {} }
  let files

  beforeAll(async () => {
    const { root } = createRepository({
      ...Object.fromEntries(hidden.map(path => [path, 'total = "hunter2"\n'])),
      ...{ '.gitattributes': 'vault/* filter=git-crypt\n', '.gptignore': 'listed.js\n', '.gitignore': 'ignored.js\n' },
      'src/a.js': Array.from({ length: 300 }, (_, at) => `export const a${at} = total(${at})\n`).join(''),
    })
    const settings = { paths: [], exclude: [], protectedPaths: [] }
    files = await openFiles(await openRepository(root, testEnv()), { from: 'worktree', settings })
  })

  /** Each new text to search for starts git, so there are fewer runs. */
  async function check(replies: fc.Arbitrary<string>, parse) {
    let answered = 0
    const property = fc.asyncProperty(replies, async text => {
      const seen = nothingSeen()
      const lookUp = lookUpsOf(prompter, 'review', { files, seen, limits: { search: 500, item: 4000, round: 8000 } })
      const parsed = parse({ text, cutOff: false }, lookUp)
      if ('problem' in parsed) expect(parsed.problem).toMatch(/^[A-Z].*\.$/)
      if (!('answer' in parsed)) return
      const answer = await parsed.answer(ROOM)
      expect(answer).not.toMatch(/hunter2|repositoryformatversion|undefined|NaN/)
      expect(estimateTokens(answer)).toBeLessThanOrEqual(ROOM)
      answered++
    })
    await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 3) })
    expect(answered).toBeGreaterThan(0)
  }

  test('from the writer', () => {
    const sample = '<search>\ntotal\na1 =\n</search>\n<need-files>\nsrc/a.js:10-20\nvault/a.js\n.env\n</need-files>\n'
    return check(damaged(sample, [...tags, ...pieces]), changesOrLookUp)
  })

  test('from a judge', () => {
    const sample = '{"search": ["total", "a1 ="], "files": ["src/a.js:10-20", "vault/a.js", ".env"]}'
    const replies = fc.oneof(damaged(sample, [...pieces, '\\n', '\\u0000', '\\ud83d', '", "', '[']), reshaped(sample))
    return check(replies, (reply, lookUp) => verdictOrLookUp(scoreReply([]), lookUp)(reply))
  })
})

describe('a reply that goes on or gives up', () => {
  const written = change({ diff: edit('f', 'a', 'b') })

  test('and is damaged loses no earlier change, and has a short reason', () => {
    const samples = [`${written}<more>The rest.</more>\n`, '<give-up>There is\nno such function.</give-up>\n']
    const earlier = parseChangeReply({ text: written + written, cutOff: false }).value.changes
    const property = fc.property(
      fc.oneof(...samples.map(sample => damaged(sample, tags))),
      fc.boolean(),
      (text, cutOff) => {
        const parsed = parseChangeReply({ text, cutOff })
        if ('problem' in parsed) return void expect(parsed.problem).toMatch(/^[A-Z].*\.$/)
        if (parsed.value.kind === 'look-up') return
        const joined = continued(earlier, parsed.value)
        if (joined.kind !== 'changes') return void expect(joined.reason.length).toBeLessThanOrEqual(4000)
        for (const [at, one] of earlier.entries()) expect(joined.changes[at].edit).toContain(one.edit)
      },
    )
    fc.assert(property, RUNS)
  })

  test('is not read from the lines that a diff adds or keeps', () => {
    const line = fc.tuple(fc.constantFrom('+', ' '), fc.constantFrom(...tags), fc.constantFrom('', 'a', ...tags))
    const property = fc.property(fc.array(line, { minLength: 1 }), fc.boolean(), (lines, bare) => {
      const diff = `${edit('f', 'a', 'b')}${lines.map(parts => `${parts.join('')}\n`).join('')}+end\n`
      const { value } = parseChangeReply({ text: bare ? diff : change({ diff }), cutOff: false })
      expect(value).toMatchObject({ kind: 'changes', more: undefined })
      expect(value.changes.map(one => one.edit.trim())).toEqual([diff.trim()])
    })
    fc.assert(property, RUNS)
  })

  test.each([
    '<search>',
    '</search>',
    '<search>a</search>',
    '<give-up>',
    '<give-up ',
    '<more ',
    '<run>',
    '<run>a</run>',
    '<search in="',
  ])('is read to its end when it loops on %j', loop => {
    const parsed = withoutHanging(() => parseChangeReply({ text: loop.repeat(200_000), cutOff: true }))
    expect('problem' in parsed || parsed.value.kind === 'look-up').toBe(true)
  })
})
