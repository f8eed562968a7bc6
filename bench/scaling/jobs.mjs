// Each job has a usual size, and `prepare(size)`, which builds its input and gives the call that is timed.
import { mkdtempSync } from 'node:fs'
import { join } from 'node:path'
import { change, commit, createRepository, git, scratch, writeFiles } from '../instant-run.mjs'
import { action, command, library } from './entry-points.mjs'
import { asChange, edit, editFiles, history, lockFile, project, source, times } from './inputs.mjs'

const GOAL = 'Make file0_15 call after.'
const ONE_EDIT = asChange(editFiles(1))
const LARGE = ['--max-tokens', '100000000', '--max-changed-lines', '1000000']

/** A shallow clone, as a workflow has it. */
function checkoutOf(origin) {
  const root = mkdtempSync(join(scratch, 'checkout-'))
  git(root, ['clone', '-q', '--depth=1', `file://${origin}`, '.'])
  return root
}

const inProject = call => files => ({ cwd: createRepository(project(files)), call })
const inWorkflow = call => files => ({ cwd: checkoutOf(createRepository(project(files))), call })
const cli =
  (...args) =>
  place =>
    command(args, place)

/** A repository whose last commit turns `before` into `after`. */
function twoCommits(before, after) {
  const root = createRepository(before)
  const base = git(root, ['rev-parse', 'HEAD'])
  return { root, base, head: commit(root, after) }
}

function localGate(before, after) {
  const { root, base } = twoCommits(before, after)
  return { cwd: root, call: cli('gate', '--base', base, '--max-tokens', '100000000') }
}

/** The writer asks once for a look-up, and then writes. */
const afterLookUp = lookUp => {
  let asked = 0
  return () => (asked++ === 0 ? lookUp : ONE_EDIT)
}

export const JOBS = [
  ['`init`', 1000, 'files', inProject(cli('init', '--action', 'acme/reflectdiff@v1', '--no-nightly'))],
  ['`doctor`', 1000, 'files', inWorkflow(cli('doctor', '--validate', 'true'))],
  ['`context`', 1000, 'files', inProject(cli('context', GOAL))],
  ['`calibrate --dry-run`', 10_000, 'commits', size => ({ cwd: history(size), call: cli('calibrate', '--dry-run') })],
  [
    '`calibrate`',
    4,
    'commits gated',
    size => ({ cwd: history(2000), call: cli('calibrate', '--limit', String(size / 2)) }),
  ],
  [
    '`apply`',
    100,
    'files edited',
    size => {
      const cwd = createRepository(project(size))
      writeFiles(cwd, { '.git/edit': editFiles(size) })
      return { cwd, call: cli('apply', '.git/edit') }
    },
  ],
  ['`run`', 1000, 'files', inProject(cli('run', GOAL))],
  ['`run`, with validation', 1000, 'files', inProject(cli('run', GOAL, '--validate', 'true'))],
  [
    '`run`, with uncommitted work',
    100,
    'files edited by hand',
    size => {
      const cwd = createRepository(project(size, 'earlier'))
      writeFiles(cwd, project(size))
      return { cwd, call: cli('run', GOAL, '--validate', 'true') }
    },
  ],
  [
    '`run`, with a search',
    2000,
    'hits',
    size => ({ ...inProject(cli('run', GOAL))(size / 2), reply: afterLookUp('<search>\nbefore(\n</search>') }),
  ],
  [
    "`run`, with a model's command",
    1000,
    'files',
    size => ({ ...inProject(cli('run', GOAL))(size), reply: afterLookUp('<run>ls</run>') }),
  ],
  [
    '`run`, with many changes',
    50,
    'changes',
    size => ({
      cwd: createRepository({ 'a.js': source('a', size * 30, 'before') }),
      call: cli('run', 'Change a.js', '--context-tokens', '200000'),
      reply: () => times(size, at => asChange(edit('a.js', 'a', at * 30 + 15), `Change ${at}`)).join(''),
    }),
  ],
  [
    '`run`, with a script',
    50,
    'files edited',
    size => ({
      ...inProject(cli('run', GOAL, ...LARGE))(size),
      reply: () => change('<script>git ls-files src | xargs sed -i s/before/after/</script>'),
    }),
  ],
  [
    '`run`, with `regenerate`',
    1000,
    'files written',
    size => {
      const write = `mkdir -p out; for n in $(seq ${size}); do echo "export const n = $n" > out/$n.js; done`
      return inProject(cli('run', GOAL, '--regenerate', write, '--validate', 'true', ...LARGE))(20)
    },
  ],
  [
    '`run`, with a sweep',
    100,
    'findings',
    size => {
      const lint = `! git grep -n 'before(' | sed -E 's/^([^:]+:[0-9]+):.*/\\1:1: E100 before is outdated/' | grep .`
      const fix = prompt => {
        const paths = new Set(prompt.match(/src\/part\d+\/file\d+\.js(?=:\d+:1: E100)/g))
        return change(`<script>sed -i s/before/after/ ${[...paths].join(' ')}</script>`)
      }
      return { ...inProject(cli('run', 'Fix the findings.', '--prepare', lint, ...LARGE))(size / 2), reply: fix }
    },
  ],
  ['`gate`', 100, 'files changed', size => localGate(project(size), project(size, 'after'))],
  [
    '`gate`, on one file',
    6000,
    'lines',
    size => localGate(...['before', 'after'].map(word => ({ 'a.js': source('a', size, word) }))),
  ],
  ['`gate`, on a lock file', 3000, 'packages', size => localGate(lockFile(size, '1.0.0'), lockFile(size, '1.1.0'))],
  ['Action, mode `run`', 1000, 'files', inWorkflow(place => action({ goal: GOAL, validate: 'true' }, place))],
  [
    'Action, modes `propose` and `publish`',
    1000,
    'files',
    inWorkflow(async place => {
      const proposal = join(scratch, 'proposal.json')
      await action({ mode: 'propose', goal: GOAL, validate: 'true', proposal }, place)
      await action({ mode: 'publish', proposal }, place)
    }),
  ],
  [
    'Action, mode `gate`',
    100,
    'files changed',
    size => {
      const { root, base, head } = twoCommits(project(size), project(size, 'after'))
      const event = { pull_request: { number: 1, head: { sha: head }, base: { sha: base } } }
      return { cwd: checkoutOf(root), call: place => action({ 'max-tokens': '100000000' }, place, event) }
    },
  ],
  ['`smartApply()`', 100, 'files edited', size => ({ call: library('smartApply', editFiles(size), project(size)) })],
  ['`generateDiff()`', 1000, 'files', size => ({ call: library('generateDiff', GOAL, project(size)) })],
  ['`run()`', 1000, 'files', size => inProject(library('run', { goal: GOAL, validate: 'true' }))(size)],
  [
    '`gate()`',
    100,
    'files changed',
    size => {
      const { root, base } = twoCommits(project(size), project(size, 'after'))
      return { cwd: root, call: library('gate', { base, maxTokens: 1e8 }) }
    },
  ],
].map(([name, size, unit, prepare]) => ({
  name,
  size,
  unit,
  prepare: size => ({ reply: () => ONE_EDIT, ...prepare(size) }),
}))
