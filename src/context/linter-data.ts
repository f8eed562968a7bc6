// SARIF and ESLint's JSON, turned into the `path:line: message [rule]` lines that most tools print.
import { posix } from 'node:path'
import { unescape } from 'node:querystring'
import { z } from 'zod'
import { fieldsOf, oneLine, parseJson } from '../core/text.js'
import { HIDDEN_TEXT } from '../policy/guard.js'

const eslint = z.array(
  z.object({
    filePath: z.string(),
    messages: z.array(z.object({ ruleId: z.string().nullish(), message: z.string(), line: z.number().optional() })),
  }),
)

/** With `uriBaseId`, the `uri` starts from a folder that the run names in `originalUriBaseIds`. */
const sarifFile = z.object({ uri: z.string(), uriBaseId: z.string(), index: z.number() }).partial()
type SarifFile = z.infer<typeof sarifFile>
const MOST_BASES = 10
const sarifPlace = z.object({
  artifactLocation: sarifFile.optional(),
  region: z.object({ startLine: z.number().optional() }).optional(),
})
const sarifResult = z.object({
  ruleId: z.string().nullish(),
  kind: z.string().optional(),
  message: z.object({ text: z.string().optional() }),
  locations: z.array(z.object({ physicalLocation: sarifPlace.optional() })).optional(),
  suppressions: z.array(z.unknown()).optional(),
})
const sarifRun = z.object({
  results: z.array(sarifResult),
  artifacts: z.array(z.object({ location: sarifFile.optional() })),
  originalUriBaseIds: z.record(z.string(), sarifFile),
})
const sarif = z.object({ runs: z.array(sarifRun.partial()) })

/** One of several JSON values: on a line of its own, or indented between two such lines. */
const DOCUMENT = /^[{[](?:.*[\]}]|\r?\n(?:[ \t].*\r?\n)+[\]}])$/gm
/** From the first line that opens a JSON value to the last that closes one. A package manager prints lines around it. */
const WHOLE_DOCUMENT = /^(?:\{|\[(?=\s*[{\]]))(?:[^]*[\]}]$|[^]*)/m
/** ESLint prints one line, and in a workspace each member's has that member's name before it. */
const ONE_LINE = /^.{0,200}?(\[\{"filePath":.*\])\s*$/gm

/** A field that quoted a hidden file may be masked with its name and its comma, which leaves no valid JSON. */
const MASKED_LINE = new RegExp(`^[ \\t]+${HIDDEN_TEXT.replaceAll('*', '\\*')}.*(\\s*\\})?`, 'gm')

/** Any other output stays as it is. */
export function withDataAsLines(output: string, root: string): string {
  return output
    .replace(ONE_LINE, (line, json: string) => linesOf(json, root) ?? line)
    .replace(DOCUMENT, json => linesOf(json, root) ?? json)
    .replace(WHOLE_DOCUMENT, json => linesOf(json, root) ?? json)
}

function linesOf(json: string, root: string): string | undefined {
  const data = parseJson(json.replace(MASKED_LINE, (_, end?: string) => (end ? `"":0${end}` : '"":0,')))
  const fromEslint = eslint
    .safeParse(fieldsOf(data).metadata ? fieldsOf(data).results : data)
    .data?.flatMap(({ filePath, messages }) =>
      messages.map(each => lineOf(filePath, each.line, each.message, each.ruleId)),
    )
  const fromSarif = sarif
    .safeParse(data)
    .data?.runs.flatMap(({ results = [], artifacts = [], originalUriBaseIds = {} }) =>
      results
        .filter(({ kind = 'fail', suppressions = [] }) => kind === 'fail' && suppressions.length === 0)
        .map(({ ruleId, message, locations = [] }) => {
          const { artifactLocation, region } = locations[0]?.physicalLocation ?? {}
          const file = artifactLocation?.uri ? artifactLocation : artifacts[artifactLocation?.index ?? -1]?.location
          return lineOf(pathOf(file, originalUriBaseIds, root), region?.startLine, message.text ?? '', ruleId)
        }),
    )
  return (fromEslint ?? fromSarif)?.join('\n')
}

/** A base outside the checkout is a container's or another machine's name for it, and is left out. */
function pathOf(file: SarifFile = {}, bases: Record<string, SarifFile>, root: string, depth = 0): string {
  const path = unescape((file.uri ?? '').replace(/^file:(?:\/\/)?/, ''))
  if (path.startsWith('/') || !file.uriBaseId || depth > MOST_BASES) return path
  const base = pathOf(bases[file.uriBaseId], bases, root, depth + 1)
  return base.startsWith('/') && !base.startsWith(root) ? path : posix.join(base, path)
}

function lineOf(path: string, line: number | undefined, message: string, rule: string | null | undefined): string {
  return `${path}:${line ?? 1}: ${oneLine(message)}${rule ? ` [${rule}]` : ''}`
}
