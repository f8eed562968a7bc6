// Reads the files that inputs and the runner name.

import { readFile } from 'node:fs/promises'
import { resolve } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import type { Image } from '../core/ports.js'
import { readSavedText } from '../core/saved-text.js'
import type { Run } from '../settings/run.js'

/** Reads a file that an input names, from the current folder or else the working directory. */
async function readInput(input: string, path: string, directory: string): Promise<Uint8Array> {
  try {
    return await readFile(path).catch(() => readFile(resolve(directory, path)))
  } catch (error) {
    throw new UserError(`${input} must name a file that can be read: ${messageOf(error)}`)
  }
}

export async function readTextInput(input: string, path: string, directory: string): Promise<string> {
  const bytes = await readInput(input, path, directory)
  let text: string
  try {
    text = readSavedText(bytes).trim()
  } catch (error) {
    throw new UserError(`${input} must name a text file, and ${path} is not one: ${messageOf(error)}`)
  }
  if (!text) throw new UserError(`${input} names ${path}, which is empty.`)
  return text
}

/** What the workflow's event says happened. */
export async function readEvent({ env }: Run): Promise<unknown> {
  try {
    return JSON.parse(readSavedText(await readFile(env.GITHUB_EVENT_PATH ?? '')))
  } catch (error) {
    throw new UserError(`GITHUB_EVENT_PATH must name the event's JSON file: ${messageOf(error)}`)
  }
}

const MAX_IMAGE_BYTES = 20 * 1024 * 1024

/** By their first bytes in hex, since a file's name may be wrong. */
const IMAGE_TYPES: [RegExp, string][] = [
  [/^89504e47/, 'image/png'],
  [/^ffd8ff/, 'image/jpeg'],
  [/^47494638/, 'image/gif'],
  [/^52494646.{8}57454250/, 'image/webp'],
]

export function readImages({ settings, directory }: Run & { directory: string }): Promise<Image[]> {
  return Promise.all(
    settings.images.map(async path => {
      const bytes = Buffer.from(await readInput('images', path, directory))
      const mediaType = IMAGE_TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1]
      if (mediaType && bytes.length <= MAX_IMAGE_BYTES) return { mediaType, base64: bytes.toString('base64') }
      throw new UserError(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`)
    }),
  )
}
