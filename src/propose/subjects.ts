// What the judge of a change needs to know of the user's commands, and of what became of the change so far.
import { posix } from 'node:path'
import { isInstall } from '../changes/candidate.js'
import { isTestPath, testedName } from '../code/tests.js'
import { findingsIn, hasManyFindings, printPassages, type Passage } from '../context/passages.js'
import { sections, shorten } from '../core/text.js'
import type { Change } from '../core/types.js'
import { subjectOf, type Subject } from '../judge/subjects.js'
import type { Settings } from '../settings/settings.js'
import type { RoundStart } from './tools.js'

const MOST_OUTPUT = 1200
const GENERATED =
  'No model wrote this. The maintainer has the command run on top of the other changes, and its work is part of the goal.'
const SWEEP = 'It is one part of a sweep. Findings that it leaves are no fault of it.'
const STAYS_INSTALLED = 'Its packages are installed, and the old versions cannot be run.'
const LEFT_TO_COMMANDS = "The maintainer's commands write lock files and generated files, so this change need not."

export function subjectsFor({ regenerate }: Settings, { prepared, batch }: RoundStart): (change: Change) => Subject {
  return change => {
    if (change.origin === 'regenerate') return subjectOf(change, [GENERATED])
    return subjectOf(change, [
      ...change.verdicts.flatMap(({ decision, path }) =>
        decision === 'ignore' ? `A hunk in ${path} was ignored, so check that the rest is complete.` : [],
      ),
      ...change.repairs.map(summary => `It includes a repair: ${summary}`),
      ...(prepared ? saidAbout(prepared.passages, batch!.given, change) : []),
      ...(prepared && hasManyFindings(prepared.passages) ? [SWEEP] : []),
      ...(isInstall(change) ? [STAYS_INSTALLED] : []),
      ...(regenerate.length > 0 ? [LEFT_TO_COMMANDS] : []),
    ])
  }
}

/** What `prepare` said of a change's files, and of the files that its tests are named after. */
function saidAbout(passages: readonly Passage[], given: readonly Passage[], change: Change): string[] {
  const paths = change.files.map(({ path }) => path)
  const stemOf = (path: string): string => posix.parse(path).name
  const tested = paths.filter(isTestPath).map(path => testedName(stemOf(path)))
  const isOwn = ({ path }: Passage): boolean => !!path && (paths.includes(path) || tested.includes(stemOf(path)))
  const own = given.some(isOwn) ? given.filter(isOwn) : passages.filter(isOwn)
  const needsRest = change.origin === 'prepare' || findingsIn(given).length === 0
  const text = sections(printPassages(own), needsRest && printPassages(given.filter(({ path }) => !path)))
  return text
    ? [`Before the model wrote anything, the maintainer's commands printed:\n${shorten(text, MOST_OUTPUT)}`]
    : []
}
