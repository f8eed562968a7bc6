import { plural } from '../core/text.js'
import { context } from '../run/context.js'
import { goalOptionsOf, type CommandLine } from './input.js'

/** Enough to see what nearly made it. `--json` has more. */
const RUNNERS_UP = 10

export async function contextCommand(line: CommandLine): Promise<number> {
  const { flags, terminal } = line
  const { files, tokens, prompt } = await context(await goalOptionsOf(line), { withPrompt: !!flags.prompt })
  if (flags.json) {
    terminal.printJson({ files, tokens, prompt })
    return 0
  }
  const sent = files.filter(file => file.included)
  if (prompt) {
    terminal.printExact(`${prompt.trimEnd()}\n`)
  } else {
    const next = files.filter(file => !file.included).slice(0, RUNNERS_UP)
    const rows = [...sent, ...next].map(
      file => `${file.included ? 'sent    ' : 'left out'} ${String(file.tokens).padStart(7)}  ${file.path}`,
    )
    if (rows.length > 0) terminal.print(rows.join('\n'))
  }
  terminal.tell(`The request would hold ${plural(sent.length, 'file')} and about ${plural(tokens, 'token')}.`)
  return 0
}
