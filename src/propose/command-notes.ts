import { posix } from 'node:path'
import { isTestPath, testedName } from '../code/tests.js'
import { printPassages } from '../context/command-output.js'
import { sections, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import type { Prepared } from './prepare.js'
import type { WritingRound } from './round.js'

const MOST_FOR_JUDGES = 2000

/** What the judges of a change need to know of the user's commands. */
export function commandNotes({ prepared, settings }: WritingRound, change: Change): string[] {
  const later = "Leave lock files and generated files out of account: the maintainer's commands write them afterwards."
  return [...saidAbout(prepared, change), ...(settings.regenerate.length > 0 ? [later] : [])]
}

/** What the commands said of a change's files, and of the files that its tests are named after. */
function saidAbout(prepared: Prepared | undefined, change: Change): string[] {
  if (!prepared) return []
  const { passages, given } = prepared
  const paths = change.files.map(({ path }) => path)
  const stemOf = (path: string): string => posix.parse(path).name
  const tested = paths.filter(isTestPath).map(path => testedName(stemOf(path)))
  const own = passages.filter(({ path }) => path && (paths.includes(path) || tested.includes(stemOf(path))))
  const needsRest = change.origin === 'prepare' || !given.some(({ path }) => path)
  const text = sections(printPassages(own), needsRest && printPassages(given.filter(({ path }) => !path)))
  return text
    ? [`Before the model wrote anything, the maintainer's commands printed:\n${shorten(text, MOST_FOR_JUDGES)}`]
    : []
}
