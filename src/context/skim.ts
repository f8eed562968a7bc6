/** Says which needles a file holds. It knows no word boundaries, and is many times faster than the scanner for it. */
export interface Skimmer {
  /** A needle may be reported more than once. */
  skim(bytes: Buffer, onFound: (needle: number) => void): void
  /** Stops looking for a needle that is too common to tell files apart. */
  retire(needle: number): void
}

export const SHORTEST_NEEDLE = 5
const WORD = 4
const SLOTS = 1 << 16

/** Four bytes of a needle, at an offset in it. Probes with the same hash form a chain. */
interface Probe {
  needle: number
  bytes: Uint8Array
  offset: number
  next: Probe | undefined
}

/**
 * Hashes a file four bytes at a time. However a needle of seven bytes or more lies, one of those steps falls wholly
 * within its last seven, which are more its own than its start. A shorter needle is seen at half its places or more.
 */
export function createSkimmer(texts: readonly string[]): Skimmer {
  const marked = new Uint8Array(SLOTS)
  const chains = new Array<Probe | undefined>(SLOTS)
  const slotsOf = texts.map((text, needle) => {
    const bytes = new Uint8Array(Buffer.from(text)).map(byte => byte | 0x20)
    const offsets = [0, 1, 2, 3].map(back => bytes.length - WORD - back).filter(offset => offset >= 0)
    return (bytes.length < SHORTEST_NEEDLE ? [] : offsets).map(offset => {
      const slot = slotOf(new Int32Array(bytes.slice(offset, offset + WORD).buffer)[0] as number)
      chains[slot] = { needle, bytes, offset, next: chains[slot] }
      marked[slot] = 1
      return slot
    })
  })
  const without = (needle: number, probe: Probe | undefined): Probe | undefined =>
    probe && (probe.needle === needle ? without(needle, probe.next) : { ...probe, next: without(needle, probe.next) })
  return {
    retire(needle) {
      for (const slot of slotsOf[needle] ?? []) {
        chains[slot] = without(needle, chains[slot])
        marked[slot] = chains[slot] ? 1 : 0
      }
    },
    skim(given, onFound) {
      const bytes = given.byteOffset % WORD === 0 ? given : new Uint8Array(given)
      const words = new Int32Array(bytes.buffer, bytes.byteOffset, Math.floor(bytes.length / WORD))
      for (let at = nextMarked(words, marked, 0); at >= 0; at = nextMarked(words, marked, at + 1))
        check(bytes, at * WORD, chains[slotOf(words[at] as number)], onFound)
    },
  }
}

/** The hot loop. It tests four words in each pass, which is measurably faster than one. */
function nextMarked(words: Int32Array, marked: Uint8Array, from: number): number {
  const count = words.length
  let at = from
  for (; at + 3 < count; at += 4) {
    const first = (marked[slotOf(words[at] as number)] as number) | (marked[slotOf(words[at + 1] as number)] as number)
    if (
      first |
      (marked[slotOf(words[at + 2] as number)] as number) |
      (marked[slotOf(words[at + 3] as number)] as number)
    )
      break
  }
  for (; at < count; at++) if (marked[slotOf(words[at] as number)] !== 0) return at
  return -1
}

/** Sixteen bits. Setting a bit in each byte first makes capitals small. */
function slotOf(word: number): number {
  return Math.imul(word | 0x20202020, 0x1e3779b1) >>> 16
}

function check(bytes: Uint8Array, at: number, chain: Probe | undefined, onFound: (needle: number) => void): void {
  for (let probe = chain; probe; probe = probe.next) {
    const start = at - probe.offset
    const wanted = probe.bytes
    if (start < 0 || start + wanted.length > bytes.length) continue
    let same = 0
    while (same < wanted.length && ((bytes[start + same] as number) | 0x20) === wanted[same]) same++
    if (same === wanted.length) onFound(probe.needle)
  }
}
