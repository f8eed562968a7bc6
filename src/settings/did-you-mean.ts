import distance from 'damerau-levenshtein'

/** The known word that `typed` is most likely a slip for, if one is close. */
export function closest(typed: string, known: readonly string[]): string | undefined {
  const word = bare(typed)
  if (word.length > 40) return undefined
  let best: string | undefined
  let fewest = Math.max(1, Math.floor(word.length / 3)) + 1
  for (const candidate of known) {
    const slips = distance(word, bare(candidate)).steps
    if (slips < fewest) [best, fewest] = [candidate, slips]
  }
  if (best !== undefined || word.length < 3) return best
  return known.find(name => bare(name).startsWith(word)) ?? known.find(name => bare(name).endsWith(word))
}

function bare(word: string): string {
  return word.toLowerCase().replace(/[-_\s]/g, '')
}
