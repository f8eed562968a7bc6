import { tokensOf } from '../context/rank.js'
import { UserError } from '../core/errors.js'
import { estimateTokens } from '../core/text.js'
import { openFiles } from '../repo/files.js'
import { openRepository } from '../repo/repository.js'
import type { Options } from '../settings/settings.js'
import { firstRequest, rankFor } from '../write/writer.js'
import { openPrompts } from './prompts.js'
import { guardCheckout, openSession } from './session.js'

export interface ContextPreview {
  /** Best first: the first few hundred, and every file that is included. */
  files: { path: string; tokens: number; included: boolean }[]
  /** The size of the whole prompt. */
  tokens: number
  prompt?: string
}

const FILES_LISTED = 200

/** How the files rank for this goal, and the writer's first request without what commands would add. Calls no model and needs no key. */
export async function context(options: Options, { withPrompt = true } = {}): Promise<ContextPreview> {
  const session = await openSession(options)
  const { goal, settings } = session
  if (!goal) throw new UserError('A goal is needed to choose files for. Give goal or goal-file.')
  const repository = await openRepository(session.directory, session.env, session.signal)
  const [source, prompts] = await Promise.all([
    openFiles(repository, { from: 'worktree', settings }),
    openPrompts(session, repository),
    // Learning the checkout's secrets lists its files again, and is needed only if the prompt's text leaves.
    withPrompt && guardCheckout(session, repository),
  ])
  const brief = { goal, files: source, paths: settings.paths }
  const ranking = await rankFor(brief)
  const { system, user, whole } = await firstRequest(
    { prompts, lookUps: settings.lookUps },
    brief,
    ranking,
    settings.contextTokens,
  )
  const prompt = session.guard.mask(`${system}\n\n${user}`)
  const files = ranking.files
    .filter((file, position) => position < FILES_LISTED || whole.has(file.path))
    .map(file => ({ path: file.path, tokens: tokensOf(file), included: whole.has(file.path) }))
  return { files, tokens: estimateTokens(prompt), prompt: withPrompt ? prompt : undefined }
}
