import { sha256 } from '../core/text.js'
import type { Environment } from '../core/types.js'
import { credentialsIn, CUT_TOKEN, looksRandom } from './credentials.js'
import { isWorthMasking, secretsIn } from './secrets.js'

/** What stands for a line of a hidden file. Nothing can be put back in its place. */
export const HIDDEN_TEXT = '***hidden-text***'
/** Any mask, also one that a model made up or copied without its stars. */
export const MASK = /\*{3}(?:secret|hidden)-[\w-]+\*{3}|\bsecret-[0-9a-f]{8}\b(?!-)/g

/** Programs act on these fields of a report or a proposal. They hold no outside text, and must stay exact. */
const EXACT_FIELD =
  /^(?:id|format|type|step|stage|status|kind|decision|origin|paths?|unread|edits|tree|parentTree|head|headSha|mergeBase|branch|pullRequest\w+|\w+Path)$/
/** A shorter start of a secret could be the start of any word. */
const SHORTEST_PART = 6
const FEW_SECRETS = 300
const ELLIPSIS = /(…|\.{3})/
/** A part of a secret without this may be an ordinary word. */
const NO_WORD = /\d|[a-z][A-Z]/

/** The source of the tokens that are known by their form alone. */
const FOUND = ''

interface Secret {
  form: string
  /** Its mask is a hash of this, which must not help anyone to guess it. */
  label: string
  /** Its longest run of letters and digits, which no escaping changes. */
  core: string
  pattern?: RegExp
}

/**
 * Masks the text that leaves a run. Every exit applies it: the model's client, GitHub's client, commit messages,
 * progress events and saved files. So only code that encodes or signs text on its way to an exit has to call it.
 */
export class Guard {
  private readonly known = new Map<string, Secret>()
  /** By the last characters of their cores, for when there are too many to try each. */
  private readonly byEnding = new Map<string, Secret[]>()
  private readonly originals = new Map<string, string>()

  /** `secrets` are those of the run itself, which its commands are not given either. */
  constructor(readonly secrets: readonly string[] = []) {
    this.learn('the run', secrets)
  }

  /** `source` names where they come from, so that they get the same masks in every run. */
  learn(source: string, secrets: readonly string[]): void {
    for (const [index, secret] of secrets.map(text => text.trim()).entries()) {
      if (!isWorthMasking(secret) || this.known.has(secret)) continue
      const isUnguessable = looksRandom(secret) ? secret.length >= 20 : credentialsIn(secret)[0]?.value === secret
      const label = isUnguessable || source === FOUND ? secret : `${source} ${index}`
      for (const form of formsOf(secret)) {
        const core = form.split(/[^A-Za-z0-9]+/).reduce((a, b) => (b.length > a.length ? b : a))
        if (this.known.has(form)) continue
        const [entry, ending] = [{ form, label, core }, core.length < SHORTEST_PART ? '' : core.slice(-SHORTEST_PART)]
        this.known.set(form, entry)
        if (!this.byEnding.get(ending)?.push(entry)) this.byEnding.set(ending, [entry])
      }
    }
  }

  /** Replaces each secret with a mask of its own, even where it was escaped or cut short. */
  readonly mask = (text: string): string => {
    // A token is remembered, so that it is still known once an edit or an escape has spoilt its format.
    const tokens = credentialsIn(text).flatMap(({ kind, value }) => (kind === 'a private key' ? [] : value))
    if (tokens.length > 0) this.learn(FOUND, tokens)
    let masked = text
    // Longest first, since one secret may hold another.
    for (const secret of this.suspectsIn(text).sort((a, b) => b.form.length - a.form.length)) {
      masked = masked.replace((secret.pattern ??= anyEscapingOf(secret.form)), found =>
        this.maskFor(found, secret.label),
      )
    }
    return this.maskAroundCuts(masked)
  }

  /** Copies plain data with its text masked. Paths, ids and statuses stay as they are. */
  readonly maskAll = <T>(data: T): T => {
    if (typeof data === 'string') return this.mask(data) as T
    if (Array.isArray(data)) return data.map(this.maskAll) as T
    if (typeof data !== 'object' || data === null) return data
    const fields = Object.entries(data).map(([name, value]: [string, unknown]) => [
      name,
      EXACT_FIELD.test(name) ? value : this.maskAll(value),
    ])
    return Object.fromEntries(fields) as T
  }

  /** The text that a mask stands for. It is only for putting a secret back into the file that held it. */
  original(mask: string): string | undefined {
    return this.originals.get(mask)
  }

