import type { Asker } from '../core/ports.js'
import { parseChangeReply, type Draft } from './change-reply.js'
import { askAbout, roomFor, type Subject } from '../judge/subjects.js'

/** Asks for improvements to the changed lines. None of them is placed or scored yet. */
export async function suggest(
  asker: Asker,
  { goal, subjects }: { goal?: string; subjects: readonly Subject[] },
): Promise<Draft[]> {
  const replies = await askAbout(subjects, roomFor(asker, goal), {
    goal,
    form: 'changes',
    ask: (_, user) =>
      asker.model.ask({
        step: 'suggest',
        role: 'write',
        system: asker.prompts.system('suggest'),
        user,
        acceptsCutOff: true,
        parse(reply) {
          const parsed = parseChangeReply(reply)
          if ('problem' in parsed) return parsed
          // Advice that would need more files is not worth another request.
          return { value: parsed.value.kind === 'changes' ? parsed.value.drafts : [] }
        },
      }),
  })
  return replies.flat()
}
