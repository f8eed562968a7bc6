import { dropAll, dropCoupled, dropEverything, type Candidate, type Drop } from '../changes/candidate.js'
import { changedLines } from '../changes/hunks.js'
import { someOf } from '../core/text.js'
import { dropRefused } from './history.js'
import type { RoundTools } from './tools.js'

/** Drops what could not ship whatever the commands and the judge said, before they are paid for. */
export function screen(
  { settings, history, judge, subjectOf }: Pick<RoundTools, 'settings' | 'history' | 'judge' | 'subjectOf'>,
  candidate: Candidate,
): Candidate {
  const large = candidate.generated?.find(change => !judge.hasRoomFor(subjectOf(change)))
  if (large) {
    const paths = someOf(large.files.map(({ path }) => path))
    return dropEverything(
      candidate,
      'size',
      `What regenerate wrote for it is too large to review within context-tokens: ${paths}.`,
    )
  }
  const tooLarge = candidate.kept.flatMap((change): Drop[] => {
    const lines = changedLines(change.files)
    if (lines > settings.maxChangedLines)
      return [
        {
          change,
          stage: 'size',
          reason: `It changes ${lines} lines, and max-changed-lines is ${settings.maxChangedLines}.`,
        },
      ]
    return judge.hasRoomFor(subjectOf(change))
      ? []
      : [{ change, stage: 'size', reason: 'It is too large to review within context-tokens.' }]
  })
  return dropCoupled(dropRefused(dropAll(candidate, tooLarge), history))
}
