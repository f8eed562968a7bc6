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
export function remembered<Key, T>(memory: Map<Key, T>, key: Key, work: () => T): T {
  if (!memory.has(key)) memory.set(key, work())
  return memory.get(key)!
}
