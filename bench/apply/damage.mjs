// The ways in which models damage a diff. A hunk here is { start, heading, lines }, with `start` from 1 and each line
// signed. A damage takes a hunk, a seeded `random` and the lines of the file, and gives a new hunk.

export function seeded(seed) {
  let state = seed >>> 0
  return below => {
    state = (state + 0x6d2b79f5) >>> 0
    let mixed = Math.imul(state ^ (state >>> 15), state | 1)
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61)
    return ((mixed ^ (mixed >>> 14)) >>> 0) % below
  }
}

const isContext = line => line?.[0] === ' '
const isBlank = line => line.slice(1).trim() === ''
const indentOf = line => /^.[ \t]*/.exec(line)[0]
const where = (lines, test) => lines.flatMap((line, at) => (test(line, at) ? [at] : []))
const solidContext = lines => where(lines, line => isContext(line) && !isBlank(line))
const pick = (items, random) => items[random(items.length || 1)]
const invent = (line, random) => `${indentOf(line)}made_up_${random(1000)} = never_written(${random(100)})`
const replace = (hunk, at, ...lines) =>
  at === undefined ? hunk : { ...hunk, lines: hunk.lines.toSpliced(at, 1, ...lines) }

/** The run of changed lines that starts next to a line, across blank context. */
function runBeside(lines, at, direction) {
  const run = []
  for (let line; (line = lines[(at += direction)]) !== undefined && (!isContext(line) || isBlank(line));) run.push(line)
  return run.filter(line => !isContext(line))
}

/**
 * Whether a line of context can go without the diff becoming a faithful record of some other edit. The line next to
 * an insertion, or the only one between two runs, is all that says on which side of it the new lines belong.
 */
function isSpare(lines, at) {
  const runs = [runBeside(lines, at, -1), runBeside(lines, at, 1)].filter(run => run.length > 0)
  return runs.length === 0 || (runs.length === 1 && runs[0].some(line => line[0] === '-' && !isBlank(line)))
}

export const damages = {
  'wrong counts': (hunk, random) => ({ ...hunk, miscount: pick([-3, -2, -1, 1, 2, 4], random) }),
  'wrong start line': (hunk, random) => ({
    ...hunk,
    start: Math.max(1, hunk.start + pick([-3, -1, 2, 3, 7, -40, 400], random)),
  }),
  'no line numbers': hunk => ({ ...hunk, unnumbered: true, heading: '' }),
  'no trailing context': hunk => ({
    ...hunk,
    lines: hunk.lines.slice(0, hunk.lines.findLastIndex(line => !isContext(line)) + 1),
  }),
  'invented context': (hunk, random) => {
    const context = solidContext(hunk.lines)
    const from = random(context.length || 1)
    const invented = context.slice(from, from + 1 + random(3))
    return { ...hunk, lines: hunk.lines.map((line, at) => (invented.includes(at) ? invent(line, random) : line)) }
  },
  'misquoted context': (hunk, random) => {
    const at = pick(solidContext(hunk.lines), random)
    return replace(hunk, at, hunk.lines[at]?.replace(/\w+/, '$&_x'))
  },
  'stitched context': (hunk, random, file) => {
    const at = pick(
      solidContext(hunk.lines).filter(index => isSpare(hunk.lines, index)),
      random,
    )
    const distant = file.filter((line, index) => Math.abs(index - hunk.start) > 100 && line.trim() !== '')
    return distant.length === 0 ? hunk : replace(hunk, at, ` ${pick(distant, random)}`)
  },
  'skipped lines': (hunk, random) => {
    const inner = solidContext(hunk.lines).filter(at => at > 0 && at < hunk.lines.length - 1 && isSpare(hunk.lines, at))
    return replace(hunk, pick(inner, random))
  },
  'blank lines': (hunk, random) => {
    const { lines } = hunk
    const at = pick(
      where(
        lines,
        (line, index) => index > 0 && isContext(line) && isSpare(lines, index) && isContext(lines[index - 1]),
      ),
      random,
    )
    return at !== undefined && isBlank(lines[at]) ? replace(hunk, at) : replace(hunk, at, ' ', lines[at])
  },
  'trailing spaces': (hunk, random) => ({
    ...hunk,
    lines: hunk.lines.map(line => (line[0] !== '+' && random(3) === 0 ? `${line} ` : line)),
  }),
  'indentation off': hunk => {
    const filled = hunk.lines.filter(line => !isBlank(line))
    const step = ['\t', '    ', '  '].find(unit => filled.every(line => line.startsWith(unit, 1)))
    return step
      ? { ...hunk, lines: hunk.lines.map(line => (isBlank(line) ? line : line[0] + line.slice(1 + step.length))) }
      : hunk
  },
}

/** After this one, the only right result is a refusal. */
export function inventRemovedLine(hunk, random) {
  const at = pick(
    where(hunk.lines, line => line[0] === '-' && !isBlank(line)),
    random,
  )
  return at === undefined ? hunk : replace(hunk, at, invent(hunk.lines[at], random))
}

const side = (hunk, without) => hunk.lines.filter(line => line[0] !== without).map(line => line.slice(1))

export function asDiff(path, hunks) {
  let growth = 0
  const texts = hunks.map(hunk => {
    const [before, after] = ['+', '-'].map(without => side(hunk, without).length)
    const count = lines => Math.max(1, lines + (hunk.miscount ?? 0))
    const ranges = `-${hunk.start},${count(before)} +${Math.max(1, hunk.start + growth)},${count(after)}`
    growth += after - before
    return `${`@@ ${hunk.unnumbered ? '...' : ranges} @@ ${hunk.heading ?? ''}`.trimEnd()}\n${hunk.lines.join('\n')}\n`
  })
  return `--- a/${path}\n+++ b/${path}\n${texts.join('')}`
}

export function asBlocks(path, hunks) {
  const block = hunk => [
    path,
    '```',
    '<<<<<<< SEARCH',
    ...side(hunk, '+'),
    '=======',
    ...side(hunk, '-'),
    '>>>>>>> REPLACE',
    '```\n',
  ]
  return hunks.flatMap(block).join('\n')
}

/** The true result of undamaged hunks. */
export function applied(file, hunks) {
  const splice = (lines, hunk) => lines.toSpliced(hunk.start - 1, side(hunk, '+').length, ...side(hunk, '-'))
  return hunks
    .reduceRight(splice, file)
    .map(line => `${line}\n`)
    .join('')
}
