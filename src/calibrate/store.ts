import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { Fault, messageOf } from '../core/errors.js'
import { fieldsOf, parseJson } from '../core/text.js'
import type { Memory } from '../model/memory.js'
import type { Guard } from '../policy/guard.js'

const VERSION = 1

/**
 * What earlier runs paid for, in the git folder: one JSON line for each entry, where the last for a key counts. It is
 * only ever appended to, so a kill can damage one line at most. Lines that are damaged or newer are passed over.
 */
export function openStore(gitDir: string, guard: Guard): Memory {
  const file = join(gitDir, 'reflectdiff', 'calibration.jsonl')
  const entries = new Map<unknown, unknown>()
  for (const line of existsSync(file) ? readFileSync(file, 'utf8').split('\n') : []) {
    const { version, key, value } = fieldsOf(parseJson(line))
    if (version === VERSION) entries.set(key, value)
  }
  return {
    get: key => entries.get(key),
    set(key, given) {
      const value = guard.maskAll(given)
      entries.set(key, value)
      try {
        mkdirSync(dirname(file), { recursive: true })
        appendFileSync(file, `\n${JSON.stringify({ version: VERSION, key, value })}`)
      } catch (error) {
        throw new Fault(`A reply could not be saved in ${file}: ${messageOf(error)}. Fix that and run again.`)
      }
    },
  }
}
