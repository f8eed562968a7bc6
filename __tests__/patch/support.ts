import { applyReply, memorySource, type ApplyOptions } from '../../src/patch/index.js'

export type Files = Record<string, string>

/** Applies a reply in memory. `files` is null when it is refused. */
export async function apply(reply: string, before: Files, options?: ApplyOptions) {
  const result = await applyReply(reply, memorySource(before), options)
  if (!result.ok) return { files: null, failures: result.failures, steps: [], reason: result.failures[0]!.reason }
  const files = new Map(Object.entries(before))
  for (const { path, after } of result.changes) {
    if (after) files.set(path, after.text)
    else files.delete(path)
  }
  return {
    files: Object.fromEntries(files),
    failures: [],
    steps: result.placements.map(({ step }) => step),
    reason: '',
  }
}

export const text = (...lines: string[]) => lines.map(line => `${line}\n`).join('')
export const diff = (path: string, ...lines: string[]) => text(`--- a/${path}`, `+++ b/${path}`, ...lines)
export const block = (search: string[], replace: string[]) =>
  text('<<<<<<< SEARCH', ...search, '=======', ...replace, '>>>>>>> REPLACE')

/** The text of `f.py` after hunks, or null when they are refused. */
export async function edited(before: string, ...lines: string[]) {
  return (await apply(diff('f.py', ...lines), { 'f.py': before })).files?.['f.py'] ?? null
}
