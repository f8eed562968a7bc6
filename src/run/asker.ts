import { Fault } from '../core/errors.js'
import type { Asker, Image } from '../core/ports.js'
import type { Place } from './paths.js'
import { openPrompts } from './prompts.js'
import { readInput, type Session } from './session.js'

export function hasEndpoint({ settings, replay }: Session): boolean {
  return Boolean(settings.apiKey ?? settings.baseUrl ?? replay)
}

export async function openAsker(session: Session, place: Place): Promise<Asker> {
  const prompts = await openPrompts(session, place)
  const model = await session.openModel(problem => prompts.text('correct', { problem }))
  const { contextTokens, lookUps } = session.settings
  return { model, prompts, notify: session.notify, contextTokens, lookUps }
}

const MAX_BYTES = 20 * 1024 * 1024
/** By their first bytes in hex, since a file's name may be wrong. */
const TYPES: [RegExp, string][] = [
  [/^89504e47/, 'image/png'],
  [/^ffd8ff/, 'image/jpeg'],
  [/^47494638/, 'image/gif'],
  [/^52494646.{8}57454250/, 'image/webp'],
]

export function readImages({ settings, directory }: Session): Promise<Image[]> {
  return Promise.all(
    settings.images.map(async path => {
      const bytes = Buffer.from(await readInput('images', path, directory))
      const mediaType = TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1]
      if (mediaType && bytes.length <= MAX_BYTES) return { mediaType, base64: bytes.toString('base64') }
      throw new Fault(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`)
    }),
  )
}
