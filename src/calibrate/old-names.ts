// Today's rules hide files by today's names, and the past knows the same files by others.
import { basename, dirname } from 'node:path/posix'
import { foldersAbove } from '../patch/index.js'
import { createPolicy } from '../policy/index.js'
import { splitNul, type Git } from '../repo/git.js'
import { gptignoreAt } from '../repo/listing.js'
import { changedEntries } from '../repo/objects.js'
import type { Repository } from '../repo/repository.js'
import type { PastCommit } from './history.js'

/** Gives, for a commit among the newest `depth`, the globs that `exclude` needs to hide in it what is hidden today. */
export async function openOldNames(
  { git, prefix }: Repository,
  head: string,
  exclude: readonly string[],
  depth: number,
): Promise<(commit: PastCommit) => Promise<string[]>> {
  async function filesAt(commit: string): Promise<{ paths: string[]; hides(path: string): boolean }> {
    const { ignoreFiles, all: paths } = await gptignoreAt(git, commit)
    const policy = createPolicy({ prefix, exclude, ignoreFiles, wholeRepository: true })
    return { paths, hides: path => policy.whyHidden(path) !== undefined }
  }
  const today = await filesAt(head)
  const present = new Set(today.paths.flatMap(path => [path, ...foldersAbove(path)]))
  const oldNames = new Set<string>()
  const isHidden = (path: string): boolean =>
    today.hides(path) || [path, ...foldersAbove(path)].some(name => oldNames.has(name))

  const hidesAny = exclude.length > 0 || today.paths.some(today.hides)
  for (const { id, added, deleted } of hidesAny ? await additionsAndDeletions(git, head, depth) : []) {
    const arrivals = new Map((deleted.length > 0 ? added.filter(isHidden) : []).map(path => [basename(path), path]))
    if (arrivals.size === 0) continue
    const pairs = await changedEntries(git, `${id}^`, id, { renames: true })
    const renamed = new Map(pairs.map(pair => [pair.old?.path, pair.new?.path]))
    for (let from of deleted) {
      // Git does not pair a file that was edited much on its way, but it has usually kept its name.
      let to = renamed.get(from) ?? arrivals.get(basename(from))
      if (!to || !isHidden(to)) continue
      while (!present.has(dirname(from)) && from.includes('/') && isHidden(`${dirname(to)}/any-file`)) {
        ;[from, to] = [dirname(from), dirname(to)]
      }
      oldNames.add(from)
    }
  }

  return async ({ id, parents }) => {
    // A rule goes when its files do, and what it hid then is still private.
    const then = await Promise.all([id, parents[0]!].map(filesAt))
    const gone = then.flatMap(({ paths, hides }) => paths.filter(path => !present.has(path) && hides(path)))
    return [...new Set([...oldNames, ...gone.filter(path => !isHidden(path))])].map(path => `/${path}`)
  }
}

/** Newest first. It compares no content, so it is quick and needs no blob. */
async function additionsAndDeletions(
  git: Git,
  head: string,
  depth: number,
): Promise<{ id: string; added: string[]; deleted: string[] }[]> {
  const input = await git.text(['rev-list', `--max-count=${depth}`, head, '--'])
  const options = ['--stdin', '-r', '-z', '--name-status', '--no-renames', '--diff-filter=AD']
  const fields = splitNul(await git.text(['diff-tree', ...options], { input }))
  const commits: { id: string; added: string[]; deleted: string[] }[] = []
  for (let at = 0; at < fields.length; at++) {
    const field = fields[at]!
    if (field.length > 1) commits.push({ id: field, added: [], deleted: [] })
    else commits.at(-1)![field === 'A' ? 'added' : 'deleted'].push(fields[++at]!)
  }
  return commits
}
