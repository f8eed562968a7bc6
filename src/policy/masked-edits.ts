// A model sees masks in the place of a file's secrets, and quotes them in its edits.
import type { Files } from '../core/ports.js'
import { applyReply, type ApplyOptions, type ApplyResult, type FileSource, type Reconciler } from '../patch/index.js'
import { textOf } from './files.js'
import { Guard, MASK } from './guard.js'

/** Files, with the guard that masks them when they are sent. */
interface GuardedFiles extends Files {
  guard: Guard
}

export function guardFiles(files: Files, guard: Guard): GuardedFiles {
  return { ...files, guard, with: changes => guardFiles(files.with(changes), guard) }
}

export function guardOf(files: Files | GuardedFiles): Guard | undefined {
  return 'guard' in files ? files.guard : undefined
}

/**
 * Applies an edit with each secret back in the place of its mask. The edit is refused if it would move a secret into a
 * file that did not hold it, or write a mask. Without the run's guard, only tokens of a known format are put back.
 */
export async function applyMasked(
  guard: Guard = new Guard(),
  reply: string,
  source: FileSource,
  { reconcile, ...options }: ApplyOptions = {},
): Promise<ApplyResult> {
  /** Each mask that the model wrote, with its secret if it has one. */
  const quoted = new Map<string, string | undefined>()
  const texts = new Map<string, string>()
  const unmask = (text: string): string =>
    text.replace(MASK, mask => {
      const secret = guard.original(mask)
      const isHeld = secret !== undefined && [...texts.values()].some(file => file.includes(secret))
      quoted.set(mask, isHeld ? secret : undefined)
      return isHeld ? secret : mask
    })
  const recording: FileSource = {
    paths: () => source.paths(),
    async read(paths) {
      const entries = await source.read(paths)
      for (const [path, entry] of entries) texts.set(path, textOf(entry) ?? '')
      return entries
    },
  }
  if (reply.search(MASK) >= 0) {
    // The prompt may have come from another process. Masking the edit's files again tells what its masks stand for.
    await applyReply(reply, recording, options)
    for (const text of texts.values()) guard.mask(text)
  }
  const unmasking: Reconciler = async request => {
    const answer = await reconcile!({ ...request, check: text => request.check(unmask(text)) })
    return answer && unmask(answer)
  }
  const result = await applyReply(unmask(reply), recording, { ...options, reconcile: reconcile && unmasking })
  if (!result.ok) return result

  const failures = result.changes.flatMap(({ path, before, after, renamedFrom }) => {
    const old = `${renamedFrom ?? (before ? path : '')}\n${texts.get(renamedFrom ?? path) ?? ''}`
    const gains = (text?: string): boolean => !!text && `${path}\n${after?.text}`.includes(text) && !old.includes(text)
    const [mask] = [...quoted].find(([mask, secret]) => gains(mask) || gains(secret)) ?? []
    const reason = `would gain ${mask}, which is a mask for text that this file does not hold. Write the edit without it`
    return mask ? [{ path, reason }] : []
  })
  return failures.length > 0 ? { ok: false, failures } : result
}
