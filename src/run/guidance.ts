// Reads the project's own guidance for the models: `AGENTS.md`, and a goal file that the repository tracks.

import { readFile, realpath } from 'node:fs/promises'
import { isAbsolute, join, relative, resolve, sep } from 'node:path'
import { UserError } from '../core/errors.js'
import type { FoundFile } from '../core/ports.js'
import { readSavedText } from '../core/saved-text.js'
import { shorten } from '../core/text.js'
import { ignoreFileAt, ignoreNameOf, ignorePathsAbove, type IgnoreFile } from '../policy/ignore-files.js'
import { createPolicy, isCredentialsFile } from '../policy/index.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import type { CommitRange } from '../repo/range.js'
import type { Repository } from '../repo/repository.js'
import type { Session } from './session.js'

/** Where the project's own guidance is. With `read`, files in the repository come from it and not from the disk. */
export interface Place {
  /** Absent when the files are only in memory. */
  root?: string
  prefix: string
  read?: (path: string) => Promise<FoundFile | undefined>
}

/** The guidance as a commit has it, whatever is checked out. */
export function placeAt({ git, root, prefix }: Repository, commit: string): Place {
  return { root, prefix, read: path => readGuidanceAt(git, commit, path) }
}

/** The path from `root`, unless it lies outside. */
export function within(root: string | undefined, path: string): string | undefined {
  if (root === undefined) return undefined
  const inside = relative(root, path).split(sep).join('/')
  return inside === '..' || inside.startsWith('../') || isAbsolute(inside) ? undefined : inside
}

/** The text of `AGENTS.md` at the root and in the working directory, by path. */
export async function readAgents(session: Session, place: Place): Promise<Record<string, string>> {
  const { settings, notify } = session
  const agents: Record<string, string> = {}
  // In characters. That is about a seventh of a request, and the guidance is sent with every request.
  const limit = Math.floor(settings.contextTokens / 2)
  for (const path of new Set(['AGENTS.md', `${place.prefix}AGENTS.md`])) {
    const file = await readIn(place, path)
    if (!file) continue
    const withheld = await whyWithheld(session, place, [path, file.path])
    if (withheld) {
      notify({ type: 'warning', message: `${withheld}, so its guidance is not sent.` })
      continue
    }
    const text = readSavedText(file.bytes, { name: path }).trim()
    if (text) agents[path] = shorten(text, limit)
    if (text.length <= limit) continue
    notify({
      type: 'warning',
      message: `Only the first ${limit} characters of ${path} are sent. Raise context-tokens.`,
    })
  }
  return agents
}

/**
 * Why a guidance file must not be sent. `.gitignore` does not count, since people list their own guidance there to keep
 * it from git, and not from the model.
 */
async function whyWithheld({ settings }: Session, place: Place, names: string[]): Promise<string | undefined> {
  const ignoreFiles: IgnoreFile[] = []
  for (const path of new Set(names.flatMap(ignorePathsAbove))) {
    const rules = ignoreNameOf(path) === '.gptignore' && (await readIn(place, path))
    if (rules) ignoreFiles.push(...ignoreFileAt(path, readSavedText(rules.bytes, { name: path })))
  }
  const { whyHidden } = createPolicy({ ...settings, prefix: place.prefix, ignoreFiles, wholeRepository: true })
  const hidden = names.find(whyHidden)
  return hidden && `${hidden} ${whyHidden(hidden)}`
}

/** `AGENTS.md` is often a link to another file of guidance. It must not lead to anything else. */
async function readIn({ root = '.', read }: Place, start: string): Promise<FoundFile | undefined> {
  if (read) return read(start)
  const real = await realpath(join(root, start)).catch(() => undefined)
  const path = real && within(await realpath(root), real)
  if (!real || !path || path.startsWith('.git/') || isCredentialsFile(path)) return undefined
  const bytes = await readFile(real).catch(() => undefined)
  return bytes && { path, bytes }
}

/** The goal as the base has it. A pull request must not be able to rewrite the goal file by which it is judged. */
export async function goalAtBase(
  session: Session,
  repository: Repository,
  { base, head }: CommitRange,
): Promise<string | undefined> {
  const { goalFile } = session.settings
  if (goalFile === undefined) return session.goal
  const paths = [resolve(goalFile), resolve(repository.root, repository.prefix, goalFile)].flatMap(
    path => within(repository.root, path) ?? [],
  )
  for (const path of paths) {
    const file = await readGuidanceAt(repository.git, base, path)
    if (file) return readSavedText(file.bytes).trim()
    if (await repository.git.text(['ls-tree', head, '--', path])) {
      throw new UserError(`goal-file names ${path}, which the base does not have. Merge it first, or use \`goal\`.`)
    }
  }
  return session.goal
}
