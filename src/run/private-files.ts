// Reads what the guard must know of a checkout: the values in its credentials files, and the text of its hidden files.
import { closeSync, constants, existsSync, openSync, readSync, statSync, type Dirent } from 'node:fs'
import { join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Environment } from '../core/types.js'
import { decodeFile, foldersAbove } from '../patch/index.js'
import { holdsPrivateKey, withoutPrivateKeys } from '../policy/credentials.js'
import { MASK, type Guard } from '../policy/guard.js'
import { maskHiddenLines, type HiddenFile } from '../policy/hidden-lines.js'
import { createPolicy, holdsPassword, isCredentialsFile, isRegistrySettings, type Scope } from '../policy/index.js'
import { hasProgramName } from '../policy/programs.js'
import { secretSettingsIn, valuesIn } from '../policy/secrets.js'
import { statOf, walk } from '../repo/disk.js'
import { createGit, splitNul, SUBMODULE } from '../repo/git.js'
import { ignoreFilesOnDisk } from '../repo/listing.js'
import { isCache, isInstalledFolder } from '../repo/tool-folders.js'
import type { Run } from '../settings/run.js'

/** The files of a checkout and its submodules, before any command ran. Dependencies and tools' caches are not listed. */
type Listing = Record<'tracked' | 'untracked' | 'ignored', string[]>

const LOG_NAME = /(?:^|[/._-])(?:logs?|out|output|tap|reports?|results?|junit)(?:$|[/._-])/i
const TEST_RESULT =
  /^\W*(?:(?:not )?ok \d|(?:FAIL|PASS)(?:ED)?\b|AssertionError)|^\s*[✔✖✓✕] |<testsuite|\b\d+ (?:passed|failed|passing|failing)\b/m
