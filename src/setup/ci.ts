// Chooses the jobs of the project's CI to copy, and takes from them the set-up and the commands that must pass.
import { commandsOf, SETUP_ACTION, UNFIT, type CiCommand } from './ci-commands.js'
import { readJobs, UNUSUAL, type CiJob, type CiStep } from './ci-jobs.js'
import type { Action, Ecosystem, Folder } from './toolchain.js'

const MAIN_JOB = /^(main|ci|build|tests?|unit.*)$/
const SIDE_JOB = /^(docs|pages|analy[sz]e)$|^(?!.*test).*(release|publish|deploy|preview|autofix)/

export interface Ci {
  files: string[]
  runner?: string
  /** The inputs of the checkout that decide which files are there. */
  checkout: [string, string][]
  actions: Action[]
  commands: CiCommand[]
}

interface Job extends CiJob {
  all: CiCommand[]
  /** Those up to the last check. Later ones do not matter to it. */
  commands: CiCommand[]
  tests: CiCommand[]
  actions: Action[]
  /** Nothing that its checks may need is left out. */
  isWhole: boolean
}

/** The job that runs the tests, and every other job whose checks need nothing that was left out. */
export function readCi(top: Folder, ecosystems: Ecosystem[], doubts: Set<string>): Ci {
  const jobsOn = (event: 'pull_request' | 'push'): Job[] =>
    readJobs(top.at(''), event, doubts).map(job => examine(job, top, ecosystems))
  const jobs = jobsOn('pull_request')
  if (jobs.every(({ tests }) => tests.length === 0)) jobs.push(...jobsOn('push'))
  const useful = jobs.filter(job => job.commands.length > 0 && !isAside(job))
  const testing = useful.filter(({ tests }) => tests.length > 0)
  const rank = ({ name, isWhole }: Job): number => 2 * Number(MAIN_JOB.test(name)) + Number(isWhole)
  const [main] = testing.sort((a, b) => rank(b) - rank(a))
  /** The same project's tests again, with another tool or another version. */
  const isVariant = ({ tests, actions }: Job): boolean =>
    tests.some(test => main?.tests.some(other => other.ecosystem === test.ecosystem && other.folder === test.folder)) &&
    actions.some(action => !main?.actions.some(other => isSameTool(action, other)))
  const taken = [...new Set([...(main ? [main] : []), ...useful.filter(job => job.isWhole && !isVariant(job))])]

  const where = ({ name, file }: CiJob): string => `${name} in ${file.replace(/.*\//, '')}`
  const passedOver = new Set(
    jobs
      .filter(
        job =>
          !SIDE_JOB.test(job.name) && (job.commands.length > 0 || /lint|test|build|\bci\b|pre-commit/.test(where(job))),
      )
      .map(where),
  )
  for (const job of taken) {
    passedOver.delete(where(job))
    const left = job.all.flatMap(({ kind, run }) => (kind === 'other' ? `\`${run.split('\n')[0]}\`` : []))
    if (job.needsContainers) left.push('its containers')
    const variables = job.steps.flatMap(({ run, env }) => (run ? Object.entries(env) : []))
    const secrets = new Set(variables.flatMap(([name, value]) => (/\bsecrets\./.test(value) ? name : [])))
    if (secrets.size > 0) left.push(`its secrets (${[...secrets].join(', ')}, which --validate-env would pass on)`)
    if (left.length > 0)
      doubts.add(`The job ${where(job)} was copied without ${left.join(', ')}. Add what the checks need.`)
  }
  if (passedOver.size > 0)
    doubts.add(`These jobs were not copied: ${[...passedOver].join(', ')}. Add to validate what must pass.`)
  const checkout = Object.entries(main?.steps.find(({ uses }) => uses?.startsWith('actions/checkout@'))?.with ?? {})
  return {
    files: [...new Set(taken.map(({ file }) => file))],
    runner: main?.runner.match(/^ubuntu-2[2-9]\.04$/)?.[0],
    checkout: checkout.filter(([name, value]) => /^(submodules|lfs|fetch-depth)=\w+$/.test(`${name}=${value}`)),
    actions: taken.flatMap(({ actions }) => actions),
    commands: withoutUndoing(taken.flatMap(({ commands }) => commands)),
  }
}

function examine(job: CiJob, top: Folder, ecosystems: Ecosystem[]): Job {
  const all = job.steps.flatMap(step => commandsOf(step, top, ecosystems))
  const commands = all.slice(0, all.findLastIndex(({ kind }) => kind === 'check' || kind === 'test') + 1)
  const isWhole = !job.needsContainers && commands.every(({ kind }) => kind !== 'other')
  const tests = commands.filter(({ kind }) => kind === 'test')
  return { ...job, all, commands, tests, isWhole, actions: job.steps.flatMap(setupAction) }
}

/** Each job had a machine of its own. On one machine, a second install would remove the packages of the first. */
function withoutUndoing(commands: CiCommand[]): CiCommand[] {
  const first = new Map<string, string>()
  return commands.flatMap(command => {
    const { run, kind, folder } = command
    const [program] =
      (kind === 'install' &&
        /\buv sync|(?<!corepack.*)\b(npm|pnpm|yarn)\b(?!.* (-[a-z]*g|--global|playwright)\b)/.exec(run)) ||
      []
    if (!program) return command
    if (!first.has(folder + program)) first.set(folder + program, run)
    if (first.get(folder + program) === run) return command
    return program === 'uv sync' ? { ...command, run: run.replace(program, '$& --inexact') } : []
  })
}

/** It checks something other than the checked-out code on its usual toolchain. */
function isAside({ name, steps }: CiJob): boolean {
  const tools = steps.map(step => `${step.uses?.replace(/.*@/, '')} ${step.with.toolchain}`).join()
  const isDownstream = steps.some(({ uses }) => uses?.includes('/download-artifact@'))
  return isDownstream || UNUSUAL.test(`${name} ${tools}`) || UNFIT.test(name) || SIDE_JOB.test(name)
}

/** A version such as `lts/*` goes with any other. */
function isSameTool(...actions: Action[]): boolean {
  const versions = actions.flatMap(action => Object.values(action.with).find(value => /^\d/.test(value)) ?? [])
  return new Set(actions.map(({ uses }) => uses.replace(/@.*/, ''))).size === 1 && new Set(versions).size <= 1
}

/** Without credentials, and without a cache, since code that a model wrote could poison it for other workflows. */
function setupAction({ uses = '', with: inputs }: CiStep): Action[] {
  const kept = Object.entries(inputs).filter(
    ([name, value]) => /^(?![^]*\$\{\{)./s.test(value) && !/cache|token|registry|auth|server|gpg|scope/i.test(name),
  )
  if (uses.includes('/setup-uv@')) kept.push(['enable-cache', 'false'])
  if (uses.includes('/setup-go@')) kept.push(['cache', 'false'])
  return SETUP_ACTION.test(uses) ? [{ uses, with: Object.fromEntries(kept) }] : []
}
