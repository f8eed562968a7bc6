import { z } from 'zod'
import { objectId } from '../core/outcome-schema.js'
import { parseJson } from '../core/text.js'
import type { PullRequest } from '../github/pulls.js'
import { newerFormat } from './proposal.js'

const VERSION = 1
const BODY_LIMIT = 65_536
const CHANGES_LIMIT = 12_000
/** Lets the marker grow, and people add a note, without the description having to be written again. */
const SPARE = 2_000

const BEGIN = '<!-- reflectdiff:begin -->'
const END = /<!-- reflectdiff:end v(\d+) ([^\s>]*) -->/g

const markerSchema = z.object({
  /** The commit that the description is about, and the number of its push. */
  head: objectId,
  push: z.number().int(),
  /** A hash of the title that we gave. Another title is a person's, and stays. */
  title: z.string(),
  /** The extras that are in place, such as `status` and `label:NAME`. */
  done: z.array(z.string()),
  /** Absent when there are too many. The commit's trailers have them too. */
  changes: z.array(z.object({ summary: z.string(), edits: z.array(z.string()) })).optional(),
  /** We closed the pull request ourselves, so it is no refusal. */
  withdrawn: z.boolean().optional(),
})

/** The state that we keep in a description, in the comment that ends our region. */
export type Marker = z.infer<typeof markerSchema>

export function hasMarker(body: string): boolean {
  return body.search(END) >= 0
}

/** Nothing when someone removed or damaged it. */
export function readMarker({ number, body }: Pick<PullRequest, 'number' | 'body'>): Marker | undefined {
  const [, version, data = ''] = locate(body).end ?? []
  if (Number(version) > VERSION) throw newerFormat(`Pull request ${number}`, Number(version))
  return markerSchema.safeParse(parseJson(Buffer.from(data, 'base64').toString())).data
}

/**
 * The body with our region written anew, and everything outside it as it was. `write` gets the region's present text
 * and the bytes that there is room for. Where people damaged the region, all the text is theirs and a new one follows.
 */
export function withRegion(body: string, marker: Marker, write: (present: string, room: number) => string): string {
  const { before, inside, after } = split(body)
  const free = BODY_LIMIT - SPARE - before.length - after.length
  const changes =
    JSON.stringify(marker.changes ?? []).length > Math.min(CHANGES_LIMIT, free / 4) ? undefined : marker.changes
  const data = Buffer.from(JSON.stringify({ ...marker, changes })).toString('base64')
  const wrap = (text: string): string =>
    `${before}${BEGIN}\n\n${text}\n\n<!-- reflectdiff:end v${VERSION} ${data} -->${after}`
  return wrap(write(inside, BODY_LIMIT - SPARE - wrap('').length))
}

function split(body: string): { before: string; inside: string; after: string } {
  const { begin, end } = locate(body)
  if (begin < 0 || !end) {
    let theirs = body.replaceAll(BEGIN, '').trimEnd()
    // Taking one marker out may join the text around it into another.
    while (hasMarker(theirs)) theirs = theirs.replace(END, '').trimEnd()
    return { before: theirs && `${theirs}\n\n`, inside: '', after: '' }
  }
  return {
    before: body.slice(0, begin),
    inside: body.slice(begin + BEGIN.length, end.index).trim(),
    after: body.slice(end.index + end[0].length),
  }
}

/** A copy that someone quoted does not start its line, and is theirs. */
function locate(body: string): { begin: number; end?: RegExpExecArray } {
  const ends = [...body.matchAll(END)]
  const end = ends.find(({ index }) => body[index - 1] === '\n') ?? ends[0]
  return { begin: end ? body.lastIndexOf(BEGIN, end.index) : -1, end }
}