const INSTALLED_FILE = /[^\s"'(:]*\/(?:node_modules|site-packages|vendor)\/[^\s"'):]+/g
/** Such as `config/database.yml` or `local_settings.py`. A test may print a password from one without its line. */
const SETTINGS_NAME =
  /\.(?:json[c5]?|ya?ml|toml|ini|properties|cfg|xml)$|(?:conf|settings|secret|local\b|\benv)[^/]*$|(?:^|\/)config\//i
const MOST_SETTINGS_BYTES = 64 * 1024
/** In milliseconds. A folder's time can be this much behind the clock. */
const RECENT = 20

/** In characters. Anyone might write a shorter text by chance. */
const SHORTEST_COPY = 20
/** Of a larger file, only the start is known. */
const MOST_BYTES = 16 * 2 ** 20
/** Hidden files beyond this many bytes are read again for each command. */
const MOST_KEPT = 64 * 2 ** 20

interface Sorted {
  hidden: string[]
  visible: string[]
}

export class PrivateFiles {
  private readonly kept = new Map<string, HiddenFile>()
  private room = MOST_KEPT
  private readonly values = new Set<string>()
  private readonly credentials = new Set<string>()
  private tracked?: Set<string>
  private folders?: Set<string>
  /**
   * The files sorted for the user's commands (false) and for a model's (true). For a model's, the files outside the
   * working directory count as hidden too.
   */
  private readonly sorted = new Map<boolean, Sorted>()

  private constructor(
    private readonly guard: Guard,
    private readonly root: string,
    private readonly scope: Scope,
    private readonly listing: Listing,
    private readonly listedAt: number,
  ) {
    this.learn([...listing.untracked, ...listing.ignored])
  }

  /** Teaches the guard the credentials that are not committed. */
  static async open({ guard, settings, env, signal }: Run, root: string, prefix: string): Promise<PrivateFiles> {
    const listing: Listing = { tracked: [], untracked: [], ignored: [] }
    await listFiles(root, '', listing, env, signal)
    return new PrivateFiles(guard, root, { ...settings, prefix }, listing, Date.now())
  }

  /**
   * Teaches the guard the committed credentials too. The gate must not call this: a pull request could commit its own
   * code as a "password", and so keep it from the judge.
   */
  learnCommitted(): void {
    this.learn(this.listing.tracked)
  }

  /** Reads the hidden files while the run waits for a model or a command, so that the output need not wait for them. */
  async readAhead(): Promise<void> {
    const files = this.hiddenFiles()
    for (let isQuiet = false; this.room > 0;) {
      const before = performance.eventLoopUtilization()
      // A short wait for git does not count: this would take a core from it, and delay what comes next.
      await sleep(isQuiet ? 1 : 20, undefined, { ref: false })
      isQuiet = performance.eventLoopUtilization(before).active < 1
      for (const until = performance.now() + 5; isQuiet && performance.now() < until;) if (files.next().done) return
    }
  }

  /** Masks all that is private in what a command printed. */
  readonly maskOutput = (output: string, command: string, { forModel = false } = {}): string => {
    if (!output.trim()) return output
    // The command may have fetched or changed credentials.
    this.learn([...new Set([...this.newFiles(), ...this.credentials])])
    // A hidden line that holds a secret is only found with the secret in its place.
    const plain = output.replace(MASK, mask => this.guard.original(mask) ?? mask)
    const masked = maskHiddenLines(plain, command, {
      values: this.values,
      hidden: () => this.hiddenFiles(forModel),
      isOutput: file => this.isOutput(file),
      visible: () => this.visibleTexts(output, command, this.sort(forModel)),
    })
    return this.guard.mask(holdsPrivateKey(masked) ? withoutPrivateKeys(masked) : masked)
  }

  /** Those of the texts that a model's command wrote which hold the whole of a hidden file. */
  copiesAmong(texts: readonly string[], command: string): string[] {
    const plain = (text: string): string => text.replaceAll('\r', '').trim()
    const lines = new Set(texts.flatMap(text => text.split('\n').map(plain)))
    let copied: string[] = []
    for (const file of this.hiddenFiles(true)) {
      const text = plain(file.bytes.toString())
      const lastLine = plain(text.slice(text.lastIndexOf('\n') + 1))
      if (text.length < SHORTEST_COPY || !lines.has(lastLine)) continue
      if (texts.some(written => plain(written).includes(text)) && !this.isOutput(file)) copied.push(text)
    }
    // A build may have copied a visible file into an ignored folder.
    for (const visible of copied.length > 0 ? this.visibleTexts('', command, this.sort(true)) : []) {
      const known = plain(visible)
      copied = copied.filter(text => !known.includes(text))
    }
    return texts.filter(written => copied.some(text => plain(written).includes(text)))
  }

  private learn(paths: readonly string[]): void {
    for (const path of paths.filter(path => isCredentialsFile(path) || isRegistrySettings(path))) {
      const bytes = readBytes(join(this.root, path))
      if (!isCredentialsFile(path) && !holdsPassword(path, bytes.toString())) continue
      this.credentials.add(path)
      if (this.kept.get(path)?.bytes.equals(bytes)) continue
      this.kept.set(path, { path, bytes })
      const { secrets, others } = valuesIn(bytes.toString())
      this.guard.learn(path, secrets)
      for (const value of others) this.values.add(value)
    }
  }

  /** The files in every folder that has gained or lost an entry since the listing, and in the new folders below those. */
  private newFiles(): string[] {
    const { root, listing } = this
    const known = (this.folders ??= new Set(['', ...Object.values(listing).flat().flatMap(foldersAbove)]))
    const files: string[] = []
    const visit = (path: string, entry: Dirent): boolean | void =>
      entry.isDirectory() ? !known.has(path) && mayBePrivate(root, path) : void files.push(path)
    for (const folder of known)
      if (!folder || (statOf(`${root}/${folder}`)?.mtimeMs ?? 0) > this.listedAt - RECENT) walk(root, folder, visit)
    return files
  }

  private sort(forModel: boolean): Sorted {
    const known = this.sorted.get(forModel)
    if (known) return known
    const { tracked, untracked, ignored } = this.listing
    const listed = [...tracked, ...untracked]
    const ignoreFiles = ignoreFilesOnDisk(this.root, [
      ...listed,
      ...ignored.filter(path => path.endsWith('.gptignore')),
    ])
    const { whyExcluded } = createPolicy({ ...this.scope, ignoreFiles, wholeRepository: true })
    const sorted = { hidden: [...ignored], visible: [] as string[] }
    // The lines of a `.gitignore` are names such as `node_modules`, which any stack trace has.
    const isOutside = (path: string): boolean =>
      forModel && !path.startsWith(this.scope.prefix) && !path.endsWith('.gitignore')
    for (const path of listed)
      sorted[this.credentials.has(path) || isOutside(path) || whyExcluded(path) ? 'hidden' : 'visible'].push(path)
    this.sorted.set(forModel, sorted)
    return sorted
  }

  private *hiddenFiles(forModel = false): Generator<HiddenFile> {
    for (const path of this.sort(forModel).hidden) {
      let file = this.kept.get(path)
      if (!file) {
        file = { path, bytes: readBytes(`${this.root}/${path}`) }
        if (SETTINGS_NAME.test(path) && file.bytes.length <= MOST_SETTINGS_BYTES) {
          const values = secretSettingsIn(file.bytes.toString())
          if (values.length > 0 && !this.isOutput(file)) for (const value of values) this.values.add(value)
        }
        if ((this.room -= file.bytes.length) > 0) this.kept.set(path, file)
      }
      yield file
    }
  }

  private *visibleTexts(output: string, command: string, { visible, hidden }: Sorted): Generator<string> {
    // An ignored file may list paths, and a path is no secret.
    yield [command, ...[...visible, ...hidden].flatMap(path => [`./${path}`, `${this.root}/${path}`])].join('\n')
    // A bundle holds copies of the dependencies that a stack trace quotes.
    for (const path of new Set(output.match(INSTALLED_FILE))) {
      yield readBytes(resolve(this.root, this.scope.prefix, path)).toString()
    }
    for (const path of visible) if (!this.wasWritten(path)) yield readBytes(join(this.root, path)).toString()
  }

  /**
   * Whether an ignored file is only a command's output: this run's commands wrote it, or it is the log of earlier
   * tests.
   */
  private isOutput({ path, bytes }: HiddenFile): boolean {
    if (this.wasWritten(path)) return true
    return LOG_NAME.test(path) && this.mayBeWritten(path) && TEST_RESULT.test(bytes.toString())
  }

  private wasWritten(path: string): boolean {
    if (!this.mayBeWritten(path)) return false
    return (statSync(join(this.root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) > this.listedAt
  }

  /** Whether the file could be a command's output. Source code never is, even after a formatter has rewritten it. */
  private mayBeWritten(path: string): boolean {
    if (this.credentials.has(path) || (hasProgramName(path) && !/\.html?$/.test(path))) return false
    return !(this.tracked ??= new Set(this.listing.tracked)).has(path)
  }
}

async function listFiles(
  root: string,
  folder: string,
  into: Listing,
  env: Environment,
  signal: AbortSignal,
): Promise<void> {
  const git = createGit(join(root, folder), env, signal)
  const [known, ignored] = await Promise.all([
    git.text(['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard']),
    git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
  ])
  const nested: string[] = []
  for (const line of splitNul(known)) {
    const isTracked = !line.startsWith('?')
    const path = folder + line.slice(isTracked ? line.indexOf('\t') + 1 : 2)
    if (path.endsWith('/') || (isTracked && line.startsWith(SUBMODULE, 2))) nested.push(path.replace(/\/?$/, '/'))
    else into[isTracked ? 'tracked' : 'untracked'].push(path)
  }
  let walked = '\0'
  for (const path of splitNul(ignored).map(path => folder + path)) {
    // Git lists a folder that holds only ignored files, and then those files too.
    if (path.startsWith(walked)) continue
    if (path.endsWith('/')) walkIgnored(root, (walked = path).slice(0, -1), into.ignored)
    else if (!isCache(root, path)) into.ignored.push(path)
  }
  for (const path of nested.filter(path => existsSync(join(root, path, '.git')))) {
    // Git refuses a repository that is damaged or another user's. All of that one is then private.
    await listFiles(root, path, into, env, signal).catch(() => walkIgnored(root, path.slice(0, -1), into.ignored))
  }
}

/** False for installed packages, and for caches, which repeat the names of tests and a linter's messages. */
function mayBePrivate(root: string, folder: string): boolean {
  return !isInstalledFolder(root, folder) && !isCache(root, folder)
}

function walkIgnored(root: string, start: string, into: string[]): void {
  if (mayBePrivate(root, start))
    walk(root, start, (path, entry) => (entry.isDirectory() ? mayBePrivate(root, path) : void into.push(path)))
}

const SNIFFED_BYTES = 64 * 1024
const NOTHING = Buffer.alloc(0)
let buffer: Buffer | undefined

/** A file's text in UTF-8. Empty for a binary file, and for whatever cannot be read. */
function readBytes(path: string): Buffer {
  buffer ??= Buffer.allocUnsafe(MOST_BYTES)
  let file: number | undefined
  try {
    // Without this flag, opening a named pipe would wait for ever.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    let size = readSync(file, buffer, 0, SNIFFED_BYTES, 0)
    const isUtf16 = size > 1 && [0xfeff, 0xfffe].includes(buffer.readUInt16BE(0))
    if (!isUtf16 && buffer.subarray(0, size).includes(0)) return NOTHING
    if (size === SNIFFED_BYTES) size += readSync(file, buffer, size, MOST_BYTES - size, size)
    const bytes = buffer.subarray(0, size)
    return isUtf16 ? Buffer.from(decodeFile(bytes)?.text ?? '') : Buffer.from(bytes)
  } catch {
    return NOTHING
  } finally {
    if (file !== undefined) closeSync(file)
  }
}
