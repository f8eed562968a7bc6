// A credentials file as a judge may see it. Only what is plainly a setting is shown, and everything else is withheld.
import { parseJson } from '../core/text.js'

/** Files of names and values. In any other, such as a key or `.netrc`, every word may be a secret. */
const HAS_SETTINGS =
  /(?:^|\/)(?:\.env[^/]*|\.dev\.vars[^/]*|\.(?:flaskenv|npmrc|pypirc|s3cfg|boto|terraformrc)|(?:kube)?config)$|\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|cnf|tfvars)$/i
const SETTING = /^(\s*(?:export )?)(["']?)(\/\/\S+:\w+|[@\w][\w.:@/[\]-]*?)\2(\s*=\s*|:\s+|:$)(.*)$/
const SECRET_NAME =
  /pass|pwd|secret|token|key|(?<!always-)auth(?!orized)|cred|cert(?!ificate-authority)|pin\b|otp|salt|seed|private/i
const SWITCH = /^(?:true|false|yes|no|on|off|null|[01]|[[{]|)$/i
const ADDRESS_NAME = /registry|repository|index|proxy|mirror|disturl|binary.(?:host|site)/i
/** The settings of npm and pnpm whose values are words, paths or options. */
const NPM_SETTING =
  /^(?:(?:script-)?shell|git|node-(?:options|linker|gyp|version)|use-node-version|cafile|(?:onload-script|init-module)|(?:user|global)config|(?:global-)?pnpmfile|prefix|cache|store-dir|loglevel|save-prefix|audit-level|tag|access|omit|include|resolution-mode|install-strategy|(?:public-)?hoist-pattern|fetch-[a-z-]+|min(?:imum)?-release-age)(?:\[\])?$/

/**
 * The file line by line, with its secrets masked, or nothing if it is not made of settings. A masked line that `earlier`
 * does not have is marked as new, so that a changed secret shows in a diff.
 */
export function maskedSettings(path: string, text: string, earlier?: string): string | undefined {
  if (!HAS_SETTINGS.test(path)) return undefined
  const known = new Set(linesOf(earlier ?? text))
  const isNpm = /\.npmrc$/i.test(path)
  /** What ends a value that spans lines, and how far the key of the last value is indented. */
  let closing: string | undefined
  let valueAt = Infinity
  let continued = false

  const lines = linesOf(text).map(line => {
    if (!line.trim()) return ''
    const mask = known.has(line) ? '⟦withheld⟧' : '⟦withheld, new⟧'
    const indent = line.search(/\S/)
    // npm reads each line by itself, so nothing may hide the next one from the judge.
    const inValue = !isNpm && (closing !== undefined || continued || indent > valueAt)
    continued = line.endsWith('\\')
    if (closing === undefined) closing = closingOf(line)
    else if (line.replace(/\\./g, '').includes(closing)) closing = undefined
    if (inValue) return mask
    valueAt = Infinity
    if (/^\s*[[\]{}]+,?$/.test(line) || (/^\[[a-z -]{1,30}\]$/.test(line) && isWords(line))) return line
    if (/^\s*[#;]/.test(line)) return `# ${mask}`

    const [, start, quote, key, sign, written = ''] = (line.length < 10_000 && SETTING.exec(line)) || []
    const value = written
      .trim()
      .replace(/,$/, '')
      .replace(/^(["'])(.*)\1$/, '$2')
    const isSecret = SECRET_NAME.test(key?.split(':').at(-1) ?? '')
    if (!key || isSecret || !/^[[{]?$/.test(value)) valueAt = indent
    // The last line of a key in Base64 ends in the same sign as a setting with no value.
    if (!key || (sign!.includes('=') && /^=*$/.test(value) && !/^[A-Z]+_[A-Z_]+$/.test(key))) return mask
    const name = key.startsWith('//') ? `${hostOf(`https:${key}`)?.slice(6) ?? mask}/…:${key.split(':').at(-1)}` : key
    if (!isWords(key.startsWith('//') ? key.split(':').at(-1)! : key)) return mask
    return `${start}${quote}${name}${quote}${sign}${shownValue(key, value, { isNpm, isSecret }, mask)}`
  })
  return lines.join('\n')
}

function shownValue(
  key: string,
  value: string,
  { isNpm, isSecret }: { isNpm: boolean; isSecret: boolean },
  mask: string,
): string {
  if (isNpm && /^\$\{[A-Z_]+\}$/.test(value)) return value
  if (isSecret) return mask
  if (SWITCH.test(value) || (isNpm && NPM_SETTING.test(key) && isWords(value) && !/[:@]/.test(value))) return value
  const host = ADDRESS_NAME.test(key) && hostOf(value)
  if (!host) return mask
  // Some registries take a token in the path.
  return value.replace(/\/$/, '') === host ? value : `${host}/${mask}`
}

/** Nothing where a password with a slash in it could be taken for the host. */
function hostOf(address: string): string | undefined {
  const [, scheme, host] = /^(https?:\/\/)(?:[^\s/\\?#]*@)?([a-z\d.-]+(?::\d+)?)(?:\/[^@]*)?$/i.exec(address) ?? []
  return host && scheme + host
}

/** Whether a person could have typed it as a name. Random letters and digits do not fall into words. */
function isWords(text: string): boolean {
  return (
    text.length <= 100 &&
    text
      .split(/[^A-Za-z\d]+/)
      .every(word => /^(?:[A-Z]{0,16}|[A-Z]?[a-z]{1,16}(?:[A-Z][a-z]{2,16})*)\d{0,2}$|^\d{1,6}$/.test(word))
  )
}

/** What ends the quotation, here-document or key that this line leaves open. */
function closingOf(line: string): string | undefined {
  if (/^\s*[#;]/.test(line)) return undefined
  if (line.includes('-----BEGIN') && !line.includes('-----END')) return '-----END'
  const unescaped = line.replace(/\\./g, '')
  const triple = ['"""', "'''"].find(quotes => unescaped.split(quotes).length % 2 === 0)
  return triple ?? /<<[-~]?\s*["']?(\w+)/.exec(line)?.[1] ?? /["'`]/.exec(unescaped.replace(/(["'`]).*?\1/g, ''))?.[0]
}

/** JSON gets a line for each value, however it was laid out. */
function linesOf(text: string): string[] {
  const json = parseJson(text)
  return (typeof json === 'object' && json ? `${JSON.stringify(json, null, 2)}\n` : text).split(/\r\n?|\n/)
}
