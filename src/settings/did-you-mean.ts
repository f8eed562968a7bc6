/** The known word that `typed` is most likely a slip for, if one is close. */
export function closest(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed)
  if (word.length > 40) return undefined
  let best: string | undefined
  let fewest = Math.max(1, Math.floor(word.length / 3)) + 1
  for (const candidate of known) {
    const slips = distance(word, bare(candidate))
    if (slips < fewest) [best, fewest] = [candidate, slips]
  }
  if (best !== undefined || word.length < 3) return best
  return known.find(name => bare(name).startsWith(word)) ?? known.find(name => bare(name).endsWith(word))
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[-_\s]/g, '')
}

/** Letters added, dropped, replaced or swapped with a neighbour. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)]
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity
  for (let i = 1; i <= a.length; i++) {
    const row = [i]
    rows.push(row)
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1), swap))
    }
  }
  return at(a.length, b.length)
}
