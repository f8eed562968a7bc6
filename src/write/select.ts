import { z } from 'zod'
import { ContextOverflow, UnusableReply } from '../core/errors.js'
import type { Asker } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { jsonReply } from '../model/json-reply.js'

const shape = z.object({ files: z.array(z.string()) })

/** Asks which files the goal needs. The reply may name any path: the caller keeps those that can be shown. */
export async function select(asker: Asker, goal: string, outline: string): Promise<string[]> {
  try {
    const { files } = await asker.model.ask({
      step: 'select',
      role: 'write',
      system: asker.prompts.system('select'),
      user: `${verbatim('outline', {}, outline)}\n\n${verbatim('goal', {}, goal)}`,
      ...jsonReply(shape),
    })
    return files
  } catch (error) {
    // The choice is only advice, and nothing ships on the strength of it.
    if (!(error instanceof ContextOverflow || error instanceof UnusableReply)) throw error
    asker.notify({ type: 'warning', message: `${error.message} The files are chosen by their ranking instead.` })
    return []
  }
}
