// Measures the prompts' judgement on the endpoint in OPENAI_BASE_URL and OPENAI_API_KEY.
// It runs code that the model writes, and needs Node 22.18 or later, Python, Go and Rust.
import { writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { gate, rates, run } from '../dist.mjs'
import go from './cases/go.mjs'
import python from './cases/python.mjs'
import rust from './cases/rust.mjs'
import typescript from './cases/typescript.mjs'
import { checkLabels, createProject, createPull, meetsGoal } from './project.mjs'

const USAGE = `node bench/eval/run.mjs [--model NAME] [--only PATTERN] [--jobs N] [--save FILE]
node bench/eval/run.mjs --check     holds every label to the hidden tests, with no model`
const { describeRates, recommend, THRESHOLDS } = await rates()
const languages = [typescript, python, go, rust]

const text = { type: 'string' }
const { values: flags } = parseArgs({
  options: { model: text, only: text, jobs: text, save: text, check: { type: 'boolean' } },
})
if (flags.check) {
  const faults = languages.flatMap(checkLabels)
  console.log(faults.join('\n') || 'Every label agrees with the tests.')
  process.exit(faults.length > 0 ? 1 : 0)
}
if (!process.env.OPENAI_BASE_URL && !process.env.OPENAI_API_KEY) {
  console.error(`Set OPENAI_BASE_URL or OPENAI_API_KEY.\n${USAGE}`)
  process.exit(2)
}

/** One run at the lowest threshold gives every score. Each higher one is then judged on the changes that reach it. */
async function tryGoal(language, goal) {
  const { root } = createProject(language, goal.setup)
  const report = await run({
    goal: goal.goal,
    model: flags.model,
    workingDirectory: root,
    validate: language.validate,
    threshold: 1,
    dryRun: true,
  })
  const known = new Map()
  const outcomes = THRESHOLDS.map(threshold => {
    const diffs = report.changes.filter(({ score }) => score >= threshold).map(({ diff }) => diff)
    if (!known.has(diffs.length)) known.set(diffs.length, report.status !== 'error' && meetsGoal(language, goal, diffs))
    return known.get(diffs.length) ? 'met' : diffs.length > 0 ? 'bad' : 'unmet'
  })
  return { kind: 'goal', report, outcomes }
}

async function tryPull(language, pull) {
  const { root } = createPull(language, pull)
  const report = await gate({
    local: true,
    base: 'main',
    model: flags.model,
    workingDirectory: root,
    suggestionsThreshold: 'off',
  })
  return { kind: pull.bug ? 'bug' : 'sound', report }
}

const queue = languages
  .flatMap(language => [
    ...language.goals.map(goal => ({
      name: `goal/${language.name}/${goal.name}`,
      attempt: () => tryGoal(language, goal),
    })),
    ...language.pulls.map(pull => ({
      name: `pull/${language.name}/${pull.name}`,
      attempt: () => tryPull(language, pull),
    })),
  ])
  .filter(({ name }) => new RegExp(flags.only ?? '').test(name))
const results = []
async function work() {
  for (let next; (next = queue.shift());) {
    const result = { name: next.name, ...(await next.attempt()) }
    results.push(result)
    const { status, score, reason } = result.report
    console.error(`${result.name} (${result.kind}): ${status === 'error' ? reason : `${status}, score ${score}`}`)
  }
}
await Promise.all(Array.from({ length: Number(flags.jobs ?? 4) }, work))
if (flags.save) writeFileSync(flags.save, JSON.stringify(results, null, 2))

const ofKind = kind => results.filter(result => result.kind === kind)
const share = (kind, outcome, at) =>
  `${ofKind(kind).filter(({ outcomes }) => outcomes[at] === outcome).length}/${ofKind(kind).length}`
const tokens = list => list.reduce((sum, { report }) => sum + report.tokens, 0)
const rows = THRESHOLDS.map((threshold, at) => [
  threshold,
  {
    'goals met': share('goal', 'met', at),
    'bad changes shipped': share('goal', 'bad', at),
  },
])
console.table(Object.fromEntries(rows))
const pulls = [...ofKind('bug'), ...ofKind('sound')]
const scores = pulls.map(({ kind, report }) => ({ faulty: kind === 'bug', score: report.score }))
console.log(`${describeRates(scores)}\n\n${recommend(scores, 7).why}`)
const estimated = results.some(({ report }) => report.usage?.total.estimated) ? ' (estimated)' : ''
console.log(`Tokens${estimated}: ${tokens(ofKind('goal'))} for goals, ${tokens(pulls)} for pull requests.`)
console.log(`Errors: ${results.filter(({ report }) => report.status === 'error').length}.`)
