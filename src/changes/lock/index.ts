import type { FileChange } from '../../patch/index.js'
import { isLockFile } from '../../policy/index.js'
import { lockAccount } from './account.js'
import { describeLockAccount } from './describe.js'

export { lockAccount, type LockAccount, type LockNotice } from './account.js'
export { describeLockAccount }

const MOST_LOCK_FILES = 5
const known = new WeakMap<FileChange, string>()

/** What changed in each of the first lock files among these edits, in words. */
export function accountsOf(edits: readonly FileChange[]): string[] {
  return edits
    .filter(({ path }) => isLockFile(path))
    .slice(0, MOST_LOCK_FILES)
    .map(edit => {
      const { path, before, after } = edit
      if (!known.has(edit))
        known.set(
          edit,
          [`In ${path}:`, ...describeLockAccount(lockAccount(path, before?.text, after?.text))].join('\n'),
        )
      return known.get(edit)!
    })
}
