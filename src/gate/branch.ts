import { emptyRecord, plainDigest, type Examination } from './record.js'
import { decide, type GateVerdict } from '../core/verdict.js'
import { read } from './score.js'
import { advise } from './suggest.js'

/** Gates a local branch. Nothing is stored. */
export async function gateBranch(examination: Examination, head: string): Promise<GateVerdict> {
  const record = emptyRecord()
  const { reading, parts } = await read(examination, record, plainDigest)
  const verdict = decide(reading, { head, threshold: examination.settings.threshold })
  if (reading.failure !== null) return verdict
  const placed = await advise(examination, { parts, record, digest: plainDigest })
  return { ...verdict, suggestions: placed.map(({ suggestion }) => suggestion) }
}
