import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import fc from 'fast-check'
import { z } from 'zod'
import { jsonReply } from '../../src/model/json-reply.js'
import { stripReasoning, unsafePath } from '../../src/patch/index.js'
import { apply as applyToFolder } from '../../src/run/apply.js'
import { parseChangeReply } from '../../src/write/change-reply.js'
import { apply, diff, text, type Files } from '../patch/support.js'
import { picture } from '../repo/disk-support.js'
import { temporaryFolder, testEnv, writeFiles } from '../support/repository.js'
import { damaged, reshaped, RUNS, withoutHanging } from './support.js'

const CASES: { files: Files; reply: string }[] = JSON.parse(
  readFileSync(new URL('../fixtures/edits/cases.json', import.meta.url), 'utf8'),
)
const EDIT_PIECES =
  `--- a/f|+++ b/f|--- /dev/null|+++ /dev/null|diff --git a/f b/g|rename from f|rename to ../g|copy to g
new file mode 100755|@@|@@ -0,0 +1 @@|@@ -99999999999999999999,1 +1 @@ a|+|-|+a|-a|\\ No newline at end of file|\`\`\`|\`\`\`diff
<<<<<<< SEARCH|=======|>>>>>>> REPLACE|:start_line:0|-------|*** Begin Patch|*** Add File: |*** Update File: f|*** Move to: g
*** Delete File: f|*** End of File|*** End Patch|<diff>|</diff>|<think>|</think>|[/THINK]|</s>|&lt;|\x1b[32m|/|.git/`.split(
    /[|\n]/,
  )
const damagedCase = fc.oneof(
  ...CASES.map(({ files, reply }) => fc.record({ files: fc.constant(files), reply: damaged(reply, EDIT_PIECES) })),
)

describe('an edit', () => {
  test('that is damaged gives safe paths and whole text, or a reason', async () => {
    const property = fc.asyncProperty(damagedCase, fc.boolean(), async ({ files, reply }, reconciles) => {
      const result = await apply(reply, files, { reconcile: reconciles ? async () => reply : undefined })
      if (!result.files) expect(result.reason).toMatch(/\w+ \w+/)
      for (const [path, content] of Object.entries(result.files ?? {})) {
        if (content === files[path]) continue
        expect(unsafePath(path)).toBeUndefined()
        expect(content).not.toMatch(/[\0\p{Surrogate}]/u)
      }
    })
    await fc.assert(property, RUNS)
  })

  test('that is refused writes nothing', async () => {
    const property = fc.asyncProperty(damagedCase, async ({ files, reply }) => {
      const workingDirectory = temporaryFolder()
      writeFiles(workingDirectory, files)
      const before = picture(workingDirectory)
      const env = testEnv({ OPENAI_BASE_URL: undefined })
      const { status, reason } = await applyToFolder({ workingDirectory, reply, env })
      expect(`${status}: ${reason}`).not.toMatch(/^error/)
      if (status !== 'changed') expect(picture(workingDirectory)).toEqual(before)
    })
    await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 20) })
  })

  test('that misquotes look-alike characters leaves those of the file, or is refused', async () => {
    const forms = [
      ["'", '’'],
      ['"', '“'],
      ['-', '–'],
      ['...', '…'],
      [' ', '\u00a0'],
    ]
    const part = fc.tuple(fc.constantFrom(...forms), fc.nat(1), fc.nat(1), fc.constantFrom('a', 'b', 'cd', ', e'))
    const property = fc.asyncProperty(fc.array(part, { minLength: 1, maxLength: 5 }), async parts => {
      const [real, quoted] = [1, 2].map(side => `x${parts.map(one => one[0][one[side]] + one[3]).join('')} = `)
      const { files } = await apply(diff('f', '@@', `-${quoted}1`, `+${quoted}2`), { f: text(`${real}1`) })
      if (files) expect(files.f).toBe(text(`${real}2`))
    })
    await fc.assert(property, RUNS)
  })
})

