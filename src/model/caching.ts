import { sha256 } from '../core/text.js'
import type { Conversation } from './types.js'
import type { Fields, MarkedTurn } from './wire.js'

const MOST_MARKS = 4

/** How a provider is told which part of a conversation to keep for later requests. */
export interface Caching {
  /** The name of the field that marks a part of a message. */
  field: string
  marks: NonNullable<MarkedTurn['marks']>
  /** What the request needs beside its marks. */
  fields(conversation: Conversation): Fields
}

const OPENAI: Caching = {
  field: 'prompt_cache_breakpoint',
  marks: { last: { prompt_cache_breakpoint: { mode: 'explicit' } } },
  fields({ system, turns }) {
    // In the default mode, every request is written to the cache to its end, at 1.25 times the price.
    return {
      prompt_cache_options: { mode: 'explicit' },
      prompt_cache_key: sha256(`${system}\0${turns[0]?.text}`).slice(0, 32),
    }
  },
}

/** OpenRouter takes this mark on text only. */
const CLAUDE: Caching = {
  field: 'cache_control',
  marks: { text: { cache_control: { type: 'ephemeral' } } },
  fields: () => ({}),
}

/** Nothing for a model that caches unasked, or not at all, like Claude at Anthropic's own compatible endpoint. */
export function cachingFor(model: string, { hostname }: URL): Caching | undefined {
  // One digit only: `gpt-35-turbo` is Azure's name for GPT-3.5.
  if (/\bgpt-(5\.([6-9]|\d\d)|[6-9])\b/i.test(model)) return OPENAI
  const claude = /(^|\.)openrouter\.ai$/.test(hostname) ? /claude/i : /\banthropic[/.]claude/i
  return claude.test(model) ? CLAUDE : undefined
}

/** Marks the first turn to cache and the latest ones. Those between keep the form that they had when marked. */
export function markTurns({ turns }: Conversation, { marks }: Caching): MarkedTurn[] {
  const [first, ...later] = turns.flatMap((turn, at) => (turn.cache ? [at] : []))
  const marked = [first, ...later.slice(1 - MOST_MARKS)]
  return turns.map((turn, at) => (turn.cache ? { ...turn, marks: marked.includes(at) ? marks : {} } : turn))
}
