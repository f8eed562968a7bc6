import type { Asker } from '../core/ports.js'
import { createModel } from '../model/index.js'
import type { Place } from './paths.js'
import { openPrompts } from './prompts.js'
import type { Session } from './session.js'

export function hasEndpoint({ settings, replay }: Session): boolean {
  return Boolean(settings.apiKey ?? settings.baseUrl ?? replay)
}

export async function openAsker(session: Session, place: Place): Promise<Asker> {
  const { settings, env, signal, notify, redact, replay } = session
  const prompts = await openPrompts(session, place)
  const correction = (problem: string): string => prompts.text('correct', { problem })
  session.calls = await createModel({ settings, env, signal, notify, redact, correction, replay })
  return { model: session.calls.model, prompts, notify, contextTokens: settings.contextTokens }
}
