import { editsOfAll, filesAfter } from '../changes/candidate.js'
import type { ReportParts } from '../core/report.js'
import { oneLine, shorten } from '../core/text.js'
import { diffFiles, formatPatch } from '../patch/index.js'
import type { Checks } from '../propose/checks.js'
import type { Trees } from '../repo/trees.js'
import type { Session } from './session.js'

const MOST_IN_REPORT = 50_000

/** Saves the best that a run which ships nothing had reached. `git apply` skips the lines before the first diff. */
export async function saveAttempt(
  session: Session,
  trees: Trees,
  checks: Checks,
  why: string,
): Promise<Pick<ReportParts, 'attempt' | 'attemptPath'>> {
  const best = checks.bestAttempt()
  if (!best) return {}
  const patch = await trees.patch(await trees.base(), await checks.treeOf(filesAfter(best)))
  if (patch.length === 0) return {}
  const head = `NOT APPROVED. This is the best attempt of a run that shipped nothing.\nWhy: ${oneLine(session.guard.mask(why))}\n\n`
  return {
    attemptPath: await session.save('attempt.patch', Buffer.concat([Buffer.from(head), patch])),
    attempt: shorten(session.guard.mask(formatPatch(diffFiles(editsOfAll(best.kept)))), MOST_IN_REPORT),
  }
}
