import { oneLine, sha256 } from '../core/text.js'
import type { Settings } from '../settings/settings.js'

export const BRANCH_FOLDER = 'reflectdiff/'

/** The part of the repository that a goal is about. */
export interface GoalScope {
  prefix: string
  paths: string[]
}

/** Later versions find their pull requests by this name, so it must never change. */
export function branchName(goal: string, base: string | null, { prefix, paths }: GoalScope): string {
  const words = goal
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g) ?? ['goal']
  const slug = words.join('-').slice(0, 40).replace(/-$/, '')
  return `${BRANCH_FOLDER}${slug}-${sha256(JSON.stringify([oneLine(goal), base, prefix, paths.toSorted()])).slice(0, 8)}`
}

/** What an issue's branch is named after. Its title would not do, since that can be edited. */
export function issueName(number: number): string {
  return `Issue ${number}`
}

/**
 * A hash of the goal and the inputs. It is the same for two runs that ask for the same change, judged the same way.
 * Keys, budgets and labels do not count.
 */
export function inputsHash(goal: string, prefix: string, settings: Settings): string {
  const { model, reviewModel = model, modelOptions, instructions, promptsDir, images } = settings
  const { threshold, selfReflect, format, validate, rounds, maxChangedLines } = settings
  const scope = [prefix, ...[settings.paths, settings.exclude, settings.protectedPaths].map(globs => globs.toSorted())]
  const asked = [oneLine(goal), model, reviewModel, modelOptions, instructions, promptsDir, images]
  const request = [asked, scope, threshold, selfReflect, format, validate, rounds, maxChangedLines]
  // Inputs that a later release added count only where they are used, so that an upgrade does not redo every open pull
  // request.
  const { prepare, regenerate, proof } = settings
  const later =
    prepare.length + regenerate.length > 0 || proof === 'require' ? [prepare, regenerate, proof === 'require'] : []
  return sha256(JSON.stringify([...request, ...later])).slice(0, 16)
}
