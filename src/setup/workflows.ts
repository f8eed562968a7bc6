import { readFileSync } from 'node:fs'
import { readSavedText } from '../core/saved-text.js'
import type { Findings } from './detect.js'
import { fill, type Filling, type InputValue } from './fill.js'

// The examples are the only source of these files. The bundler copies one only when its URL is written out.
export const WORKFLOWS = {
  dispatch: {
    file: 'reflectdiff.yml',
    does: 'takes a goal from the Actions tab',
    example: new URL('../../examples/workflows/dispatch.yml', import.meta.url),
  },
  requests: {
    file: 'reflectdiff-requests.yml',
    does: 'answers requests in comments',
    example: new URL('../../examples/workflows/requests.yml', import.meta.url),
  },
  gate: {
    file: 'reflectdiff-gate.yml',
    does: 'scores every pull request',
    example: new URL('../../examples/workflows/gate.yml', import.meta.url),
  },
  forks: {
    file: 'reflectdiff-gate-forks.yml',
    does: 'starts the gate for forks and Dependabot',
    example: new URL('../../examples/workflows/gate-forks.yml', import.meta.url),
  },
  lint: {
    file: 'reflectdiff-lint.yml',
    does: "fixes the linter's findings every night",
    example: new URL('../../examples/workflows/fix-lint.yml', import.meta.url),
  },
}

export type WorkflowName = keyof typeof WORKFLOWS

/** The inputs that the gate shares with the workflows that change code. */
const SHARED_INPUT =
  /^(model(-options|-timeout)?|(review|fallback)-model|base-url|price|threshold|instructions|prompts-dir|exclude|look-ups|(context|max)-tokens|max-cost|working-directory)$/
/** The inputs that only some workflows have a use for. An appeal runs the gate, so requests take the gate's too. */
const ONLY_FOR: Record<string, WorkflowName[]> = {
  'suggestions-threshold': ['gate', 'requests'],
  'override-label': ['gate', 'requests'],
  trigger: ['gate', 'requests'],
  prepare: ['lint'],
}

export interface Wishes extends Pick<Filling, 'action' | 'defaultBranch'> {
  /** The inputs that the user gave, by their dashed names. They win over what was found. */
  given: Record<string, InputValue>
  /** `base` was given. */
  gatesOtherBranch: boolean
  /** The price of every model is known. */
  isPriced: boolean
}

/** The inputs that hold the project's commands. */
export function commandInputs({ lint, format, regenerate, validate }: Findings): Record<string, string | undefined> {
  return {
    prepare: lint.join('\n') || undefined,
    format: format.join('; ') || undefined,
    regenerate: regenerate.join('\n') || undefined,
    validate: validate.join('\n') || undefined,
  }
}

export function workflowText(name: WorkflowName, findings: Findings, { given, ...wishes }: Wishes): string {
  const { file, example } = WORKFLOWS[name]
  let text = readSavedText(readFileSync(example))
    .replace('gh workflow run dispatch.yml', `gh workflow run ${file}`)
    .replaceAll(' gate.yml', ` ${WORKFLOWS.gate.file}`)
    .replaceAll(' gate-forks.yml', ` ${WORKFLOWS.forks.file}`)
    .replaceAll(' requests.yml', ` ${WORKFLOWS.requests.file}`)
  const chosen = { ...commandInputs(findings), ...given }
  // On dispatch the threshold is a field of the form, so the user's is its default.
  if (name === 'dispatch' && typeof given.threshold === 'string') {
    text = text.replace("default: '7'", `default: '${given.threshold}'`)
    delete chosen.threshold
  }
  // After another workflow, the gate takes the default branch for the base unless it is told.
  if (name === 'gate' && wishes.gatesOtherBranch)
    text = text.replace('mode: gate\n', `$&          base: ${JSON.stringify(wishes.defaultBranch)}\n`)
  // `max-cost` needs a price. Without one, tokens limit what a stranger can spend.
  if (name === 'gate' && !wishes.isPriced && !given['max-cost'])
    text = text.replace(/, in US dollars.\n( *)max-cost: 2/, '.\n$1max-tokens: 500000')
  // The job's condition names the trigger and its label too.
  const { trigger } = given
  if (name === 'requests' && typeof trigger === 'string')
    text = text.replace(/(?<=['"])(\/?)reflectdiff(?=['"])/g, (_, slash) =>
      slash ? trigger : trigger.replace(/^\//, ''),
    )
  const setup = [...findings.setup, ...(name === 'lint' ? findings.lintSetup : [])]
  const inputs = (isGate: boolean): [string, InputValue][] =>
    Object.entries(chosen).filter(([input]) =>
      ONLY_FOR[input] ? ONLY_FOR[input].includes(name) : !isGate || SHARED_INPUT.test(input),
    )
  return fill(text, { ...wishes, setup, inputs })
}
