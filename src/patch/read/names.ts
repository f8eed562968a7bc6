import { FENCE, type ReplyLines } from './reply.js'

const LONGEST_LINE = 400
const FURTHEST_MENTION = 40
const LABEL = /^(?:(?:in|edit|update|modify|create|new)\s+)?(?:file ?(?:name|path)?|path)\s*\d*\s*[:=]\s*/i
const MENTION = /[\w@.-]+(?:\/[\w@.-]+)*\.[a-z]\w*/gi

export interface Naming {
  /** The name that stands alone just above the edit. */
  title?: string
  /** Whatever else above the edit may be a path, nearest first. */
  mentions: string[]
}

/** Looks for a file name above the cursor, back to the end of the previous edit. */
export function namesAbove(reply: ReplyLines, floor: number): Naming {
  const naming: Naming = { mentions: [] }
  let adjacent = true
  for (let offset = -1; reply.index + offset >= floor && offset >= -FURTHEST_MENTION; offset--) {
    const line = reply.peek(offset)!.trim()
    if (line === '' || line.length > LONGEST_LINE) continue
    const fence = FENCE.exec(line)
    const name = fence ? nameInFence(line.slice(fence[0].length)) : nameAlone(line)
    if (name !== undefined && adjacent && looksLikePath(name)) return { title: name, mentions: [] }
    if (name !== undefined) naming.mentions.push(name)
    else if (!fence) naming.mentions.push(...(line.match(MENTION) ?? []))
    if (!fence && !/^<\w+>$/.test(line)) adjacent = false
  }
  return naming
}

export function looksLikePath(name: string): boolean {
  return /\.[a-z0-9]*[a-z]\w*$|\/[^/\s]+$/i.test(name)
}

/** The name on a line that holds nothing else, without its Markdown, label or tag. */
export function nameAlone(line: string): string | undefined {
  const tagged = /^<\w+\s[^<>]*?(?:path|name|file)=["']([^"']+)["']|^<(?:file|path|file_?(?:name|path))>([^<>]+)</.exec(
    line,
  )
  if (tagged) return (tagged[1] ?? tagged[2])!.trim()
  const unmarked = line.replace(/^(#+|\/\/|[-*]|\d+\.)\s+/, '').replaceAll('**', '')
  const name = unmarked
    .replace(LABEL, '')
    .replace(/:$/, '')
    .replace(/^([`"'])(.*)\1$/, '$2')
    .trim()
  if (name === '' || /[<>`"*=;,?:]/.test(name.replace(/^[a-z]:/i, ''))) return undefined
  // With a space in it, it is a sentence unless a folder comes first or quotes enclose it.
  const enclosed = /^[`"']/.test(unmarked) || LABEL.test(unmarked)
  return !name.includes(' ') || (looksLikePath(name) && (enclosed || /^\S+\//.test(name))) ? name : undefined
}

/** A fence's language is never a file name, but a path may follow it or stand in its place. */
function nameInFence(info: string): string | undefined {
  const name = /([^\s:="']+)["']?$/.exec(info)?.[1]
  return name !== undefined && looksLikePath(name) ? name : undefined
}
