// Everything is loaded on first use, so that importing the library does nothing and costs nothing.
import type { Report } from './core/report.js'
import type { Failure, Placement } from './patch/types.js'
import type { Options, RunOptions } from './settings/settings.js'

export type { Inputs, Options, RoundChoice, RunOptions } from './settings/settings.js'
export type { Report } from './core/report.js'
export type { ChangeRecord, DroppedChange, Progress, Round, Status, Usage, Validation } from './core/types.js'
export type { GateVerdict } from './core/verdict.js'
export type { Failure, Placement }

/** Each file's text, by its relative path. */
export type FileTexts = Record<string, string>

export type SmartApplyResult =
  { ok: true; files: FileTexts; placements: Placement[] } | { ok: false; files: FileTexts; failures: Failure[] }

/**
 * Applies a model's edit to files in memory, all of it or none, and leaves its input as it was.
 * It calls a model, for hunks that do not fit, only when the options name a model or an endpoint.
 */
export async function smartApply(reply: string, files: FileTexts, options: Options = {}): Promise<SmartApplyResult> {
  checkArguments('reply', reply, files)
  const { memorySource } = await import('./patch/index.js')
  const configured = options.model || options.applyModel || options.baseUrl || options.apiKey
  const result = configured
    ? await (await import('./run/library.js')).applyWithModel(reply, files, options)
    : await (await import('./policy/masked-edits.js')).applyMasked(undefined, reply, memorySource(files))
  if (!result.ok) return { ok: false, files: { ...files }, failures: result.failures }
  const edited = new Map(Object.entries(files))
  for (const { path, after } of result.changes) {
    if (after) edited.set(path, after.text)
    else edited.delete(path)
  }
  return { ok: true, files: Object.fromEntries(edited), placements: result.placements }
}

/** Has a model write a git-compatible diff of files in memory. It is not reviewed. It is empty when there is nothing to do. */
export async function generateDiff(goal: string, files: FileTexts, options: Options = {}): Promise<string> {
  checkArguments('goal', goal, files)
  return (await import('./run/library.js')).generateDiff(goal, files, options)
}

/** Pursues a goal in a git checkout. A failure is a report with the status `error`, and is never thrown. */
export async function run(options: RunOptions = {}): Promise<Report> {
  return (await import('./route.js')).run(options)
}

/** Scores a pull request, or the current branch against `base`. Like `run`, it always returns a report. */
export async function gate(options: Options & { local?: boolean } = {}): Promise<Report> {
  return (await import('./route.js')).gate(options)
}

function checkArguments(name: string, text: unknown, files: unknown): void {
  if (typeof text !== 'string') throw new TypeError(`The ${name} must be a string.`)
  const isMap = Object.prototype.toString.call(files) === '[object Object]'
  if (!isMap || Object.values(files as object).some(value => typeof value !== 'string')) {
    throw new TypeError('The files must be a plain object that maps each path to its text.')
  }
}
