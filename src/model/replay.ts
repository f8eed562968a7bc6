import { ContextOverflow, UserError } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import { sections } from '../core/text.js'
import { VOLATILE } from './resume.js'
import type { Exchange } from './transcript.js'
import type { Begin, Conversation } from './types.js'

/**
 * Conversations from a transcript. A question gets the unused recording of its step that is most like it, so neither
 * the order of parallel calls nor a reworded prompt matters.
 */
export function replayer(recorded: readonly Exchange[], notify: Notify): Begin {
  const unused = new Set(recorded)
  let warned = false

  function take({ step, turns }: Conversation): Exchange {
    const asked = sections(turns[0]!.text, turns.length > 1 && turns.at(-1)!.text)
    const candidates = [...unused].filter(exchange => exchange.step === step)
    const best = candidates.find(exchange => exchange.user === asked) ?? mostLike(asked, candidates)
    if (!best) {
      const which = recorded.some(exchange => exchange.step === step) ? 'no further reply' : 'no reply'
      throw new UserError(
        `The transcript has ${which} for the ${step} step, so this run has taken another course than the recorded ` +
          'one. Replay it on the same files with the same inputs, or run without replay.',
      )
    }
    unused.delete(best)
    if (!warned && (step === 'review' || step === 'reflect') && !wasAbout(best, turns.at(-1)!.text)) {
      warned = true
      const message = `The replayed ${step} reply was recorded for a different request, so it may not be about this diff.`
      notify({ type: 'warning', message })
    }
    return best
  }

  return () => {
    let exchange: Exchange | undefined
    let next = 0
    return async conversation => {
      exchange ??= take(conversation)
      const reply = exchange.replies[next++]
      if (reply?.redacted) {
        const message = `The replayed ${conversation.step} reply has a mask where the recorded one held a secret.`
        notify({ type: 'warning', message })
      }
      if (reply) {
        // It keeps the fingerprint of the request that it was written for, so no resumed run takes it for this one.
        const { model, text, finish, refusal, phase, request } = reply
        return { model, text: renumbered(text, exchange, conversation), finish, refusal, phase, request }
      }
      const { error } = exchange
      if (error?.fits) throw new ContextOverflow(error.message, error.fits)
      const why = error
        ? `The recorded run failed there: ${error.message}`
        : 'Its last reply no longer fits the request.'
      throw new UserError(`The transcript has no usable reply for the ${conversation.step} step. ${why}`)
    }
  }
}

/** Whether a recorded request had every added and removed line of the changes that a judge is now shown. */
function wasAbout({ user }: Exchange, question: string): boolean {
  const recorded = new Set(user.split('\n'))
  const shown = question.slice(Math.max(0, question.search(/^<change id=/m)))
  return (shown.match(/^[+-].*/gm) ?? []).every(line => recorded.has(line))
}

/** A hunk's id depends on the reviews that came before it, so a recorded reply is shifted to the ids that are asked now. */
function renumbered(reply: string, { user }: Exchange, { turns }: Conversation): string {
  const lastId = (request = ''): number => Number([...request.matchAll(/^<hunk id="h(\d+)"/gm)].at(-1)?.[1])
  const question = turns.findLast(({ essential }) => essential)?.text ?? ''
  const shift = /^<hunk id="h1"/m.test(question) ? 0 : lastId(question) - lastId(user) || 0
  return reply.replace(/(?<=["-])h(\d+)(?=["-])/g, (_, number: string) => `h${Number(number) + shift}`)
}

/** By the share of lines in common. The earliest wins a tie. */
function mostLike(asked: string, candidates: Exchange[]): Exchange | undefined {
  const ours = new Set(asked.replace(VOLATILE, '').split('\n'))
  const ranked = candidates.map(exchange => {
    const theirs = new Set(exchange.user.replace(VOLATILE, '').split('\n'))
    const shared = [...theirs].filter(line => ours.has(line)).length
    return { exchange, likeness: shared / (ours.size + theirs.size - shared) }
  })
  return ranked.sort((a, b) => b.likeness - a.likeness)[0]?.exchange
}
