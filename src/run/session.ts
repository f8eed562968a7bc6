import { lstat, mkdir, mkdtemp, stat, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { messageOf, UserError } from '../core/errors.js'
import type { Model, Notify } from '../core/ports.js'
import { createReport, errorParts, type Report, type ReportParts } from '../core/report.js'
import { oneLine, remembered } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { isKeyForElsewhere } from '../model/address.js'
import { guardFor } from '../policy/guard.js'
import { withAccess } from '../repo/partial-clone.js'
import { openRepository, type Repository } from '../repo/repository.js'
import type { Trees } from '../repo/trees.js'
import { parseSettings } from '../settings/parse.js'
import type { Run } from '../settings/run.js'
import type { Options } from '../settings/settings.js'
import { readTextInput } from './inputs.js'
import { PrivateFiles } from './private-files.js'

type Save = (name: string, data: string | Uint8Array) => Promise<string>

/** One call of the library or the CLI, with the files that its inputs name and the model that it opens. */
export interface Session extends Run {
  /** The working directory, absolute. */
  directory: string

  /** Teaches the guard a checkout's uncommitted credentials. Each checkout is listed once. */
  privateFiles(repository: Repository): Promise<PrivateFiles>
  goal?: string
  /** The text of the transcript to replay. */
  replay?: string
  /** Writes into the run's output folder, which is outside the checkout. */
  save: Save
  warnings: string[]
  /** Registers a clean-up, which runs when `end` is called. */
  onEnd(clearAway: () => void): void
  end(): void
  /** Opens the run's one model. `correction` words the request for a better reply. */
  openModel(correction: (problem: string) => string): Promise<Model>
  /** The model and its transcript, once it is open. */
  calls(): { model: Model; transcript(): string } | undefined
}

/** Checks every input, and reads the files that they name. */
export async function openSession(options: Options): Promise<Session> {
  const { signal = new AbortController().signal, onProgress, replay, resume, env = process.env, ...inputs } = options
  if (typeof signal?.throwIfAborted !== 'function') {
    throw new UserError('signal must be an AbortSignal, such as the signal property of an AbortController.')
  }
  if (replay && resume) {
    throw new UserError(
      'replay and resume are both set. Keep replay to call no model, or resume to go on with the endpoint.',
    )
  }
  const given = parseSettings(inputs)
  const withholdsKey = !given.apiKey && isKeyForElsewhere(env, given.baseUrl)
  const settings = parseSettings({
    ...inputs,
    apiKey: given.apiKey ?? (withholdsKey ? undefined : env.OPENAI_API_KEY),
    baseUrl: given.baseUrl ?? env.OPENAI_BASE_URL,
    githubToken: given.githubToken ?? (env.GITHUB_TOKEN || env.GH_TOKEN),
  })
  const directory = resolve(settings.workingDirectory)
  if (!(await stat(directory).catch(() => undefined))?.isDirectory()) {
    throw new UserError(`working-directory must be a folder that exists, and ${directory} is not.`)
  }
  const guard = guardFor(settings, env)
  const warnings: string[] = []
  const notify: Notify = event => {
    const told = guard.maskAll(event)
    if (told.type === 'warning') {
      if (warnings.includes(told.message)) return
      warnings.push(told.message)
    }
    // Left unhandled, a rejection would end the process while our edits are still in the checkout.
    Promise.resolve(onProgress?.(told)).catch((error: unknown) => {
      const message = guard.mask(`onProgress failed: ${messageOf(error)}`)
      if (!warnings.includes(message)) warnings.push(message)
    })
  }
  if (withholdsKey) {
    const message = `OPENAI_API_KEY holds another provider's key, so it is not sent to ${settings.baseUrl}. If that is your gateway, give the key as api-key.`
    notify({ type: 'warning', message })
  }

  const goal = settings.goalFile ? await readTextInput('goal-file', settings.goalFile, directory) : settings.goal
  const transcript = replay ? await readTextInput('replay', replay, directory) : undefined
  const earlier = resume ? await readTextInput('resume', resume, directory) : undefined
  // A file that is no transcript must stop the run before any command has run.
  if (earlier) (await import('../model/transcript.js')).readTranscript(earlier)
  const save = outputFolder(env)
  const atEnd: (() => void)[] = []
  const listed = new Map<string, Promise<PrivateFiles>>()
  let calls: ReturnType<Session['calls']>
  const run = { settings, env, signal, notify, guard }
  return {
    ...run,
    directory,
    privateFiles({ root, prefix }) {
      return remembered(listed, root, () => PrivateFiles.open(run, root, prefix))
    },
    goal,
    replay: transcript,
    save,
    warnings,
    onEnd: clearAway => void atEnd.push(clearAway),
    end: () => atEnd.splice(0).forEach(clearAway => clearAway()),
    calls: () => calls,
    async openModel(correction) {
      const { createModel } = await import('../model/index.js')
      // One run can serve several requests or gate several pull requests, and its budget holds for them all.
      calls ??= await createModel({ ...run, correction, replay: transcript, resume: earlier })
      return calls.model
    },
  }
}

/** Runs the work and reports on it, whatever happens. */
export async function withSession(options: Options, work: (session: Session) => Promise<ReportParts>): Promise<Report> {
  let session: Session | undefined
  let parts: ReportParts
  try {
    session = await openSession(options)
    session.signal.throwIfAborted()
    parts = await work(session)
  } catch (error) {
    parts = errorParts(error, options?.signal)
  }
  session?.end()
  const usage = session?.calls()?.model.usage()
  const report = createReport({
    goal: session?.goal ?? null,
    threshold: session?.settings.threshold ?? null,
    usage: usage ?? null,
    tokens: usage ? usage.total.inputTokens + usage.total.outputTokens : 0,
    cost: usage ? usage.total.cost : 0,
    ...parts,
    reason: oneLine(parts.reason),
    warnings: [...(session?.warnings ?? []), ...(parts.warnings ?? [])],
  })
  const save = session?.save ?? outputFolder(options?.env ?? process.env)
  const guard = session?.guard ?? guardFor(options ?? {}, options?.env ?? process.env)
  return saveReport(guard.maskAll(report), save, session?.calls()?.transcript())
}

export async function savePatch(session: Session, trees: Trees, tree: string): Promise<string> {
  return session.save('changes.patch', await trees.patch(await trees.base(), tree))
}

function outputFolder(env: Environment): Save {
  const parent = env.RUNNER_TEMP || tmpdir()
  let folder: Promise<string> | undefined
  return async (name, data) => {
    folder ??= makeRunFolder(parent)
    const path = resolve(await folder, name)
    await writeFile(path, data)
    return path
  }
}

/** All of a user's runs are in one folder, so that the sandbox can hide any number of them with one mount. */
async function makeRunFolder(parent: string): Promise<string> {
  const user = process.getuid?.() ?? 0
  const runs = join(parent, `reflectdiff-runs-${user}`)
  await mkdir(parent, { recursive: true })
  await mkdir(runs, { recursive: true, mode: 0o700 })
  if ((await lstat(runs)).uid !== user)
    throw new UserError(`${runs} belongs to another user. Remove it, or set TMPDIR to a folder of your own.`)
  return mkdtemp(join(runs, 'run-'))
}

/** A full disk must not hide the result of work that is already done. */
async function saveReport(report: Report, save: Save, transcript: string | undefined): Promise<Report> {
  try {
    const transcriptPath = transcript === undefined ? null : await save('transcript.json', transcript)
    const saved = { ...report, transcriptPath, reportPath: await save('report.json', '') }
    await save('report.json', `${JSON.stringify(saved, null, 2)}\n`)
    return saved
  } catch (error) {
    return { ...report, warnings: [...report.warnings, `The report could not be saved: ${messageOf(error)}`] }
  }
}

/** The session's repository, able to fetch what a partial clone lacks. */
export async function repositoryFor(session: Session): Promise<Repository> {
  const { directory, env, signal, settings } = session
  const repository = await openRepository(directory, env, signal)
  await session.privateFiles(repository)
  return withAccess(repository, { token: settings.githubToken, env })
}

/** Teaches the guard all the credentials in a checkout whose files are to be sent or edited. */
export async function guardCheckout(session: Session, repository: Repository): Promise<PrivateFiles> {
  const files = await session.privateFiles(repository)
  files.learnCommitted()
  return files
}

export function hasEndpoint({ settings, replay }: Session): boolean {
  return Boolean(settings.apiKey ?? settings.baseUrl ?? replay)
}
