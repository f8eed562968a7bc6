const STEP_LIMIT = 500_000_000

export class EffortSpent extends Error {}

/** Bounds the search for one reply. It counts steps, not time, so that the same input always has the same result. */
export class Effort {
  private steps = 0

  spend(steps: number): void {
    this.steps += steps
    if (this.steps > STEP_LIMIT) throw new EffortSpent()
  }
}

/** The keys of a file's lines, indexed for search. */
export class Sequence {
  private readonly mask: number
  /** Positions plus one, chained by bucket in rising order. */
  private readonly heads: Int32Array
  private readonly next: Int32Array
  private readonly sizes: Int32Array

  constructor(
    readonly keys: Float64Array,
    private readonly effort: Effort,
  ) {
    const buckets = 2 ** Math.ceil(Math.log2(keys.length / 4 + 16))
    this.mask = buckets - 1
    this.heads = new Int32Array(buckets)
    this.sizes = new Int32Array(buckets)
    this.next = new Int32Array(keys.length)
    for (let at = keys.length - 1; at >= 0; at--) {
      const bucket = keys[at]! & this.mask
      this.next[at] = this.heads[bucket]!
      this.heads[bucket] = at + 1
      this.sizes[bucket]!++
    }
  }

  has(key: number): boolean {
    return this.positions(key, 1).length > 0
  }

  positions(key: number, limit = Infinity): number[] {
    const found: number[] = []
    let steps = 1
    for (let link = this.heads[key & this.mask]!; link > 0 && found.length < limit; link = this.next[link - 1]!) {
      if (this.keys[link - 1] === key) found.push(link - 1)
      steps++
    }
    this.effort.spend(4 * steps)
    return found
  }

  matches(needle: readonly number[], start: number): boolean {
    return needle.every((key, offset) => this.keys[start + offset] === key)
  }

  /** Every position where the needle starts: through its rarest line, or in one pass when all its lines are common. */
  find(needle: readonly number[]): number[] {
    if (needle.length === 0) return []
    const size = (offset: number): number => this.sizes[needle[offset]! & this.mask]!
    let rarest = 0
    for (let offset = 1; offset < needle.length; offset++) if (size(offset) < size(rarest)) rarest = offset
    if (size(rarest) * needle.length > this.keys.length) return this.scan(needle)
    return this.positions(needle[rarest]!)
      .map(position => position - rarest)
      .filter(start => this.matches(needle, start))
  }

  /** Knuth, Morris and Pratt's search, which stays linear on repetitive files. */
  private scan(needle: readonly number[]): number[] {
    this.effort.spend(2 * this.keys.length)
    const fallback = new Int32Array(needle.length)
    const advance = (matched: number, key: number): number => {
      while (matched > 0 && needle[matched] !== key) matched = fallback[matched - 1]!
      return needle[matched] === key ? matched + 1 : 0
    }
    for (let at = 1; at < needle.length; at++) fallback[at] = advance(fallback[at - 1]!, needle[at]!)
    const found: number[] = []
    for (let at = 0, matched = 0; at < this.keys.length; at++) {
      matched = advance(matched, this.keys[at]!)
      if (matched === needle.length) found.push(at + 1 - matched)
    }
    return found
  }
}
