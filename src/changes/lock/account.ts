// What changed in a lock file, worked out without a model.
import { groupBy } from '../../core/text.js'
import { CHECKSUM, entriesOf, NO_CHECKSUM, type Entry } from './entries.js'
import { sourcesIn, withoutLogins, type PackageSource } from './sources.js'

export interface LockAccount {
  added: { name: string; versions: string[] }[]
  removed: { name: string; versions: string[] }[]
  /** The versions that went and those that came. One list is empty when a package only gains or loses a copy. */
  moved: { name: string; from: string[]; to: string[] }[]
  /** Every change that is more than a package coming, going or moving to another version. */
  notices: LockNotice[]
}

export interface LockNotice {
  kind: 'new-host' | 'moved-source' | 'new-source' | 'other-package' | 'checksum' | 'install-script' | 'unexplained'
  /** The package's name and version. Empty for a line that belongs to no package. */
  about: string
  detail: string
}

type Notice = Omit<LockNotice, 'about'>

/** What the lock file had before the change. */
interface Known {
  hosts: Set<string>
  places: Set<string>
  fields: Set<string>
  hasChecksums: boolean
}

const INSTALL_SCRIPT =
  /^(?:hasInstallScript|requiresBuild): true|^type: composer-(?:plugin|installer)|^autoload > files >/
/** These say why a package is installed or where it can be, and change with the packages around it. */
const BOOKKEEPING =
  /^(?:dev|optional|devOptional|peer|extraneous|transitivePeerDependencies|groups|category|markers?|resolution-markers|dependency|specifier|size|timestamp)$/
const MANIFEST_HASH = /^(?:\w+ > )*(?:content[-_]hash|_meta > hash > sha256|PODFILE CHECKSUM)(?::| =) [\w:]+$/
/** What a new version may bring, even if no package in the file had it before. */
const USUAL_FIELD =
  /dependencies|^(?:require(?:s|-dev)?|engines|os|cpu|libc|conditions|hasBin|languageName|linkType|python-versions|extras?|files|metadata|autoload(?:-dev)?|conflict|provide|replace|type|version|name|workspaces|)$/i
