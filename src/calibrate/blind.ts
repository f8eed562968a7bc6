import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { z } from 'zod'
import { BudgetSpent, UserError, messageOf } from '../core/errors.js'
import type { Model, Notify } from '../core/ports.js'
import { estimateTokens, fieldsOf, parseJson } from '../core/text.js'
import type { Spend } from '../core/types.js'
import { readDiff } from '../gate/diff.js'
import { emptyRecord, plainDigest } from '../gate/record.js'
import { scoreDiff } from '../gate/score.js'
import type { Memory } from '../model/memory.js'
import type { Guard } from '../policy/guard.js'
import { readGuidanceAt } from '../repo/commit-files.js'
import { fetchChangedFiles } from '../repo/partial-clone.js'
import type { Repository } from '../repo/repository.js'
import type { Place } from '../run/guidance.js'
import { openPrompter, openPrompts } from '../run/prompts.js'
import type { Session } from '../run/session.js'
import type { Case } from './cases.js'
import { openOldNames } from './old-names.js'

/** The lowest score of a commit's parts, and the reason for it. Null when the gate leaves out all that it changes. */
const caseScore = z.object({ score: z.number().nullable(), reason: z.string() })
export type CaseScore = z.infer<typeof caseScore>

/** Gates commits of the past, on one budget, and keeps every reply and score for the next run. */
export interface BlindGate {
  /** The tokens of a judge's system prompt. */
  promptTokens: number
  /** The score from an earlier run with the same model, prompts and settings. */
  known(one: Case): CaseScore | undefined
  /** Throws for whatever can be known to be wrong before the first call. */
  connect(): Promise<void>
  score(one: Case): Promise<CaseScore | { failure: string }>
  isSpent(): boolean
  spent(): Spend | undefined
}

export async function openBlindGate(
  session: Session,
  repository: Repository,
  head: string,
  cases: readonly Case[],
): Promise<BlindGate> {
  const { git, root, prefix, gitDir } = repository
  const { settings, guard } = session
  const memory = openStore(gitDir, guard)
  const notify: Notify = event => (event.type === 'warning' ? session.notify(event) : undefined)

  // Today's AGENTS.md may tell of the very fault, so it is read as it was. Prompts and what is withheld are today's.
  const placeAt = (parent?: string): Place => ({
    ...{ root, prefix },
    async read(path) {
      const commit = /(?:^|\/)AGENTS\.md$/.test(path) ? parent : head
      return commit ? readGuidanceAt(git, commit, path) : undefined
    },
  })
  const prompts = await openPrompts(session, placeAt())
  const systems = [prompts.system('review'), prompts.system('reflect')]
  const { model: writer, reviewModel = writer, modelOptions, exclude, contextTokens, lookUps } = settings
  const standard = JSON.stringify([reviewModel, modelOptions, exclude, contextTokens, lookUps, prefix, systems])
  const keyOf = ({ commit }: Case): string => plainDigest(standard + commit.id)

  let model: Model | undefined
  let isSpent = false
  async function openModel(correction: (problem: string) => string): Promise<Model> {
    if (model) return model
    const { createModel } = await import('../model/index.js')
    const { model: inner } = await createModel({ ...session, notify, correction, memory })
    const ask: Model['ask'] = question =>
      inner.ask(question).catch((error: unknown) => {
        isSpent ||= error instanceof BudgetSpent
        throw error
      })
    return (model = { ...inner, ask })
  }
  const depth = Math.max(0, ...cases.map(({ commit }) => commit.at + 1))
  let oldNames: ReturnType<typeof openOldNames> | undefined
  const shared = { ...session, notify, openModel }

  /** The judge gets the diff and the commit's own files: no message, no goal and nothing later. */
  async function gate(one: Case): Promise<CaseScore | { failure: string }> {
    const parent = one.commit.parents[0]!
    const range = { base: head, mergeBase: parent, head: one.commit.id }
    const prompter = await openPrompter(shared, placeAt(parent))
    await fetchChangedFiles(git, range)
    const namesIn = await (oldNames ??= openOldNames(repository, head, exclude, depth))
    const diff = await readDiff(repository, range, [...exclude, ...(await namesIn(one.commit))])
    const gating = {
      prompter,
      settings,
      goal: undefined,
      diff,
      workspace: { files: diff.head },
      prefix,
      digest: plainDigest,
    }
    const { parts, failure } = (await scoreDiff(gating, emptyRecord())).scored
    if (failure !== null) return { failure }
    const [worst] = parts
    const place = worst?.lines[0] ? `${worst.lines[0].path}:${worst.lines[0].line}` : worst?.paths.join(', ')
    const found = { score: worst?.score ?? null, reason: worst ? `${place}: ${worst.reason}` : '' }
    memory.set(keyOf(one), found)
    return found
  }

  return {
    promptTokens: estimateTokens(systems.join('')) / systems.length,
    known: one => caseScore.safeParse(memory.get(keyOf(one))).data,
    connect: async () => void (await openPrompter(shared, placeAt())),
    score: one => gate(one).catch((error: unknown) => ({ failure: messageOf(error) })),
    isSpent: () => isSpent,
    spent: () => model?.usage().total,
  }
}

const VERSION = 1

/**
 * What earlier runs paid for, in the git folder: one JSON line for each entry, where the last for a key counts. It is
 * only ever appended to, so a kill can damage one line at most. Lines that are damaged or newer are passed over.
 */
function openStore(gitDir: string, guard: Guard): Memory {
  const file = join(gitDir, 'reflectdiff', 'calibration.jsonl')
  const entries = new Map<unknown, unknown>()
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    const { version, key, value } = fieldsOf(parseJson(line))
    if (version === VERSION) entries.set(key, value)
  }
  return {
    get: key => entries.get(key),
    set(key, given) {
      const value = guard.maskAll(given)
      entries.set(key, value)
      try {
        mkdirSync(dirname(file), { recursive: true })
        appendFileSync(file, `\n${JSON.stringify({ version: VERSION, key, value })}`)
      } catch (error) {
        throw new UserError(`A reply could not be saved in ${file}: ${messageOf(error)}. Fix that and run again.`)
      }
    },
  }
}
