// Records the demo's transcript. A capable model rarely writes a bad hunk on request, so the generate step is answered
// with draft.md, which was written to be flawed. Every other step goes to the endpoint in OPENAI_BASE_URL.
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { pipeline } from 'node:stream/promises'
import { here, runOnExample } from './example.mjs'

const [model, destination = here('transcript.json')] = process.argv.slice(2)
const endpoint = process.env.OPENAI_BASE_URL?.replace(/\/$/, '')
if (!model || !endpoint) {
  console.error('Usage: OPENAI_BASE_URL=URL [OPENAI_API_KEY=KEY] node examples/demo/record.mjs MODEL [FILE]')
  process.exit(2)
}

function answerWithDraft(response) {
  const choices = [{ index: 0, delta: { content: readFileSync(here('draft.md'), 'utf8') }, finish_reason: 'stop' }]
  response.writeHead(200, { 'content-type': 'text/event-stream' })
  response.end(`data: ${JSON.stringify({ choices })}\n\ndata: [DONE]\n\n`)
}

async function answer(request, response) {
  const body = await buffer(request)
  if (request.headers['x-reflectdiff-step'] === 'generate') return answerWithDraft(response)
  const headers = Object.entries(request.headers).filter(([name]) =>
    /^(authorization|content-type|x-reflectdiff-step)$/.test(name),
  )
  const reply = await fetch(`${endpoint}/chat/completions`, { method: 'POST', headers, body })
  response.writeHead(reply.status, { 'content-type': reply.headers.get('content-type') ?? 'application/json' })
  await pipeline(reply.body, response)
}

const server = createServer((request, response) => {
  answer(request, response).catch(error => {
    console.error(`${endpoint} failed: ${error.cause?.message ?? error.message}`)
    response.destroy()
  })
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const flags = ['--json', '--model', model, '--base-url', `http://127.0.0.1:${server.address().port}`]
const { exitCode, stdout } = await runOnExample(flags, { capture: true })
server.close()
if (exitCode !== 0) process.exit(exitCode)

const outputs = JSON.parse(stdout)
const { changes, dropped } = JSON.parse(readFileSync(outputs['report-path'], 'utf8'))
const refused = changes.some(change => change.verdicts.some(verdict => verdict.decision !== 'apply'))
if (!refused || !dropped.some(change => change.stage === 'score')) {
  console.error(
    `Not saved: the demo needs a refused hunk and a change dropped by its score. See ${outputs['transcript-path']}`,
  )
  process.exit(1)
}

const transcript = JSON.parse(readFileSync(outputs['transcript-path'], 'utf8'))
// The draft must not be credited to the model that judged it.
for (const call of transcript.calls.filter(({ step }) => step === 'generate')) call.replies[0].model = 'draft.md'
writeFileSync(destination, `${JSON.stringify(transcript, null, 2)}\n`)
console.log(`Saved ${destination}`)
