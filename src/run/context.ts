import { chooseContext } from '../context/choose.js'
import { tokensOf } from '../context/rank.js'
import { Fault } from '../core/errors.js'
import { estimateTokens } from '../core/text.js'
import { openFiles } from '../repo/files.js'
import { openRepository } from '../repo/repository.js'
import type { Options } from '../settings/settings.js'
import { contextBudget, generateRequest } from '../write/generate.js'
import { openPrompts } from './prompts.js'
import { guardCheckout, openSession } from './session.js'

export interface ContextPreview {
  /** Best first: the first few hundred, and every file that is included. Of one shown in part, that part's size. */
  files: { path: string; tokens: number; included: boolean }[]
  /** The size of the whole prompt. */
  tokens: number
  prompt: string
}

const FILES_LISTED = 200

/** What a run would send for this goal if the ranking alone chose the files. Calls no model and needs no key. */
export async function context(options: Options): Promise<ContextPreview> {
  const session = await openSession(options)
  const { goal, settings } = session
  if (!goal) throw new Fault('A goal is needed to choose files for. Give goal or goal-file.')
  const repository = await openRepository(session.directory, session.env, session.signal)
  const [source, prompts] = await Promise.all([
    openFiles(repository, { from: 'worktree', settings }),
    openPrompts(session, repository),
    guardCheckout(session, repository),
  ])
  const { contextTokens, lookUps } = settings
  const budget = contextBudget({ prompts, contextTokens, lookUps }, goal)
  const chosen = await chooseContext({ goal, source, budget, named: settings.paths, startSmall: lookUps > 0 })
  const { system, user } = generateRequest({ prompts, lookUps }, goal, chosen)
  const prompt = session.guard.mask(`${system}\n\n${user}`)
  const files = chosen.plan.ranking.files
    .filter((file, position) => position < FILES_LISTED || chosen.shown.has(file.path))
    .map(file => ({
      path: file.path,
      tokens: chosen.partial.get(file.path) ?? tokensOf(file),
      included: chosen.shown.has(file.path),
    }))
  return { files, tokens: estimateTokens(prompt), prompt }
}