const VERSIONS = /(?<![\w.-])(?:[\^~<>=!]+ ?)?v?\d[\w.*+-]*(?:\(\S*)?/g
/** `name: b`, Yarn's `resolution: b@npm:1.0`, and a dependency on `npm:b@1.0` or, for pnpm, on `b@1.0`. */
const OTHER_NAME =
  /^name(?::| =) (\S+)$|^resolution: (@?[^@\s]+)@|^\w*ependencies > \S+ (?:npm:|\/)?(@?[a-z][^@\s(:]*)@/i

/** Takes the text of any lock file on both sides of a change. A side where the file does not exist is undefined. */
export function lockAccount(path: string, before: string | undefined, after: string | undefined): LockAccount {
  const [old, now] = [entriesOf(legible(path, before)), entriesOf(legible(path, after))]
  const byName = (entries: Map<string, Entry>): Map<string, Entry[]> => groupBy(entries.values(), ({ name }) => name)
  const [oldByName, nowByName] = [byName(old), byName(now)]
  const account: LockAccount = { added: [], removed: [], moved: [], notices: [] }

  for (const name of new Set([...nowByName.keys(), ...oldByName.keys()])) {
    const versionsIn = (entries: Entry[] = []): Set<string> => new Set(entries.map(({ version }) => version))
    const [had, has] = [versionsIn(oldByName.get(name)), versionsIn(nowByName.get(name))]
    const [from, to] = [[...had].filter(each => !has.has(each)), [...has].filter(each => !had.has(each))]
    if (had.size === 0) account.added.push({ name, versions: to })
    else if (has.size === 0) account.removed.push({ name, versions: from })
    else if (from.length + to.length > 0) account.moved.push({ name, from, to })
  }
  if (after === undefined) return account

  const pasts = new Map([...oldByName].map(([name, entries]) => [name, pastOf(entries)]))
  const sources = [...pasts.values()].flatMap(past => past.sources)
  const known: Known = {
    hosts: new Set(sources.map(({ host }) => host)),
    places: new Set(sources.map(({ place }) => place)),
    hasChecksums: [...pasts].some(([name, past]) => name && past.hadChecksum),
    fields: new Set([...old.values()].flatMap(({ name, lines }) => (name ? [...lines.values()] : []))),
  }
  const changed = new Set([...account.added, ...account.removed, ...account.moved].map(({ name }) => name))
  for (const [id, entry] of now) {
    const [same, past] = [old.get(id), pasts.get(entry.name)]
    const gained = [...entry.lines.keys()].filter(line => !same?.lines.has(line))
    const notices = [
      ...gained.flatMap(line => noticesOfLine(line, entry, past, known)),
      ...(same ? noticesOfSameVersion(same, entry, changed) : noticesOfNewVersion(entry, past, known)),
    ]
    const about = withoutLogins(`${entry.name} ${entry.version}`.trim())
    for (const { kind, detail } of new Map(notices.map(notice => [notice.kind + notice.detail, notice])).values()) {
      account.notices.push({ kind, about, detail: withoutLogins(detail) })
    }
  }
  return account
}

/** Bun's older lock file is binary, and only its addresses can be read. */
function legible(path: string, text = ''): string {
  if (!/\.lockb$/i.test(path)) return text
  return (text.match(/(?:https?|git\+\w+):\/\/[!-~]{1,500}?(?:\.tgz|(?![!-~]))/g) ?? []).join('\n')
}

/** What the lock file said of a package before, in any version. */
interface Past {
  sources: PackageSource[]
  places: Set<string>
  lines: Set<string>
  hadChecksum: boolean
}

function pastOf(entries: Entry[]): Past {
  const sources = entries.flatMap(({ name, version, lines }) =>
    [version, ...lines.keys()].flatMap(line => sourcesIn(line, name, version)),
  )
  return {
    sources,
    places: new Set(sources.map(({ place }) => place)),
    lines: new Set(entries.flatMap(({ lines }) => [...lines.keys()])),
    hadChecksum: entries.some(entry => checksumsOf(entry).size > 0),
  }
}

function noticesOfLine(line: string, { name, version }: Entry, past: Past | undefined, known: Known): Notice[] {
  const notices: Notice[] = []
  for (const { host, place, otherArchive } of sourcesIn(line, name, version)) {
    if (otherArchive) notices.push({ kind: 'other-package', detail: `gets ${otherArchive}` })
    if (host && !known.hosts.has(host)) notices.push({ kind: 'new-host', detail: host })
    if (past?.places.has(place)) continue
    if (name && past) {
      notices.push({ kind: 'moved-source', detail: `${past.sources[0]?.place ?? 'the default registry'} → ${place}` })
    } else if (!known.places.has(place) && place !== host && !place.endsWith(`/${name}`)) {
      notices.push({ kind: 'new-source', detail: place })
    }
  }
  if (past?.lines.has(line)) return notices
  const other = OTHER_NAME.exec(line)?.slice(1).find(Boolean)
  const otherVersion = /^resolution: \S+?@npm:([^:\s]+)$/.exec(line)?.[1] ?? version
  if (name && ((other && other !== name) || otherVersion !== version || line.startsWith('stands in for'))) {
    notices.push({ kind: 'other-package', detail: line })
  }
  if (INSTALL_SCRIPT.test(line)) notices.push({ kind: 'install-script', detail: line })
  return notices
}

/** A published version never changes, so each difference needs an explanation. */
function noticesOfSameVersion(old: Entry, entry: Entry, changed: ReadonlySet<string>): Notice[] {
  const { name, version } = entry
  const only = (one: Entry, other: Entry): string[] =>
    [...one.lines].flatMap(([line, field]) =>
      other.lines.has(line) || BOOKKEEPING.test(field) || (!name && MANIFEST_HASH.test(line)) ? [] : line,
    )
  const [lost, gained] = [only(old, entry), only(entry, old)]
  if (lost.length + gained.length === 0) return []
  const notices: Notice[] = []

  const [had, has] = [checksumsOf(old), checksumsOf(entry)]
  const [went, came] = [[...had].find(sum => !has.has(sum)), [...has].find(sum => !had.has(sum))]
  const vanishes = (went && !came) || gained.includes(NO_CHECKSUM)
  if (name && (vanishes || came)) {
    const detail = vanishes
      ? 'is removed'
      : went
        ? 'is replaced'
        : lost.some(line => line.match(CHECKSUM))
          ? 'gets another beside it'
          : ''
    if (detail) notices.push({ kind: 'checksum', detail: `a checksum ${detail}, though the version is the same` })
  }

  // A line that only follows another package to its new version says nothing more.
  const follows = (line: string): boolean => line.split(/[\s,]/).some(word => changed.has(word.replace(/:$/, '')))
  const shapeOf = (line: string): string => {
    const shape = name ? line.replace(CHECKSUM, '') : line
    return follows(line) || /ependencies > /.test(line)
      ? shape
          .replace(VERSIONS, '')
          .replace(/npm:$|npm:(?=[\s*])/, '')
          .trimEnd()
      : shape
  }
  const told = (line: string): boolean =>
    line === NO_CHECKSUM ||
    INSTALL_SCRIPT.test(line) ||
    (notices[0]?.kind === 'checksum' && line.match(CHECKSUM) !== null)
  const hasSource = (line: string): boolean => name !== '' && sourcesIn(line, name, version).some(({ host }) => host)
  const movesSource = gained.some(hasSource)
  for (const [verb, lines, others] of [
    ['gains', gained, lost],
    ['loses', lost, gained],
  ] as const) {
    const shapes = new Set(others.map(shapeOf))
    for (const line of lines) {
      if (shapes.has(shapeOf(line)) || told(line) || (movesSource && hasSource(line))) continue
      if (verb === 'gains' || !follows(line)) notices.push({ kind: 'unexplained', detail: `${verb} ${line}` })
    }
  }
  return notices
}

function noticesOfNewVersion(entry: Entry, past: Past | undefined, known: Known): Notice[] {
  const { name, version, lines } = entry
  // A version can itself be an address, or another package's name.
  const notices = noticesOfLine(version, entry, past, known)
  if (/^(?:npm:|\/)?@?[a-z][^@\s:]*@/i.test(version)) notices.push({ kind: 'other-package', detail: `is ${version}` })
  const sources = [...lines.keys()].flatMap(line => sourcesIn(line, name, version))
  const isLocal = sources.length > 0 && sources.every(({ host }) => !host)
  const isDue = past?.hadChecksum || (known.hasChecksums && sources.length > 0)
  if (isDue && !isLocal && checksumsOf(entry).size === 0) {
    notices.push({ kind: 'checksum', detail: 'the new version has no checksum' })
  }
  for (const [line, field] of lines) {
    if (past?.lines.has(line) || line === NO_CHECKSUM || INSTALL_SCRIPT.test(line)) continue
    // A command that is not named after its package can take the place of another, such as `node`.
    const command = /^bin > ([^\s:]+):/.exec(line)?.[1]
    const isUsual = known.fields.has(field) || USUAL_FIELD.test(field) || BOOKKEEPING.test(field) || field === 'bin'
    const isPlain =
      isUsual || line.match(CHECKSUM) || line.includes('://') || /^\S+ \([^)]*\)$|^resolution: /.test(line)
    if (command ? !name.includes(command) : !isPlain) notices.push({ kind: 'unexplained', detail: `has ${line}` })
  }
  return notices
}

function checksumsOf({ lines }: Entry): Set<string> {
  return new Set([...lines.keys()].flatMap(line => (/ependencies > /.test(line) ? [] : (line.match(CHECKSUM) ?? []))))
}
