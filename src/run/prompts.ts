import { existsSync } from 'node:fs'
import { readdir, readFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { UserError, messageOf } from '../core/errors.js'
import type { Prompter, PromptName, Prompts } from '../core/ports.js'
import { readSavedText } from '../core/saved-text.js'
import { verbatim } from '../core/tags.js'
import { readAgents, within, type Place } from './guidance.js'
import type { Session } from './session.js'

// The bundler copies a file only when its URL is written out.
const BUILT_IN: Record<PromptName, URL> = {
  generate: new URL('../../prompts/generate.md', import.meta.url),
  rework: new URL('../../prompts/rework.md', import.meta.url),
  repair: new URL('../../prompts/repair.md', import.meta.url),
  reconcile: new URL('../../prompts/reconcile.md', import.meta.url),
  review: new URL('../../prompts/review.md', import.meta.url),
  reflect: new URL('../../prompts/reflect.md', import.meta.url),
  suggest: new URL('../../prompts/suggest.md', import.meta.url),
  'reflect-suggestions': new URL('../../prompts/reflect-suggestions.md', import.meta.url),
  correct: new URL('../../prompts/correct.md', import.meta.url),
  'look-up': new URL('../../prompts/look-up.md', import.meta.url),
  'look-up-json': new URL('../../prompts/look-up-json.md', import.meta.url),
  run: new URL('../../prompts/run.md', import.meta.url),
  'run-json': new URL('../../prompts/run-json.md', import.meta.url),
  'red-base': new URL('../../prompts/red-base.md', import.meta.url),
  more: new URL('../../prompts/more.md', import.meta.url),
  prepare: new URL('../../prompts/prepare.md', import.meta.url),
  sweep: new URL('../../prompts/sweep.md', import.meta.url),
  upgrade: new URL('../../prompts/upgrade.md', import.meta.url),
  flaky: new URL('../../prompts/flaky.md', import.meta.url),
  regenerate: new URL('../../prompts/regenerate.md', import.meta.url),
  prove: new URL('../../prompts/prove.md', import.meta.url),
  earlier: new URL('../../prompts/earlier.md', import.meta.url),
  appeal: new URL('../../prompts/appeal.md', import.meta.url),
}
const NAMES = Object.keys(BUILT_IN) as PromptName[]

export async function openPrompts(session: Session, place: Place): Promise<Prompts> {
  const replaced = await readReplacements(session, place)
  const texts = await Promise.all(
    NAMES.map(async name => [name, replaced.get(name) ?? (await readFile(BUILT_IN[name], 'utf8'))] as const),
  )
  const prompts = createPrompts(Object.fromEntries(texts) as Record<PromptName, string>, {
    agents: await readAgents(session, place),
    instructions: session.settings.instructions,
  })
  // A mistyped variable should stop the run before any call, not at the first correction.
  prompts.text('correct', { problem: '' })
  return prompts
}

async function readReplacements(session: Session, place: Place): Promise<Map<PromptName, string>> {
  const { promptsDir } = session.settings
  const replaced = new Map<PromptName, string>()
  if (!promptsDir) return replaced
  const choices = [...new Set([resolve(promptsDir), resolve(session.directory, promptsDir)])]
  const inRepository = choices.map(folder => within(place.root, folder)).filter(folder => folder !== undefined)
  // What a pull request did to the folder on disk, removing it included, must make no difference.
  const read =
    place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices)
  for (const name of NAMES) {
    const bytes = await read(`${name}.md`)
    if (!bytes) continue
    const text = readSavedText(bytes, { name: `${name}.md in prompts-dir` })
    if (!text.trim())
      throw new UserError(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`)
    replaced.set(name, text)
  }
  if (replaced.size === 0) {
    session.notify({ type: 'warning', message: `prompts-dir ${promptsDir} replaces no prompt. ${accepted()}` })
  }
  return replaced
}

type ReadPrompt = (file: string) => Promise<Uint8Array | undefined>

function fromCommit(read: NonNullable<Place['read']>, folders: string[]): ReadPrompt {
  return async file => {
    const found = await Promise.all(folders.map(folder => read(folder ? `${folder}/${file}` : file)))
    return found.find(Boolean)?.bytes
  }
}

async function fromDisk({ notify, directory }: Session, choices: string[]): Promise<ReadPrompt> {
  const folder = choices.find(existsSync) ?? choices[0] ?? directory
  const files = await readdir(folder).catch((error: unknown) => {
    throw new UserError(`prompts-dir must be a folder that can be read: ${messageOf(error)}`)
  })
  const byName = new Map(files.map(file => [file.toLowerCase(), file]))
  for (const [lower, file] of byName) {
    if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`)) continue
    notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` })
  }
  return async name => {
    const file = byName.get(name)
    return file === undefined ? undefined : readFile(join(folder, file))
  }
}

function accepted(): string {
  return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`
}

interface Guidance {
  /** The text of each `AGENTS.md`, by path. */
  agents: Record<string, string>
  instructions?: string
}

function createPrompts(texts: Record<PromptName, string>, { agents, instructions }: Guidance): Prompts {
  const guidance = Object.entries(agents).map(([path, text]) => verbatim('project-conventions', { path }, text))
  if (instructions) guidance.push(verbatim('maintainer-instructions', {}, instructions))
  return {
    system: name => [texts[name].trim(), ...guidance].join('\n\n'),
    text: (name, variables) => {
      // Only a prompt that takes variables is a template. In any other, braces are the user's own text.
      if (!variables) return texts[name].trim()
      return texts[name].trim().replace(/\{\{\s*([\w-]+)\s*\}\}/g, (_, variable: string) => {
        if (Object.hasOwn(variables, variable)) return variables[variable] ?? ''
        const known = Object.keys(variables).join(', ')
        throw new UserError(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`)
      })
    },
  }
}

export async function openPrompter(session: Session, place: Place): Promise<Prompter> {
  const prompts = await openPrompts(session, place)
  const model = await session.openModel(problem => prompts.text('correct', { problem }))
  const { contextTokens, lookUps } = session.settings
  return { model, prompts, notify: session.notify, contextTokens, lookUps }
}
