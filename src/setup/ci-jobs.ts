// Reads the project's workflows as a runner would for a pull request, into plain lists of steps.
import { posix } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { data, Evaluator, Lexer, Parser } from '@actions/expressions'
import { parse } from 'yaml'
import { messageOf } from '../core/errors.js'
import type { Folder } from './toolchain.js'

type Values = Record<string, unknown>
/** A matrix that only a real run could tell is missing. */
type Context = { matrix?: Values; inputs: Values; env: Values }
/** A step, a job, a workflow or an action. They share most of their keys. */
interface Part extends Values {
  env?: Values
  with?: Values
  steps?: Part[]
  runs?: Part
  jobs?: Record<string, Part>
  inputs?: Record<string, Values | null>
  on?: Record<string, Part | null>
  strategy?: { matrix?: Values }
  defaults?: { run?: Values }
}

type Called = { part: Part; inputs: Values; callers: string[] }

/** Where only a real run could tell the value of an expression, such as a secret's, its `${{` is still there. */
export interface CiStep {
  run?: string
  uses?: string
  with: Record<string, string>
  env: Record<string, string>
  folder: string
}

export interface CiJob {
  file: string
  name: string
  runner: string
  needsContainers: boolean
  steps: CiStep[]
}

const GITHUB = { event_name: 'pull_request', ref: 'refs/pull/1/merge', ref_type: 'branch', workspace: '.' }
/** Keys of a matrix that choose where a job runs. The others, such as `task` or `shard`, choose what it does. */
const PLATFORM = /^(os|go|py|jdk|ts|arch)\b|version|node|python|rust|java|toolchain|platform|runner/i
export const UNUSUAL =
  /win(dows|\d|-)|mac(os|\b)|\barm|musl|nightly|beta|canary|alpha|-dev\b|-ea\b|rc\.?\d|pypy|\d\.\d+t\b|msrv|pinned|oldest|lowest|minim(al|um)/i

/** The jobs that an event starts on Linux, as far as a pull request would run them. */
export function readJobs(root: Folder, event: 'pull_request' | 'push', doubts: Set<string>): CiJob[] {
  const files = root.paths.filter(path => /^\.github\/workflows\/(?!reflectdiff)[^/]+\.ya?ml$/.test(path))
  return files.flatMap(file => {
    try {
      const workflow = readPart(root, file)
      const filter = workflow.on?.[event]
      const isWanted = filter !== undefined || [workflow.on as unknown].flat().includes(event)
      return isWanted && (!filter?.tags || filter.branches) ? jobsOf(root, workflow, {}, [file]) : []
    } catch (error) {
      doubts.add(`${file} could not be read: ${messageOf(error).split('\n')[0]}`)
      return []
    }
  })
}

const readPart = (root: Folder, file: string): Part => parse(root.read(file), { logLevel: 'error' }) ?? {}

/** `callers` are the files that led here, so that a loop of them ends. */
function jobsOf(root: Folder, workflow: Part, inputs: Values, callers: string[]): CiJob[] {
  return Object.entries(workflow.jobs ?? {}).flatMap(([name, job]) =>
    rowsOf(job.strategy?.matrix).flatMap((matrix): CiJob[] => {
      const context = withEnv(withEnv({ matrix, inputs, env: {} }, workflow), job)
      // A job with an environment deploys something.
      if (!mustPass(job, context) || job.environment) return []
      const called = local(root, job, context, callers)
      if (called) return jobsOf(root, called.part, called.inputs, called.callers)
      const runner = resolve(job['runs-on'], context)
      const defaults = { ...workflow.defaults?.run, ...job.defaults?.run }
      const steps = stepsOf(root, job.uses ? [job] : job.steps, context, callers, defaults)
      const needsContainers = Boolean(job.services ?? job.container)
      return /windows|macos/i.test(runner) ? [] : [{ file: callers[0]!, name, runner, needsContainers, steps }]
    }),
  )
}

function stepsOf(root: Folder, steps: Part[] = [], outer: Context, callers: string[], defaults: Values = {}): CiStep[] {
  return steps.flatMap((step): CiStep[] => {
    const context = withEnv(outer, step)
    if (!mustPass(step, context)) return []
    const called = local(root, step, context, callers)
    if (called?.part.runs?.steps)
      return stepsOf(root, called.part.runs.steps, { ...context, inputs: called.inputs }, called.callers)
    const { run, uses, shell = 'bash', 'working-directory': folder = '.' } = texts({ ...defaults, ...step }, context)
    const known = { with: texts(step.with, context), env: texts(context.env, context), folder }
    return [/^(ba)?sh\b/.test(shell) || uses ? { run, uses, ...known } : { uses: `a ${shell} script`, ...known }]
  })
}

