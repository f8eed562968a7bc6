import { lstatSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { messageOf, UserError } from '../core/errors.js'
import { readSavedText } from '../core/saved-text.js'
import { shellWord } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { httpUrl, isLoopback } from '../http/hosts.js'
import { priceOf } from '../model/prices.js'
import { listWorktree } from '../repo/listing.js'
import { openRepository, type Repository } from '../repo/repository.js'
import { openSession } from '../run/session.js'
import { findDefaultBranch, inputsToWrite, readAction, refuseInputsOfOneRun, type TypedInputs } from './choices.js'
import { detect, type Detected, type RepositoryFiles } from './detect.js'
import { EXAMPLE_ACTION, isPinned } from './fill.js'
import { inFolder } from './toolchain.js'
import { commandInputs, WORKFLOWS, workflowText, type Choices, type WorkflowName } from './workflows.js'

/** More than any manifest or lock file. */
const MOST_BYTES = 64 * 2 ** 20

const DOCTOR_FLAGS = [
  'working-directory',
  'base-url',
  'model',
  'review-model',
  'price',
  'sandbox',
  'validate',
  'validate-env',
]

export interface InitOptions {
  inputs: TypedInputs
  action?: string
  /** Asked only where a linter was found. */
  wantsNightly(): Promise<boolean>
  /** Whether to push with a GitHub App's token. */
  wantsApp?(): Promise<boolean>
  env?: Environment
  signal?: AbortSignal
}

export interface Initialised {
  projects: string[]
  /** The project's own workflows that steps were taken from. */
  sources: string[]
  /** By the input that holds them. */
  commands: Record<string, string | undefined>
  /** Paths are from the repository's root. */
  files: { path: string; does: string; status: 'written' | 'kept' | 'not-written'; text: string }[]
  /** What could not be told from the repository. */
  doubts: string[]
  /** What only a person can do, in order. */
  steps: string[]
}

/** Writes the workflows for a repository. It runs none of its code, calls nothing, and overwrites nothing. */
export async function init({ inputs, action, wantsNightly, wantsApp, env, signal }: InitOptions): Promise<Initialised> {
  refuseInputsOfOneRun(inputs)
  const session = await openSession({ ...inputs, env, signal })
  const { settings } = session
  const repository = await openRepository(session.directory, session.env, signal)
  const branch = await findDefaultBranch(repository, settings.base)
  const choices: Choices = {
    action: readAction(action),
    defaultBranch: branch.name,
    app: (await wantsApp?.()) ?? false,
    given: inputsToWrite(inputs, session, repository),
    testSecrets: settings.validateEnv.filter(name => !/^GITHUB_/i.test(name)),
    gatesOtherBranch: settings.base !== undefined,
    isPriced: [settings.model, settings.reviewModel, settings.fallbackModel].every(
      name => !name || priceOf(name, settings.price),
    ),
  }
  if (settings.maxCost !== undefined && !choices.isPriced)
    throw new UserError(
      'max-cost needs the price of each model. Add --price NAME=IN/OUT, in dollars for a million tokens.',
    )
  const unreadable = new Set<string>()
  const detected = detect(await filesOf(repository, unreadable), inputs.workingDirectory ? repository.prefix : '')
  const commands = commandsInUse(detected, choices)

  const names: WorkflowName[] = ['dispatch', 'requests', 'gate', 'forks']
  if (commands.prepare && (await wantsNightly())) names.push('lint')
  const files = names.map(name => {
    const { file, does } = WORKFLOWS[name]
    const path = `.github/workflows/${file}`
    const text = workflowText(name, detected, choices, names)
    return { path, does, text, status: create(repository.root, path, text, settings.dryRun) }
  })

  const host = httpUrl(settings.baseUrl)?.hostname
  const doubts = [
    ...[...unreadable, ...detected.doubts],
    !commands.validate && 'No test command was found, so changes will be marked "not validated". Set validate.',
    !commands.format && 'No formatter was found to be in use. If you have one, set format.',
    !commands.prepare && 'No linter was found, so there is no nightly lint fix. Name one with --prepare.',
    branch.guessed && `The default branch was taken to be ${branch.name}. The gate scores only pull requests into it.`,
    !inputs.model &&
      (host
        ? `No --model was given, and ${host} may not have the default, ${settings.model}. Set model.`
        : `No --model or --base-url was given, so the workflows use OpenAI's ${settings.model}.`),
    host && isLoopback(host) && `base-url is on ${host}, which only a runner on this machine can reach.`,
  ].filter(doubt => typeof doubt === 'string')
  const { projects, sources } = detected
  return { projects, sources, commands, files, doubts, steps: stepsLeft(choices, commands) }
}

function commandsInUse(detected: Detected, { given }: Choices): Initialised['commands'] {
  const found = Object.entries(commandInputs(detected))
  const setup =
    detected.setup.flatMap(step => ('run' in step ? inFolder(step.folder ?? '', step.run) : [])).join('\n') || undefined
  return { setup, ...Object.fromEntries(found.map(([name, text]) => [name, given[name] ?? text])) }
}

/** A file that cannot be read counts as empty, and why is added to `unreadable`. */
async function filesOf(repository: Repository, unreadable: Set<string>): Promise<RepositoryFiles> {
  const listing = await listWorktree({ ...repository, prefix: '' })
  const onDisk = (path: string): string => join(repository.root, path)
  return {
    paths: [...listing.keys()],
    isExecutable(path) {
      const mode = listing.get(path)?.mode ?? ''
      return /^\d/.test(mode)
        ? mode === '100755'
        : ((statSync(onDisk(path), { throwIfNoEntry: false })?.mode ?? 0) & 0o100) > 0
    },
    read(path) {
      try {
        const stat = statSync(onDisk(path))
        if (!stat.isFile() || stat.size > MOST_BYTES)
          throw new UserError(`It is not a file of at most ${MOST_BYTES / 2 ** 20} MiB.`)
        return readSavedText(readFileSync(onDisk(path)))
      } catch (error) {
        unreadable.add(`${path} could not be read: ${messageOf(error)}`)
        return ''
      }
    },
  }
}

function create(root: string, path: string, text: string, dryRun: boolean): 'written' | 'kept' | 'not-written' {
  const file = join(root, path)
  try {
    if ([file, file.replace(/yml$/, 'yaml')].some(name => lstatSync(name, { throwIfNoEntry: false }))) return 'kept'
    if (dryRun) return 'not-written'
    mkdirSync(dirname(file), { recursive: true })
    writeFileSync(file, text, { flag: 'wx' })
    return 'written'
  } catch (error) {
    throw new UserError(`${path} could not be written: ${messageOf(error)}. Mend that and run init again.`)
  }
}

function stepsLeft(
  { action, app, given, defaultBranch, testSecrets }: Choices,
  commands: Initialised['commands'],
): string[] {
  const flags = DOCTOR_FLAGS.flatMap(name => {
    const value = commands[name] ?? given[name]
    return typeof value === 'string' ? value.split('\n').map(line => ` --${name} ${shellWord(line)}`) : []
  })
  return [
    action === EXAMPLE_ACTION && 'Replace OWNER in these files with the account that hosts Reflectdiff.',
    !isPinned(action) &&
      `Pin ${action} to a commit if you can: a tag can be moved. Until then a comment exempts it from zizmor's rule.`,
    `Set the project up here, and check the key, the model and the tests: reflectdiff doctor${flags.join('')}`,
    "Add the endpoint's key as the repository secret OPENAI_API_KEY: gh secret set OPENAI_API_KEY",
    testSecrets.length > 0 && `Add the repository secrets that your commands need: ${testSecrets.join(', ')}.`,
    typeof given['base-url'] === 'object' &&
      "Add the endpoint's address, which may hold a key, as the secret OPENAI_BASE_URL.",
    app
      ? 'Create a GitHub App that may read actions and write contents, issues, pull requests and commit statuses, and install it on this repository. Save its client ID as the variable REFLECTDIFF_CLIENT_ID, and its private key as the secret REFLECTDIFF_PRIVATE_KEY.'
      : 'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".',
    `Read the files, commit them, and merge them into ${defaultBranch}.`,
    `To have the gate block merges, make the status reflectdiff/gate a required check on ${defaultBranch}.`,
    !app &&
      "On each pull request that Reflectdiff opens or revises, approve the runs of your own CI, which GitHub holds back for the workflow's token. The gate does not wait. An auto-merge with that token starts no push workflow, and so no deployment. To avoid both, delete these files and run init --app.",
  ].filter(step => typeof step === 'string')
}
