import { combine } from '../changes/combine.js'
import { Fault } from '../core/errors.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import { generate } from '../write/generate.js'
import { shortlistOf } from './write.js'
import { briefFor, type Request } from './round.js'
import type { DraftingTools } from './tools.js'

/** select → generate → SmartApply. Nothing is judged. There is no report to tell of a lost change, so that is a fault. */
export async function draftDiff(tools: DraftingTools, request: Request): Promise<string> {
  const brief = await briefFor(tools, request, { rounds: [], dropped: [], refusals: [] })
  const { reply, context } = await generate(tools, brief)
  if (reply.kind === 'no-change') return ''
  const { kept, dropped } = await shortlistOf(tools, { ...brief, context }, reply, 0)
  const [lost] = dropped
  if (lost) throw new Fault(`The model's change "${lost.change.summary}" could not be used. ${lost.reason}`)
  return formatPatch(diffFiles(combine(kept.map(change => change.files)) ?? []))
}
