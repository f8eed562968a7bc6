import { posix } from 'node:path'
import type { Git } from '../repo/git.js'
import { isRevert } from './blame.js'
import type { BlamedHistory, PastCommit } from './history.js'

/** A commit to gate. It is faulty if it has a `fix`, which is the later commit that blames it. */
export interface Case {
  commit: PastCommit
  fix?: PastCommit
  /** Added and removed. */
  lines: number
}

interface Shape {
  lines: number
  /** The extension of the file that changed most, so that code is not paired with prose. */
  kind: string
}

/** A larger commit would use up the budget of many others. */
export const MOST_LINES = 2000
/** How many neighbours are measured. The next step is taken only for a fault that has no close match yet. */
const NEIGHBOURS = [2, 4, 8, 16]
/** Of the same kind, and between half and twice the size. */
const CLOSE = Math.log(2)
const OTHER_KIND = 2
/** How far along the log a neighbour may be. */
const FARTHEST = 2000

/** The newest `limit` blamed commits, each followed by a like commit of its time that nobody blamed, if there is one. */
export async function chooseCases(git: Git, history: BlamedHistory, limit: number): Promise<Case[]> {
  const shapes = new Map<string, Shape>()
  const measure = async (commits: PastCommit[]): Promise<void> => {
    const unknown = [...new Set(commits)].filter(({ id }) => !shapes.has(id))
    for (const [id, shape] of await shapesOf(git, unknown)) shapes.set(id, shape)
  }
  const linesOf = ({ id }: PastCommit): number => shapes.get(id)?.lines ?? 0
  const isFit = (commit: PastCommit): boolean => linesOf(commit) > 0 && linesOf(commit) <= MOST_LINES

  const blamed = [...history.fixes.keys()].filter(({ parents }) => parents.length > 0).sort((a, b) => a.at - b.at)
  const faults: PastCommit[] = []
  while (faults.length < limit && blamed.length > 0) {
    const next = blamed.splice(0, limit - faults.length)
    await measure(next)
    faults.push(...next.filter(isFit))
  }

  const pairs = new Map<PastCommit, PastCommit>()
  const taken = new Set<PastCommit>()
  for (const count of NEIGHBOURS) {
    const single = faults.filter(fault => !pairs.has(fault))
    const neighbours = single.map(fault => neighboursOf(fault, history, count))
    await measure(neighbours.flat())
    for (const [index, fault] of single.entries()) {
      const distance = ({ id }: PastCommit): number => distanceBetween(shapes.get(fault.id)!, shapes.get(id)!)
      const free = neighbours[index]!.filter(other => isFit(other) && !taken.has(other))
      const [best] = free.sort((a, b) => distance(a) - distance(b))
      if (!best || (distance(best) > CLOSE && count !== NEIGHBOURS.at(-1))) continue
      pairs.set(fault, best)
      taken.add(best)
    }
  }
  return faults
    .flatMap(fault => [fault, pairs.get(fault) ?? []].flat())
    .map(commit => ({ commit, fix: history.fixes.get(commit), lines: linesOf(commit) }))
}

/** The nearest commits in the log that may be taken for sound. */
function neighboursOf(fault: PastCommit, { commits, doubtful }: BlamedHistory, count: number): PastCommit[] {
  const found: PastCommit[] = []
  for (let step = 1; step <= FARTHEST && found.length < count; step++) {
    for (const other of [commits[fault.at + step], commits[fault.at - step]]) {
      if (other?.parents.length === 1 && !doubtful.has(other) && !isRevert(other.message)) found.push(other)
    }
  }
  return found
}

function distanceBetween(a: Shape, b: Shape): number {
  return Math.abs(Math.log(a.lines / b.lines)) + (a.kind === b.kind ? 0 : OTHER_KIND)
}

/** Against each commit's first parent, so that a merge stands for its whole pull request. */
async function shapesOf(git: Git, commits: readonly PastCommit[]): Promise<Map<string, Shape>> {
  const shapes = new Map<string, Shape>()
  if (commits.length === 0) return shapes
  const input = commits.map(({ id, parents }) => `${id} ${parents[0]}\n`).join('')
  const output = await git.text(['diff-tree', '--stdin', '--always', '-r', '-M', '--numstat'], { input })
  for (const block of output.split(/^(?=[0-9a-f]{40,}$)/m)) {
    const files = Array.from(block.matchAll(/^(\d+)\t(\d+)\t(.*?)["}]*$/gm), ([, added, removed, path]) => ({
      lines: Number(added) + Number(removed),
      kind: posix.extname(path!),
    })).sort((a, b) => b.lines - a.lines)
    const lines = files.reduce((sum, file) => sum + file.lines, 0)
    shapes.set(block.slice(0, block.indexOf('\n')), { lines, kind: files[0]?.kind ?? '' })
  }
  return shapes
}
