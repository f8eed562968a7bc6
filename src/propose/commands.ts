import { combine, compose, isSameFile } from '../changes/combine.js'
import { failedCommands, howItEnded } from '../changes/failure.js'
import { ChangedMeanwhile, Fault } from '../core/errors.js'
import type { Candidate, Change, Validation } from '../core/types.js'
import type { FileChange } from '../patch/index.js'
import type { DraftingTools, Tools } from './tools.js'

/** The checkout as one round uses it, on top of the rounds before. */
export interface Workspace extends Pick<DraftingTools, 'format'> {
  /** The candidate with no changes. */
  parent: Candidate
  candidate(changes: Change[]): Promise<Candidate>
  /** Runs the commands once for each tree. */
  validate(candidate: Candidate): Promise<Validation>
}

/** A reviewed and scored tree that could not be written, because someone changed one of its files. */
export class NotWritten extends Fault {
  constructor(
    cause: ChangedMeanwhile,
    readonly tree: string,
  ) {
    super(`${cause.message} The changes are saved as a patch.`)
  }
}

export async function write({ checkout }: Tools, files: readonly FileChange[], tree: string): Promise<void> {
  try {
    await checkout.show(files)
  } catch (error) {
    throw error instanceof ChangedMeanwhile ? new NotWritten(error, tree) : error
  }
}

export function openWorkspace(tools: Tools, parentTree: string, earlier: readonly FileChange[]): Workspace {
  const validations = new Map<string, Validation>()
  return {
    parent: { changes: [], files: [], tree: parentTree },
    format: (files, under = []) => format(tools, files, compose(earlier, under)),
    async candidate(changes) {
      const files = combine(changes.map(change => change.files))
      if (!files) throw new Error('Changes that overlap were not fused.')
      return { changes, files, tree: files.length > 0 ? await tools.trees.build(parentTree, files) : parentTree }
    },
    async validate({ files, tree }) {
      const validation = validations.get(tree) ?? (await validate(tools, compose(earlier, files), tree))
      validations.set(tree, validation)
      return validation
    },
  }
}

async function validate(tools: Tools, files: FileChange[], tree: string): Promise<Validation> {
  const { settings, checkout, shell, notify } = tools
  const validation: Validation = { tree, status: 'not-validated', commands: [], altered: [] }
  if (settings.validate.length === 0) return validation
  await write(tools, files, tree)
  for (const command of settings.validate) {
    notify({ type: 'step', step: 'validate', message: `Running ${command}` })
    validation.commands.push(await shell.run(command))
    // After each command, since a later one could hide what an earlier one did.
    validation.altered = await checkout.altered()
    if (validation.altered.length > 0 || failedCommands(validation).length > 0) break
  }
  const failed = failedCommands(validation).length > 0
  validation.status = validation.altered.length > 0 ? 'altered' : failed ? 'failed' : 'passed'
  if (validation.status !== 'passed') await checkout.restore()
  return validation
}

/** What a shell exits with when it cannot find or start a program. */
const CANNOT_RUN = [126, 127]

async function format(
  { settings, checkout, shell, notify }: Tools,
  files: FileChange[],
  under: FileChange[],
): Promise<FileChange[]> {
  const paths = files.filter(file => file.after).map(file => file.path)
  if (!settings.format || paths.length === 0) return files
  try {
    await checkout.show(compose(under, files))
  } catch (error) {
    // The change is still worth reviewing: the run ends with a patch when it comes to be written.
    if (error instanceof ChangedMeanwhile) return files
    throw error
  }
  const result = await shell.run(settings.format, paths).catch(async (error: unknown) => {
    // What a cancelled formatter wrote is ours to undo, and must not pass for a person's edit.
    await checkout.adopt()
    throw error
  })
  const formatted = new Map((await checkout.adopt()).map(file => [file.path, file.after]))
  await checkout.restore()
  if (CANNOT_RUN.includes(result.exitCode ?? 0))
    throw new Fault(`format could not be run: ${howItEnded(result)}. ${result.output}`)
  // Some formatters exit with 1 when they changed something, so what they wrote is still taken, and reviewed.
  if (result.exitCode !== 0) notify({ type: 'warning', message: `The format command ${howItEnded(result)}.` })
  if (result.exitCode === null) return files
  return files
    .map(file => (file.after ? { ...file, after: formatted.get(file.path) ?? file.after } : file))
    .filter(file => !isSameFile(file.before, file.after))
}
