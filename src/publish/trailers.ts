import { z } from 'zod'
import { objectId, score } from '../core/outcome-schema.js'
import { sha256, shorten } from '../core/text.js'
import type { Commit, NewCommit } from '../repo/commits.js'
import { plain } from '../report/escape.js'
import { newerFormat } from './proposal.js'

const VERSION = 1
export const VERSION_TRAILER = `Reflectdiff-Version: ${VERSION}`

/** What the last commit of a push says about that push. */
export interface Push {
  request: string
  /** The commit of the base that the push was made on. */
  base: string
  commits: number
  /**
   * The number of this push. It tells a new push, which the description does not mention yet, from an old one that
   * someone put back.
   */
  number: number
  /** The push is meant for a pull request with a higher number than this. */
  after: number
  validated: boolean
  changes: { summary: string; score: number | null; edits: string[] }[]
}

const count = z.string().regex(/^\d+$/).transform(Number)
const pushSchema = z.object({
  request: z.string(),
  base: objectId,
  commits: count,
  number: count,
  after: count,
  validated: z.stringbool(),
  changes: z.array(z.object({ summary: z.string(), score, edits: z.array(z.string()) })),
})

/**
 * The commit's message with our trailers. The last is a hash of everything else in the commit, so any amendment breaks
 * it.
 */
export function sealMessage(commit: NewCommit, { changes, ...facts }: Push): string {
  const pairs = Object.entries(facts).map(([name, value]) => `${name}=${value}`)
  const lines = changes.map(({ summary, score, edits }) =>
    `Reflectdiff-Change: score=${score ?? 'none'} edits=${edits.join(',')} ${plain(shorten(summary, 200))}`.trimEnd(),
  )
  const message = [`${commit.message}\n`, VERSION_TRAILER, `Reflectdiff-Push: ${pairs.join(' ')}`, ...lines].join('\n')
  return `${message}\nReflectdiff-Seal: ${sealOf({ ...commit, message })}`
}

export function revisionTrailer(request: string): string {
  return `Reflectdiff-Revision: ${request}`
}

/** A revision has no seal. To a later run of the goal it is a person's commit, which must not be replaced. */
export function revisionMessage(message: string, request: string): string {
  return `${message}\n\n${VERSION_TRAILER}\n${revisionTrailer(request)}`
}

/** Nothing unless the commit is the last of one of our pushes, exactly as we made it. */
export function readPush(commit: Commit): Push | undefined {
  const push = readTrailers(commit)
  const [, message = '', seal] = /^(.*)\nReflectdiff-Seal: (\w+)$/s.exec(commit.message.trimEnd()) ?? []
  const sealed = { tree: commit.tree, parent: commit.parents.join(' '), message }
  return seal === sealOf({ ...sealed, people: commit.people }) || seal === sealOf(sealed) ? push : undefined
}

/** What the trailers say, even after a person amended the commit. */
export function readTrailers({ id, message }: Pick<Commit, 'id' | 'message'>): Push | undefined {
  const [trailers = '', version] = /^Reflectdiff-Version: (\d+)$.*/ms.exec(message) ?? []
  if (Number(version) > VERSION) throw newerFormat(`Commit ${id.slice(0, 7)}`, Number(version))
  const pairs = /^Reflectdiff-Push: (.*)$/m.exec(trailers)?.[1]?.split(' ') ?? []
  const changes = [...trailers.matchAll(/^Reflectdiff-Change: score=(\S+) edits=(\S*) ?(.*)$/gm)].map(
    ([, score, edits, summary]) => ({
      summary,
      score: score === 'none' ? null : Number(score),
      edits: edits ? edits.split(',') : [],
    }),
  )
  return pushSchema.safeParse({ ...Object.fromEntries(pairs.map(pair => pair.split('='))), changes }).data
}

export function withoutTrailers(message: string): string {
  return message.replace(/\n\nReflectdiff-Version: .*$/s, '')
}

function sealOf({ tree, parent, people = '', message }: NewCommit): string {
  return sha256([tree, parent, people, message].join('\0')).slice(0, 32)
}
