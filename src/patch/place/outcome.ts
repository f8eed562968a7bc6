import type { EditHunk, EditLine } from '../read/edits.js'
import type { PlacementStep } from '../types.js'
import type { Splice } from './document.js'
import { weightOf } from './text.js'

/** A line of a hunk with its loose key, which is 0 when it is blank. */
export interface KeyedLine extends EditLine {
  key: number
}

/** A hunk as it is read against one file. */
export interface Reading extends EditHunk {
  lines: KeyedLine[]
  /** The file is text for people, where indentation and a leading `#` do not mean what they do in code. */
  prose: boolean
  /** How far from their line numbers the earlier hunks of the same diff were found. */
  drift?: number
}

export interface Placed {
  step: PlacementStep
  splices: Splice[]
  /** The lines of the file that the hunk covers, context included. */
  start: number
  end: number
}

export interface Refusal {
  /** Only a hunk that is `missing` from the file may be reconciled. */
  refusal: 'missing' | 'ambiguous' | 'unusable'
  reason: string
  /** The lines where it might go, from 0. */
  places?: number[]
}

export const TOO_LITTLE_CONTEXT = 'has too little real context to show where it belongs'

export const refused = (outcome: object): outcome is Refusal => 'refusal' in outcome
export const missing = (reason: string, places?: number[]): Refusal => ({ refusal: 'missing', reason, places })
export const unusable = (reason: string): Refusal => ({ refusal: 'unusable', reason })

export function ambiguous(lines: readonly number[]): Refusal {
  const places = [...new Set(lines.slice(0, 5))].sort((a, b) => a - b)
  const list = places.map(line => line + 1).join(', ') + (lines.length > 5 ? ' and more' : '')
  return {
    refusal: 'ambiguous',
    reason: `fits in more than one place (lines ${list}). Add context that only one of them has`,
    places,
  }
}

export const solid = (lines: readonly KeyedLine[]): KeyedLine[] => lines.filter(line => line.key !== 0)
export const keysOf = (lines: readonly KeyedLine[]): number[] => solid(lines).map(line => line.key)
export const isTelling = (lines: readonly KeyedLine[]): boolean =>
  lines.some(line => line.key !== 0 && weightOf(line.text) >= 0.5)
