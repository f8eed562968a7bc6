import type { Asker } from '../core/ports.js'
import { verbatim } from '../core/tags.js'
import { sections } from '../core/text.js'
import type { Description } from '../core/types.js'
import { askForChanges, type Brief, type WriterReply } from './generate.js'

export interface SentBack extends Description {
  edit: string
  feedback: string
}

export function rework(asker: Asker, brief: Brief, { summary, why, edit, feedback }: SentBack): Promise<WriterReply> {
  const task = sections(
    asker.prompts.text('rework'),
    verbatim('sent-back', {}, sections(summary, why, edit)),
    verbatim('feedback', {}, feedback),
  )
  return askForChanges(asker, 'rework', brief, task)
}
