import type { ChangeRecord, Round } from './types.js'

/** A score of 0 means wrong, so it fails even a threshold of 0. */
export function meets(score: number, threshold: number): boolean {
  return score > 0 && score >= threshold
}

/** The lowest score counts, since an average would hide one bad change. Null when anything is unscored. */
export function lowest(scored: readonly { score: number | null }[]): number | null {
  let low: number | null = null
  for (const { score } of scored) {
    if (score === null) return null
    low = Math.min(low ?? score, score)
  }
  return low
}

/** All that a round's score is the lowest of: its changes, and the generated text that was scored. */
export function scoredIn({ changes, generated = [] }: Pick<Round, 'changes' | 'generated'>): ChangeRecord[] {
  return [...changes, ...generated.filter(({ score }) => score !== null)]
}
