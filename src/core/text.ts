import { createHash } from 'node:crypto'
export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

/** Cuts text to at most `limit` UTF-16 units, never inside a character. */
export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}

/** The first few of a list, for a message. */
export function someOf(names: readonly string[], most = 5): string {
  return names.slice(0, most).join(', ') + (names.length > most ? ` and ${names.length - most} more` : '')
}

/** Joins the parts that are present as paragraphs. */
export function sections(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

/** Text as one word for the shell. */
export function shellWord(text: string): string {
  return /^[\w./:@+=,-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`
}

/** Gives nothing for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim())
  } catch {
    return undefined
  }
}

/** The fields of an object of unknown shape. Anything else has none. */
export function fieldsOf(value: unknown): Record<string, unknown> {
  return typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {}
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (!groups.get(key)?.push(item)) groups.set(key, [item])
  }
  return groups
}

/** Estimates tokens without a tokenizer, which would double the start-up time and fit one provider only. */
export function estimateTokens(text: string): number {
  return tokensInBytes(Buffer.byteLength(text))
}

export function tokensInBytes(bytes: number): number {
  return Math.ceil(bytes / 3.5)
}

/** Does the work only if `memory` has no result for the key yet. */
export function remembered<Key, T>(
  memory: Pick<Map<Key, T>, 'has' | 'get'> & { set(key: Key, value: T): unknown },
  key: Key,
  work: () => T,
): T {
  if (!memory.has(key)) memory.set(key, work())
  return memory.get(key)!
}

/** A pattern that matches what any of these does, in either letter case. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'), 'i')
}

/** Takes the first of each list, then the second of each, and so on, so that a long list does not crowd out the others. */
export function inTurns<T>(lists: Iterable<readonly T[]>): T[] {
  const ranked = [...lists].flatMap(list => list.map((item, turn) => ({ item, turn })))
  return ranked.sort((a, b) => a.turn - b.turn).map(({ item }) => item)
}

export function sha256(text: string, encoding: 'hex' | 'base64url' = 'hex'): string {
  return createHash('sha256').update(text).digest(encoding)
}
