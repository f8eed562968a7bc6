// Prepares what a model's own command finds: the files of one git tree, and a history of one commit. Neither has a withheld file.
import { cpSync, existsSync, mkdirSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { foldersAbove } from '../patch/index.js'
import { statOf, walk } from './disk.js'
import { filtersOf } from './filters.js'
import { joinNul, splitNul } from './git.js'
import { isPersonalData } from './ignored.js'
import { listUnignored } from './listing.js'
import { fetchAllFiles } from './partial-clone.js'
import { withIndex, type PrivateIndex } from './private-index.js'
import type { Repository } from './repository.js'
import { isInstalledFolder } from './tool-folders.js'

export type IsWithheld = (path: string) => boolean

const IDENTITY = { 'user.name': 'Reflectdiff', 'user.email': 'reflectdiff@localhost' }
/** On an overlay, only a file's size and time are as the index has them. */
const CONFIG = `[core]\n\tcheckStat = minimal\n\ttrustctime = false\n\thooksPath = /dev/null\n[commit]\n\tgpgSign = false\n[user]\n\tname = Reflectdiff\n\temail = reflectdiff@localhost\n`

/** Runs `work` on an index of the tree, less its withheld files. The user's index lends it the file times. */
async function withIndexOf<T>(
  repository: Repository,
  tree: string,
  isWithheld: IsWithheld,
  work: (index: PrivateIndex, paths: string[]) => Promise<T>,
): Promise<T> {
  return withIndex(repository, async index => {
    index.copyUsers()
    await index.git(['read-tree', '--reset', '-i', '--no-sparse-checkout', tree], {
      config: { 'index.sparse': 'false' },
    })
    const entries = await index.entries()
    await index.watchAgain(entries)
    const paths = entries.map(({ path }) => path)
    await index.update(['--force-remove'], paths.filter(isWithheld))
    return work(
      index,
      paths.filter(path => !isWithheld(path)),
    )
  })
}

/** The files that a git filter may keep from the repository, as git-crypt does. Git LFS hides nothing. */
export async function filteredFiles({ git }: Repository): Promise<string[]> {
  const filters = await filtersOf(git.text, await listUnignored(git))
  return [...filters].flatMap(([path, filter]) => (filter === 'lfs' ? [] : path))
}

/** Makes `gitDir` the git folder of a repository whose only commit has the files of `tree`. */
export async function writeHistory(
  repository: Repository,
  tree: string,
  isWithheld: IsWithheld,
  gitDir: string,
): Promise<void> {
  const { git } = repository
  await fetchAllFiles(git, tree, ['--'])
  await withIndexOf(repository, tree, isWithheld, async index => {
    const visible = (await index.git(['write-tree'])).trim()
    const commit = (
      await git.text(['commit-tree', '--no-gpg-sign', '-m', 'Before the changes', visible], { config: IDENTITY })
    ).trim()
    for (const folder of ['objects/pack', 'refs/heads', 'info']) mkdirSync(join(gitDir, folder), { recursive: true })
    const pack = await git.bytes(['pack-objects', '--quiet', '--revs', '--window=0', '--stdout'], {
      input: `${commit}\n`,
    })
    const isSha256 = commit.length > 40
    writeFileSync(
      join(gitDir, 'config'),
      `${CONFIG}${isSha256 ? '[core]\n\trepositoryformatversion = 1\n[extensions]\n\tobjectFormat = sha256\n' : ''}`,
    )
    writeFileSync(join(gitDir, 'HEAD'), 'ref: refs/heads/main\n')
    await git.text(['index-pack', '--stdin'], { input: pack, env: { GIT_DIR: gitDir } })
    writeFileSync(join(gitDir, 'refs/heads/main'), `${commit}\n`)
    await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] })
    cpSync(join(index.scratch, 'index'), join(gitDir, 'index'), { preserveTimestamps: true })
    const excludes = (await git.text(['rev-parse', '--path-format=absolute', '--git-path', 'info/exclude'])).trim()
    if (existsSync(excludes)) cpSync(excludes, join(gitDir, 'info/exclude'), { dereference: true })
  })
}

/**
 * Writes into `folder` the files of `tree` that the checkout has otherwise. Gives the paths to delete there first.
 * `started` is when the run began.
 */
export function stageDifferences(
  repository: Repository,
  tree: string,
  isWithheld: IsWithheld,
  folder: string,
  started: number,
): Promise<string[]> {
  const { root } = repository
  return withIndexOf(repository, tree, isWithheld, async (index, paths) => {
    await index.git(['update-index', '-q', '--refresh'], { allowExit: [1] })
    const differing = splitNul(await index.git(['diff-files', '-z', '--name-only', '--ignore-submodules=all']))
    const strangers = splitNul(await index.git(['ls-files', '-z', '--others', '--exclude-standard']))
    mkdirSync(folder)
    await index.git(['checkout-index', `--prefix=${folder}/`, '-z', '--stdin'], {
      input: joinNul(differing),
    })
    for (const path of differing.filter(path => statOf(join(folder, path))?.isFile())) {
      // Build caches go by a file's time in whole seconds, so it must be later than that of any version that they know.
      const time = Math.max(Date.now(), statOf(join(root, path))?.mtimeMs ?? 0) / 1000 + 1
      utimesSync(join(folder, path), time, time)
    }
    const own = new Set(paths.flatMap(foldersAbove))
    // The guard knows an ignored file's lines, but not a column of a table or a row of a database.
    const inTree = new Set(paths)
    const isPrivate = (path: string): boolean =>
      !inTree.has(path) && isPersonalData(path) && (statOf(join(root, path))?.birthtimeMs ?? 0) < started
    const { withheld, installed } = findWithheld(root, path => isWithheld(path) || isPrivate(path), own)
    return [
      ...withheld,
      ...differing,
      ...strangers.filter(path => !foldersAbove(path).some(above => installed.has(above))),
    ]
  })
}

/** Finds the withheld files on disk, whether git ignores them or not. `own` are the folders with files of the project. */
function findWithheld(
  root: string,
  isWithheld: IsWithheld,
  own: ReadonlySet<string>,
): { withheld: string[]; installed: Set<string> } {
  const found = { withheld: [] as string[], installed: new Set<string>() }
  walk(root, '', (path, entry) => {
    if (entry.name === '.git' || !entry.isDirectory()) {
      // A submodule's history may hold withheld files too.
      if (entry.name === '.git' ? path !== '.git' : isWithheld(path)) found.withheld.push(path)
    } else if (own.has(path)) return true
    else if (isWithheld(`${path}/any-file`)) found.withheld.push(path)
    // A package needs all its files, even one that is named like a credentials file.
    else if (isInstalledFolder(root, path)) found.installed.add(path)
    else return true
  })
  return found
}
