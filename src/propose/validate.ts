import { dropEverything, filesAfter, type Candidate } from '../changes/candidate.js'
import { isGreen } from '../core/failure.js'
import type { Validation } from '../core/types.js'
import { withFindings } from '../write/admit.js'
import type { RoundTools } from './round.js'

type Tools = Pick<RoundTools, 'checks' | 'admitting' | 'history'>

/**
 * Runs the `regenerate` and then the `validate` commands on the kept changes. A `regenerate` that fails is a failed
 * validation, which a repair may mend. The changes cannot ship without what it writes, so they fall if that is refused.
 */
export async function validate({ checks, admitting, history }: Tools, candidate: Candidate): Promise<Candidate> {
  if (candidate.validation) return candidate
  const written = filesAfter(candidate)
  const regenerated = await checks.regenerate(written)
  if ('refusal' in regenerated) return dropEverything(candidate, 'policy', regenerated.refusal)
  const ended = (validation: Validation, rest: Partial<Candidate> = {}): Candidate => {
    const failedValidations = [...candidate.failedValidations, ...(isGreen(validation) ? [] : [validation])]
    const validated = { ...candidate, ...rest, validation, failedValidations }
    checks.noteAttempt(validated)
    return validated
  }
  if ('failure' in regenerated)
    return ended({ tree: await checks.treeOf(written), status: 'failed', commands: [regenerated.failure], altered: [] })

  // Returning to a tree that was already reached only undoes earlier work.
  const reached = [await checks.treeOf(candidate.files), ...history.rounds.map(({ parentTree }) => parentTree)]
  if (reached.includes(await checks.treeOf(regenerated.files))) {
    const isUndone = regenerated.generated.length > 0
    return dropEverything(
      candidate,
      'apply',
      isUndone ? 'The regenerate commands undo it.' : 'It leads back to an earlier state of the code.',
    )
  }
  const generated = regenerated.generated.map(change =>
    withFindings(admitting, candidate, { ...change, id: `r${history.rounds.length + 1}-${change.id}` }),
  )
  return ended(await checks.validate(regenerated.files), { generated })
}

export function hasFailed({ validation }: Candidate): boolean {
  return validation?.status === 'failed'
}
