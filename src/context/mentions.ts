import type { PathIndex } from './path-index.js'
import { goalLines } from './words.js'

/** A file that the goal points at. */
export interface Mention {
  /** From 0 to 1. */
  strength: number
  /** The goal has the file's name, not just its module's. */
  byName: boolean
  lines: number[]
}

const PATH = /([\p{L}\d_@.~+[\]\\/-]{3,300})(?:(?:", line |:|#L|\()(\d{1,7}))?/gu
const DOTTED = /(?<![\w./\\-])[A-Za-z_]\w*(?:(?:\.|::)[A-Za-z_]\w*)+/g
const IMPORT = /^(?:>>> )?(?:from|import|use) /
const MOST_NAMESAKES = 12

/** Files that the goal names: by path, in a traceback, or as a dotted module. */
export function mentionsIn(goal: string, index: PathIndex): Map<string, Mention> {
  const mentions = new Map<string, Mention>()
  const note = (paths: readonly string[], strength: number, byName: boolean, line?: string): void => {
    for (const path of paths.length > MOST_NAMESAKES ? [] : paths) {
      const known = mentions.get(path) ?? { strength: 0, byName, lines: [] }
      known.strength = Math.max(known.strength, strength / Math.sqrt(paths.length))
      known.byName ||= byName
      if (line) known.lines.push(Number(line))
      mentions.set(path, known)
    }
  }
  const frames: { paths: string[]; line?: string }[] = []
  const lines = goalLines(goal)
  for (const { text, weight, frame: isFrame } of lines) {
    for (const [, match = '', line] of text.matchAll(PATH)) {
      const written = match.replace(/^\[|[.\]-]+$/g, '').replace(/\.pyc$/, '.py')
      if (!/[./\\]|^[A-Z][a-z]+file$|^[A-Z]{6,}$/.test(written)) continue
      const { paths, parts } = index.closest(written)
      // `/usr/lib/python3/json/decoder.py` is not this project's decoder.py.
      const elsewhere = parts === 1 && /[\\/].*[\\/]/.test(written) && paths.every(path => path.includes('/'))
      if (paths.length === 0 || elsewhere) continue
      if (isFrame) frames.push({ paths, line })
      // Further down, a bare name is often a file of the reporter's own project.
      else note(paths, Math.min(1, weight * (parts > 1 ? 1 : 0.5)), true, line)
    }
    for (const [dotted] of isFrame ? [] : text.matchAll(DOTTED)) {
      const parts = dotted.split(/\.|::/)
      for (let length = parts.length; length > 1; length--) {
        const found = index.closestModule(parts.slice(0, length))
        if (found.parts < 2) continue
        note(found.paths, Math.min(1, weight) * (IMPORT.test(text) ? 0.15 : 0.4), false)
        break
      }
    }
  }
  // The fault is usually near the innermost frame, which Python prints last and other languages first.
  if (lines.some(({ text, frame }) => frame && text.includes('.py'))) frames.reverse()
  frames.forEach(({ paths, line }, depth) => note(paths, 0.2 + 0.3 * 0.75 ** depth, true, line))
  return mentions
}
