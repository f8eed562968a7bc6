// A change that removes a name, or alters how it is called, breaks code that is not in its diff. So the judge is shown that code.
import { editedBy } from '../changes/coupling.js'
import { isCode, isCompound, isProse, mentions } from '../code/definitions.js'
import { inReadingOrder, readHits, renderHits } from '../context/hits.js'
import { whyMachineMade } from '../context/kinds.js'
import type { Files } from '../core/ports.js'
import { inert, tag } from '../core/tags.js'
import { groupBy, inTurns, plural } from '../core/text.js'
import type { FileDiff } from '../patch/index.js'

/** A block of a request, with the name that was searched for and the files that it shows. */
export interface Uses {
  text: string
  name: string
  paths: string[]
}

const MOST_NAMES = 8
const MOST_USES = 12
/** The hits that are read for one name. A name with more is an everyday word, or used all over. */
const MOST_READ = 300

/** The uses of each name whose signature changes or goes, those that go first. `files` have the changes applied. */
export async function usesFor(diffs: readonly FileDiff[], files: Files): Promise<Uses[]> {
  const edited = diffs.filter(({ path }) => !isProse(path)).map(editedBy)
  const introduced = new Map(edited.flatMap(file => file.introduced).map(definition => [definition.name, definition]))
  const names = edited
    .flatMap(file => file.withdrawn)
    // A variable that is only given another value is used as before, and `__init__` is called without its name.
    .filter(
      ({ name, local, parameters }) => !local && (parameters || !introduced.has(name)) && !/^(.|__\w+__)$/.test(name),
    )
    .map(({ name }) => name)
    .sort((a, b) => Number(introduced.has(a)) - Number(introduced.has(b)))
  const added = new Set(edited.flatMap(({ path, added }) => added.map(line => `${path}\0${line}`)))
  const blocks: Uses[] = []
  for (const name of [...new Set(names)].slice(0, MOST_NAMES)) blocks.push(await usesOf(name, added, files))
  return blocks
}

async function usesOf(name: string, added: ReadonlySet<string>, files: Files): Promise<Uses> {
  const byPath = groupBy(inReadingOrder(await files.search(name)), hit => hit.path)
  const hits = [...byPath].flatMap(([path, ofFile]) =>
    (isProse(path) && !isCompound(name)) || whyMachineMade(path, Buffer.of()) ? [] : ofFile,
  )
  const uses = (await readHits(files, hits.slice(0, MOST_READ))).filter(({ path, lines, line }) => {
    const text = lines[line - 1]!.trimEnd()
    return mentions(text, name) && isCode(text) && !added.has(`${path}\0${text}`)
  })
  const shown = inTurns(groupBy(uses, use => use.path).values()).slice(0, MOST_USES)
  const rest = uses.length - shown.length + Math.max(0, hits.length - MOST_READ)
  const body = `${renderHits(shown, 0, name)}${rest > 0 ? `\n\n${plural(rest, 'more hit')} left out.` : ''}`
  return {
    text: shown.length > 0 ? tag('uses', { of: name }, inert(body)) : '',
    name,
    paths: shown.map(use => use.path),
  }
}
