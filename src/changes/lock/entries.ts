// Finds the packages in a lock file by what all formats have in common: a name beside a version. No line is lost: one that
// belongs to no package belongs to the file.
import { outline, type Item } from './outline.js'

/** All that a lock file says of one version of one package. The file's own entry has an empty name. */
export interface Entry {
  name: string
  version: string
  /** Each line, with the keys above it, and the topmost of those keys. */
  lines: Map<string, string>
}

export const NO_CHECKSUM = 'has no checksum'
export const CHECKSUM = /\b(?:sha\d+[-:=]|h1:|zh:)[\w+/=-]+|\b[0-9a-f]{32,}\b|(?<=^checksum(?::| =) )\S+/gi

/** `a@1.0`, `/a/1.0`, `a (1.0)`, `a==1.0`, `group:a:1.0`, `a v1.0` and `github a/b 1.0`. */
const NAME_THEN_VERSION =
  /^(?:git(?:hub)? )?\/?(@?\w[^\s@(]{0,200}?)(?<!:)(?:@| \(|==|[ :/])(v?\d+\.\d[\w.+!-]*)(?=$|[\s:()=#;]|\/go\.mod)/
/** Bun's `a: [a@1.0`, Mix's `a: {:hex, :a, 1.0` and Rebar's `{<<a>>,{pkg,<<a>>,<<1.0`. */
const NAME_THEN_TUPLE =
  /^(?:[[{]+<<)?(?:\S{0,200}?\/)??((?:@[^\s/]+\/)?[^\s/:>]+)(?:: \[|: \{:hex, :|>>,\{pkg,<<)(@?[^\s@,>]+)(?:@|, |>>,<<)(\d[\w.+-]*)/
/** What package managers copy into a lock file for people to read, and never act on. */
const FOR_PEOPLE =
  /^(?:description|licen[sc]e|funding|authors|homepage|support|keywords|deprecated|abandoned|time|suggest|notification-url)$/

export function entriesOf(text: string): Map<string, Entry> {
  const file: Entry = { name: '', version: '', lines: new Map() }
  const entries = new Map([['', file]])

  const visit = (item: Item, entry: Entry, above: string[], remotes: Item[]): void => {
    const found = byArchive(item) ?? byFields(item) ?? (entry === file ? byLine(item) : undefined)
    if (!found) {
      const isLeaf = item.children.length === 0
      const field = above[0] ?? item.key
      if (entry !== file && above.length === 0 && FOR_PEOPLE.test(field) && (isLeaf || item.exact)) return
      if (item.value || (isLeaf && !item.exact)) entry.lines.set([...above, item.text].join(' > '), field)
      // Bundler names a source once, above all the packages that come from it.
      const inherited = [...remotes, ...item.children.filter(({ key }) => key === 'remote').slice(0, 5)]
      for (const child of item.children) visit(child, entry, item.key ? [...above, item.key] : above, inherited)
      return
    }
    const { name, version, lines } = found
    // Go lists the checksum of a module's manifest apart from that of its code, and either can come and go.
    const id = `${name} ${version}${item.text.includes('/go.mod ') ? ' go.mod' : ''}`
    const own = entries.get(id) ?? { name, version, lines: new Map<string, string>() }
    entries.set(id, own)
    for (const line of lines) own.lines.set(line, line.split(':')[0]!)
    for (const child of [...remotes, ...item.children]) {
      if (!(
        /^(?:name|version)$/i.test(child.key) && [name, version].includes(withoutPeers(child.value.replace(/^==/, '')))
      ))
        visit(child, own, [], [])
      else for (const below of child.children) visit(below, own, [], [])
    }
  }
  for (const item of outline(text).children) visit(item, file, [], [])
  return entries
}

type Found = Pick<Entry, 'name' | 'version'> & { lines: string[] }

/** A package whose version is a field of its own. */
function byFields(item: Item): Found | undefined {
  const child = (parent: Item | undefined, name: string): Item | undefined =>
    parent?.children.findLast(({ key }) => key.toLowerCase() === name)
  const field = (name: string, parent = item): string | undefined => child(parent, name)?.value || undefined
  const pinned = child(item, 'state') ?? child(item, 'locked')
  const version =
    field('version')?.replace(/^==/, '') ??
    (pinned && (field('version', pinned) ?? field('rev', pinned))) ??
    field('resolved')?.match(/^\d.*/)?.[0]
  // A list of dependencies can have one that is called "version", and Poetry gives a range in such a field.
  if (!version || /^[\^~<>=*]/.test(version) || /^(?:require(?:s|-dev)?|\w*dependencies)$/i.test(item.key))
    return undefined

  const installedAs = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/.exec(item.key)?.[1]
  const headings = item.text.replace(/^provider /, '').split(', ')
  const [first = '', ...others] = headings.map(heading => /^\/?(@?[^@]*)/.exec(heading)![1]!)
  const name = installedAs ?? field('name') ?? field('identity') ?? field('package') ?? first
  const lines = others.filter(other => other !== name).map(other => `stands in for: ${other}`)
  // npm has an entry for each copy of a package, and checks each by itself.
  if (installedAs && !field('integrity')) lines.push(NO_CHECKSUM)
  return { name: name || '(the project)', version: withoutPeers(version), lines }
}

/** A package whose name and version share a line. */
function byLine({ text }: Item): Found | undefined {
  const [start, name, version] = NAME_THEN_VERSION.exec(text) ?? []
  if (start) {
    const rest = text.slice(start.length).replace(/^(?:\/go\.mod|\(\S*\)|\))?:? ?(?:\{\}$)?/, '')
    return { name: name!, version: version!, lines: rest ? [`: ${rest}`] : [] }
  }
  const [tuple, key, real, pinned] = NAME_THEN_TUPLE.exec(text) ?? []
  if (!tuple) return undefined
  return { name: key!, version: pinned!, lines: [`name: ${real}`, `: ${text.slice(tuple.length)}`] }
}

/** A Conda package is named by its archive. One version has many builds, so the build counts as part of the version. */
function byArchive({ children }: Item): Found | undefined {
  const address = children.find(({ key, value }) => /^(?:conda|url)$/.test(key) && /\.(?:conda|tar\.bz2)$/.test(value))
  const file = address?.value
    .split('/')
    .at(-1)!
    .replace(/\.(?:conda|tar\.bz2)$/, '')
  const [build, version, ...words] = file?.split('-').reverse() ?? []
  if (words.length === 0) return undefined
  const name = children.find(({ key }) => key === 'name')?.value ?? words.reverse().join('-')
  return { name, version: `${version}-${build}`, lines: [] }
}

/** pnpm follows a version with those of its peers, in brackets. */
function withoutPeers(version: string): string {
  return version.replace(/^(\d[^(]*)\(.*/, '$1')
}
