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

/** Joins the parts that are present as paragraphs. */
export function sections(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

/** Copies plain data with every string in it transformed. */
export function mapStrings<T>(data: T, transform: (text: string) => string): T {
  const text = JSON.stringify(data, (_, value: unknown) => (typeof value === 'string' ? transform(value) : value))
  return JSON.parse(text) as T
}
