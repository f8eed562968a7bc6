import { z } from 'zod'
import { sha256 } from '../core/text.js'
import type { Respond } from './types.js'

/** Plain data that outlasts a run. */
export interface Memory {
  get(key: string): unknown
  set(key: string, value: object | null): void
}

const completion = z.object({
  model: z.string(),
  text: z.string(),
  finish: z.string().nullable(),
  refusal: z.string().optional(),
  phase: z.string().optional(),
})

/**
 * One conversation in which a request that was ever answered is not sent again. `asked` is whatever else decides the
 * answer. `forget` is for a conversation that ended badly, and that a later run should start afresh.
 */
export function remembering(
  respond: Respond,
  memory: Memory | undefined,
  asked: unknown,
): Respond & { forget(): void } {
  const keys: string[] = []
  const recall: Respond = async conversation => {
    if (!memory) return respond(conversation)
    const key = sha256(JSON.stringify([asked, conversation]), 'base64url')
    keys.push(key)
    const known = completion.safeParse(memory.get(key)).data
    if (known) return known
    const reply = await respond(conversation)
    memory.set(key, completion.parse(reply))
    return reply
  }
  return Object.assign(recall, { forget: () => keys.forEach(key => memory?.set(key, null)) })
}
