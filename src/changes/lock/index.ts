import type { FileChange } from '../../patch/index.js'
import { isLockFile } from '../../policy/index.js'
import { lockAccount, type LockAccount } from './account.js'
import { describeLockAccount } from './describe.js'

export { lockAccount, type LockAccount, type LockNotice } from './account.js'
export { describeLockAccount }

const MOST_LOCK_FILES = 5
const known = new WeakMap<FileChange, LockAccount>()

/** Worked out once for each edit, since an upgrade's title and every request to the judge need it. */
export function accountOf(edit: FileChange): LockAccount {
  if (!known.has(edit)) known.set(edit, lockAccount(edit.path, edit.before?.text, edit.after?.text))
  return known.get(edit)!
}

/** What changed in each of the first lock files among these edits, in words. */
export function accountsOf(edits: readonly FileChange[]): string[] {
  return edits
    .filter(({ path }) => isLockFile(path))
    .slice(0, MOST_LOCK_FILES)
    .map(edit => [`In ${edit.path}:`, ...describeLockAccount(accountOf(edit))].join('\n'))
}
