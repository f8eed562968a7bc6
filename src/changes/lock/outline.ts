// Every lock file is JSON, or lines whose indentation and headings say what belongs to what. Both become one kind of tree.
import { parseJson } from '../../core/text.js'

export interface Item {
  /** Without quotes. Empty for a member of a list. */
  key: string
  value: string
  /** The key and the value as they were written, without quotes. */
  text: string
  children: Item[]
  /** It is known to have exactly these children. Indentation only suggests them, since some formats ignore it. */
  exact?: boolean
}

const TOML_HEADING = /^\[\[?([^[\]\s,]+)\]\]?$/
const KEY_AND_VALUE = /^(?:(\S+)(?::| +=) +|(\S+) +)(.*)$/

export function outline(text: string): Item {
  const json = parseJson(text)
  return typeof json === 'object' && json !== null ? fromJson('', json) : fromLines(text)
}

function fromJson(key: string, data: unknown): Item {
  if (typeof data !== 'object' || data === null) {
    return { key, value: String(data), text: key ? `${key}: ${String(data)}` : String(data), children: [] }
  }
  const children = Object.entries(data).map(([name, value]) => fromJson(Array.isArray(data) ? '' : name, value))
  return { key, value: '', text: key, children, exact: true }
}

function fromLines(text: string): Item {
  const root = itemOf('')
  const open = [{ item: root, depth: -Infinity }]
  const add = (item: Item, depth: number): void => {
    while (open.at(-1)!.depth >= depth) open.pop()
    open.at(-1)!.item.children.push(item)
    open.push({ item, depth })
  }
  for (const line of text.split(/[\r\n\u0085\u2028\u2029]/)) {
    const content = line.trim()
    if (/^(?:#|[\]}),]*$)/.test(content)) continue
    const indent = line.length - line.trimStart().length
    const heading = TOML_HEADING.exec(content)?.[1]
    if (heading) {
      const table = `${open[1]?.item.key}.`
      if (heading.startsWith(table)) add(itemOf(heading.slice(table.length)), -1)
      else add(itemOf(heading), -2)
    } else if (content.startsWith('- ')) {
      // A YAML list may be indented no further than its key.
      add(itemOf(''), indent + 0.5)
      add(itemOf(content.slice(2)), indent + 2)
    } else add(itemOf(content), indent)
  }
  return root
}

function itemOf(line: string): Item {
  const text = line.replace(/["']/g, '').replace(/(?:,| \\|(?: =|:)? [[{]|:)$/, '')
  const [, assigned, word, value = ''] = KEY_AND_VALUE.exec(text) ?? []
  return { key: assigned ?? word ?? text, value, text, children: [] }
}
