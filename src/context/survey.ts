import { setImmediate } from 'node:timers/promises'
import { holdsPrivateKey, type SearchableSnapshot } from '../core/searchable.js'
import { whyMachineMade } from './kinds.js'
import { createScanner, type OnMatch } from './scanner.js'
import type { Term } from './terms.js'

export interface SurveyedFile {
  path: string
  size: number
  machineMade?: string
  /** For each term in the file, `COUNTS` numbers: the term, its matches, those in defined names, those that are one. */
  counts: Uint16Array
}

export const COUNTS = 4
const HEAD_BYTES = 1024
const PAUSE_EVERY = 2000

/** Looks through every text file once, and counts the terms in it. */
export async function survey(snapshot: SearchableSnapshot, terms: readonly Term[]): Promise<SurveyedFile[]> {
  const scan = createScanner(terms.map(term => term.key))
  const slots = new Int32Array(terms.length).fill(-1)
  let pool = new Uint16Array(0)
  let used = 0
  const count: OnMatch = (term, defined) => {
    let slot = slots[term] as number
    if (slot < 0) {
      slot = slots[term] = used
      pool[slot] = term
      used += COUNTS
    }
    if (pool[slot + 1] === 0xffff) return
    for (let field = slot + 1; field <= slot + 1 + defined; field++) pool[field] = (pool[field] as number) + 1
  }

  const files: SurveyedFile[] = []
  for (const [index, path] of (await snapshot.paths()).entries()) {
    // Lets a signal through.
    if (index % PAUSE_EVERY === PAUSE_EVERY - 1) await setImmediate()
    const glimpse = snapshot.glimpse(path)
    if (!glimpse) continue
    const head = glimpse.bytes.toString('latin1', 0, HEAD_BYTES)
    if (head.includes('\0') || holdsPrivateKey(head)) continue
    if (used + terms.length * COUNTS > pool.length) [pool, used] = [new Uint16Array(1 << 18), 0]
    const start = used
    scan(glimpse.bytes, count)
    for (let slot = start; slot < used; slot += COUNTS) slots[pool[slot] as number] = -1
    const machineMade = whyMachineMade(path, glimpse, head)
    files.push({ path, size: glimpse.size, machineMade, counts: pool.subarray(start, used) })
  }
  return files
}