describe('a reply with change tags', () => {
  const edit = diff('f', '@@', '-a', '+b')
  const change = `<change>\n<summary>Fix it</summary>\n<why>It broke.</why>\n<depends-on>1</depends-on>\n<diff>\n${edit}</diff>\n</change>\n`
  const tags = ['change', 'diff', 'summary', 'why', 'no-change', 'need-files', '__proto__', 'constructor']
  const pieces = [...tags.flatMap(name => [`<${name}>`, `</${name}>`]), '<![CDATA[', ']]>', ...EDIT_PIECES]

  test('that is damaged gives changes of bounded size, another answer, or a problem', () => {
    const property = fc.property(damaged(change + change, pieces), fc.boolean(), (text, cutOff) => {
      const parsed = parseChangeReply({ text: stripReasoning(text), cutOff })
      if ('problem' in parsed) return void expect(parsed.problem).toMatch(/^[A-Z].*\.$/)
      if (parsed.value.kind !== 'changes') return
      expect(parsed.value.changes.length).toBeGreaterThan(0)
      for (const { summary } of parsed.value.changes) expect(summary).toMatch(/^[^\n]{0,200}$/)
    })
    fc.assert(property, RUNS)
  })

  test('that is cut off anywhere gives only whole changes', () => {
    for (let end = 0; end < 2 * change.length; end++) {
      const parsed = parseChangeReply({ text: (change + change).slice(0, end), cutOff: true })
      const edits = 'value' in parsed ? parsed.value.changes.map(one => one.edit.trim()) : []
      expect(edits).toEqual(Array(Math.floor((end + 1) / change.length)).fill(edit.trim()))
    }
  })

  test.each([
    ['<change><diff>\n', ' '],
    ['<change>', '<a>'],
    ['', '<change><a>'],
    ['', '<need-files>'],
    ['', '<no-change>'],
  ])('that starts with %j and then loops on %j is read to its end', (start, loop) => {
    const text = `${start}${loop.repeat(400_000)}x`
    expect(withoutHanging(() => parseChangeReply({ text, cutOff: true }))).toHaveProperty('problem')
  })

  test('that repeats a change without end is read as broken off', () => {
    const text = change.replace('\n</diff>\n', '</diff>').repeat(1000)
    expect(parseChangeReply({ text, cutOff: false })).toMatchObject({ value: { unfinished: { edit: '' } } })
  })
})

describe('a JSON reply', () => {
  const shape = z.object({ scores: z.array(z.object({ id: z.string(), score: z.number(), reason: z.string() })) })
  const { parse } = jsonReply(shape)
  const sample = '{"scores": [{"id": "c1", "score": 9, "reason": "A \\"}\\" is fine."}]}'

  test('that is damaged gives a value of its shape, or a problem', () => {
    const pieces = ['{', '}', '{"', '[', ']', ',', ':', 'null', '1e999', '```json', sample]
    const property = fc.property(fc.oneof(damaged(sample, pieces), reshaped(sample)), text => {
      const parsed = parse({ text, cutOff: false })
      if ('value' in parsed) expect(shape.parse(parsed.value)).toEqual(parsed.value)
      else expect(parsed.problem).toMatch(/^The .{20,1000}\.$/)
    })
    fc.assert(property, RUNS)
  })

  test('keeps any marker that its strings mention', () => {
    const markers = [
      '</think>',
      '[/THINK]',
      '<think>',
      '<|channel|>final',
      '<|im_end|>',
      '"',
      '\\',
      '`',
      '{',
      '\n',
      ' a',
    ]
    const property = fc.property(fc.array(fc.constantFrom(...markers)), fc.nat(2), (parts, indent) => {
      const value = { scores: [{ id: 'c1', score: 1, reason: parts.join('') }] }
      expect(parse({ text: stripReasoning(JSON.stringify(value, null, indent)), cutOff: false })).toEqual({ value })
    })
    fc.assert(property, RUNS)
  })
})
