// What a person who reads a diff would open beside it.
import { editedBy } from '../changes/coupling.js'
import { enclosing, endOfBlock } from '../code/blocks.js'
import { declaredIn, isCode, isCompound, isProse, mentions } from '../code/definitions.js'
import { servesTests } from '../code/tests.js'
import { readHits, renderHits, type ReadHit } from '../context/hits.js'
import { whyMachineMade } from '../context/kinds.js'
import { inReadingOrder, type Seen } from '../context/look-up.js'
import type { Files } from '../core/ports.js'
import { inert, tag } from '../core/tags.js'
import { groupBy, plural } from '../core/text.js'
import { linesOf, type FileDiff } from '../patch/index.js'

/** A block of a request, and what was searched and shown to make it. */
export interface Unasked extends Seen {
  text: string
}

const MOST_NAMES = 8
/** The uses shown of a name whose own line changes or goes, and of one with a change in its body. */
const MOST_USES = { signature: 12, body: 4 }
/** The hits that are read for one name. A name with more is an everyday word, or used all over. */
const MOST_READ = 300
const MOST_CALLED = 3
const LONGEST_FUNCTION = 50

/** Most telling first. `files` have the changes applied. */
export async function unaskedFor(diffs: readonly FileDiff[], files: Files): Promise<Unasked[]> {
  const code = diffs.filter(({ path }) => !isProse(path))
  const edited = code.map(editedBy)
  const defined = (side: 'withdrawn' | 'introduced'): string[] =>
    edited.flatMap(file => file[side]).flatMap(({ name, local }) => (local ? [] : name))
  const introduced = new Set(defined('introduced'))
  const signatures = defined('withdrawn').sort((a, b) => Number(introduced.has(a)) - Number(introduced.has(b)))
  const bodies = code.filter(({ path }) => !servesTests(path)).flatMap(functionsAround)
  const called = edited
    .filter(({ path }) => servesTests(path))
    .flatMap(({ added }) => added.flatMap(line => line.match(/[A-Za-z_$][\w$]*(?=\s?\()/g) ?? []))
    .filter(name => !introduced.has(name) && !bodies.includes(name))
    .sort((a, b) => Number(isCompound(b)) - Number(isCompound(a)))

  const blocks: Unasked[] = []
  for (const name of firstOf(signatures)) blocks.push(await usesOf(name, MOST_USES.signature, diffs, files))
  const functions: Unasked[] = []
  for (const name of firstOf(called, 2 * MOST_NAMES)) {
    if (functions.length < MOST_CALLED) functions.push(...(await definitionOf(name, files)))
  }
  blocks.push(...functions)
  for (const name of firstOf(bodies.filter(name => !signatures.includes(name))))
    blocks.push(await usesOf(name, MOST_USES.body, diffs, files))
  return blocks
}

function firstOf(names: readonly string[], most = MOST_NAMES): string[] {
  // `__init__` and its like are called without their names.
  return [...new Set(names)].filter(name => name.length > 1 && !/^__\w+__$/.test(name)).slice(0, most)
}

/** The innermost definition around the first changed line of each hunk. */
function functionsAround({ before, hunks }: FileDiff): string[] {
  const lines = linesOf(before)
  return hunks.slice(0, 2 * MOST_NAMES).flatMap(hunk => {
    const first = hunk.lines.findIndex(line => line[0] !== ' ')
    const at = hunk.oldStart - 1 + first
    // The changed line stands in for the one that it replaces or precedes, since its indentation says where it is.
    const openings = enclosing(lines.slice(0, at).concat(hunk.lines[first]?.slice(1) ?? ''), at)
    return openings
      .flat()
      .flatMap(index => (index < at && declaredIn(lines[index]!.trimEnd())) || [])
      .slice(0, 1)
  })
}

async function wholeWords(name: string, files: Files, keep: (path: string) => boolean): Promise<[ReadHit[], number]> {
  const all = inReadingOrder(await files.search(name))
  const wanted = new Set(
    [...new Set(all.map(hit => hit.path))].filter(path => keep(path) && !whyMachineMade(path, Buffer.of())),
  )
  const hits = all.filter(({ path }) => wanted.has(path))
  const read = await readHits(files, hits.slice(0, MOST_READ))
  return [read.filter(({ lines, line }) => mentions(lines[line - 1]!, name)), Math.max(0, hits.length - MOST_READ)]
}

async function usesOf(name: string, most: number, diffs: readonly FileDiff[], files: Files): Promise<Unasked> {
  const inDiff = new Map(
    diffs.map(({ path, hunks }) => [
      path,
      new Set(hunks.flatMap(({ lines }) => lines.flatMap(line => (line[0] === '+' ? line.slice(1).trimEnd() : [])))),
    ]),
  )
  const [hits, unread] = await wholeWords(name, files, path => !isProse(path) || isCompound(name))
  const outside = hits.filter(({ path, lines, line }) => {
    const text = lines[line - 1]!.trimEnd()
    return isCode(text) && !inDiff.get(path)?.has(text)
  })
  // A function with a changed body is in view already.
  const uses = outside.filter(
    ({ path, lines, line }) => most > MOST_USES.body || !inDiff.has(path) || declaredIn(lines[line - 1]!) !== name,
  )
  // Taken from the files in turn, so that one with many uses does not hide the others.
  const byFile = [...groupBy(uses, use => use.path).values()]
  const shown = Array.from({ length: most }, (_, rank) => byFile.flatMap(ofFile => ofFile[rank] ?? []))
    .flat()
    .slice(0, most)
  const rest = uses.length - shown.length + unread
  const body = `${renderHits(shown, 1, name)}${rest > 0 ? `\n\n${plural(rest, 'more hit')} left out.` : ''}`
  const text = shown.length > 0 ? tag('uses', { of: name }, inert(body)) : ''
  return { text, searches: new Set([name]), paths: new Set(shown.map(use => use.path)) }
}

/** Nothing where several functions have the name, since any of them might be the one that is called. */
async function definitionOf(name: string, files: Files): Promise<Unasked[]> {
  const [hits] = await wholeWords(name, files, path => !servesTests(path) && !isProse(path))
  const found = hits.filter(({ lines, line }) => declaredIn(lines[line - 1]!) === name)
  if (found.length === 0 || found.length > 2) return []
  const bodies = found.map(hit => {
    const length = endOfBlock(hit.lines, hit.line - 1, LONGEST_FUNCTION) - hit.line + 2
    return renderHits(
      Array.from({ length }, (_, offset) => ({ ...hit, line: hit.line + offset })),
      0,
    )
  })
  const text = tag('definition', { of: name }, inert(bodies.join('\n\n')))
  return [{ text, searches: new Set(), paths: new Set(found.map(hit => hit.path)) }]
}
