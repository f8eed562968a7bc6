import type { Files } from '../core/ports.js'
import { type ApplyResult, diffFiles, type FileChange } from '../patch/index.js'
import { findCredential } from '../policy/credentials.js'
import type { Settings } from '../settings/settings.js'
import { pathsOf } from './place.js'

/** Shorter keys are placeholders for local servers, and may well be words of the code. */
const SHORTEST_SECRET = 16

/** Why an edit may not touch one of its paths, as a sentence. */
export async function forbiddenPath(
  files: Files,
  result: ApplyResult,
  wasShown: (path: string) => boolean,
): Promise<string | undefined> {
  const entries = await files.read(pathsOf(result))
  for (const path of pathsOf(result)) {
    const existing = entries.get(path)
    // A path that leads nowhere is a misfit, which another attempt can correct.
    if (!existing && !result.ok) continue
    const unseen = existing && !wasShown(path) ? 'was not shown to the model' : undefined
    const reason = files.policy.whyNotEditable(path) ?? (existing && 'refused' in existing ? existing.refused : unseen)
    if (reason) return `${path} ${reason}.`
  }
  return undefined
}

/** Says so if the edits add a credential. One that the file already held does not count. */
export function addedCredential(
  { apiKey = '', githubToken = '' }: Settings,
  edits: readonly FileChange[],
): string | undefined {
  const secrets = [apiKey, githubToken].filter(secret => secret.length >= SHORTEST_SECRET)
  for (const { path, before, hunks } of diffFiles(edits, 0)) {
    const lines = hunks.flatMap(hunk => hunk.lines).flatMap(line => (line.startsWith('+') ? line.slice(1) : []))
    const added = lines.filter(line => !before?.text.includes(line.trim())).join('\n')
    const kind = secrets.some(secret => added.includes(secret)) ? 'a key of this run' : findCredential(added)
    if (kind) return `It adds a credential to ${path}: ${kind}.`
  }
  return undefined
}
