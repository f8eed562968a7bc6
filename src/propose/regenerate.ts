import { allOf } from '../changes/candidate.js'
import type { Files } from '../core/ports.js'
import { oneLine, shorten } from '../core/text.js'
import type { Change, CommandResult } from '../core/types.js'
import { newChange } from '../write/admit.js'
import { takeEdits } from './command-edits.js'
import { checkStarted, type CommandTools } from './commands.js'

/** What each command wrote and the files that result, or the command that failed, or why their work may not ship. */
export type Regenerated = { generated: Change[]; files: Files } | { failure: CommandResult } | { refusal: string }

/** Runs the `regenerate` commands, each on what the last one wrote. */
export async function regenerate(tools: CommandTools, start: Files): Promise<Regenerated> {
  const { settings, shell, notify } = tools
  const generated: Change[] = []
  let files = start
  for (const [index, command] of settings.regenerate.entries()) {
    notify({ type: 'step', step: 'regenerate', message: `Running ${command}` })
    let result!: CommandResult
    const edits = await takeEdits(tools, 'regenerate', files, async () => {
      result = await shell.run(command, undefined, { network: true })
    })
    checkStarted(shell, 'regenerate', result)
    if (result.exitCode !== 0 || result.timedOut) return { failure: result }
    const name = shorten(oneLine(result.command), 150)
    if ('refusal' in edits)
      return {
        refusal: `${edits.refusal} \`${name}\` wrote that, and regenerate must obey the same rules as the model.`,
      }
    if (allOf(edits).length === 0) continue
    const description = {
      summary: `Run ${name}`,
      category: 'chore',
      why: "The maintainer's regenerate command wrote this.",
    }
    generated.push({ ...newChange(`g${index + 1}`, description), ...edits, origin: 'regenerate' })
    files = files.with(allOf(edits))
  }
  return { generated, files }
}
