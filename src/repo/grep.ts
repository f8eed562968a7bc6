import { decodeFile, encodeFile } from '../patch/index.js'
import type { FileStore } from '../policy/files.js'
import type { Git } from './git.js'
import { fetchAllFiles } from './partial-clone.js'

/** Whatever the user's configuration and attributes say: every file as it is, and one output line for each match. */
const GREP = 'grep -z -n -o -F --text --full-name --no-column --no-textconv --no-recurse-submodules -f -'.split(' ')

const UTF16_MARKS = Buffer.from('\xff\xfe\n\xfe\xff', 'latin1')

/** The lines to search for: the texts in UTF-8 and, where that differs, in Windows-1252. */
function patternsOf(texts: readonly string[]): Buffer[] {
  const legacy = texts.flatMap(text => {
    const bytes = encodeFile({ text: `${text}\n`, encoding: 'latin1' })
    return /[^\0-\x7f]/.test(text) && decodeFile(bytes)?.text === `${text}\n` ? [bytes] : []
  })
  return [Buffer.from(`${texts.join('\n')}\n`), ...(legacy.length > 0 ? [Buffer.concat(legacy)] : [])]
}

type Found = Awaited<ReturnType<NonNullable<FileStore['find']>>>

/** Searches a commit, or else the working tree, below `prefix`. */
export function grepIn(
  git: Git,
  { commit, untracked, prefix }: { commit?: string; untracked?: boolean; prefix?: string },
): NonNullable<FileStore['find']> {
  const scope = prefix ? ['--', prefix] : ['--']
  const where = commit ? [commit] : untracked ? ['--untracked'] : []
  const start = commit ? commit.length + 1 : 0
  const grep = async (input: Uint8Array): Promise<Found> => {
    // In a UTF-8 locale, git checks the encoding of all that it searches.
    const output = await git.text([...GREP, ...where, ...scope], { input, env: { LC_ALL: 'C' }, allowExit: [1] })
    return Array.from(output.matchAll(/([^\0]+)\0(\d+)\0([^\n]*)\n/gy), ([, path, line, text]) => ({
      path: path!.slice(start),
      line: Number(line),
      text: text!,
    }))
  }
  let fetched: Promise<void> | undefined
  let utf16: Promise<Found> | undefined
  return async texts => {
    if (commit) await (fetched ??= fetchAllFiles(git, commit, scope))
    // Binary files hold the marks of UTF-16 by chance, and a file that starts with one has it in its first line.
    utf16 ??= grep(UTF16_MARKS).then(hits => hits.filter(({ line }) => line === 1))
    // These are kept apart, since after every match git searches the rest of a file again for each other pattern.
    return (await Promise.all([...patternsOf(texts).map(grep), utf16])).flat()
  }
}
