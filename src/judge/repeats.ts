// A rename or a linter's fix makes one small edit again and again. The first hunk shows what they all do, so the others are shown briefly.
import { groupBy } from '../core/text.js'
import type { FileDiff, Hunk } from '../patch/index.js'

const MANY = 6
const MOST_WORDS = 6

/** For each hunk that makes the same small edit as many others, the first of them. That one itself is not listed. */
export function repeatedHunks(diffs: readonly FileDiff[]): Map<Hunk, Hunk> {
  const alike = groupBy(
    diffs.flatMap(diff => diff.hunks),
    hunk => swappedWords(hunk).sort().join(' '),
  )
  const groups = [...alike].filter(([edit, hunks]) => edit && hunks.length >= MANY)
  return new Map(groups.flatMap(([, [first, ...others]]) => others.map(hunk => [hunk, first!] as const)))
}

const wordsIn = (line: string): string[] => line.slice(1).match(/\w+|\S/g) ?? []
const signed = ({ lines }: Hunk, sign: string): string[] => lines.filter(line => line[0] === sign)

/** The words that a hunk swaps for others, line for line, as `-old` and `+new`. None for any other kind of hunk. */
function swappedWords(hunk: Hunk): string[] {
  const [removed, added] = [signed(hunk, '-'), signed(hunk, '+')]
  if (removed.length !== added.length) return []
  const only = (ours: string, theirs: string): string[] => {
    const others = groupBy(wordsIn(theirs), String)
    return wordsIn(ours).flatMap(word => (others.get(word)?.pop() ? [] : ours[0] + word))
  }
  const words = new Set(removed.flatMap((line, at) => [...only(line, added[at]!), ...only(added[at]!, line)]))
  return words.size <= MOST_WORDS ? [...words] : []
}

/** A repeated hunk's changed lines alone. Where it only replaces one word with another, the new lines say it all. */
export function briefly(hunk: Hunk): string {
  const [from, to, ...others] = swappedWords(hunk).map(word => word.slice(1))
  const added = signed(hunk, '+')
  const swapped = signed(hunk, '-').map(
    line => `+${line.slice(1).replace(/\w+/g, word => (word === from ? to! : word))}`,
  )
  const signs = hunk.lines.map(line => line[0]).join('')
  const inPlace = (signs.match(/[-+]+/g) ?? []).every(run => run.split('-').length === run.split('+').length)
  const isSwap = others.length === 0 && swapped.every((line, at) => line === added[at])
  // Lines that move past others can only be judged with those in view.
  if (!inPlace) return hunk.lines.join('\n')
  return (isSwap ? added : hunk.lines.filter(line => line[0] !== ' ')).join('\n')
}
