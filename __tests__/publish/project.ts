import { join } from 'node:path'
import { run } from '../../src/index.js'
import type { RunOptions } from '../../src/settings/settings.js'
import { change, edit, scoring, startEndpoint, type Script } from '../support/endpoint.js'
import { startGitHub } from '../support/github.js'
import { temporaryFolder, testEnv } from '../support/repository.js'

export const GOAL = 'Fix the typo in the greeting'
export const FILES = { 'greeting.txt': 'helo\n1\n2\n3\n4\n', 'notes.txt': 'notes\n' }
export const NO_CHANGE = { generate: '<no-change>Nothing is left to fix.</no-change>' }
/** The base changes the file that the pull request edits, away from the edit. */
export const MOVED = { 'greeting.txt': 'helo\n1\n2\n3\nfour\n' }

export function fix({ to = 'hello', summary = 'Spell hello correctly', score = 9 } = {}): Script {
  return { generate: change({ summary, diff: edit('greeting.txt', 'helo', to) }), reflect: scoring(() => score) }
}

/** A script that lets something happen while the model is at work. */
export function meanwhile(happen: () => unknown, script = fix()): Script {
  const generate = async () => {
    await happen()
    return script.generate as string
  }
  return { ...script, generate }
}

/** A repository on the fake GitHub, and a way to run the goal on it as a scheduled workflow would. */
export async function project(files: Record<string, string> = FILES) {
  const github = await startGitHub(files)

  /** Runs in a fresh shallow checkout. `steps` are the model calls, and `writes` the requests that could change GitHub. */
  async function night(script: Script = fix(), { env, ...options }: RunOptions = {}) {
    const endpoint = await startEndpoint(script)
    const earlier = github.writes().length
    const report = await run({
      goal: GOAL,
      mode: 'run',
      baseUrl: endpoint.url,
      workingDirectory: options.workingDirectory ?? github.checkout().root,
      env: testEnv({ ...github.env, ...env }),
      ...options,
    })
    await endpoint.close()
    const prompt = endpoint.requests.find(({ step }) => step === 'generate')?.user
    return { ...report, steps: endpoint.steps(), prompt, writes: github.writes().slice(earlier) }
  }

  const proposal = join(temporaryFolder(), 'proposal.json')
  return {
    github,
    night,
    proposal,
    propose: (script = fix(), options: RunOptions = {}) => night(script, { mode: 'propose', proposal, ...options }),
    publish: (options: RunOptions = {}) => night({}, { mode: 'publish', goal: undefined, proposal, ...options }),
  }
}
