import { readFileSync } from 'node:fs'
import { createContext, Script } from 'node:vm'
import { expect } from '@jest/globals'
import fc from 'fast-check'
import { UserError } from '../../src/core/errors.js'

/** For a long run: `FUZZ_RUNS=100000 FUZZ_SEED=7 npm test -- --testTimeout=3600000 fuzz`. */
export const RUNS = { numRuns: Number(process.env.FUZZ_RUNS ?? 300), seed: Number(process.env.FUZZ_SEED ?? 1) }

export const frozen = (name: string) => readFileSync(new URL(`../fixtures/formats/${name}`, import.meta.url), 'utf8')

const AWKWARD = [
  '\n',
  '\r',
  '\r\n',
  ' ',
  '\t',
  '\0',
  '\ufeff',
  '\u2028',
  '\ud83d',
  '\u00a0',
  '’',
  '…',
  '\\',
  '"',
  '__proto__',
]

/** Noise, and the format's own `pieces`. */
const fragment = (pieces: string[]) =>
  fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 4 }))

/** A valid sample with a few stretches replaced, repeated or cut off, or else fragments alone. */
export function damaged(sample: string, pieces: string[]): fc.Arbitrary<string> {
  const mutation = fc.record({
    at: fc.noBias(fc.nat(9999)),
    length: fc.oneof(fc.nat(2), fc.nat(60)),
    kind: fc.constantFrom('replace', 'replace', 'replace', 'line', 'line', 'repeat', 'cut'),
    text: fragment(pieces),
  })
  const mutated = fc.array(mutation, { minLength: 1, maxLength: 4 }).map(mutations =>
    mutations.reduce((sofar, { at, length, kind, text }) => {
      const point = Math.floor((at / 9999) * sofar.length)
      const start = kind === 'line' ? sofar.lastIndexOf('\n', point) + 1 : point
      const [head, tail] = [sofar.slice(0, start), sofar.slice(start)]
      if (kind === 'line') return `${head}${text}\n${tail}`
      return kind === 'cut'
        ? head
        : head + (kind === 'repeat' ? tail.slice(0, length) + tail : text + tail.slice(length))
    }, sample),
  )
  const noise = fc.array(fragment(pieces), { maxLength: 40, size: 'max' }).map(parts => parts.join(''))
  return fc.oneof({ weight: 4, arbitrary: mutated }, noise)
}

/** Valid JSON in which one value, at any depth, is another or is gone. */
export function reshaped(json: string): fc.Arbitrary<string> {
  let values = 0
  JSON.parse(json, (_, value) => (values++, value))
  return fc
    .tuple(fc.noBias(fc.nat(values - 1)), fc.option(fc.jsonValue(), { nil: undefined }))
    .map(([chosen, other]) => {
      let at = 0
      return JSON.stringify(JSON.parse(json, (_, value) => (at++ === chosen ? other : value))) ?? ''
    })
}

/** The result, or nothing after a fault that is a short sentence for the user. Any other error fails the test. */
export function unlessFault<T>(parse: () => T): T | undefined {
  try {
    return parse()
  } catch (error) {
    if (!(error instanceof UserError)) throw error
    expect(error.message).toMatch(/^[A-Z][^]{20,600}\.$/)
    return undefined
  }
}

const context = createContext()
const CALL = new Script('work()')

/** Jest cannot interrupt a regular expression, and this can. The limit only stops a hang, and measures no speed. */
export function withoutHanging<T>(work: () => T): T {
  return CALL.runInContext(Object.assign(context, { work }), { timeout: 20_000 })
}
