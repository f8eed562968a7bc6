import { decodeFile, encodeFile } from '../patch/index.js'
import type { FileStore } from '../policy/files.js'
import type { Git } from './git.js'
import { fetchAllFiles } from './partial-clone.js'

/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ')

const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1')

/** The lines to search for: each text in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts: readonly string[]): Buffer {
  const legacy = texts.flatMap(text => {
    const bytes = encodeFile({ text: `${text}\n`, encoding: 'latin1' })
    return /[^\0-\x7f]/.test(text) && decodeFile(bytes)?.text === `${text}\n` ? [bytes] : []
  })
  return Buffer.concat([Buffer.from(`${texts.join('\n')}\n`), ...legacy, UTF16_MARKS])
}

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
    const output = await git.text([...GREP, ...where, ...scope], { input: patternsOf(texts), allowExit: [1] })
    const start = commit ? commit.length + 1 : 0
    const hits = Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
      path: path!.slice(start),
      line: Number(line),
      text: text!,
    }))
    // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
    return hits.filter(({ line, text }) => line === 1 || text !== '\ufffd\ufffd')
  }
}
