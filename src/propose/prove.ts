import { dropAll, filesAfter, scoreOf, type Candidate, type Drop } from '../changes/candidate.js'
import { editedIn } from '../changes/coupling.js'
import { mentions } from '../code/definitions.js'
import { isTestPath, servesTests } from '../code/tests.js'
import { failedCommands, isGreen, usefulPart } from '../core/failure.js'
import { verbatim } from '../core/tags.js'
import { sections, someOf } from '../core/text.js'
import type { Change, Proof } from '../core/types.js'
import { combine, diffFiles, type FileChange } from '../patch/index.js'
import { tryRepair, type RepairTools } from './repair.js'

/** The changes that one proof is about: first a fix or a feature, and then any changes that hold its tests. */
type Claim = readonly Change[]

const CHANGES_BEHAVIOUR = /^\W*(?:bug|fix|feat|security)/i
/** Each proof costs up to two runs of validation. `proof: require` has no such limit. */
const MOST_REPORTED = 5
const QUOTED_OUTPUT = 1200
/** How languages say that a name does not exist. */
const NO_SUCH_NAME =
  /(?:Attribute|Import|ModuleNotFound|Name|NoMethod|Reference)Error|unexpected keyword|not a (?:function|constructor)|provide an export|exported member|does not exist|cannot find|undefined[: ]|unknown field|no (?:method|field|function|variant)|unresolved|undeclared|uninitialized constant|^\s*symbol:/i

/** Runs the tests that a fix or a feature brings without it, to see them fail. */
export async function prove(tools: RepairTools, passing: Candidate): Promise<Candidate> {
  const { proof: mode, maxRepairs } = tools.settings
  if (mode === 'off' || passing.validation?.status !== 'passed' || !tools.base || !isGreen(tools.base)) return passing
  if (!passing.proofs) return withProofs(tools, passing)
  const [claim] =
    mode === 'require' ? claimsIn(passing).filter(([fix]) => passing.proofs!.get(fix!.id)?.status === 'unproven') : []
  if (!claim) return passing
  const mended = maxRepairs > 0 && (await mendTests(tools, passing, claim))
  const reason = `It is unproven: ${someOf(claim.flatMap(testsOf))} passes with or without the change, and proof is require.`
  return (
    mended ||
    dropAll(
      passing,
      claim.map((change): Drop => ({ change, stage: 'proof', reason, score: scoreOf(passing, change) })),
    )
  )
}

function testEditsOf({ files }: Change): FileChange[] {
  return files.filter(({ path }) => servesTests(path))
}

/** The test files that a change adds lines to. */
function testsOf(change: Change): string[] {
  return diffFiles(testEditsOf(change), 0).flatMap(({ path, added }) => (added > 0 && isTestPath(path) ? path : []))
}

function claimsIn({ kept }: Candidate): Claim[] {
  const written = kept.filter(({ origin }) => !origin)
  const onlyTests = written.filter(change => testEditsOf(change).length === change.files.length)
  const fixes = written.filter(change => CHANGES_BEHAVIOUR.test(change.category) && !onlyTests.includes(change))
  const bare = fixes.filter(change => testsOf(change).length === 0)
  const apart = onlyTests.filter(change => testsOf(change).length > 0)
  const whole = fixes.filter(change => !bare.includes(change)).map(change => [change])
  return bare.length > 0 && apart.length > 0 ? [...whole, [...bare, ...apart]] : whole
}

async function withProofs(tools: RepairTools, candidate: Candidate): Promise<Candidate> {
  const proofs = new Map<string, Proof>()
  for (const claim of claimsIn(candidate).slice(0, tools.settings.proof === 'require' ? undefined : MOST_REPORTED)) {
    const proof = await tryTests(tools, candidate, claim)
    if (proof) proofs.set(claim[0]!.id, proof)
  }
  return { ...candidate, proofs }
}

/** Gives nothing where the tests could not be run as they are. */
async function tryTests(
  { validator, notify }: RepairTools,
  { files }: Candidate,
  claim: Claim,
): Promise<Proof | undefined> {
  const tests = [...new Set(claim.flatMap(testsOf))]
  notify({ type: 'step', step: 'prove', message: `Trying ${someOf(tests)} without "${claim[0]!.summary}"` })
  const edits = combine(claim.map(testEditsOf))
  const ready = edits && (await validator.regenerate(files.with(edits)))
  if (!ready || !('generated' in ready)) return undefined
  // A flaky test can fail once, so only a failure that repeats is proof.
  let validation = await validator.validate(ready.files)
  if (validation.status === 'failed') validation = await validator.validate(ready.files, 'again')
  if (isGreen(validation)) return { status: 'unproven', tests }
  const [failure] = validation.status === 'failed' ? failedCommands(validation) : []
  if (!failure) return undefined
  const lacks = newNameIn(failure.output, claim)
  return {
    status: 'proven',
    tests,
    failure: { ...failure, output: usefulPart(failure.output, QUOTED_OUTPUT) },
    ...(lacks && { lacks }),
  }
}

/** A name that the change adds, and that the output says is missing. Tests that fail for that have checked no behaviour. */
function newNameIn(output: string, claim: Claim): string | undefined {
  const errors = output
    .split('\n')
    .filter(line => NO_SUCH_NAME.test(line))
    .join('\n')
  const code = claim.flatMap(({ files }) => editedIn(files)).filter(({ path }) => !servesTests(path))
  const names = code.flatMap(({ before, added, introduced }) =>
    [...introduced.map(({ name }) => name), ...(added.join('\n').match(/\w+(?=\s*[(=:])/g) ?? [])].filter(
      name => !mentions(before, name),
    ),
  )
  return names.find(name => name.length > 1 && !/Error$/.test(name) && mentions(errors, name))
}

/** One repair for tests that pass either way. It is kept only if validation still passes and the tests then prove the change. */
async function mendTests(tools: RepairTools, candidate: Candidate, claim: Claim): Promise<Candidate | undefined> {
  const { id, summary } = claim[0]!
  tools.notify({ type: 'step', step: 'repair', message: `Mending the tests of "${summary}", which pass without it` })
  const task = sections(tools.prompts.text('prove'), verbatim('pass-either-way', {}, claim.flatMap(testsOf).join('\n')))
  const answer = await tools.writer.amend('repair', task, tools.validator.workspace(candidate))
  if (!('edit' in answer)) return undefined
  const trees = new Set([await tools.validator.treeOf(filesAfter({ ...candidate, generated: [] }))])
  const result = await tryRepair(
    tools,
    candidate,
    { ...answer, summary: answer.summary || 'Mend the tests' },
    { trees, mends: claim },
  )
  if (result === 'repeats' || 'stage' in result || result.validation?.status !== 'passed') return undefined
  const mended = await withProofs(tools, result)
  const owner = mended.kept.find(change => claim.some(other => other.id === change.id))
  return mended.proofs?.get(owner?.id ?? id)?.status === 'proven' ? mended : undefined
}
