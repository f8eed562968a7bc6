// Calls and tokens for the same edits: ours, rewriting each touched file in full, and GPTDiff (PyPI: patchling).
//
//   node bench/cost.mjs [PYTHON]      PYTHON has patchling installed; without it, that column is left out
//
// The files are runs of lines from the TypeScript compiler. Replies are scripted, and every side's requests and
// replies are counted alike, at 3.5 bytes a token. Cost is in input tokens, with an output token at five.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createRepository, execute, printTable, runGoal, withEndpoint, writing } from './instant-run.mjs'

const python = process.argv[2]
const PATH = 'src/checker.js'
const GOAL = 'In src/checker.js, mark the lines that need a second look with a comment.'
const compiler = readFileSync(new URL('../node_modules/typescript/lib/_tsc.js', import.meta.url), 'utf8').split(/\r?\n/)
const start = compiler.findIndex(line => line.startsWith('function createTypeChecker(')) + 3000

/** A file, and a diff that changes `count` of its lines. A drifted diff misquotes the lines that it removes. */
function editOf(length, count, drifted) {
  const lines = compiler.slice(start, start + length)
  const isUsable = line =>
    /\bconst \w+ = .{30,};$/.test(line) && lines.filter(one => one.includes(line.trim())).length === 1
  const places = []
  for (let n = 1; n <= count; n++) {
    const from = Math.max(Math.floor((length * n) / (count + 1)), (places.at(-1) ?? 0) + 8)
    places.push(lines.findIndex((line, at) => at >= from && isUsable(line)))
  }
  const marked = line => `${line} // Check this.`
  const context = (from, to) =>
    lines
      .slice(from, to)
      .map(line => ` ${line}\n`)
      .join('')
  const hunk = (at, quote) =>
    `@@ -${at - 2},7 +${at - 2},7 @@\n${context(at - 3, at)}-${quote(lines[at])}\n+${marked(lines[at])}\n${context(at + 1, at + 4)}`
  const diff = quote => `--- a/${PATH}\n+++ b/${PATH}\n${places.map(at => hunk(at, quote)).join('')}`
  return {
    before: `${lines.join('\n')}\n`,
    after: `${lines.map((line, at) => (places.includes(at) ? marked(line) : line)).join('\n')}\n`,
    targets: places.map(at => lines[at].trim()),
    exact: diff(line => line),
    diff: diff(line => (drifted ? line.replace('const ', 'let ') : line)),
  }
}

/** Gives the calls that `work` makes, having checked that it made the edit. */
async function measure({ before, after }, answer, work) {
  const root = createRepository({ [PATH]: before })
  const calls = await withEndpoint(answer, url => work(root, url))
  if (readFileSync(join(root, PATH), 'utf8').trim() !== after.trim()) throw new Error('The edit came out differently.')
  return calls
}

/** A large file is shown in part, so the writer first searches for any line that it is to edit and has not seen. */
function ours(edit) {
  const write = writing(edit.diff, edit.exact)
  const answer = (step, prompt) => {
    const unseen = step === 'generate' ? edit.targets.filter(line => !prompt.includes(line)) : []
    return unseen.length > 0 ? `<search>\n${unseen.join('\n')}\n</search>` : write(step, prompt)
  }
  return measure(edit, answer, (root, url) => runGoal(GOAL, root, url))
}

/** The least that the approach can cost: it is charged for no instructions at all. */
function rewriting({ before, after, diff }) {
  return [
    { input: GOAL + before, output: diff },
    { input: before + diff, output: after },
  ]
}

// patchling would download a tokenizer, which it needs only for a log line and an output limit.
const DRIVER = `
import pathlib, sys, types, tiktoken
tiktoken.get_encoding = lambda name: types.SimpleNamespace(encode=lambda text: range(len(text) // 3))
from patchling import build_environment, generate_diff, smartapply
goal, path = sys.argv[1:]
files = {path: pathlib.Path(path).read_text()}
pathlib.Path(path).write_text(smartapply(generate_diff(build_environment(files), goal), files)[path])
`

function patchling(edit) {
  const replies = [`\`\`\`diff\n${edit.diff}\`\`\``]
  const work = (cwd, url) => {
    const variables = { GPTDIFF_LLM_BASE_URL: url, GPTDIFF_LLM_API_KEY: 'unused', GPTDIFF_MODEL: 'instant' }
    return execute(python, ['-c', DRIVER, GOAL, PATH], { cwd, variables })
  }
  return measure(edit, () => replies.shift() ?? edit.after, work)
}

const tokens = (calls, side) => calls.reduce((sum, call) => sum + Math.ceil(Buffer.byteLength(call[side]) / 3.5), 0)
const cost = calls => tokens(calls, 'input') + 5 * tokens(calls, 'output')
const cell = calls => `${calls.length}: ${tokens(calls, 'input')} + ${tokens(calls, 'output')}`
const percent = share => `${Math.round(share * 100)}%`

const rivals = { Rewriting: rewriting, ...(python && { patchling }) }
const rows = [['Lines', 'Edit', 'Reflectdiff', ...Object.keys(rivals).flatMap(name => [name, 'Our cost'])]]
for (const [length, count, drifted] of [
  [100, 1],
  [300, 1],
  [300, 5],
  [1000, 1],
  [3000, 1],
  [3000, 5],
  [300, 1, true],
  [3000, 1, true],
]) {
  const edit = editOf(length, count, drifted)
  const calls = await ours(edit)
  const row = [length, `${count} line${count > 1 ? 's' : ''}${drifted ? ', misquoted' : ''}`, cell(calls)]
  for (const rival of Object.values(rivals)) {
    const theirs = await rival(edit)
    row.push(cell(theirs), percent(cost(calls) / cost(theirs)))
  }
  rows.push(row)
}

console.log('Each side shows calls: input tokens + output tokens.\n')
printTable(rows)
