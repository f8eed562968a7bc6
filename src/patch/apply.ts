import { applyPatch, parsePatch } from 'diff'
import { stripReasoning } from './reasoning.js'
import type { ApplyOptions, ApplyResult, FileChange, FileSource } from './types.js'

export function containsEdit(text: string): boolean {
  return /^(--- .*\n\+\+\+ |diff --git |<{7} SEARCH|\*\*\* Begin Patch)/m.test(text)
}

export async function applyReply(reply: string, source: FileSource, options: ApplyOptions = {}): Promise<ApplyResult> {
  const changes: FileChange[] = []
  for (const patch of parsePatch(stripReasoning(reply).replace(/^<\/?\w+>.*\n?/gm, ''))) {
    const gone = patch.newFileName === '/dev/null'
    const name = ((gone ? patch.oldFileName : patch.newFileName) ?? '').replace(/^[ab]\//, '')
    const path = options.locate?.(name) ?? name
    const before = (await source.read([path])).get(path)
    if (before && 'refused' in before) return { ok: false, failures: [{ path, reason: before.refused }] }
    const text = applyPatch(before?.text ?? '', patch)
    if (text === false || !name) return { ok: false, failures: [{ path, reason: 'does not fit' }] }
    changes.push({ path, before, after: gone ? undefined : { encoding: 'utf8', executable: false, ...before, text } })
  }
  return { ok: true, changes, placements: [] }
}
