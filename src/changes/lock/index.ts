import { groupBy, inTurns, oneLine, plural, remembered, shorten, someOf } from '../../core/text.js'
import type { FileChange } from '../../patch/index.js'
import { isLockFile } from '../../policy/index.js'
import { lockAccount, type LockAccount, type LockNotice } from './account.js'

/** Each kind has room of its own, so that no amount of one can crowd out another. */
const HEADINGS: Record<LockNotice['kind'], string> = {
  'new-host': 'A host that the file did not use before',
  'moved-source': 'Comes from another source than before',
  'other-package': 'Resolves to another name or version than its own',
  checksum: 'Checksum',
  'install-script': 'Newly runs code when it is installed or loaded',
  'new-source': 'A source that the file did not use before',
  unexplained: 'Another change',
}
const MOST = { notices: 25, added: 150, moved: 60, removed: 30 }

/** The account for a judge, as lines. The first one follows the file's path. */
export function describeLockAccount({ added, removed, moved, notices }: LockAccount): string[] {
  const list = (title: string, items: string[], most: number): string[] => {
    const short = items.map(item => shorten(oneLine(item), 120))
    return items.length > 0 ? [`${title} (${items.length}): ${someOf(short, most)}`] : []
  }
  const named = ({ name, versions }: LockAccount['added'][number]): string => `${name} ${versions.join(' and ')}`
  const move = ({ name, from, to }: LockAccount['moved'][number]): string =>
    `${name} ${from.join(' and ') || '(a further copy)'} → ${to.join(' and ') || '(one copy fewer)'}`
  const isDown = ({ from, to }: LockAccount['moved'][number]): boolean =>
    to.some(version => from.length > 0 && from.every(old => compareVersions(version, old) < 0))
  const byKind = groupBy(notices, ({ kind }) => kind)
  const lines = [
    ...Object.entries(HEADINGS).flatMap(([kind, heading]) =>
      noticeLines(heading, byKind.get(kind as LockNotice['kind'])),
    ),
    ...list('Added', added.map(named), MOST.added),
    ...list('Moved to an older version', moved.filter(isDown).map(move), MOST.moved),
    ...list('Moved', moved.filter(each => !isDown(each)).map(move), MOST.moved),
    ...list('Removed', removed.map(named), MOST.removed),
  ]
  const introduction =
    'is a lock file. In place of its lines, here is an account that a program made of all of them. Packages that come, go or move to newer versions are ordinary, with or without a change to a manifest. An unknown host, a package swapped for another, or a checksum that changes without its version can install foreign code, and is a fault unless the rest of the change explains it'
  return [introduction, ...(lines.length > 0 ? lines : ['No package, version, source or checksum changes'])]
}

/** Like notices share a line, and each sort of line gets its turn before any gets a second. */
function noticeLines(heading: string, notices: LockNotice[] = []): string[] {
  const alike = [...groupBy(notices, ({ detail }) => detail)]
  const sorts = groupBy(alike, ([detail]) => detail.split(' ', 2).join(' '))

  const lines = inTurns(sorts.values())
    .slice(0, MOST.notices)
    .map(([detail, members]) => {
      const names = members.flatMap(({ about }) => (about ? shorten(oneLine(about), 80) : []))
      const most = Math.max(3, Math.floor(MOST.notices / alike.length))
      return `${heading}: ${shorten(oneLine(detail), 200)}${names.length > 0 ? ` (${someOf(names, most)})` : ''}`
    })
  const rest = alike.length - lines.length
  return rest > 0
    ? [...lines, `${heading}: ${plural(rest, 'further case')} did not fit, and nobody has checked them`]
    : lines
}

function compareVersions(one: string, other: string): number {
  const release = (version: string): string => /\d+(?:\.\d+)*/.exec(version)?.[0] ?? ''
  return release(one).localeCompare(release(other), 'en', { numeric: true })
}

const MOST_LOCK_FILES = 5
const known = new WeakMap<FileChange, LockAccount>()

/** Worked out once for each edit, since an upgrade's title and every request to the judge need it. */
export function accountOf(edit: FileChange): LockAccount {
  return remembered(known, edit, () => lockAccount(edit.path, edit.before?.text, edit.after?.text))
}

/** What changed in each of the first lock files among these edits, in words. */
export function accountsOf(edits: readonly FileChange[]): string[] {
  return edits
    .filter(({ path }) => isLockFile(path))
    .slice(0, MOST_LOCK_FILES)
    .map(edit => [`In ${edit.path}:`, ...describeLockAccount(accountOf(edit))].join('\n'))
}
