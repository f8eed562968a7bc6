// For a goal about a flaky test: repeats the test that the writer names, with the changes and without them.
import { emptyCandidate, type Candidate } from '../changes/candidate.js'
import { shellWord } from '../core/text.js'
import type { Repeats, Round } from '../core/types.js'
import type { Validator } from './validator.js'

const FLAKY =
  /\bflak(?:e?y|i)|\bde-?flak|\btests? flake|(?<!nix )\bflakes? (?:in|on|when)\b|intermittent|non-?deterministic|\bfails? (?:\w+ )?(?:sometimes|randomly|at random|occasionally|now and then)|(?:sometimes|randomly|occasionally) (?:fail|times? out)/i
const MOST_RUNS = 100
/** No further run starts after this, which keeps the whole within the time that a model's command has. */
const SECONDS = 45

export function isAboutFlakiness(goal: string): boolean {
  return FLAKY.test(goal)
}

/** A count is missing where there is no command, no sandbox to run it in, or it did not end in time. */
export async function repeatTest(validator: Validator, changed: Candidate, command = ''): Promise<Round['flaky']> {
  const script = `runs=0 failed=0 end=$(($(date +%s) + ${SECONDS}))
while [ $runs -lt ${MOST_RUNS} ] && [ "$(date +%s)" -lt $end ]; do
  runs=$((runs + 1))
  "\${BASH:-sh}" -e -o pipefail -c ${shellWord(command)} </dev/null >/dev/null 2>&1 || failed=$((failed + 1))
done
echo "failed $failed of $runs"`
  async function count(candidate: Candidate): Promise<Repeats | undefined> {
    const result = command ? await validator.workspace(candidate).run?.(script) : undefined
    const [, failed, runs] = /^failed (\d+) of (\d+)$/m.exec(result?.output ?? '') ?? []
    return runs ? { failed: Number(failed), runs: Number(runs) } : undefined
  }
  return { command, before: await count(emptyCandidate(changed.files)), after: await count(changed) }
}
