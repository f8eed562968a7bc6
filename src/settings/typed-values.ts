// Values as people type them. Each reader gives undefined for text that is wrong or could mean two things.

/** Without surrounding space and one pair of quotes, straight or curly. */
export function unquote(text: string): string {
  const trimmed = text.trim()
  const quoted = /^(?:"([^"]*)"|'([^']*)'|“([^”]*)”|‘([^’]*)’)$/.exec(trimmed)
  return quoted ? quoted.slice(1).join('').trim() : trimmed
}

export function readBoolean(text: string): boolean | undefined {
  if (/^(true|yes|y|on|1)$/i.test(text)) return true
  if (/^(false|no|n|off|0)$/i.test(text)) return false
  return undefined
}

/** `7.5`, `.5` or `7,5`. A comma before three digits may mark thousands, so it is not read. */
export function readDecimal(text: string): number | undefined {
  return /^\+?(\d+\.?\d*|\.\d+|\d+,\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined
}

export function readDollars(text: string): number | undefined {
  return readDecimal(text.replace(/^(US)?\$\s*|^USD\s*|\s*(\$|USD)$/i, ''))
}

/** `60000`, `60_000`, `60,000`, `60k` or `1.5m`. Not `60.000`, which is sixty to some and sixty thousand to others. */
export function readCount(text: string): number | undefined {
  if (/^\+?\d+(\.00?)?$/.test(text)) return Number(text)
  if (/^[1-9]\d{0,2}([,_'\s]\d{3})+$/.test(text)) return Number(text.replace(/\D/g, ''))
  const short = /^(\d+(?:\.\d{1,2})?) ?([km])$/i.exec(text)
  return short ? Number(`${short[1]}e${/k/i.test(text) ? 3 : 6}`) : undefined
}

const UNITS: [RegExp, number][] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(s|secs?|seconds?)$/, 1000],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
]

/** `90s`, `20 min` or `1h30m`, in milliseconds. A bare number has no unit that everyone would agree on. */
export function readDuration(text: string): number | undefined {
  let total = 0
  const rest = text.toLowerCase().replace(/(\d+(?:\.\d+)?) *([a-z]+) */gy, (_, amount: string, unit: string) => {
    total += Number(amount) * (UNITS.find(([name]) => name.test(unit))?.[1] ?? NaN)
    return ''
  })
  return rest === '' && !Number.isNaN(total) ? Math.round(total) : undefined
}

/** Items apart by commas or lines. A YAML or JSON list, quoted items and comment lines are understood. */
export function readList(text: string): string[] {
  const flow = /^\[\s*(["'][^]*|[^[\]]*,\s[^[\]]*)\]$/.exec(text.trim())
  return (flow?.[1] ?? unquote(text))
    .split(/\r\n?|\n/)
    .filter(line => !/^\s*#(\s|$)/.test(line))
    .flatMap(line => splitAtCommas(line.replace(/^\s*-\s+/, '')))
    .map(unquote)
    .filter(Boolean)
}

/** A comma inside quotes, or inside a glob's braces or brackets, belongs to the item. */
function splitAtCommas(line: string): string[] {
  const items = ['']
  let depth = 0
  for (const piece of line.match(/(?<=^|,)\s*(?:"[^"]*"|'[^']*')\s*(?=,|$)|\\.|./gs) ?? []) {
    if (piece === '{' || piece === '[') depth++
    else if (piece === '}' || piece === ']') depth = Math.max(0, depth - 1)
    if (piece === ',' && depth === 0) items.push('')
    else items[items.length - 1] += piece
  }
  return items
}

/** A word of a shell command, with its quotes and substitutions. */
const WORD = String.raw`(?:"(?:\\.|[^"\\])*"|'[^']*'|\$\([^()]*\)|\\.|[^\s"'\\;&|<>()#])+`
const BUILT_IN = String.raw`(?:cd|pushd|popd|export|unset|source|\.|set|shopt|umask|ulimit|eval|(?:nvm|fnm|sdk) use|conda activate)`
const SETTING = String.raw`(?:${BUILT_IN}(?:\s+${WORD})*|\w+=(?:${WORD})?(?:\s+\w+=(?:${WORD})?)*)(?:\s*[12]?>\s*${WORD})*`
/** A line that does nothing but change its own shell, such as `cd sub` or `export CI=1`. The group leaves out a comment. */
const ONLY_SETS = new RegExp(
  String.raw`^(${SETTING}(?:\s*(?:&&|;)\s*${SETTING})*(?:\s*\|\|\s*exit(?: \d+)?)?)\s*;?(?:\s+#.*)?$`,
)

/**
 * One command a line. A backslash continues a line, and a comment is no command: it would pass as validation.
 * Each command gets a shell of its own, so a line that only sets its shell up is put before each later one.
 */
export function readCommands(text: string): string[] {
  const lines = text
    .replace(/\r\n?/g, '\n')
    .replace(/^[ \t]*#.*$/gm, '')
    .replace(/(?<!\\)\\\n/g, '')
    .split('\n')
    .map(line => line.trim())
    .filter(Boolean)
  let setUp = ''
  return lines.flatMap((line, at) => {
    const setting = at < lines.length - 1 && ONLY_SETS.exec(line)?.[1]
    if (!setting) return setUp + line
    // `-e` overlooks a failure on the left of `&&`.
    setUp += `${setting}${setting.includes('&&') ? ' || exit' : ''}; `
    return []
  })
}

/** The rules of `git check-ref-format --branch`. */
export function isBranchName(name: string): boolean {
  return !/[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|^[-/]|[/.]$|(^|\/)\.|\.lock(\/|$)|^(@|HEAD|)$/u.test(name)
}
