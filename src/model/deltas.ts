/** A shorter start can recur by chance, as in `<` and then `<<`. */
const TOO_LONG_FOR_CHANCE = 16

/** Text that arrives in deltas. Some servers put all the text so far in every delta, or in the last one. */
export class Deltas {
  private count = 0
  private first = ''
  private latest = ''
  /** Whether each delta so far has begun with the whole of the one before. */
  private nested = true
  private joined = ''
  private joinedBytes = 0

  get text(): string {
    return this.isCumulative() ? this.latest : this.joined
  }

  get bytes(): number {
    return this.isCumulative() ? Buffer.byteLength(this.latest) : this.joinedBytes
  }

  add(delta: string | undefined): void {
    if (!delta) return
    const before = this.text
    const canRestate = before.length >= TOO_LONG_FOR_CHANCE && delta.length >= before.length && this.count > 1
    if (canRestate && delta.startsWith(before)) [this.joined, this.joinedBytes] = ['', 0]
    this.joined += delta
    this.joinedBytes += Buffer.byteLength(delta)
    this.nested &&= delta.startsWith(this.latest)
    this.first ||= delta
    this.latest = delta
    this.count++
  }

  private isCumulative(): boolean {
    return this.nested && this.latest.length > this.first.length
  }
}
