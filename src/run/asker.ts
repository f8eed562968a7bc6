import type { Asker } from '../core/ports.js'
import type { Place } from './paths.js'
import { openPrompts } from './prompts.js'
import type { Session } from './session.js'

export function hasEndpoint({ settings, replay }: Session): boolean {
  return Boolean(settings.apiKey ?? settings.baseUrl ?? replay)
}

export async function openAsker(session: Session, place: Place): Promise<Asker> {
  const prompts = await openPrompts(session, place)
  const model = await session.openModel(problem => prompts.text('correct', { problem }))
  return { model, prompts, notify: session.notify, contextTokens: session.settings.contextTokens }
}
