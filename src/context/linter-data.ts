// SARIF and ESLint's JSON, turned into the `path:line: message [rule]` lines that most tools print.
import { unescape } from 'node:querystring'
import { z } from 'zod'
import { oneLine, parseJson } from '../core/text.js'

const eslint = z.array(
  z.object({
    filePath: z.string(),
    messages: z.array(z.object({ ruleId: z.string().nullish(), message: z.string(), line: z.number().optional() })),
  }),
)

const sarifPlace = z.object({
  artifactLocation: z.object({ uri: z.string().optional(), index: z.number().optional() }).optional(),
  region: z.object({ startLine: z.number().optional() }).optional(),
})
const sarifResult = z.object({
  ruleId: z.string().nullish(),
  kind: z.string().optional(),
  message: z.object({ text: z.string().optional() }),
  locations: z.array(z.object({ physicalLocation: sarifPlace.optional() })).optional(),
  suppressions: z.array(z.unknown()).optional(),
})
const sarifArtifact = z.object({ location: z.object({ uri: z.string().optional() }).optional() })
const sarif = z.object({
  runs: z.array(z.object({ results: z.array(sarifResult).optional(), artifacts: z.array(sarifArtifact).optional() })),
})

/** From the first line that opens a JSON value to the last that closes one. A package manager prints lines around it. */
const WHOLE_DOCUMENT = /^(?:\{|\[(?=\s*[{\]]))(?:[^]*[\]}]$|[^]*)/m
/** ESLint prints one line, and in a workspace each member's has that member's name before it. */
const ONE_LINE = /^.{0,200}?(\[\{"filePath":.*\])\s*$/gm

/** Any other output stays as it is. */
export function withDataAsLines(output: string): string {
  return output
    .replace(ONE_LINE, (line, json: string) => linesOf(json) ?? line)
    .replace(WHOLE_DOCUMENT, json => linesOf(json) ?? json)
}

function linesOf(json: string): string | undefined {
  const data = parseJson(json)
  const fromEslint = eslint
    .safeParse(data)
    .data?.flatMap(({ filePath, messages }) =>
      messages.map(each => lineOf(filePath, each.line, each.message, each.ruleId)),
    )
  const fromSarif = sarif.safeParse(data).data?.runs.flatMap(({ results = [], artifacts = [] }) =>
    results
      .filter(({ kind = 'fail', suppressions = [] }) => kind === 'fail' && suppressions.length === 0)
      .map(({ ruleId, message, locations = [] }) => {
        const { artifactLocation, region } = locations[0]?.physicalLocation ?? {}
        const uri = artifactLocation?.uri ?? artifacts[artifactLocation?.index ?? -1]?.location?.uri ?? ''
        return lineOf(unescape(uri.replace(/^file:(?:\/\/)?/, '')), region?.startLine, message.text ?? '', ruleId)
      }),
  )
  return (fromEslint ?? fromSarif)?.join('\n')
}

function lineOf(path: string, line: number | undefined, message: string, rule: string | null | undefined): string {
  return `${path}:${line ?? 1}: ${oneLine(message)}${rule ? ` [${rule}]` : ''}`
}
