/** Says which needles a file holds. It knows no word boundaries, and is many times faster than the scanner for it. */
export interface Skimmer {
  /** A needle may be reported more than once. */
  skim(bytes: Buffer, onFound: (needle: number) => void): void
  /** Stops looking for a needle that is too common to tell files apart. */
  retire(needle: number): void
}

export const SHORTEST_NEEDLE = 5
const GRAM = 4
const SLOT_BITS = 16

/** Four bytes of a needle, at an offset in it. Probes with the same hash form a chain. */
interface Probe {
  needle: number
  bytes: Uint8Array
  offset: number
  next: Probe | undefined
}

/**
 * Hashes the four bytes at every other position. Whichever way a needle lies, one of its last two runs of four bytes
 * starts at such a position. The end is taken because a name shares its start with its family.
 */
export function createSkimmer(texts: readonly string[]): Skimmer {
  const marked = new Uint8Array(1 << SLOT_BITS)
  const chains = new Array<Probe | undefined>(1 << SLOT_BITS)
  const slotsOf = texts.map((text, needle) => {
    const bytes = new Uint8Array(Buffer.from(text)).map(byte => byte | 0x20)
    return (bytes.length < SHORTEST_NEEDLE ? [] : [bytes.length - GRAM - 1, bytes.length - GRAM]).map(offset => {
      const slot = slotOf(new DataView(bytes.buffer).getInt32(offset, true))
      chains[slot] = { needle, bytes, offset, next: chains[slot] }
      marked[slot] = 1
      return slot
    })
  })
  const without = (needle: number, probe: Probe | undefined): Probe | undefined =>
    probe && (probe.needle === needle ? without(needle, probe.next) : { ...probe, next: without(needle, probe.next) })
  return {
    retire(needle) {
      for (const slot of slotsOf[needle] ?? []) marked[slot] = (chains[slot] = without(needle, chains[slot])) ? 1 : 0
    },
    skim: (bytes, onFound) => search(bytes.byteOffset % GRAM ? new Uint8Array(bytes) : bytes, marked, chains, onFound),
  }
}

/** The hot loop. Whole words are read, since a DataView takes three times as long. */
function search(
  bytes: Uint8Array,
  marked: Uint8Array,
  chains: (Probe | undefined)[],
  onFound: (needle: number) => void,
): void {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2)
  for (let at = 0, count = words.length, previous = 0; at < count; at++) {
    const word = words[at] as number
    const aligned = slotOf(word)
    const between = slotOf((previous >>> 16) | (word << 16))
    previous = word
    if (((marked[aligned] as number) | (marked[between] as number)) === 0) continue
    check(bytes, at * GRAM, chains[aligned], onFound)
    check(bytes, at * GRAM - 2, chains[between], onFound)
  }
}

/** Setting a bit in each byte makes capitals small. */
function slotOf(gram: number): number {
  return Math.imul(gram | 0x20202020, 0x9e3779b1 | 0) >>> (32 - SLOT_BITS)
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
