/** Formats that their issuers made recognisable. */
const FORMATS: [kind: string, pattern: RegExp][] = [
  [
    'a private key',
    /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g,
  ],
  ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/g],
  ['a GitLab token', /\bglpat-[\w-]{20,}/g],
  ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
  ['a Google API key', /\bAIza[\w-]{35}/g],
  ['a Slack token', /\b(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{18,}/g],
  ['a Slack webhook', /\bhooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/g],
  ['a Stripe key', /\b[sr]k_live_[A-Za-z0-9]{20,}/g],
  ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/g],
  ['a PyPI token', /\bpypi-AgE[\w-]{50,}/g],
  ['a Hugging Face token', /\bhf_[A-Za-z0-9]{34,}\b/g],
  ['a SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
  ['an API key', /(?<![\w-])sk-(?!test)(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/g],
]

const ASSIGNED =
  /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:\s{0,4}:\s{0,4}&?\w{3,6})?\s{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g

/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER =
  /example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i

/** The kind of the first credential in a text, such as "a GitHub token". Never its value. */
export function findCredential(text: string): string | undefined {
  for (const [kind, pattern] of FORMATS) {
    for (const match of text.matchAll(pattern)) if (!PLACEHOLDER.test(match[0])) return kind
  }
  for (const match of text.matchAll(ASSIGNED)) if (looksRandom(match[2] ?? '')) return 'a secret value'
  for (const match of text.matchAll(IN_URL)) if (looksRandom(match[1] ?? '')) return 'a password in a URL'
  return undefined
}

/** A name alone proves nothing, so the value must look drawn at random and not typed. */
function looksRandom(value: string): boolean {
  if (PLACEHOLDER.test(value) || /test|mock|123456|abcdef/i.test(value)) return false
  if (/^(?=.*[a-f])[0-9a-f]{32,}$/i.test(value)) return new Set(value).size >= 10
  // A name, a path or a phrase, such as `settings.oauth2.token`, is mostly words.
  const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}|[^A-Za-z0-9]/g)?.join('').length ?? 0
  if (inWords > 0.7 * value.length) return false
  const kinds = [...value].map(character => (/\d/.test(character) ? 0 : /[a-z]/.test(character) ? 1 : 2))
  const switches = kinds.filter((kind, index) => index > 0 && kind !== kinds[index - 1]).length
  return /\d/.test(value) && switches >= value.length / 4 && new Set(value).size >= 10
}

/** Every private key has one of these in it, which makes a quick first test. */
export const KEY_MARKS = ['PRIVATE KEY', 'PuTTY-User-Key-File-', 'AGE-SECRET-KEY-1']
const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----'
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp(
  [
    String.raw`^\s*${BEGIN}`,
    String.raw`${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw`${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw`^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
  ].join('|'),
)

export function holdsPrivateKey(text: string): boolean {
  return PRIVATE_KEY.test(text)
}

const ARMOUR =
  /(PRIVATE KEY(?: BLOCK)?-----|^Private-Lines: \d+)((?:(?!PRIVATE KEY|Private-Lines)[^]){0,20000}?)(?=-----END|^Private-MAC)/gm
/** Base64 that is long, or is all that a line or a string holds. */
const KEY_LINE =
  /(?:[\w+/=]|\\\/){20,}|(?<=(?:^|["'`]|\\n)[\s#*>]{0,40})[\w+/=]+(?=[ \t]{0,40}(?:$|["'`\\]))|[\w+/=]+\s{0,40}(?![^])/gm
const LONG_BASE64 = /(?:[A-Za-z0-9+/=]|\\\/){32,}/g

/**
 * A text that holds a private key, with the key blanked out and every line in its place. What stands between the key's
 * first and last lines is not blanked wholesale, or two comments could hide a program.
 */
export function withoutPrivateKeys(text: string): string {
  const blank = (run: string): string => run.replace(/\S+/, '⟦withheld⟧')
  return text
    .replace(ARMOUR, (_, begin: string, body: string) => begin + body.replace(KEY_LINE, blank))
    .replace(LONG_BASE64, run => (/[\d+]/.test(run) ? blank(run) : run))
}
