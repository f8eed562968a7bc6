// Where a repository's HEAD stands, and taking back a command's moves of it.
import { COMMAND_ACTION } from '../core/ports.js'
import type { Git } from './git.js'

const MOST_MOVES = 500

export interface Position {
  /** Nothing before the first commit. */
  commit?: string
  /** The full name of the branch. Nothing when the head is detached. */
  ref?: string
}

export async function positionOf(git: Git): Promise<Position> {
  const ask = async (...args: string[]): Promise<string | undefined> =>
    (await git.text([...args, '--quiet', 'HEAD'], { allowExit: [1], outlastsCancel: true })).trim() || undefined
  const [commit, ref] = await Promise.all([ask('rev-parse', '--verify'), ask('symbolic-ref')])
  return { commit, ref }
}

/**
 * Puts HEAD back where it was before the commands' commits, resets and checkouts, and leaves the files and the index
 * alone. A person's commit stays, and so does whatever lies under it. Where nobody else works, every move is a
 * command's. `undone` says whether HEAD was moved, and `commit` is where it ends.
 */
export async function takeBackCommits(
  git: Git,
  before: Position,
  exclusive: boolean,
): Promise<{ undone: boolean; commit?: string }> {
  const run = (...args: string[]): Promise<string> => git.text(args, { outlastsCancel: true })
  const now = await positionOf(git)
  const stays = { undone: false, commit: now.commit }
  if (!now.commit || (now.commit === before.commit && now.ref === before.ref)) return stays
  let commit = before.commit
  if (!exclusive) {
    const log = await run('log', '-g', `-${MOST_MOVES}`, '--no-show-signature', '--format=%H %gs', 'HEAD', '--')
    const moves = log.split('\n').slice(0, -1)
    const persons = moves.findIndex(move => !move.startsWith(COMMAND_ACTION, move.indexOf(' ') + 1))
    if (persons === 0 || moves.length === 0) return stays
    commit = moves[persons]?.split(' ')[0] ?? commit
  }
  const reason = ['-m', 'reflectdiff: undo what a command did']
  const { ref } = commit === before.commit ? before : now
  if (ref && ref !== now.ref) await run('symbolic-ref', ...reason, 'HEAD', ref)
  if (commit) await run('update-ref', ...reason, ...(ref ? [] : ['--no-deref']), 'HEAD', commit)
  else if (ref) await run('update-ref', '-d', ref)
  return { undone: true, commit }
}
