// The writer's one conversation. A rework or a repair is a further turn of it, so a provider can cache all that came before.
import { lookUpsOf, nothingSeen } from '../context/look-up.js'
import { openingOf, type Opening } from '../context/opening.js'
import { printPassages, type Passage } from '../context/passages.js'
import { rankFiles, type Ranking } from '../context/rank.js'
import { ContextOverflow, UnusableReply, UserError } from '../core/errors.js'
import type { Files, Image, Prompter, Turn, Workspace } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { estimateTokens, sections } from '../core/text.js'
import { isLockFile } from '../policy/index.js'
import { changesOrLookUp, continued, soleChange, type ChangeReply, type WrittenChange } from './change-reply.js'

/** What the writer's first message is made from. */
export interface Brief {
  goal: string
  images?: readonly Image[]
  files: Files
  /** The `paths` globs. */
  paths: readonly string[]
  /** All else that it is told: what earlier rounds did, what was refused, and what the commands printed. */
  told?: string
  /** Of what `prepare` printed, the part that is in `told`. */
  findings?: readonly Passage[]
}

export interface Writer {
  generate(workspace: Workspace): Promise<ChangeReply>
  /** Asks for one more change. Gives the writer's reason if it has none, and a warning if its reply is unusable. */
  amend(step: 'rework' | 'repair', task: string, workspace: Workspace): Promise<WrittenChange | { declined?: string }>
}

type Prompting = Pick<Prompter, 'prompts' | 'lookUps' | 'modelCommands'>
type Step = 'generate' | 'rework' | 'repair'

const MOST_SHRINKS = 3
/** How many replies one change may span. */
const MOST_REPLIES = 20
/** The share of a request that the first message may fill, so that look-ups and feedback can follow it. */
const FILL = 0.9
/** In tokens. One search has room for all the uses of a name in a few dozen files. */
const LOOK_UP_LIMITS = { search: 14_000, item: 12_000, round: Infinity }

export function rankFor({ goal, files, paths, findings = [] }: Brief): Promise<Ranking> {
  // A goal that names a lock file gets it shown, but a package manager names one in passing.
  const telling = findings.filter(({ text }) => !text.split(/[^\w./-]+/).some(isLockFile))
  return rankFiles(sections(goal, printPassages(telling)), files, paths)
}

/** The writer's first request, in at most `limit` tokens. */
export async function firstRequest(
  { prompts, lookUps, modelCommands }: Prompting,
  { goal, files, told, findings }: Brief,
  ranking: Ranking,
  limit: number,
): Promise<{ system: string; user: string; whole: Opening['whole'] }> {
  const system = sections(
    prompts.system('generate'),
    lookUps > 0 && prompts.text('look-up'),
    modelCommands && prompts.text('run'),
  )
  const rest = sections(told, verbatim('goal', {}, goal))
  const overhead = estimateTokens(sections(system, rest))
  if (overhead >= limit)
    throw new UserError(
      `A request may hold ${limit} tokens, and the prompt and the goal alone take about ${overhead}. Raise context-tokens.`,
    )
  const { text, whole } = await openingOf({ files, ranking, findings }, Math.floor((limit - overhead) * FILL))
  return { system, user: sections(text, rest), whole }
}

export async function openWriter(prompter: Prompter, brief: Brief): Promise<Writer> {
  const { model, notify, prompts } = prompter
  const ranking = await rankFor(brief)
  let limit = prompter.contextTokens
  let first = await firstRequest(prompter, brief, ranking, limit)
  let turns: readonly Turn[] = []
  if (prompter.lookUps === 0 && first.whole.size === 0 && ranking.files.length > 0) {
    const message =
      'The files are too large to send whole, and with look-ups 0 the writer can read none. Raise look-ups, or narrow paths.'
    notify({ type: 'warning', message })
  }

  /** One question with its look-ups. If it overflows the model's window, it is asked again with less of the files. */
  async function askOnce(
    step: Step,
    task: string,
    workspace: Workspace,
  ): Promise<{ reply: ChangeReply; cutOff: boolean }> {
    for (let shrinks = 0; ; shrinks++) {
      // Each later message can be cut down to a line, but the first and the last cannot.
      const room = limit - estimateTokens(task) - 20 * turns.length
      if (estimateTokens(sections(first.system, first.user)) > room) {
        first = await firstRequest(prompter, brief, ranking, room).catch(() => {
          throw new ContextOverflow(`The ${step} request does not fit in ${limit} tokens, even with no files.`, 0.5)
        })
      }
      const { system, user } = first
      const lookUp = lookUpsOf(prompter, step, { ...workspace, seen: nothingSeen(), limits: LOOK_UP_LIMITS, ranking })
      try {
        return await model.ask({
          ...{ step, role: 'write', system, limit, cache: true, acceptsCutOff: true },
          ...(turns[0]
            ? { earlier: turns.with(0, { ...turns[0], text: user }), user: task }
            : { user, images: brief.images }),
          parse(reply, after) {
            const parsed = changesOrLookUp(reply, lookUp)
            if (!('value' in parsed)) return parsed
            turns = after
            return { value: { reply: parsed.value, cutOff: reply.cutOff } }
          },
        })
      } catch (error) {
        if (!(error instanceof ContextOverflow) || shrinks === MOST_SHRINKS) throw error
        const smaller = Math.floor((error.sent ?? limit) * error.fits)
        await firstRequest(prompter, brief, ranking, smaller).catch(() => Promise.reject(error))
        limit = smaller
        notify({ type: 'warning', message: `${error.message} Trying again with about ${limit} tokens.` })
      }
    }
  }

  /** Has the model go on for as long as it ends with `<more>`. */
  async function ask(step: Step, task: string, workspace: Workspace): Promise<ChangeReply> {
    let written: WrittenChange[] = []
    for (let count = 1; ; count++) {
      const answer = await askOnce(step, count === 1 ? task : prompts.text('more'), workspace)
      const reply = continued(written, answer.reply)
      // A later part that was cut off may have lost its `<more>`.
      const mayGoOn = count > 1 && answer.cutOff
      if (reply.kind !== 'changes' || !(reply.more || mayGoOn) || reply.unfinished) return reply
      written = reply.changes
      if (count === MOST_REPLIES) return { kind: 'changes', changes: written.slice(0, -1), unfinished: written.at(-1) }
      notify({ type: 'step', step, message: 'Asking for the rest of the change' })
    }
  }

  return {
    generate(workspace) {
      notify({ type: 'step', step: 'generate', message: `Asking ${model.name} for changes` })
      return ask('generate', '', workspace)
    },

    async amend(step, task, workspace) {
      try {
        const reply = await ask(step, task, workspace)
        return reply.kind === 'changes' ? (soleChange(reply) ?? {}) : { declined: reply.reason || 'It gave no reason.' }
      } catch (error) {
        // The run can do without this one attempt.
        if (!(error instanceof UnusableReply || error instanceof ContextOverflow)) throw error
        notify({ type: 'warning', message: error.message })
        return {}
      }
    },
  }
}
