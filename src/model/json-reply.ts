import { z } from 'zod'
import type { Parsed, Reply } from '../core/ports.js'
import { parseJson } from '../core/text.js'

/** Keywords that some endpoints refuse in a strict schema. The local check still enforces them. */
const NOT_PORTABLE = new Set(['$schema', 'default', 'minimum', 'maximum'])

/** The `schema` and `parse` of a question that is answered in JSON. */
export interface JsonReply<T> {
  schema: Record<string, unknown>
  parse(reply: Reply): Parsed<T>
}

/** `check` says what else is wrong with a reply. */
export function jsonReply<T>(shape: z.ZodType<T>, check?: (value: T) => string | undefined): JsonReply<T> {
  const portable = JSON.stringify(z.toJSONSchema(shape), (key, value: unknown) =>
    NOT_PORTABLE.has(key) ? undefined : value,
  )
  return {
    schema: JSON.parse(portable) as Record<string, unknown>,
    parse({ text }): Parsed<T> {
      const results = objectsIn(text).map(object => shape.safeParse(object))
      const values = results.flatMap(result => (result.success ? [result.data] : []))
      if (new Set(values.map(value => JSON.stringify(value))).size > 1) {
        return { problem: 'The reply holds several different answers. Give one JSON object.' }
      }
      const [value] = values
      if (value === undefined) return { problem: describe(results.at(-1)?.error) }
      const problem = check?.(value)
      return problem ? { problem } : { value }
    },
  }
}

/** Says what is wrong unless each expected id is answered exactly once. */
export function checkIds(
  noun: string,
  expected: readonly string[],
  answers: readonly { id: string }[],
): string | undefined {
  const given = answers.map(answer => answer.id)
  const faults = Object.entries({
    'No entry for': expected.filter(id => !given.includes(id)),
    'Unknown id': given.filter(id => !expected.includes(id)),
    'More than one entry for': expected.filter(id => given.indexOf(id) !== given.lastIndexOf(id)),
  }).flatMap(([fault, ids]) => (ids.length > 0 ? [`${fault}: ${ids.slice(0, 20).join(', ')}.`] : []))
  return faults.length > 0 ? `${faults.join(' ')} Give exactly one entry for each ${noun} id.` : undefined
}

function describe(error: z.ZodError | undefined): string {
  if (!error) return 'The reply holds no valid JSON object.'
  const issues = error.issues.slice(0, 5).map(issue => `${issue.path.join('.')}: ${issue.message}`)
  return `The JSON does not have the required form. ${issues.join('; ')}.`
}

/** The outermost JSON objects in a text, which may have prose or fences around them. */
function objectsIn(text: string): unknown[] {
  const objects: unknown[] = []
  const opening = /\{\s*"/g
  for (let tries = 0, match; tries < 50 && (match = opening.exec(text)); tries++) {
    const end = closingBrace(text, match.index)
    const object = parseJson(text.slice(match.index, end))
    // After prose with a brace in it, or broken JSON, a later object may still be the answer.
    if (object === undefined) continue
    objects.push(object)
    opening.lastIndex = end
  }
  return objects
}

function closingBrace(text: string, start: number): number {
  let depth = 0
  let quoted = false
  for (let at = start; at < text.length; at++) {
    const character = text[at]
    if (character === '"') quoted = !quoted
    else if (quoted) at += character === '\\' ? 1 : 0
    else if (character === '{') depth++
    else if (character === '}' && --depth === 0) return at + 1
  }
  return text.length
}
