import { z } from 'zod'
import { UserError } from '../core/errors.js'
import { objectId, outcomeSchema, usageSchema } from '../core/outcome-schema.js'
import type { StoredFile } from '../core/ports.js'
import { fieldsOf, parseJson, sha256, shorten } from '../core/text.js'
import type { Outcome, Usage } from '../core/types.js'
import type { GoalScope } from './names.js'

/** Version 2 may hold the work of commands, and version 3 a moved submodule.  */
const PROPOSAL_VERSION = 3
export const MAX_PROPOSAL_BYTES = 64 * 1024 * 1024

/** What a proposal is for. */
export interface ProposalHeading {
  goal: string
  request: string
  /** The issue that was asked on. For a pull request it has `threads`: the ids of those that the writer was sent. */
  asked?: { number: number; threads?: number[] }
  scope: GoalScope
  branch: string
  /** The branch is null when the proposing checkout did not show it. */
  base: { branch: string | null; commit: string }
  /** The goal's pull requests that were already closed or merged, or null when GitHub was not asked. */
  closedPulls: number[] | null
}

/** All that publishing needs to know about a run. */
export interface Proposal extends ProposalHeading {
  outcome: Outcome
  /** What each round does to its parent. */
  files: StoredFile[][]
  usage: Usage | null
}

const storedFile = z.object({
  path: z.string(),
  mode: z.enum(['100644', '100755', '160000']),
  content: z
    .string()
    .transform((base64): Uint8Array => Buffer.from(base64, 'base64'))
    .nullable(),
})

const proposalSchema: z.ZodType<Proposal> = z.object({
  goal: z.string().min(1),
  request: z.string().regex(/^[0-9a-f]{16}$/),
  asked: z.object({ number: z.int().positive(), threads: z.array(z.int()).optional() }).optional(),
  scope: z.object({ prefix: z.string(), paths: z.array(z.string()) }),
  branch: z.string(),
  base: z.object({ branch: z.string().nullable(), commit: objectId }),
  closedPulls: z.array(z.number().int()).nullable(),
  outcome: outcomeSchema,
  files: z.array(z.array(storedFile).min(1)),
  usage: usageSchema.nullable(),
})

export function formatProposal(proposal: Proposal): string {
  const files = proposal.files.map(round =>
    round.map(file => ({ ...file, content: file.content && Buffer.from(file.content).toString('base64') })),
  )
  const fields = { version: PROPOSAL_VERSION, ...proposal, files }
  return `${JSON.stringify({ ...fields, checksum: checksumOf(fields) }, null, 2)}\n`
}

/** `intact` shows damage and casual edits. It proves nothing about who wrote the file. */
export function parseProposal(text: string): { proposal: Proposal; intact: boolean } {
  const json = parseJson(text)
  if (json === undefined) throw badProposal('is not JSON')
  const { checksum, ...fields } = fieldsOf(json)
  if (typeof fields.version === 'number' && fields.version > PROPOSAL_VERSION) {
    throw newerFormat('The proposal', fields.version)
  }
  if (![1, 2, PROPOSAL_VERSION].includes(fields.version as number)) throw badProposal('has no known "version"')
  const { data, error } = proposalSchema.safeParse(fields)
  if (data) return { proposal: data, intact: checksum === checksumOf(fields) }
  const [issue] = error.issues
  throw badProposal(shorten(`has a bad "${issue?.path.join('.')}" (${issue?.message})`, 300))
}

export function badProposal(
  problem: string,
  advice = 'Run mode propose again, and pass on its file unchanged.',
): UserError {
  return new UserError(`The proposal ${problem}, so nothing was published. ${advice}`)
}

export function newerFormat(what: string, version: number): UserError {
  return new UserError(
    `${what} is in format version ${version}, from a newer Reflectdiff. Upgrade this one to read it.`,
  )
}

/** Does not depend on spacing or the order of keys, which tools that pass JSON along may change. */
function checksumOf(fields: object): string {
  const sorted = (_: string, value: unknown): unknown =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value
  try {
    return sha256(JSON.stringify(fields, sorted))
  } catch {
    throw badProposal('is too large or too deeply nested')
  }
}
