import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import fc from 'fast-check'
import { applied, asDiff, damages, inventRemovedLine, seeded } from '../../bench/apply/damage.mjs'
import { containsEdit, decodeFile, diffFiles, encodeFile, formatPatch, type FileChange } from '../../src/patch/index.js'
import { temporaryFolder, testEnv } from '../support/repository.js'
import { apply, block, text } from './support.js'

const seed = 20_261_225
const file = (content: string, executable = false) => ({ text: content, encoding: 'utf8' as const, executable })
const diffOf = (before: string, after: string, path = 'f.txt') =>
  diffFiles([{ path, before: file(before), after: file(after) }])

// Methods that share many lines, and an edit of it: each statement is kept, replaced, dropped or followed by a new one.
const common = ['self.check(key)', 'self.hits += 1', 'return None', 'pass', '']
const statement = fc.record({
  kind: fc.nat(2 * common.length),
  depth: fc.nat(1),
  edit: fc.oneof({ weight: 9, arbitrary: fc.constant('keep') }, fc.constantFrom('replace', 'drop', 'add')),
})
const program = fc
  .array(fc.array(statement, { minLength: 2, maxLength: 8 }), { minLength: 2, maxLength: 25, size: 'max' })
  .map(methods => {
    const [before, after] = [['class Store:'], ['class Store:']]
    methods.forEach((body, method) => {
      for (const side of [before, after]) side.push('', `    def method_${method}(self, key):`)
      body.forEach(({ kind, depth, edit }, at) => {
        const indent = '    '.repeat(2 + depth)
        const shared = body.findIndex(other => other.kind === kind) === at ? common[kind] : undefined
        const line = shared === '' ? '' : indent + (shared ?? `value_${method}_${at} = compute(${kind})`)
        before.push(line)
        if (edit === 'keep' || edit === 'add') after.push(line)
        if (edit === 'replace' || edit === 'add') after.push(`${indent}fresh_${method}_${at}(key)`)
      })
    })
    const hunks = diffOf(text(...before), text(...after)).flatMap(({ hunks }) => hunks)
    return { before, hunks: hunks.map(({ oldStart, lines }) => ({ start: oldStart, lines })) }
  })

const ownLines = ({ lines }: { lines: string[] }) =>
  lines.filter(line => /^[ -].*(value|method)_/.test(line)).map(line => line.slice(1).trim())

test('a diff with any mix of damage gives the true result or a refusal', async () => {
  const outcomes = { placed: 0, refused: 0 }
  const mix = fc.shuffledSubarray(Object.keys(damages))
  const property = fc.asyncProperty(program, mix, fc.nat(), async ({ before, hunks }, names, dice) => {
    fc.pre(hunks.length > 0)
    const random = seeded(dice)
    const real = hunks.slice(0, 2)
    const damaged = real.map(hunk => names.reduce((sofar, name) => damages[name](sofar, random, before), hunk))
    // With less than this left of it, a hunk can be a faithful diff of some other place, which no reader could tell.
    fc.pre(damaged.every((hunk, at) => ownLines(real[at]).filter(line => ownLines(hunk).includes(line)).length >= 2))
    const { files } = await apply(asDiff('f.py', damaged), { 'f.py': text(...before) })
    outcomes[files ? 'placed' : 'refused']++
    if (files) expect(files['f.py']).toBe(applied(before, real))
  })
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 500), endOnFailure: true })
  expect(outcomes.placed).toBeGreaterThan(2 * outcomes.refused)
})

test('a diff with an invented removed line changes nothing', async () => {
  const property = fc.asyncProperty(program, fc.nat(), async ({ before, hunks }, dice) => {
    const damaged = hunks.map(hunk => inventRemovedLine(hunk, seeded(dice)))
    fc.pre(damaged.some((hunk, at) => hunk !== hunks[at]))
    expect((await apply(asDiff('f.py', damaged), { 'f.py': text(...before) })).files).toBeNull()
  })
  await fc.assert(property, { seed, numRuns: 200, endOnFailure: true })
})

const awkwardLine = fc.constantFrom(
  'a',
  'a',
  'b',
  '',
  ' ',
  '\tc',
  '-- a/x',
  '++ b/x',
  '@@ -1 +1 @@',
  '```',
  '</diff>',
  '</think>',
  '\\ d',
  '=======',
  '<<<<<<< SEARCH',
  'é',
  '- e',
)
const awkwardText = fc
  .tuple(fc.array(awkwardLine, { maxLength: 14 }), fc.constantFrom('\n', '\r\n'), fc.boolean())
  .map(([lines, ending, final]) => lines.join(ending) + (final ? ending : ''))

