/** The shortest text that can be looked up. */
export const GRAM = 6

/** Adds a character to the hash of the `GRAM` characters that end with it. Earlier ones are shifted out. */
export function roll(hash: number, code: number): number {
  return ((hash << 5) ^ code) & 0x3fffffff
}

/** Finds any number of short texts in a long one, each in about the time that it takes to read it. */
export class TextIndex {
  private readonly bits: number
  /** For each hash of `GRAM` characters: how often it occurs, and its last place. `earlier` leads on to the others. */
  private readonly counts: Int32Array
  private readonly last: Int32Array
  private readonly earlier: Int32Array

  constructor(readonly text: string) {
    this.bits = Math.min(22, Math.ceil(Math.log2(text.length + 1)) + 3)
    this.counts = new Int32Array(2 ** this.bits)
    this.last = new Int32Array(2 ** this.bits)
    this.earlier = new Int32Array(text.length)
    for (let at = 0; at + GRAM <= text.length; at++) {
      const slot = this.slotAt(text, at)
      this.earlier[at] = this.last[slot]!
      this.last[slot] = at
      this.counts[slot]!++
    }
  }

  /** False if the characters that `roll` gave this hash for are nowhere. */
  mayHold(hash: number): boolean {
    return this.counts[this.slotOf(hash)]! > 0
  }

  *placesOf(wanted: string): Generator<number> {
    let [offset, slot] = [0, this.slotAt(wanted, 0)]
    for (let at = 1; at + GRAM <= wanted.length && this.counts[slot]! > 1; at++) {
      const other = this.slotAt(wanted, at)
      if (this.counts[other]! < this.counts[slot]!) [offset, slot] = [at, other]
    }
    for (let left = this.counts[slot]!, at = this.last[slot]!; left > 0; left--, at = this.earlier[at]!) {
      if (at >= offset && this.text.startsWith(wanted, at - offset)) yield at - offset
    }
  }

  has(wanted: string): boolean {
    return !this.placesOf(wanted).next().done
  }

  private slotAt(text: string, at: number): number {
    let hash = 0
    for (let next = at; next < at + GRAM; next++) hash = roll(hash, text.charCodeAt(next))
    return this.slotOf(hash)
  }

  private slotOf(hash: number): number {
    return Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits)
  }
}
