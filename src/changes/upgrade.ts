// Which packages a command moved, for the title of its change and for the writer.
import { someOf } from '../core/text.js'
import { diffFiles, type FileChange } from '../patch/index.js'
import { isLockFile } from '../policy/index.js'
import { accountOf } from './lock/index.js'
import { isManifest } from './manifests.js'

export interface PackageMove {
  name: string
  from: string
  to: string
  /** The command, or else a manifest's edit, names the package. The others moved with those. */
  direct: boolean
}

/** A package and its version in a manifest, such as `"express": "^5.1.0"` or `flask==3.1`. Not `line-length = 88`. */
const LISTED =
  /^\W*?([\w@][\w@./-]*?)(?:\/v\d+)?(?:\[[^\]]*\])?(?! = \d)["']?\s*(?:[:=<>~^ ]|version\b|["'{])+v?(\d[\w.+-]*)/
/** Where a package can start within a line. */
const BEFORE_PACKAGE = /[,[{]\s*(?=["'])|^require /
/** These have a version in a manifest, and are no packages. */
const NO_PACKAGE = /^(?:(?:\w+-)?version|requires-python|edition|go)$/
/** Python's tools take these spellings of a name for the same. */
const plainName = (name: string): string => name.toLowerCase().replace(/[_.]/g, '-')

export function movesIn(edits: readonly FileChange[], commands: string): PackageMove[] {
  const manifests = edits.filter(
    ({ path }) => !isLockFile(path) && (isManifest(path) || /(?:go\.mod|\.toml)$/.test(path)),
  )
  const lines = diffFiles(manifests, 0).flatMap(({ hunks }) => hunks.flatMap(hunk => hunk.lines))
  const listed = (sign: string, among = lines): Map<string, string> =>
    new Map(
      among
        .flatMap(line => (line[0] === sign ? line.slice(1).split(BEFORE_PACKAGE) : []))
        .flatMap(part => (LISTED.test(part) ? [LISTED.exec(part)!.slice(1) as [string, string]] : [])),
    )
  const [old, now] = [listed('-'), listed('+')]
  // go.sum keeps the versions that are no longer used, and go.mod lists every one that is.
  const locked = edits
    .filter(({ path }) => isLockFile(path) && !path.endsWith('go.sum'))
    .flatMap(edit => accountOf(edit).moved)
    .map(({ name, from, to }) => ({ name, from: from.join(' and '), to: to.join(' and ') }))
  const unlocked = [...now].map(([name, to]) => ({ name, from: old.get(name) ?? '', to }))
  const moves = (locked.length > 0 ? locked : unlocked).filter(
    ({ name, from, to }) => from && to && from !== to && !NO_PACKAGE.test(name),
  )
  const inCommands = new Set(commands.match(/@?[\w./-]+/g)?.map(word => plainName(word.replace(/\/v\d+$/, ''))))
  const inManifests = listed(
    '+',
    lines.filter(line => !line.endsWith('// indirect')),
  )
  const isNamed = moves.some(({ name }) => inCommands.has(plainName(name)))
  const named = isNamed ? inCommands : new Set([...inManifests.keys()].map(plainName))
  const once = new Map(moves.map(move => [move.name, { ...move, direct: named.has(plainName(move.name)) }]))
  return [...once.values()].sort((a, b) => Number(b.direct) - Number(a.direct))
}

export function describeMove({ name, from, to }: PackageMove): string {
  return `${name} from ${from} to ${to}`
}

export function upgradeSummary(moves: readonly PackageMove[]): string {
  const main = moves[0]!.direct ? moves.filter(({ direct }) => direct) : moves
  return `Upgrade ${
    main.length <= 2
      ? main.map(describeMove).join(', and ')
      : someOf(
          main.map(({ name }) => name),
          3,
        )
  }`
}
