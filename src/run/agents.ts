import { readFile, realpath } from 'node:fs/promises'
import { join } from 'node:path'
import type { FoundFile } from '../core/ports.js'
import { readSavedText } from '../core/saved-text.js'
import { shorten } from '../core/text.js'
import { ignoreFileAt, ignoreNameOf, ignorePathsAbove, type IgnoreFile } from '../policy/ignore-files.js'
import { createPolicy, isCredentialsFile } from '../policy/index.js'
import { within, type Place } from './paths.js'
import type { Session } from './session.js'

/** The text of `AGENTS.md` at the root and in the working directory, by path. */
export async function readAgents(session: Session, place: Place): Promise<Record<string, string>> {
  const { settings, notify } = session
  const agents: Record<string, string> = {}
  // About a seventh of a request, since it is sent with every one.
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

/** `.gitignore` has no say: people list their own guidance there to keep it from git, and not from the model. */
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
