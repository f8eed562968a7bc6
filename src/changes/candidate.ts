import type { Change, DroppedChange, Score } from '../core/types.js'
import { couplingName, editedIn, type Edited } from './coupling.js'

export interface Drop {
  change: Change
  stage: DroppedChange['stage']
  reason: string
  score?: Score
}

/** The changes that are still in the running, and what became of the rest. */
export class Shortlist {
  kept: Change[] = []
  dropped: Drop[] = []
  /** Edits that will not ship: dropped changes, ignored hunks, and the earlier forms of reworked changes. */
  private gone: Edited[] = []

  copy(): Shortlist {
    const { kept, dropped, gone } = this
    return Object.assign(new Shortlist(), { kept: [...kept], dropped: [...dropped], gone: [...gone] })
  }

  /** Puts a change where the first of those that it replaces stood, or else last. */
  put(change: Change, replaced: readonly Change[] = []): void {
    const first = this.kept.find(other => replaced.includes(other))
    if (first)
      this.kept = this.kept.flatMap(other => (other === first ? [change] : replaced.includes(other) ? [] : [other]))
    else this.kept = [...this.kept, change]
  }

  /** Takes a change out without a record, because another form of it follows. */
  withdraw(change: Change, edited = editedIn(change.files)): void {
    this.kept = this.kept.filter(other => other !== change)
    this.gone.push(...edited)
  }

  drop(drop: Drop, edited?: Edited[]): void {
    this.withdraw(drop.change, edited)
    this.dropped.push(drop)
  }

  /** Drops whatever cannot work without the edits that are gone, until what is left stands alone. */
  dropCoupled(): void {
    if (this.gone.length === 0) return
    const edited = new Map(this.kept.map(change => [change, editedIn(change.files)]))
    const staying = [...edited.values()].flat()
    for (const [change, ours] of edited) {
      const name = couplingName(ours, this.gone, staying)
      if (!name) continue
      this.drop({ change, stage: 'coupling', reason: `It is tied through ${name} to an edit that was dropped.` }, ours)
      return this.dropCoupled()
    }
  }
}
