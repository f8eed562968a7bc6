// Calls Reflectdiff in each of the three ways, in a process of its own, and throws unless the work was done.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { dist } from '../dist.mjs'
import { execute, scratch } from '../instant-run.mjs'
import { startForge } from './forge.mjs'

const forge = await startForge()
const MEMORY = join(scratch, 'memory')
const NOTE_MEMORY = `data:text/javascript,import fs from "node:fs";
  process.on("exit", () => fs.writeFileSync(${JSON.stringify(MEMORY)}, String(process.resourceUsage().maxRSS)))`

/** The most memory that the last call's own process held. */
export const lastMegabytes = () => Number(readFileSync(MEMORY, 'utf8')) / 1024

export async function node(args, { cwd, url = 'http://127.0.0.1:9/v1', variables } = {}) {
  const all = { ...forge, OPENAI_BASE_URL: url, OPENAI_API_KEY: 'key-for-the-loopback-endpoint', ...variables }
  const { stdout } = await execute(process.execPath, ['--import', NOTE_MEMORY, ...args], { cwd, variables: all })
  return stdout
}

function expectWork(text) {
  if (/"?status"?\W+(?:\S+\n)?(?:no-change|skipped|rejected)/.test(text)) throw new Error(`Nothing was done: ${text}`)
}

export async function command(args, place) {
  expectWork(await node([join(dist, 'cli.js'), ...args, '--json'], place))
}

export async function action(inputs, place, event = {}) {
  const [output, summary, eventFile] = ['output', 'summary', 'event.json'].map(name => join(scratch, name))
  for (const file of [output, summary]) writeFileSync(file, '')
  writeFileSync(eventFile, JSON.stringify(event))
  const given = { 'github-token': forge.GITHUB_TOKEN, ...inputs }
  const variables = {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: place.cwd,
    GITHUB_OUTPUT: output,
    GITHUB_STEP_SUMMARY: summary,
    GITHUB_EVENT_NAME: event.pull_request ? 'pull_request' : 'workflow_dispatch',
    GITHUB_EVENT_PATH: eventFile,
    ...Object.fromEntries(Object.entries(given).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
  }
  await node([join(dist, 'action.js')], { ...place, variables })
  expectWork(readFileSync(output, 'utf8'))
}

/** Saves the arguments now, so that the call that it gives does no more than read them. */
export function library(name, ...args) {
  const file = join(scratch, 'arguments.json')
  writeFileSync(file, JSON.stringify(args))
  const program = `import { readFileSync } from 'node:fs'
    const { ${name}: call } = await import(${JSON.stringify(pathToFileURL(join(dist, 'index.js')))})
    const result = await call(...JSON.parse(readFileSync(${JSON.stringify(file)}, 'utf8')))
    if (!(result.ok || result.length || /changed|passed/.test(result.status))) throw new Error(JSON.stringify(result))`
  return place => node(['--input-type=module', '-e', program], place)
}
