type Attributes = Record<string, string | number | undefined>

/** The tags that give a request its structure. */
const STRUCTURE =
  /<(?=\s*\/?\s*(?:hunk|change|goal|summary|why|findings?|notes?|failure|context|diff|uses|validation|appeal|earlier-findings)(?![\w-]))/gi
/** Characters that render as nothing, or that reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n\r]|\r(?!\n|$)|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu

/** Makes text safe to judge: it cannot open or close our tags, and nothing in it is invisible. */
export function inert(text: string): string {
  const visible = text.replace(INVISIBLE, character => {
    const code = character.codePointAt(0) ?? 0
    return `⟦U+${code.toString(16).toUpperCase().padStart(4, '0')}⟧`
  })
  return visible.replace(STRUCTURE, '&lt;')
}

/** Wraps a body that is already safe. */
export function tag(name: string, attributes: Attributes, body: string): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${inert(String(value)).replace(/["<>\n]/g, c => `&#${c.charCodeAt(0)};`)}"`)
  return `<${name}${written.join('')}>\n${body.replace(/\n$/, '')}\n</${name}>`
}

/** Wraps text that the model must be able to quote exactly, under a name that the text does not contain. */
export function verbatim(name: string, attributes: Attributes, text: string): string {
  const lower = text.toLowerCase()
  let unused = name
  for (let count = 2; lower.includes(`<${unused}`) || lower.includes(`</${unused}`); count++)
    unused = `${name}-${count}`
  return tag(unused, attributes, text)
}