test('our own diff of awkward text applies exactly', async () => {
  const property = fc.asyncProperty(awkwardText, awkwardText, async (before, after) => {
    fc.pre(before !== after)
    expect((await apply(formatPatch(diffOf(before, after)), { 'f.txt': before })).files).toEqual({ 'f.txt': after })
  })
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 1000), endOnFailure: true })
})

test('no reply throws, and a refusal always says why', async () => {
  const piece = fc.oneof(
    awkwardLine,
    awkwardLine.chain(line => fc.constantFrom(`+${line}`, `-${line}`, ` ${line}`)),
    fc.constantFrom(
      '--- a/f',
      '+++ b/f',
      '--- a/f\n+++ b/f\n@@',
      '--- /dev/null',
      '+++ /dev/null',
      'diff --git a/f b/g',
      'rename from f',
      'rename to g',
      'f.txt',
      '@@ -0,0 +1 @@',
      '@@ -99999999999999999999,1 +1 @@ a',
      '>>>>>>> REPLACE',
      '*** Begin Patch',
      '*** Update File: f',
      '*** Add File: ',
      '*** Move to: g',
      '*** End of File',
      '*** End Patch',
      '<diff>',
      '<think>',
      '```diff',
      block(['a'], ['b']),
    ),
    fc.string({ unit: 'binary' }),
  )
  const property = fc.asyncProperty(
    fc.array(piece, { maxLength: 30, size: 'max' }),
    awkwardText,
    async (pieces, content) => {
      const reply = pieces.join('\n')
      const { files, reason } = await apply(reply, { f: content }, { reconcile: async () => reply })
      expect(files === null).toBe(reason !== '')
      expect(files === null || containsEdit(reply)).toBe(true)
    },
  )
  await fc.assert(property, { seed, numRuns: Number(process.env.RUNS ?? 2000), endOnFailure: true })
})

test.each([
  '<diff>\n',
  '<diff>x</diff>\n',
  '```diff\n',
  '@@\n',
  ' ',
  '`',
  '<a ',
  '"</think>',
  '--- a\n',
  '  --- a\n',
  '--- a/f\n+++ b/f\n',
  '<<<<<<< SEARCH\n',
  '=======\n',
  '+a\n',
])('a reply of %j over and over ends in a result', async piece => {
  const reply = `--- a/f\n+++ b/f\n@@\n-missing\n+line\n\`\`\`\n${piece.repeat(50_000)}`
  expect((await apply(reply, { f: 'a\n'.repeat(1000) })).files).toBeNull()
})

test('git applies every diff that we emit, and gives the same bytes', () => {
  const side = fc.option(
    fc.tuple(awkwardText, fc.boolean()).map(([content, executable]) => file(content, executable)),
    { nil: undefined },
  )
  const name = fc.constantFrom('plain', 'with space', 'é"q', 'back\\slash')
  // One run of git takes all the samples, each under a number of its own.
  const samples = fc.sample(fc.tuple(name, side, side, fc.boolean()), { seed, numRuns: 400 })
  const changes = samples.flatMap(([base, before, after, moved], at): FileChange[] => {
    const path = `files/${at} ${base}`.replace(' plain', '')
    if (!moved || !before || !after) return [{ path, before, after }]
    return [
      { path, before },
      { path: `${path}.moved`, after, renamedFrom: path },
    ]
  })
  const root = temporaryFolder()
  mkdirSync(join(root, 'files'))
  for (const { path, before } of changes) {
    if (before) writeFileSync(join(root, path), before.text, { mode: before.executable ? 0o755 : 0o644 })
  }
  execFileSync('git', ['apply', '--whitespace=nowarn'], {
    cwd: root,
    env: testEnv(),
    input: formatPatch(diffFiles(changes)),
  })
  const onDisk = (path: string) =>
    existsSync(path) ? file(readFileSync(path, 'utf8'), (statSync(path).mode & 0o100) !== 0) : undefined
  expect(changes.map(({ path }) => onDisk(join(root, path)))).toEqual(changes.map(({ after }) => after))
})

test('every byte of a text file survives decoding and encoding', () => {
  const mark = fc.constantFrom([], [0xef, 0xbb, 0xbf], [0xff, 0xfe], [0xfe, 0xff])
  const property = fc.property(mark, fc.uint8Array(), (prefix, rest) => {
    const bytes = Buffer.from([...prefix, ...rest])
    const decoded = decodeFile(bytes)
    expect(decoded ? Buffer.from(encodeFile(decoded)).equals(bytes) : bytes.includes(0)).toBe(true)
  })
  fc.assert(property, { seed, numRuns: 1000 })
})
