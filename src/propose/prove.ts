import { dropAll, isInstall, scoreOf, type Candidate, type Drop } from '../changes/candidate.js'
import { failedCommands, usefulPart } from '../changes/failure.js'
import { isTestPath, servesTests } from '../code/tests.js'
import { someOf } from '../core/text.js'
import type { Change, Proof } from '../core/types.js'
import { combine, diffFiles, type FileChange } from '../patch/index.js'
import { soleChange } from '../write/change-reply.js'
import { unlessUnusable } from '../write/generate.js'
import { askForBetterTests } from '../write/repair.js'
import { NotWritten } from './commands.js'
import { runRegenerate } from './regenerate.js'
import { tryRepair } from './repair.js'
import type { ActiveRound } from './round.js'
import { salvage } from './salvage.js'
import { score } from './score.js'
import { hasFailed, validate, validateTree } from './validate.js'

/** A fix or a feature with its tests, which may have come as changes of their own. The first change is no test. */
type Claim = readonly Change[]

const CHANGES_BEHAVIOUR = /^\W*(?:bug|fix|feat|security)/i
/** Each proof costs a run of validation. `proof: require` has no such limit. */
const MOST_REPORTED = 5
const QUOTED_OUTPUT = 1200

/** Runs the tests that a fix or a feature brings without it, to see them fail. */
export async function prove(round: ActiveRound, passing: Candidate): Promise<Candidate> {
  const { proof: mode, maxRepairs } = round.settings
  if (mode === 'off' || passing.validation?.status !== 'passed' || passing.baseValidation?.status === 'failed')
    return passing
  try {
    let candidate = await withProofs(round, passing)
    if (mode === 'report') return candidate
    for (const claim of maxRepairs > 0 ? unproven(candidate) : []) {
      if (claim.every(change => candidate.kept.includes(change))) candidate = await mendTests(round, candidate, claim)
    }
    return await dropUnproven(round, candidate)
  } catch (error) {
    // The patch to save is that of the whole changes, and not of their tests.
    throw error instanceof NotWritten ? error.about(passing.tree!) : error
  }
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

function unproven(candidate: Candidate): Claim[] {
  return claimsIn(candidate).filter(([fix]) => candidate.proofs?.get(fix!.id)?.status === 'unproven')
}

async function withProofs(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  const proofs = new Map<string, Proof>()
  for (const claim of claimsIn(candidate).slice(0, round.settings.proof === 'require' ? undefined : MOST_REPORTED)) {
    const proof = await tryTests(round, claim)
    if (!proof) continue
    const base = await validateTree(round, round.files, round.parentTree)
    if (base.status === 'failed') {
      round.notify({
        type: 'step',
        step: 'prove',
        message: 'Validation fails without any change, so the tests prove nothing',
      })
      return candidate.kept.some(isInstall) ? candidate : { ...candidate, baseValidation: base }
    }
    if (base.status === 'passed') proofs.set(claim[0]!.id, proof)
  }
  return { ...candidate, proofs }
}

/** Gives nothing where the tests could not be run as they are. */
async function tryTests(round: ActiveRound, claim: Claim): Promise<Proof | undefined> {
  const tests = [...new Set(claim.flatMap(testsOf))]
  round.notify({ type: 'step', step: 'prove', message: `Trying ${someOf(tests)} without "${claim[0]!.summary}"` })
  const edits = combine(claim.map(testEditsOf))
  if (!edits) return undefined
  const ready = await runRegenerate(
    round,
    round.files.with(edits),
    await round.trees.build(round.parentTree, edits),
    '',
  )
  if (!('generated' in ready)) return undefined
  const validation = await validateTree(round, ready.files, ready.tree)
  if (validation.status === 'passed') return { status: 'unproven', tests }
  const [failure] = validation.status === 'failed' ? failedCommands(validation) : []
  return (
    failure && { status: 'proven', tests, failure: { ...failure, output: usefulPart(failure.output, QUOTED_OUTPUT) } }
  )
}

/** One repair for tests that pass either way. It is kept only if validation still passes and the tests then prove the change. */
async function mendTests(round: ActiveRound, candidate: Candidate, claim: Claim): Promise<Candidate> {
  const { id, summary } = claim[0]!
  const tests = claim.flatMap(testsOf)
  round.notify({ type: 'step', step: 'repair', message: `Mending the tests of "${summary}", which pass without it` })
  const answer = await unlessUnusable(round, askForBetterTests(round, round.brief, candidate, tests))
  const written = soleChange(answer?.reply)
  if (!answer || !written) return candidate
  const note = `The files already hold "${summary}", whose tests pass without it too. This is to make them fail without it.`
  const offer = {
    id: `${id}-p1`,
    written: { ...written, summary: written.summary || 'Mend the tests' },
    note,
    mends: claim,
  }
  const result = await tryRepair({ ...round, brief: answer.brief }, candidate, offer, new Set([candidate.tree!]))
  if (result === 'repeats') return candidate
  if ('stage' in result) return { ...candidate, refusedRepairs: [...candidate.refusedRepairs, result] }
  const validated = await validate(round, result)
  const mended = validated.validation?.status === 'passed' ? await withProofs(round, validated) : undefined
  return mended?.proofs?.get(id)?.status === 'proven' ? mended : candidate
}

/** What is left is another tree, so it is scored, validated and proved again. */
async function dropUnproven(round: ActiveRound, candidate: Candidate): Promise<Candidate> {
  const drops = unproven(candidate).flatMap(claim => {
    const reason = `It is unproven: ${someOf(claim.flatMap(testsOf))} passes with or without the change, and proof is require.`
    return claim.map((change): Drop => ({ change, stage: 'proof', reason, score: scoreOf(candidate, change) }))
  })
  if (drops.length === 0) return candidate
  let rest = await validate(round, await score(round, dropAll(candidate, drops)))
  if (hasFailed(rest)) rest = await salvage(round, rest)
  return rest.validation?.status === 'passed' ? dropUnproven(round, await withProofs(round, rest)) : rest
}
