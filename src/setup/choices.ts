// Reads what the user chose for the workflows on the command line.
import { relative, resolve } from 'node:path'
import { UserError } from '../core/errors.js'
import type { Repository } from '../repo/repository.js'
import type { Session } from '../run/session.js'
import type { Settings } from '../settings/settings.js'
import { dashed } from '../settings/table.js'
import { EXAMPLE_ACTION, type InputValue } from './fill.js'

export type TypedInputs = { [Name in keyof Settings]?: string }

/** These describe one run, and would be wrong in a workflow that serves many. */
const FOR_ONE_RUN = ['goal', 'goalFile', 'mode', 'issue', 'pullRequest', 'proposal', 'branch', 'images'] as const
/** Secrets, and the inputs that init itself acts on. */
const NOT_WRITTEN = ['apiKey', 'githubToken', 'dryRun', 'base']

export function refuseInputsOfOneRun(inputs: TypedInputs): void {
  const stray = FOR_ONE_RUN.find(name => inputs[name]?.trim())
  if (stray) throw new UserError(`init has no --${dashed(stray)}, since its workflows serve many runs. Leave it out.`)
}

/** `OWNER/NAME@REF`, from that or from the repository's web address. A folder of the repository is taken too. */
export function readAction(typed: string | undefined): string {
  const text = typed?.trim().replace(/^(git\+)?(https:\/\/)?github\.com\/|^git@github\.com:/, '')
  if (!text) return EXAMPLE_ACTION
  if (/^\.\/[\w./-]*$/.test(text)) return text
  const [, name, ref = 'v1'] =
    /^((?:https?:\/\/[\w.:-]+\/)?\w[\w-]*(?:\/[\w.-]+?)+)(?:\.git)?\/?(?:@([\w./+-]+))?$/.exec(text) ?? []
  if (!name) throw new UserError('--action must be the address of the Action, such as acme/reflectdiff@v1.')
  return `${name}@${ref}`
}

/** The inputs to write, as they were typed, by their dashed names. */
export function inputsToWrite(
  typed: TypedInputs,
  session: Session,
  { root, prefix }: Repository,
): Record<string, InputValue> {
  const { baseUrl, promptsDir, threshold, trigger } = session.settings
  if (trigger && !/^[/@!]?\w[\w./-]*$/.test(trigger))
    throw new UserError(
      '--trigger goes into the condition of a job, so it must be one plain word, such as /reflectdiff.',
    )
  const values: TypedInputs = {
    ...typed,
    baseUrl,
    trigger,
    threshold: typed.threshold && String(threshold),
    workingDirectory: typed.workingDirectory && prefix.slice(0, -1),
    promptsDir: promptsDir && relative(root, resolve(promptsDir)).replaceAll('\\', '/'),
  }
  const entries = Object.entries(values).filter(([name, value]) => value?.trim() && !NOT_WRITTEN.includes(name))
  return Object.fromEntries(
    entries.map(([name, value = '']): [string, InputValue] => {
      const holdsSecret = session.guard.mask(value) !== value
      // Some endpoints take their key in the address.
      if (name === 'baseUrl' && (holdsSecret || /[?&](?!api-version=)/.test(value)))
        return ['base-url', { expression: 'secrets.OPENAI_BASE_URL' }]
      if (holdsSecret)
        throw new UserError(`--${dashed(name)} holds a secret, which must not go into a workflow. Take it out.`)
      return [dashed(name), value.trim()]
    }),
  )
}

/** The branch that pull requests go to, and whether that is only a guess. */
export async function findDefaultBranch(
  { git, branch }: Repository,
  base: string | undefined,
): Promise<{ name: string; guessed: boolean }> {
  if (base) return { name: base.replace(/^(refs\/heads|origin)\//, ''), guessed: false }
  const usual = ['main', 'master', 'trunk']
  const patterns = ['HEAD', ...usual].flatMap(name => [`refs/remotes/origin/${name}`, `refs/heads/${name}`])
  const refs = await git.text(['for-each-ref', '--format=%(refname) %(symref)', ...patterns])
  const named = /\/HEAD refs\/remotes\/origin\/(.+)/.exec(refs)?.[1]
  const present = usual.filter(name => refs.includes(`/${name} `))
  const name = named ?? present.find(one => one === branch) ?? present[0] ?? branch ?? 'main'
  return { name, guessed: !named && present.length !== 1 }
}
