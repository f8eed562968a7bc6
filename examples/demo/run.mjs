// `npm run demo`. Flags after `--` go to the command, as in `npm run demo -- --model NAME`.
import { COMMAND, here, runOnExample } from './example.mjs'

const REPLAY = `No endpoint is configured, so this replays the model's replies from examples/demo/transcript.json.
Applying the edits, dropping changes and running the tests all happen now.

The first draft, examples/demo/draft.md, was written to be flawed: one good change, one with a
stray harmful hunk, and one that does little for the goal. The review and the scores were
recorded from a model that did not write it. Set OPENAI_API_KEY or OPENAI_BASE_URL for a live run.`

const LIVE = `An endpoint is configured, so this is live, and spends a few thousand tokens.
The model writes its own changes, and there may be nothing to refuse.
Unset OPENAI_API_KEY and OPENAI_BASE_URL to replay a run that has flaws to catch.`

const flags = process.argv.slice(2)

const live =
  process.env.OPENAI_API_KEY || process.env.OPENAI_BASE_URL || flags.some(flag => /^--(api-key|base-url)/.test(flag))

console.log(`${live ? LIVE : REPLAY}\n\nIn a temporary copy of examples/demo/project:\n\n$ ${COMMAND}\n`)
// A replay runs only code that is in this repository, so it needs no sandbox.
const replaying = ['--replay', here('transcript.json'), '--sandbox', 'off']
const { exitCode } = await runOnExample(live ? flags : [...replaying, ...flags])
process.exitCode = exitCode
