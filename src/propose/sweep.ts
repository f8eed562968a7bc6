// Works through the findings that `prepare` printed, in batches. Each finding is offered to the writer once.
import { QUOTED } from '../context/command-output.js'
import { findingsIn, hasManyFindings, type Passage } from '../context/passages.js'
import type { Policy } from '../core/ports.js'
import { groupBy, shorten } from '../core/text.js'
import type { Backlog } from '../core/types.js'

export interface Sweep {
  /** Of the findings as they stand now, those that have not had their turn, rule by rule. */
  waiting(now: readonly Passage[]): Passage[]
  /** The next findings, with the start and the end of the other output, in the output's order. */
  takeBatch(now: readonly Passage[], most: { findings: number; characters: number }): Passage[]
}

const SAMPLE = 15
const MESSAGE_LINES = 3
const MOST_OTHER_OUTPUT = 1500

export function byRule(passages: readonly Passage[]): Map<string, Passage[]> {
  return groupBy(findingsIn(passages), ({ rule }) => rule!)
}

/**
 * Starts a sweep. A run does not store which findings the writer declined, so the first `skip` findings go to the end
 * of the queue. That keeps the same ones from using up the budget every night.
 */
export function openSweep(start: readonly Passage[], policy: Policy, skip = 0): Sweep {
  /** Lines move as fixes are made, so a finding is known only by its rule and its file. */
  const keyOf = ({ rule, path }: Passage): string => `${rule}\0${path}`
  // A sample of every rule comes first, since a script that is written for the sample may mend all the rest.
  const rules = [...byRule(start).values()]
  const all = [...rules.flatMap(ofRule => ofRule.slice(0, SAMPLE)), ...rules.flatMap(ofRule => ofRule.slice(SAMPLE))]
  const from = skip % Math.max(1, all.length)
  const readOnly = new Set([...new Set(all.map(({ path }) => path!))].filter(path => policy.whyNotEditable(path)))
  const isEditable = ({ path }: Passage): boolean => !readOnly.has(path!)
  let queue = [...all.slice(from), ...all.slice(0, from)].sort((a, b) => Number(isEditable(b)) - Number(isEditable(a)))
  let known = start

  function waiting(now: readonly Passage[]): Passage[] {
    if (now === known) return queue
    const byKey = groupBy(findingsIn(now), keyOf)
    // A batch takes the first findings of a file, so those that were declined stand before the untried ones.
    queue = [...groupBy(queue, keyOf)].flatMap(([key, { length }]) => byKey.get(key)?.slice(-length) ?? [])
    known = now
    return queue
  }

  return {
    waiting,
    takeBatch(now, most) {
      const taken = new Map<Passage, Passage>()
      const isMany = hasManyFindings(waiting(now))
      const take = (some: readonly Passage[], room: number): number => {
        for (const passage of some.filter(each => !taken.has(each))) {
          const text = shorten(isMany ? messageOf(passage) : passage.text, Math.floor(most.characters / 4))
          if (text.length >= room) break
          room -= text.length + 1
          taken.set(passage, { ...passage, text })
        }
        return room
      }
      const spare = take(queue.slice(0, most.findings), most.characters * 0.8) + most.characters * 0.2
      // A finding in a file that may not be edited can explain the others, but is worth no batch of its own.
      queue = queue.slice(taken.size).filter(isEditable)
      const rest = now.filter(({ path }) => !path)
      const half = (isMany ? Math.min(spare, MOST_OTHER_OUTPUT) : spare) / 2
      take(rest, half + take(rest.toReversed(), half))
      return now.filter(passage => taken.has(passage)).map(passage => taken.get(passage)!)
    },
  }
}

function messageOf({ text }: Passage): string {
  const lines = text.split('\n').filter(line => !QUOTED.test(line))
  return lines.slice(0, MESSAGE_LINES).join('\n')
}

/** Both counts are the command's own, from before and after the work. */
export function backlogOf(start: readonly Passage[], now: readonly Passage[]): Backlog {
  const [found, left] = [start, now].map(byRule)
  const rules = [...new Set([...found!.keys(), ...left!.keys()])].map(rule => ({
    rule,
    found: found!.get(rule)?.length ?? 0,
    left: left!.get(rule)?.length ?? 0,
  }))
  return { found: findingsIn(start).length, left: findingsIn(now).length, rules }
}
