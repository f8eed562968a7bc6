// Installs llama.cpp and a small model, serves it on loopback, and runs the suite against it.
//
//   node __tests__/llama/run.mjs [JEST ARGUMENTS]
//   node __tests__/llama/run.mjs --serve         only serves, until interrupted
//
// Needs python3, and micromamba unless llama-server is on the PATH. REFLECTDIFF_LLAMA_MODEL names another size of
// SmolLM2, and REFLECTDIFF_LLAMA_DIR another folder to keep the installation in.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { basename, delimiter, join, resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const root = resolve(import.meta.dirname, '../..')
const name = process.env.REFLECTDIFF_LLAMA_MODEL || 'HuggingFaceTB/SmolLM2-1.7B-Instruct'
const home = resolve(process.env.REFLECTDIFF_LLAMA_DIR || join(root, 'node_modules/.cache/llama'))
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}${join(home, 'conda/bin')}` }

function must(program, ...args) {
  console.log(`Running ${basename(program)} ${args.join(' ')}`)
  const { status, error, stderr } = spawnSync(program, args, {
    env,
    stdio: ['ignore', 'ignore', 'pipe'],
    maxBuffer: 2 ** 28,
  })
  if (status !== 0) throw new Error(`This suite needs ${program}, which failed:\n${error?.message ?? stderr}`)
}

function installModel() {
  const model = join(home, `${basename(name)}-Q8_0.gguf`)
  if (existsSync(model)) return model
  const python = join(home, 'venv/bin/python')
  const [full, partial] = [`${model}.bf16`, `${model}.partial`]
  must('python3', '-m', 'venv', join(home, 'venv'))
  must(python, '-m', 'pip', 'install', '--quiet', 'gguf~=0.19.0', 'huggingface_hub')
  must(python, join(import.meta.dirname, 'convert.py'), name, full)
  // conda-forge's build uses no AVX, and without it 8 bits run three times as fast as 4.
  must('llama-quantize', full, partial, 'Q8_0')
  renameSync(partial, model)
  rmSync(full)
  return model
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  return port
}

async function serve(model) {
  const port = await freePort()
  const log = join(home, 'server.log')
  // The small window lets a test overflow it, and the output limit ends a model that repeats itself.
  const limits = ['--ctx-size', '4096', '--n-predict', '400', '--parallel', '1']
  const args = ['--model', model, '--host', '127.0.0.1', '--port', `${port}`, '--offline', '--no-webui', ...limits]
  const output = openSync(log, 'w')
  const server = spawn('llama-server', args, { env, stdio: ['ignore', output, output] })
  process.on('exit', () => server.kill())
  for (let waited = 0; waited < 600 && server.exitCode === null && server.signalCode === null; waited++) {
    const health = await fetch(`http://127.0.0.1:${port}/health`).catch(() => undefined)
    if (health?.ok) return `http://127.0.0.1:${port}/v1`
    await sleep(500)
  }
  throw new Error(`llama-server did not start. See ${log}.`)
}

for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(130))
mkdirSync(home, { recursive: true })
if (spawnSync('llama-server', ['--version'], { env }).error)
  must('micromamba', 'create', '--yes', '--quiet', '--prefix', join(home, 'conda'), '-c', 'conda-forge', 'llama.cpp')
const url = await serve(installModel())

if (process.argv[2] === '--serve') {
  console.log(`Serving ${name}. Add: --base-url ${url} --model local --context-tokens 3000`)
} else {
  const args = ['test', '--', '--config', 'jest.llama.config.js', ...process.argv.slice(2)]
  const jest = spawn('npm', args, { cwd: root, env: { ...env, LLAMA_URL: url }, stdio: 'inherit' })
  process.on('exit', () => jest.kill())
  const [code] = await once(jest, 'exit')
  process.exit(code ?? 1)
}
