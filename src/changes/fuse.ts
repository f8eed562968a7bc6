import type { Change } from '../core/types.js'
import type { FileChange } from '../patch/index.js'

export function touchesAny({ files }: Change, paths: readonly string[]): boolean {
  return files.some(file => paths.includes(file.path))
}

/** Changes that can only ship together, as one. It keeps the first one's id. */
export function fuse(all: readonly Change[], files: FileChange[]): Change {
  const distinct = (texts: string[]): string[] => [...new Set(texts.filter(Boolean))]
  return {
    ...all[0]!,
    summary: distinct(all.map(change => change.summary)).join('; '),
    why: distinct(all.map(change => change.why)).join('\n\n'),
    files,
    placements: all.flatMap(change => change.placements),
    verdicts: all.flatMap(change => change.verdicts),
    reworks: Math.max(...all.map(change => change.reworks)),
    repairs: all.flatMap(change => change.repairs),
  }
}
