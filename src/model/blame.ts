const LIMIT = 'max.?(?:output.?|completion.?|new.?)?tokens|in the (?:completion|output)'
const CACHING = 'prompt.cach\\w+|cache.control|breakpoints?|content\\b.{0,60}\\b(?:string|array|list)'

/** Other words by which an error means a field. */
const ALIASES = new Map([
  ['stream', 'streaming'],
  ['stream_options', 'include_usage'],
  [
    'response_format',
    '(?:response|text).?format|(?:json|response).?(?:schema|object|mode)|structured.outputs?|schema|grammar',
  ],
  ['reasoning_effort', 'reasoning(?=[\'"`])'],
  ['max_tokens', LIMIT],
  ['max_completion_tokens', LIMIT],
  ['max_output_tokens', LIMIT],
  ['system', 'developer instruction|instructions(?=[\'"`])'],
  ['prompt_cache_breakpoint', CACHING],
  ['cache_control', CACHING],
])

/** Which of these fields an error blames. It names that one before those that it compares it with, or suggests. */
export function blamedField(said: string, names: readonly string[]): string | undefined {
  const places = names.map(name => {
    const words = [name.replace(/[\W_]/g, '.'), ALIASES.get(name) ?? []].flat()
    return { name, at: said.search(new RegExp(`\\b(?:${words.join('|')})\\b`, 'i')) }
  })
  return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name
}
