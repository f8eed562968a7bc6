import type { FileStore } from '../policy/files.js'
import type { Git } from './git.js'
import { fetchAllFiles } from './partial-clone.js'

/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ')

/** Searches a commit, or else the working tree, below `prefix`. */
export function grepIn(
  git: Git,
  { commit, untracked, prefix }: { commit?: string; untracked?: boolean; prefix?: string },
): NonNullable<FileStore['find']> {
  const scope = prefix ? ['--', prefix] : ['--']
  const where = commit ? [commit] : untracked ? ['--untracked'] : []
  let fetched: Promise<void> | undefined
  return async texts => {
    if (commit) await (fetched ??= fetchAllFiles(git, commit, scope))
    const output = await git.text([...GREP, ...where, ...scope], { input: texts.join('\n'), allowExit: [1] })
    const start = commit ? commit.length + 1 : 0
    return Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
      path: path!.slice(start),
      line: Number(line),
      text: text!,
    }))
  }
}