  private suspectsIn(text: string): Secret[] {
    if (this.known.size <= FEW_SECRETS) return [...this.known.values()].filter(({ core }) => text.includes(core))
    const groups = new Set([this.byEnding.get('')])
    for (let at = 0; at < text.length; at++) groups.add(this.byEnding.get(text.slice(at, at + SHORTEST_PART)))
    return [...groups].flatMap(group => group ?? []).filter(({ core }) => text.includes(core))
  }

  private maskFor(found: string, label: string): string {
    for (let variant = found.length; ; variant++) {
      const mask = `***secret-${sha256(`${label} ${variant}`).slice(0, 8)}***`
      if (!this.originals.has(mask)) this.originals.set(mask, found)
      if (this.originals.get(mask) === found) return mask
    }
  }

  /** We and test runners shorten text with an ellipsis, and the cut may go through a secret. */
  private maskAroundCuts(text: string): string {
    if (!ELLIPSIS.test(text)) return text
    const pieces = text.split(ELLIPSIS)
    for (let at = 1; at < pieces.length; at += 2) {
      let before = pieces[at - 1]!.slice(-200)
        .split(/[\s"']/)
        .at(-1)!
      let after = pieces[at + 1]!.slice(0, 200).split(/[\s"']/, 1)[0]!
      const [left, right] = [pieces[at - 1]!.length - before.length, after.length]
      for (const { form, label } of NO_WORD.test(`${before} ${after}`) ? this.known.values() : []) {
        const start = before.indexOf(form.slice(0, SHORTEST_PART), before.length - form.length)
        const head = start < 0 ? '' : before.slice(start)
        const end = after.indexOf(form.slice(-SHORTEST_PART))
        const tail = end < 0 ? '' : after.slice(0, end + SHORTEST_PART)
        if (form.startsWith(head) && NO_WORD.test(head)) before = before.slice(0, start) + this.maskFor(head, label)
        if (form.endsWith(tail) && NO_WORD.test(tail)) after = this.maskFor(tail, label) + after.slice(tail.length)
      }
      pieces[at - 1] = pieces[at - 1]!.slice(0, left) + before.replace(CUT_TOKEN, found => this.maskFor(found, found))
      pieces[at + 1] = after + pieces[at + 1]!.slice(right)
    }
    return pieces.join('')
  }
}

/** A guard that knows the secrets in a run's inputs and in its environment. */
export function guardFor(
  inputs: { apiKey?: unknown; githubToken?: unknown; baseUrl?: unknown },
  env: Environment,
): Guard {
  const given = Object.entries({ API_KEY: inputs.apiKey, TOKEN: inputs.githubToken, URL: inputs.baseUrl })
  const texts = given.filter((entry): entry is [string, string] => typeof entry[1] === 'string')
  return new Guard([...secretsIn(env), ...secretsIn(Object.fromEntries(texts))])
}

/** The forms in which programs print a secret: as it is, by line, and in Base64. */
function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret)
  const lines = secret.split('\n').flatMap(line => (line.startsWith('-----') ? [] : line.trim()))
  // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
  const base64 = [0, 1, 2].map(skip => {
    const rest = bytes.subarray(skip)
    return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64')
  })
  const forms = [secret, bytes.toString('base64'), ...[...lines, ...base64].filter(form => form.length >= 12)]
  // A pattern has a size limit, so a very long secret is known by its pieces.
  return forms.flatMap(form => (form.length > 1000 ? (form.match(/[^]{12,500}/g) ?? []) : form))
}

/** Matches a text however JSON, a shell, a URL, HTML or our own Markdown has escaped its punctuation. */
function anyEscapingOf(text: string): RegExp {
  const source = text.replace(/[^A-Za-z0-9]/gu, character => {
    const literal = `\\u{${character.codePointAt(0)!.toString(16)}}`
    const bytes = Buffer.byteLength(character)
    const escapes = String.raw`\\{1,4}(?:[nrt]|u\w{4})|(?:%\w\w|\\x\w\w){${bytes}}|&#?\w{2,6};|<span>\$</span>`
    return String.raw`\u200b?(?:${escapes}|\\{0,7}${literal}${/\s/.test(character) ? '|[+\\s]' : ''})\u200b?`
  })
  // A password that is a word or a number is not looked for inside longer ones.
  const isWord = /^(?:[A-Za-z]{1,11}|\d{1,11})$/.test(text)
  return new RegExp(isWord ? String.raw`(?<![A-Za-z\d](?<!\\[nrt]))${source}(?![A-Za-z\d])` : source, 'gu')
}
