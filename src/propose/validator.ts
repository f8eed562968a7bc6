// Runs the user's `validate` and `regenerate` commands on a set of files. Each git tree is tried only once.
import { createHash } from 'node:crypto'
import { filesAfter, type Candidate } from '../changes/candidate.js'
import { failedCommands, isGreen, ranNoTest } from '../core/failure.js'
import type { Files, ModelCommands, Workspace } from '../core/ports.js'
import { remembered } from '../core/text.js'
import type { Validation } from '../core/types.js'
import type { Trees } from '../repo/trees.js'
import type { Admitting } from '../write/effect.js'
import { regenerate, type Regenerated } from './command-edits.js'
import type { CommandTools } from './commands.js'

export interface Validator {
  treeOf(files: Files): Promise<string>
  /** Runs the `validate` commands. `again` runs them even if that was done for these files. */
  validate(files: Files, again?: 'again'): Promise<Validation>
  regenerate(files: Files): Promise<Regenerated>
  /** Where a model looks things up: the files with the kept changes. */
  workspace(candidate: Candidate): Workspace
  script: Admitting['script']
  /** Remembers the candidate if it is the best of its round so far: one that passes validation, then the fullest, then the latest. */
  noteAttempt(candidate: Candidate): void
  bestAttempt(): Candidate | undefined
}

const MOST_UNSHIPPED = 100

export function openValidator(tools: CommandTools, trees: Trees, modelCommands: ModelCommands | undefined): Validator {
  const built = new Map<string, Promise<string>>()
  const validated = new Map<string, Validation>()
  const regenerated = new Map<string, Promise<Regenerated>>()
  /** The files that validation itself creates, such as reports. They are not warned about as files that do not ship. */
  const byProducts = new Set<string>()

  let best: Candidate | undefined

  function treeOf({ changes }: Files): Promise<string> {
    const key = createHash('sha1')
    for (const { path, after } of changes) key.update(JSON.stringify([path, after]))
    return remembered(built, key.digest('hex'), async () => trees.build(await trees.base(), changes))
  }

  async function runValidate(files: Files, tree: string): Promise<Validation> {
    const { settings, checkout, shell, notify } = tools
    const validation: Validation = { tree, status: 'not-validated', commands: [], altered: [] }
    if (settings.validate.length === 0) return validation
    await checkout.write(files.changes)
    const outsiders = (await checkout.unshipped(tree)).filter(path => !byProducts.has(path))
    const edited = new Set(files.changes.map(file => file.path))
    async function runEach(): Promise<void> {
      for (const command of settings.validate) {
        notify({ type: 'step', step: 'validate', message: `Running ${command}` })
        validation.commands.push(await shell.run(command))
        // After each command, since a later one could hide what an earlier one did.
        validation.altered = await checkout.altered()
        if (validation.altered.length > 0 || failedCommands(validation).length > 0) break
      }
    }
    // New files stay: they are reports that a later step may want, or someone's new work.
    const isFirst = validated.size === 0
    const { undone } = await checkout.commands.watch(
      'validate',
      runEach,
      ({ path, tracked, existed }) => {
        if (isFirst && !existed) byProducts.add(path)
        return tracked || edited.has(path) ? 'undone' : 'left'
      },
      shell,
    )
    const unshipped = [...new Set([...undone, ...outsiders])].filter(path => !edited.has(path) && !byProducts.has(path))
    if (unshipped.length > 0) validation.unshipped = unshipped.slice(0, MOST_UNSHIPPED)
    if (validation.altered.length > 0) validation.status = 'altered'
    else if (failedCommands(validation).length > 0) validation.status = 'failed'
    else if (!ranNoTest(validation)) validation.status = 'passed'
    if (validation.status !== 'passed') await checkout.restore()
    return validation
  }

  return {
    treeOf,

    noteAttempt(candidate) {
      const passes = (each?: Candidate): number => Number(!!each?.validation && isGreen(each.validation))
      const lead = passes(candidate) - passes(best) || candidate.kept.length - (best?.kept.length ?? 1)
      if (lead >= 0 || (candidate.kept.length > 0 && candidate.files !== best?.files)) best = candidate
    },
    bestAttempt: () => best,

    async validate(files, again) {
      const tree = await treeOf(files)
      const validation = (!again && validated.get(tree)) || (await runValidate(files, tree))
      validated.set(tree, validation)
      return validation
    },

    regenerate: async files => remembered(regenerated, await treeOf(files), () => regenerate(tools, files)),

    workspace(candidate) {
      const files = filesAfter(candidate)
      const run = async (command: string): ReturnType<ModelCommands['run']> =>
        modelCommands!.run(command, { before: await treeOf(candidate.files), after: await treeOf(files) })
      return { files, run: modelCommands && run }
    },

    script:
      modelCommands &&
      (async (command, files) =>
        modelCommands.script(command, { before: await trees.base(), after: await treeOf(files) })),
  }
}
