import { ContextOverflow, UnusableReply } from '../core/errors.js'
import type { Notify, Policy, Prompter } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { estimateTokens } from '../core/text.js'
import { containsEdit, type FileSource, type Reconciler } from '../patch/index.js'
import { whySecret } from '../policy/files.js'

/** Has `apply-model` rewrite a hunk that did not fit. An answer that cannot be used leaves the hunk refused. */
export function reconciler({ model, prompts, notify, contextTokens }: Prompter): Reconciler {
  return async ({ path, hunk, reason, region, firstLine, check }) => {
    const system = prompts.system('reconcile')
    const user = [
      verbatim('region', { path, 'first-line': firstLine }, region),
      verbatim('failed-edit', { path }, hunk),
      verbatim('reason', {}, reason),
    ].join('\n\n')
    if (estimateTokens(system + user) > contextTokens) return undefined
    notify({ type: 'step', step: 'reconcile', message: `Fitting a hunk to ${path}` })
    try {
      return await model.ask<string | undefined>({
        step: 'reconcile',
        role: 'apply',
        system,
        user,
        parse({ text }) {
          if (text.includes('<no-change') && !containsEdit(text)) return { value: undefined }
          const problem = check(text)
          return problem ? { problem } : { value: text }
        },
      })
    } catch (error) {
      if (error instanceof UnusableReply || error instanceof ContextOverflow) return undefined
      throw error
    }
  }
}

/** For an edit that a user hands us, which may be of a file that no run would show to a model. */
export function withholding(
  { source, whyHidden, notify }: { source: FileSource; whyHidden: Policy['whyHidden']; notify: Notify },
  reconcile: Reconciler,
): Reconciler {
  return async request => {
    // The whole file, since a region may start in the middle of a key.
    const file = (await source.read([request.path])).get(request.path)
    const text = file && 'text' in file ? file.text : request.region
    const why = whyHidden(request.path) ?? whySecret(request.path, text)
    if (!why) return reconcile(request)
    notify({ type: 'warning', message: `${request.path} ${why}, so no model is asked to fit the edit to it.` })
    return undefined
  }
}
