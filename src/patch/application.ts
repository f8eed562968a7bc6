import type { Draft } from './draft.js'
import { splitLines } from './line-diff.js'
import { nearestLines } from './place/nearest.js'
import { keysOf, refused, unusable, type Refusal } from './place/outcome.js'
import { placeholderIn } from './place/placeholder.js'
import { readAgainst } from './place/reading.js'
import { changesNothing, isBlank, oldSide, signed, type EditHunk, type EditLine, type FileEdit } from './read/edits.js'
import { onlyAdds, resolvePath, safePath } from './resolve.js'
import type { ApplyOptions, Failure, Placement } from './types.js'
import type { OpenFile, OpenFiles } from './workspace.js'

/** A hunk that was refused. */
export interface Misfit {
  file: OpenFile
  hunk: EditHunk
  number: number
  refusal: Refusal
}

/** Carries out the edits of one reply in a workspace, and keeps what became of each hunk. */
export class Application {
  readonly placements: Placement[] = []
  readonly misfits: Misfit[] = []
  readonly failures: Failure[] = []

  constructor(
    private readonly workspace: OpenFiles,
    private readonly locate: ApplyOptions['locate'],
  ) {}

  async carryOut(edit: FileEdit): Promise<void> {
    if (edit.problem) {
      const path = edit.guessed ? '' : (edit.names[0] ?? '')
      return this.fail(path, path === '' ? `The reply ${edit.problem}` : edit.problem)
    }
    const path = await resolvePath(this.workspace, edit, this.locate)
    if (typeof path !== 'string') return isIdle(edit) && path.path === '' ? undefined : void this.failures.push(path)
    const file = this.workspace.get(path)
    if (file && 'refused' in file) return this.fail(path, file.refused)
    if (edit.action === 'delete') return this.delete(path, file, edit)
    if (edit.action === 'rename' || edit.action === 'copy') return this.move(path, file, edit)
    if (edit.action === 'create' || (!file && onlyAdds(edit))) return this.create(path, file, edit)
    if (file) return this.edit(file, edit)
    if (!isIdle(edit)) this.fail(path, 'does not exist. To create it, start its diff with "--- /dev/null"')
  }

  private fail(path: string, reason: string): void {
    this.failures.push({ path, reason })
  }

  private edit(file: OpenFile, { hunks, executable }: FileEdit): void {
    file.executable = executable ?? file.executable
    for (const hunk of hunks) {
      const number = ++file.hunks
      const placed = file.draft.apply(file.path, hunk)
      if (placed && refused(placed)) this.misfits.push({ file, hunk, number, refusal: placed })
      else if (placed) {
        const line = (placed.splices[0]?.start ?? placed.start) + 1
        this.placements.push({ path: file.path, hunk: number, step: placed.step, line })
      }
    }
  }

  private create(path: string, existing: OpenFile | undefined, edit: FileEdit): void {
    const before = this.workspace.original(path)
    const blank = { encoding: 'utf8', executable: false, ...before, text: '' } as const
    const { original } = this.workspace.open(path, blank).draft
    const readings = edit.hunks.map(hunk => readAgainst(original, path, hunk))
    const refusal = readings.find(refused)
    if (refusal) return this.fail(path, refusal.reason)
    const own = onlyAdds(edit) ? 1 : readings.length
    const lines = readings.slice(0, own).flatMap(reading => (refused(reading) ? [] : reading.lines))
    if (oldSide(lines).some(line => !isBlank(line))) {
      return this.fail(path, 'is a new file, but not all of its lines start with "+"')
    }
    const body = lines.filter(line => line.sign !== '-').slice(0, lines.findLastIndex(line => line.sign === '+') + 1)
    const text = body
      .map(line => line.text + (line.carriageReturn ? '\r' : '') + (line.unterminated ? '' : '\n'))
      .join('')
    const plain = (content: string): string => content.replaceAll('\r\n', '\n').replace(/^\ufeff|\n$/g, '')
    if (existing && plain(existing.draft.text) === plain(text)) {
      existing.executable = edit.executable ?? existing.executable
      return void this.placements.push({ path, hunk: 1, step: 'already-applied', line: 1 })
    }
    if (existing && before && existing.draft.text !== '') {
      return this.fail(path, 'already exists, so it cannot be created. Edit its lines instead')
    }
    const replaced = splitLines(before?.text ?? '').map((line): EditLine => ({ sign: '-', text: line }))
    const placeholder = placeholderIn([...replaced, ...body])
    if (placeholder !== undefined)
      return this.fail(path, `has its code replaced with a placeholder: ${JSON.stringify(placeholder)}`)
    const file = { ...this.workspace.open(path, { ...blank, text: inStyleOf(before?.text ?? '', text) }), hunks: own }
    this.workspace.set(path, file)
    this.placements.push({ path, hunk: 1, step: 'exact', line: 1 })
    this.edit(file, { ...edit, hunks: edit.hunks.slice(own) })
  }

