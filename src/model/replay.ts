import { ContextOverflow, Fault } from '../core/errors.js'
import type { Notify } from '../core/ports.js'
import type { Exchange } from './transcript.js'
import type { Begin, Conversation } from './types.js'

/** What differs from one run to the next in a command's output: temporary folders and durations. */
const VOLATILE = /(?:\/private)?\/(?:tmp|var\/folders)\/\S+|\d+(?:\.\d+)? ?m?s\b/g

/**
 * Conversations from a transcript. A question gets the unused recording of its step that is most like it, so neither
 * the order of parallel calls nor a reworded prompt matters.
 */
export function replayer(recorded: readonly Exchange[], notify: Notify, redact: (text: string) => string): Begin {
  const unused = new Set(recorded)
  let warned = false

  function take({ step, user }: Conversation): Exchange {
    const asked = redact(user)
    const candidates = [...unused].filter(exchange => exchange.step === step)
    const best = candidates.find(exchange => exchange.user === asked) ?? mostLike(asked, candidates)
    if (!best) {
      const which = recorded.some(exchange => exchange.step === step) ? 'no further reply' : 'no reply'
      throw new Fault(
        `The transcript has ${which} for the ${step} step, so this run has taken another course than the recorded ` +
          'one. Replay it on the same files with the same inputs, or run without replay.',
      )
    }
    unused.delete(best)
    if (!warned && (step === 'review' || step === 'reflect') && steady(best.user) !== steady(asked)) {
      warned = true
      const message = `The replayed ${step} reply was recorded for a different request, so it may not be about this diff.`
      notify({ type: 'warning', message })
    }
    return best
  }

  return () => {
    let exchange: Exchange | undefined
    return async conversation => {
      exchange ??= take(conversation)
      const reply = exchange.replies[conversation.followUps.length / 2]
      if (reply?.redacted) {
        const message = `The replayed ${conversation.step} reply has *** where the recorded one held a secret.`
        notify({ type: 'warning', message })
      }
      if (reply) return { model: reply.model, text: reply.text, finish: reply.finish, refusal: reply.refusal }
      const { error } = exchange
      if (error?.fits) throw new ContextOverflow(error.message, error.fits)
      const why = error
        ? `The recorded run failed there: ${error.message}`
        : 'Its last reply no longer fits the request.'
      throw new Fault(`The transcript has no usable reply for the ${conversation.step} step. ${why}`)
    }
  }
}

/** A request without what says nothing about its subject. Some transcripts label a review's notes in other words. */
function steady(text: string): string {
  return text
    .replace(VOLATILE, '')
    .replace(/^A reviewer objects to /gm, 'Possible fault at ')
    .replace(/^A reviewer finds this missing: /gm, 'Possibly missing: ')
}

/** By the share of lines in common. The earliest wins a tie. */
function mostLike(asked: string, candidates: Exchange[]): Exchange | undefined {
  const ours = new Set(steady(asked).split('\n'))
  const ranked = candidates.map(exchange => {
    const theirs = new Set(steady(exchange.user).split('\n'))
    const shared = [...theirs].filter(line => ours.has(line)).length
    return { exchange, likeness: shared / (ours.size + theirs.size - shared) }
  })
  return ranked.sort((a, b) => b.likeness - a.likeness)[0]?.exchange
}
