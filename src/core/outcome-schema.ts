import { z } from 'zod'
import type { PlacementStep } from '../patch/types.js'
import type { DroppedChange, Shortcut, Outcome, Usage } from './types.js'

export const objectId = z.string().regex(/^[0-9a-f]{40}([0-9a-f]{24})?$/, 'must be a git object id')
export const score = z.number().min(0).max(10).nullable()
const editHash = z.string().regex(/^[\w-]{1,64}$/)

const text = z.string()
const count = z.number().int().min(0)

/** A name from a list that later releases may extend, and that is only ever displayed. */
function label<Name extends string>(): z.ZodType<Name> {
  return z.custom<Name>(value => typeof value === 'string' && /^[a-z][a-z-]{0,39}$/.test(value))
}

const commandResult = z.object({
  command: text,
  exitCode: z.number().int().nullable(),
  timedOut: z.boolean(),
  output: text,
  seconds: z.number(),
})

const validation = z.object({
  tree: objectId,
  status: z.enum(['passed', 'failed', 'altered', 'not-validated']),
  commands: z.array(commandResult),
  altered: z.array(text),
  unshipped: z.array(text).optional(),
  stale: z.array(text).optional(),
})

const change = z.object({
  id: text,
  summary: text,
  category: text,
  why: text,
  placements: z.array(z.object({ path: text, hunk: count, step: label<PlacementStep>(), line: count })),
  findings: z.array(z.object({ kind: label<Shortcut['kind']>(), path: text, detail: text })),
  verdicts: z.array(
    z.object({ id: text, path: text, line: count, decision: z.enum(['apply', 'ignore', 'rework']), reason: text }),
  ),
  reworks: count,
  repairs: z.array(text),
  origin: z.enum(['prepare', 'regenerate', 'old-failure']).optional(),
  paths: z.array(text),
  unread: z.array(text).optional(),
  proof: z
    .object({
      status: z.enum(['proven', 'unproven']),
      tests: z.array(text),
      failure: commandResult.optional(),
      lacks: text.optional(),
    })
    .optional(),
  diff: text,
  added: count,
  removed: count,
  edits: z.array(editHash),
  score,
  scoreReason: text.nullable(),
})

const repeats = z.object({ failed: count, runs: count }).optional()
const counted = z.object({ found: count, left: count })

export const outcomeSchema: z.ZodType<Outcome> = z.object({
  status: z.enum(['changed', 'no-change', 'skipped', 'rejected', 'validation-failed']),
  reason: text,
  rounds: z.array(
    z.object({
      parentTree: objectId,
      tree: objectId,
      model: text,
      changes: z.array(change).min(1),
      generated: z.array(change).optional(),
      score,
      validation,
      failedValidations: z.array(validation),
      flaky: z.object({ command: text, before: repeats, after: repeats }).optional(),
    }),
  ),
  dropped: z.array(change.extend({ stage: label<DroppedChange['stage']>(), reason: text })),
  failedValidation: validation.optional(),
  baseValidation: validation.optional(),
  backlog: counted.extend({ rules: z.array(counted.extend({ rule: text })).optional() }).optional(),
})

const spend = z.object({
  calls: count,
  inputTokens: z.number().min(0),
  cachedTokens: z.number().min(0),
  outputTokens: z.number().min(0),
  cost: z.number().min(0).nullable(),
  estimated: z.boolean(),
})

export const usageSchema: z.ZodType<Usage> = z.object({ total: spend, steps: z.record(label(), spend) })