  private delete(path: string, file: OpenFile | undefined, { hunks }: FileEdit): void {
    const [first] = hunks
    if (file && first && !quotesAll(file.draft, path, hunks)) {
      const refusal = unusable('deletes the file, but quotes other lines than it holds. Quote all of them, or none')
      return void this.misfits.push({ file, hunk: first, number: ++file.hunks, refusal })
    }
    this.workspace.set(path, undefined)
    this.placements.push({ path, hunk: 1, step: file ? 'exact' : 'already-applied', line: 1 })
  }

  private async move(path: string, file: OpenFile | undefined, edit: FileEdit): Promise<void> {
    const target = safePath(edit.target!, this.locate)
    if (typeof target !== 'string') return void this.failures.push(target)
    await this.workspace.load([target])
    const occupant = this.workspace.get(target)
    if (occupant && 'refused' in occupant) return this.fail(target, occupant.refused)
    // With the old path gone and the new one there, the rename is already in place.
    if (occupant && (!file || occupant === file)) return this.edit(occupant, edit)
    if (!file) return this.fail(path, `does not exist, so it cannot become ${target}`)
    if (occupant) return this.fail(target, `already exists, so ${path} cannot take its place`)
    let moved = file
    if (edit.action === 'copy')
      moved = this.workspace.open(target, this.workspace.original(path) ?? { ...file, text: file.draft.text })
    else {
      Object.assign(file, { path: target, renamedFrom: file.renamedFrom ?? path })
      this.workspace.set(path, undefined)
    }
    this.workspace.set(target, moved)
    this.edit(moved, edit)
  }
}

export function describeMisfit({ file, hunk, number, refusal }: Misfit, withNearest: boolean): Failure {
  const failure = { path: file.path, reason: `hunk ${number} ${refusal.reason}`, hunk: hunk.raw }
  if (!withNearest) return failure
  const document = file.draft.original
  const quoted = hunk.block?.map((text): EditLine => ({ sign: ' ', text })) ?? hunk.lines
  const reading = readAgainst(document, file.path, hunk)
  const nearest = nearestLines(document, refused(reading) ? quoted : reading.lines, refusal.places)
  return nearest === undefined ? failure : { ...failure, nearest }
}

/** An edit that asks for nothing needs no file. */
function isIdle({ action, executable, hunks }: FileEdit): boolean {
  return action === 'edit' && executable === undefined && hunks.every(hunk => !hunk.block && changesNothing(hunk.lines))
}

/** A deletion that quotes the file must quote what is there, or it was meant for a version that lacked someone's work. */
function quotesAll(draft: Draft, path: string, hunks: readonly EditHunk[]): boolean {
  const document = draft.current()
  const readings = hunks.map(hunk => readAgainst(document, path, hunk))
  const lines = readings.flatMap(reading => (refused(reading) ? [] : reading.lines))
  if (readings.some(refused) || signed(lines, '+').some(line => !isBlank(line))) return false
  const quoted = keysOf(lines)
  return quoted.length === 0 || (quoted.length === document.solid.keys.length && document.solid.matches(quoted, 0))
}

/** A file that is deleted and written anew keeps its byte-order mark and its line endings. */
function inStyleOf(before: string, text: string): string {
  const mark = before.startsWith('\ufeff') && !text.startsWith('\ufeff') ? '\ufeff' : ''
  return mark + (/^[^\n]*\r\n/.test(before) && !text.includes('\r') ? text.replaceAll('\n', '\r\n') : text)
}
