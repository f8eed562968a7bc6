// Which packages a command moved, for the title of its change and for the writer.
import { someOf } from '../core/text.js'
import { diffFiles, type FileChange } from '../patch/index.js'
import { isLockFile } from '../policy/index.js'
import { lockAccount } from './lock/index.js'
import { isManifest } from './manifests.js'

export interface Move {
  name: string
  from: string
  to: string
  /** The command or a manifest's edit names the package. The others moved with those. */
  direct: boolean
}

/** A package and its version in a manifest's line, such as `"express": "^5.1.0"` or `flask==3.1`. */
const LISTED = /^[-+]\W*?([\w@][\w@./-]*)(?:\[[^\]]*\])?["']?\s*(?:[:=<>~^ ]|version|["'{])+v?(\d[\w.+-]*)/

export function movesIn(edits: readonly FileChange[], commands: string): Move[] {
  const manifests = edits.filter(
    ({ path }) => !isLockFile(path) && (isManifest(path) || /(?:go\.mod|\.toml)$/.test(path)),
  )
  const lines = diffFiles(manifests, 0).flatMap(({ hunks }) => hunks.flatMap(hunk => hunk.lines))
  const listed = (sign: string): Map<string, string> =>
    new Map(
      lines.flatMap(line =>
        line[0] === sign && LISTED.test(line) ? [LISTED.exec(line)!.slice(1) as [string, string]] : [],
      ),
    )
  const [old, now] = [listed('-'), listed('+')]
  const named = new Set([...now.keys(), ...(commands.match(/@?[\w./-]+/g) ?? [])].map(name => name.toLowerCase()))
  const locked = edits
    .filter(({ path }) => isLockFile(path))
    .flatMap(({ path, before, after }) => lockAccount(path, before?.text, after?.text).moved)
    .map(({ name, from, to }) => ({ name, from: from.join(' and '), to: to.join(' and ') }))
  const unlocked = [...now].map(([name, to]) => ({ name, from: old.get(name) ?? '', to }))
  const moves = (locked.length > 0 ? locked : unlocked).filter(
    ({ name, from, to }) => from && to && from !== to && name !== 'version',
  )
  const once = new Map(moves.map(move => [move.name, { ...move, direct: named.has(move.name.toLowerCase()) }]))
  return [...once.values()].sort((a, b) => Number(b.direct) - Number(a.direct))
}

export function describeMove({ name, from, to }: Move): string {
  return `${name} from ${from} to ${to}`
}

export function upgradeSummary(moves: readonly Move[]): string {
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
