// Git's attributes can make what it stores differ from what is on disk. What is shown and reviewed must hold for both.
import { UserError } from '../core/errors.js'
import { decodeFile, type FileChange } from '../patch/index.js'
import { isBinary } from '../policy/files.js'
import { GitFailure, joinNul, splitNul, type Git } from './git.js'
import { readFilesIn } from './listing.js'

/** git-crypt, transcrypt, git-agecrypt, sops and the like. These are known even while they are locked. */
const ENCRYPTS = /crypt|cipher|secret|vault|sops|strongbox|gpg|openssl/i
/** Stands in for a file that does not exist yet. */
const SAMPLE = 'plain words\n'

/** The filter that git's attributes give each path that has one. The paths need not exist. */
export async function filtersOf(
  git: (args: string[], options: { input: string }) => Promise<string>,
  paths: readonly string[],
  flags: readonly string[] = [],
): Promise<Map<string, string>> {
  if (paths.length === 0) return new Map()

  const fields = splitNul(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input: joinNul(paths) }))
  const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? ''] as const)
  return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)))
}

/** Whether a filter keeps some of a file's text out of the repository, by encrypting it or by taking it out. */
export async function conceals(git: Git, filter: string, path: string, text = SAMPLE): Promise<boolean> {
  if (ENCRYPTS.test(filter)) return true
  try {
    const id = await git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: text })
    const stored = wordsOf(await git.text(['cat-file', 'blob', id.trim()]))
    return [...wordsOf(text)].some(word => !stored.has(word))
  } catch (error) {
    if (error instanceof GitFailure) return true
    throw error
  }
}

function wordsOf(text: string): Set<string> {
  return new Set(withoutKeywords(text).toLowerCase().match(/\w+/g))
}

/** Git fills in keywords such as `$Id$` on checkout, and empties them again when it stores a file. */
function withoutKeywords(text: string): string {
  return text.replace(/\$(\w{1,20}):[^$\n]{0,200}\$/g, '$$$1$$')
}

/** Throws unless the tree holds every added line as it was written. Under `working-tree-encoding` it may not. */
export async function checkStored(git: Git, tree: string, files: readonly FileChange[]): Promise<void> {
  const linesOf = (text = ''): string[] => withoutKeywords(text.replace(/^\ufeff/, '')).split(/\r*\n/)
  const blobs = await readFilesIn(
    git,
    tree,
    files.map(({ path }) => path),
  )
  for (const { path, before, after } of files) {
    const blob = blobs.get(path)
    if (!blob || isBinary(after)) continue
    const known = new Set([...linesOf(before?.text), ...linesOf(decodeFile(blob)?.text ?? blob.toString())])
    if (linesOf(after?.text).every(line => known.has(line))) continue
    throw new UserError(
      `git would store other text in ${path} than was written, because of its working-tree-encoding in .gitattributes. Make that edit by hand, and add the file to \`protected-paths\`.`,
    )
  }
}
