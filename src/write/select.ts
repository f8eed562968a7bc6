import { z } from 'zod'
import type { Asker } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { jsonReply } from '../model/json-reply.js'
import { unlessUnusable } from './generate.js'

const shape = z.object({ files: z.array(z.string()) })

/** Asks which files the goal needs. The reply may name any path: the caller keeps those that can be shown. */
export async function select(asker: Asker, goal: string, outline: string): Promise<string[]> {
  const user = `${verbatim('outline', {}, outline)}\n\n${verbatim('goal', {}, goal)}`
  const asked = asker.model.ask({
    step: 'select',
    role: 'write',
    system: asker.prompts.system('select'),
    user,
    ...jsonReply(shape),
  })
  // The choice is only advice, and nothing ships on the strength of it.
  return (await unlessUnusable(asker, asked, 'The files are chosen by their ranking instead.'))?.files ?? []
}
