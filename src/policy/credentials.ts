const KEY_START =
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g

/** Formats that their issuers made recognisable: how a token starts, and what follows. */
const FORMATS: [kind: string, start: RegExp, rest: RegExp][] = [
  ['a GitHub token', /ghs_\d+_/, /[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/],
  ['a GitHub token', /gh[pousr]_/, /[A-Za-z0-9]{30,}/],
  ['a GitHub token', /github_pat_/, /\w{40,}/],
  ['a GitLab token', /gl(?:pat|dt|rt|ptt|cbt|oas|agent)-/, /[\w-]{20,}(?:\.\w\w\.\w{9})?/],
  ['an AWS access key', /AKIA|ASIA/, /[A-Z0-9]{16}\b/],
  ['an AWS Bedrock key', /ABSK|bedrock-api-key-/, /[A-Za-z0-9+/]{100,}=*/],
  ['a Google API key', /AIza/, /[\w-]{35}/],
  ['a Google API key', /AQ\./, /(?=[\w-]{0,60}[\d-])(?=[\w-]{0,60}[a-z])[\w-]{30,}/],
  ['a Google OAuth secret', /GOCSPX-|ya29\./, /[\w-]{28,}/],
  ['a Slack token', /(?:xox[abeprs]|xapp)-/, /\d[A-Za-z0-9-]{18,}/],
  ['a Slack webhook', /hooks\.slack\.com\/services\//, /T\w+\/B\w+\/\w{20,}/],
  ['a Stripe key', /[sr]k_live_|whsec_/, /[A-Za-z0-9]{20,}/],
  ['an npm token', /npm_/, /[A-Za-z0-9]{36}\b/],
  ['a PyPI token', /pypi-Ag/, /[\w-]{50,}/],
  ['a RubyGems key', /rubygems_/, /[0-9a-f]{48}/],
  ['a Docker token', /dckr_[po]at_/, /[\w-]{27,}/],
  ['a Hugging Face token', /hf_/, /[A-Za-z0-9]{34,}\b/],
  ['a SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
  ['a Vault token', /hv[sb]\./, /(?=[\w-]{0,60}\d)[\w-]{24,}/],
  ['an API key', /gsk_|xai-|pplx-|csk-|r8_|do[por]_v1_|shp(?:at|ss|ca)_|sbp_|lin_api_|ntn_/, /[A-Za-z0-9]{32,}/],
  ['an API key', /nvapi-|sb_secret_/, /(?=[\w-]{0,60}\d)[\w-]{30,}/],
  ['an API key', /(?<![_-])sk-(?!test)/, /(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/],
]
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const BOUNDARY = String.raw`(?:\b|(?<=_|\\[nrt]|%[0-9A-F]{2}))`
const TOKEN = new RegExp(
  `${BOUNDARY}(?:${FORMATS.map(([, start, rest]) => `((?:${start.source})${rest.source})`).join('|')})`,
  'g',
)
/** The start of a token, at the end of a text. */
export const CUT_TOKEN = new RegExp(
  String.raw`\b(?:${FORMATS.map(([, start]) => start.source).join('|')})(?=[\w.-]*\d)[\w.-]{8,}$`,
)

const ASSIGNED =
  /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:[ \t]{0,4}:[ \t]{0,4}&?\w{3,6})?[ \t]{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g

/** A lock file lists each package with its checksum, and a package may be called `JSONWebToken`. */
const CHECKSUM = /^(?:Token|Secret|Password): [0-9a-f]{40}$|["' ]sha\d+-/

/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER =
  /\*\*\*|example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i

export interface Credential {
  /** Such as "a GitHub token". */
  kind: string
  value: string
  /** Only the name before it says that it is a secret. */
  byName?: boolean
}

/** The credentials that a text gives away by their form. */
export function credentialsIn(text: string): Credential[] {
  const found: Credential[] = [...text.matchAll(KEY_START)].map(([value]) => ({ kind: 'a private key', value }))
  for (const [value, ...groups] of text.matchAll(TOKEN)) found.push({ kind: FORMATS[groups.indexOf(value)]![0], value })
  for (const [pair, , value = ''] of text.matchAll(ASSIGNED)) {
    if (looksRandom(value) && !CHECKSUM.test(pair)) found.push({ kind: 'a secret value', value, byName: true })
  }
  for (const [, value = ''] of text.matchAll(IN_URL))
    if (looksRandom(value)) found.push({ kind: 'a password in a URL', value })
  return found.filter(({ value }) => !PLACEHOLDER.test(value))
}

/** A name alone proves nothing, so the value must look drawn at random and not typed. */
export function looksRandom(value: string): boolean {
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