/** The reusable workflow or composite action of this repository that a job or a step calls. */
function local(root: Folder, caller: Part, context: Context, callers: string[]): Called | undefined {
  const path = /^\.\/(.*)/.exec(String(caller.uses))?.[1]
  const file = path && [path, posix.join(path, 'action.yml'), posix.join(path, 'action.yaml')].find(root.has)
  if (!file || callers.includes(file)) return undefined
  const part = readPart(root, file)
  const declared = Object.entries(part.inputs ?? part.on?.workflow_call?.inputs ?? {})
  const given: Values = {
    ...Object.fromEntries(declared.map(([name, input]) => [name, input?.default])),
    ...caller.with,
  }
  for (const [name, value] of Object.entries(given))
    if (typeof value === 'string') given[name] = resolve(value, context)
  return { part, inputs: given, callers: [...callers, file] }
}

/** The combinations of a matrix that run on its most ordinary platform: Linux, and the newest stable version. */
function rowsOf(matrix: Values | string = {}): (Values | undefined)[] {
  const { include = [], exclude = [], ...axes }: Values = Object(matrix)
  if (typeof matrix === 'string' || !Array.isArray(include) || !Array.isArray(exclude)) return [undefined]
  const agrees = (row: Values, other: Values): boolean =>
    Object.keys(other).every(key => !(key in axes) || isDeepStrictEqual(row[key], other[key]))
  let rows: Values[] = [{}]
  // GitHub refuses more than 256.
  for (const [key, values] of Object.entries(axes))
    rows = rows.flatMap(row => [values].flat().map(value => ({ ...row, [key]: value }))).slice(0, 256)
  rows = rows.filter(row => !exclude.some(other => agrees(row, other)))
  rows = rows.map(row => Object.assign({}, ...include.filter(more => agrees(row, more)), row))
  if (Object.keys(axes).length === 0 && include.length > 0) rows = include
  const platform = (row: Values): string => {
    const entries = Object.entries(row).filter(
      ([key, value]) => PLATFORM.test(key) || /-(unknown|apple|pc)-/.test(String(value)),
    )
    return JSON.stringify(entries.map(([, value]) => value)).replace(/oldstable|lts\/-\d/g, '0')
  }
  const usual = rows.filter(row => !UNUSUAL.test(`${platform(row)} ${row.name}`) && row.experimental !== true)
  const best = usual.map(platform).sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))[0]
  return best ? usual.filter(row => platform(row) === best) : rows.slice(0, 1)
}

/** A condition that only a real run could decide, such as a filter of paths, is taken to hold. */
function mustPass(part: Part, context: Context): boolean {
  const condition = String(part.if ?? true).replace(/^\s*\$\{\{([^]*)\}\}\s*$/, '$1')
  const plain = condition.replace(/\b(always|success)\(\)/g, 'true').replace(/\b(failure|cancelled)\(\)/g, 'false')
  return evaluate(`!(${plain})`, context) !== 'true' && resolve(part['continue-on-error'], context) !== 'true'
}

const withEnv = (context: Context, { env }: Part): Context => ({
  ...context,
  env: { ...context.env, ...texts(env, context) },
})

const texts = (values: Values | undefined, context: Context): Record<string, string> =>
  Object.fromEntries(Object.entries(values ?? {}).map(([name, value]) => [name, resolve(value, context)]))

const resolve = (value: unknown, context: Context): string =>
  String(value ?? '').replace(
    /\$\{\{([^]*?)\}\}/g,
    (whole, expression: string) => evaluate(expression, context) ?? whole,
  )

function evaluate(expression: string, context: Context): string | undefined {
  const known: Record<string, object> = { ...context, github: GITHUB, runner: { os: 'Linux', arch: 'X64' } }
  // The event or an earlier step may give these more values than are known here.
  const named = [...expression.matchAll(/\b(github|env|runner)\.([\w-]+)/g)]
  if (named.some(([, group = '', name = '']) => !(name in known[group]!))) return undefined
  try {
    const tree = new Parser(
      new Lexer(expression).lex().tokens,
      Object.keys(known).filter(name => known[name]),
      [],
    ).parse()
    return new Evaluator(tree, JSON.parse(JSON.stringify(known), data.reviver)).evaluate().coerceString()
  } catch {
    // It names something else, such as a secret or another step's output.
    return undefined
  }
}
