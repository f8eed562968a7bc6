import { randomUUID } from 'node:crypto'
import * as core from '@actions/core'
import type { Notify } from '../core/ports.js'
import type { Report } from '../core/report.js'
import { account } from '../report/account.js'
import { describeProgress, printable, quoteOutput } from '../report/log-text.js'
import { describeVerdict } from '../report/verdict.js'

const MS_BETWEEN_STREAMING_LINES = 15_000

/** While the log is open the runner takes no workflow command, whoever prints one and on whichever stream. */
export function openLog(): { progress: Notify; close(report: Report): void } {
  const resume = randomUUID()
  core.info(`::stop-commands::${resume}`)
  let lastLine = Date.now()
  const print = (...lines: string[]): void => {
    core.info(printable(lines.join('\n')))
    lastLine = Date.now()
  }
  return {
    progress(event) {
      if (event.type === 'spend' || event.type === 'output') return
      if (event.type === 'streaming' && Date.now() - lastLine < MS_BETWEEN_STREAMING_LINES) return
      print(describeProgress(event), ...(event.type === 'command' ? quoteOutput(event.result.output) : []))
    },
    close(report) {
      print('', ...(report.gate ? [describeVerdict(report.gate)] : []), account(report))
      core.info(`::${resume}::`)
    },
  }
}
