import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { describe, expect, test } from '@jest/globals'
import { connectTo } from '../support/github.js'
import { generateDiff, smartApply } from '../../src/index.js'
import { credentialsIn } from '../../src/policy/credentials.js'
import { Guard, guardFor, HIDDEN_TEXT, MASK } from '../../src/policy/guard.js'
import { secretsIn, valuesIn } from '../../src/policy/secrets.js'
import { inline } from '../../src/report/escape.js'
import { apply } from '../../src/run/apply.js'
import { context } from '../../src/run/context.js'
import { guardCheckout, openSession, repositoryFor } from '../../src/run/session.js'
import { branchOff, gateBranch, sent, startJudge } from '../gate/support.js'
import { named, pursue } from '../propose/project.js'
import { change, edit, startEndpoint } from '../support/endpoint.js'
import { createRepository, testEnv } from '../support/repository.js'

/** Made here, so that no scanner finds a credential in this file. */
const random = (length: number, seed = 'seed') =>
  createHash('shake256', { outputLength: 300 }).update(seed).digest('base64').replace(/\W/g, '').slice(0, length)
const TOKEN = `ghp_${random(36)}`
const PASSWORD = 'Wint3r-garden'
const stars = (text: string) => text.replace(MASK, '***')

describe('what the guard knows', () => {
  test.each([
    ['postgres://db/app?sslmode=require&password=PW&x=1', PASSWORD],
    ['app:PW@tcp(db:3306)/app', 'p@ss-W0rd'],
    ['https://PW@git.internal/x.git', PASSWORD],
    ['postgres://me@corp:PW@db/app', 'p@ss/W0rd'],
    ['redis://:PW@a:1,redis://:other-one@b:2', PASSWORD],
    ['Server=db;Password=PW;Encrypt=true', 'two W0rds'],
    ['-Xmx1g -Ddb.password=PW -ea', PASSWORD],
    ['{"user":"app","password":"PW"}', PASSWORD],
  ])('the password in %s', (value, password) => {
    const guard = guardFor({}, { SERVICE: value.replace('PW', password) })
    expect(stars(guard.mask(`denied: ${password}.`))).toBe('denied: ***.')
  })

  test('no ordinary word, port or address', () => {
    const env = { API_KEY: 'unused', A_TOKEN: 'whatever', B_KEY: 'not-needed', AUTH_HOST: 'auth.internal' }
    expect(secretsIn({ ...env, NPM: 'https://registry:8443/@scope/x', GIT: 'https://someone@host/x' })).toEqual([])
    expect(valuesIn('PORT=3000\nDEBUG=true\nHOST=localhost\nAPI_KEY=unused\nDB_PASSWORD=postgres\n')).toEqual({
      secrets: [],
      others: [],
    })
  })

  test.each([
    `\ufeffDB_PASSWORD=PW\r\nA=1\r\n`,
    `export DB_PASSWORD='PW' # live`,
    `DB_PASSWORD=PW # live`,
    `DATABASE_URL="mysql://app:PW@db/app"`,
    `//registry.internal/:_authToken=PW`,
    `production:\n  secret_key_base: PW\n`,
    `db:\n  password: >-\n    PW\n`,
    `{"db":{"user":"app","password":"PW"}}`,
    `<server><password>PW</password></server>`,
    `machine host login me password PW`,
    `db:5432:app:me:PW`,
    `PW\n`,
  ])('the value in %j', text => {
    expect(valuesIn(text.replace('PW', PASSWORD)).secrets).toContain(PASSWORD)
  })

  test.each([
    `AQ.Ab8RN6${random(44)}`,
    `ghs_1234_${random(30)}.${random(90, 'a')}.${random(40, 'b')}`,
    `gsk_${random(52)}`,
  ])('the format of a token (%#)', token => expect(stars(new Guard().mask(`"a\\n${token}"`))).toBe('"a\\n***"'))

  test('each of thousands of secrets', () => {
    const secrets = Array.from({ length: 2000 }, (_, at) => `${random(9, `${at}`)}/!`)
    expect(stars(new Guard([...secrets, 'a.b.c.d']).mask(`${secrets[5]} a.b.c.d x${secrets[1999]}`))).toBe(
      '*** *** x***',
    )
  })

  test('that a checksum is no secret', () => {
    expect(credentialsIn(`  JSONWebToken: ${createHash('sha1').update('x').digest('hex')}`)).toEqual([])
  })

  test('a secret that was escaped or cut short', () => {
    const secret = 'Wint3r*<gar"den>_@home$1$'
    const { mask } = new Guard([secret])
    for (const form of [
      inline(secret),
      JSON.stringify(JSON.stringify(secret)).slice(3, -3),
      encodeURIComponent(secret),
    ])
      expect(stars(mask(form))).toBe('***')
    expect(stars(mask(`${secret.slice(0, 9)}...${secret.slice(-9)} ${TOKEN.slice(0, 25)}…`))).toBe('***...*** ***…')
    expect(new Guard(['password123']).mask('Enter a password...')).toBe('Enter a password...')
    expect(mask(mask(`token = "${TOKEN}"`))).toBe(mask(`token = "${TOKEN}"`))
  })
})

describe('an edit beside a secret', () => {
  const files = {
    'a.js': `const token = '${TOKEN}'\nconst password = '${PASSWORD}'\nconst size = 1\n`,
    'b.js': 'b()\n',
  }
  const dotenv = { '.env': `DB_PASSWORD=${PASSWORD}\n` }
  const project = () => createRepository({ ...files, ...dotenv, '.gitignore': '.env\n' })
  const exported = (prompt: string) => {
    const [token, password] = prompt.match(/const (?:token|password) = .*/g)!
    return `--- a/a.js\n+++ b/a.js\n@@\n ${token}\n-${password}\n+export ${password}\n const size = 1\n`
  }
  const EXPORTED = files['a.js'].replace('const password', 'export const password')

  test('applies, and only the file and the patch have the secret', async () => {
    const generate = ({ user }) => change({ summary: `Keep ${user.match(MASK)[0]}`, diff: exported(user) })
    const { report, repository, endpoint } = await pursue({ generate }, {}, project())
    expect(repository.read('a.js')).toBe(EXPORTED)
    expect(readFileSync(report.patchPath, 'utf8')).toContain(TOKEN)
    const saved = [report.reportPath, report.transcriptPath].map(path => readFileSync(path, 'utf8'))
    expect(JSON.stringify([endpoint.requests, saved])).not.toMatch(new RegExp(`${TOKEN}|${PASSWORD}`))
  })

  test('applies when the prompt came from another process', async () => {
    const repository = project()
    const options = { workingDirectory: repository.root, env: testEnv({ OPENAI_BASE_URL: undefined }) }
    const { prompt } = await context({ ...options, goal: 'Export it' })
    expect(prompt).not.toMatch(new RegExp(`${TOKEN}|${PASSWORD}`))
    expect((await apply({ ...options, reply: exported(prompt) })).status).toBe('changed')
    expect(repository.read('a.js')).toBe(EXPORTED)
  })

  test('applies in the library', async () => {
    const { url, requests } = await startEndpoint({ generate: ({ user }) => change({ diff: exported(user) }) })
    const diff = await generateDiff('Export it', { ...files, ...dotenv }, { baseUrl: url, env: testEnv() })
    expect(JSON.stringify(requests)).not.toMatch(new RegExp(`${TOKEN}|${PASSWORD}`))
    expect((await smartApply(diff, files)).files['a.js']).toBe(EXPORTED)
  })

  test.each([new Guard().mask(TOKEN), '***secret-00000000***', HIDDEN_TEXT])(
    'cannot write %s elsewhere',
    async mask => {
      const reply = edit('a.js', 'const size = 1', 'const size = 2') + edit('b.js', 'b()', `b('${mask}')`)
      expect(await smartApply(reply, files)).toMatchObject({
        ok: false,
        failures: [{ path: 'b.js', reason: expect.stringContaining('is a mask') }],
      })
    },
  )
})

describe("a command's output", () => {
  const LINE = `rate = price_for('Acme Corp', discount=0.35)`
  const LONG = Array.from({ length: 60 }, (_, at) => `"customer${at}":${at * 37}`).join(',')
  const WIDE = 'The board has agreed to sell the northern warehouse before the end of the third quarter'
  const repository = createRepository({
    '.gitignore': '.env\nlocal/\ndist/\nnode_modules/\nsandpit/\n*.log\n',
    '.gptignore': 'my plans/\n',
    'my plans/rates.py': `import os.path\n${LINE}\n\tif tier < 3: pay("a\\n")\nAlice Smith\nfailed\n`,
    'local/run me.sh': 'owner=`lookup acme-corp --private`\n',
    'src/sum.js': 'import os.path\nexport const sum = (a, b) => a - b\n',
    'dist/sum.js': 'export const sum = (a, b) => a - b\n',
    'local/data.json': `{${LONG}}\n`,
    'local/notes.txt': `\ufeffЦена для Акме снижена\r\n${WIDE}\r\nthe café opens in March`,
    'local/key.js': `connect('${TOKEN}') // the staging account\n`,
    'node_modules/x/index.js': 'throw new TypeError(reason)\n',
    'sandpit/pyvenv.cfg': '',
    'sandpit/lib/y.py': 'raise ValueError(reason)\n',
    'earlier.log': 'not ok 1 - sums two numbers\n',
    '.env': 'PORT=3000\nDEBUG=true\nDB_HOST=db7.corp.internal\nDB_PASSWORD=swordfish\n',
  })
  async function masked(output: string) {
    const session = await openSession({ workingDirectory: repository.root, env: testEnv() })
    const { maskOutput } = await guardCheckout(session, await repositoryFor(session))
    return stars(maskOutput(session.guard.mask(output), 'lint'))
  }

  test.each([
    [`-${LINE}\n+rate = price_for(\n+    "Acme Corp", discount=0.35\n+)`, '-***\n+***\n+    ***\n+)'],
    [`  12 | ${LINE}\n     | ^^^^ unused`, '  12 | ***\n     | ^^^^ unused'],
    [JSON.stringify({ source: `${LINE}\n\tif tier < 3: pay("a\\n")\n` }), String.raw`***\n***\n"}`],
    ['<error source="if tier &lt; 3: pay(&quot;a\\n&quot;)"/>', '<error source="***"/>'],
    ['In local/run me.sh line 1:\nowner=$(lookup acme-corp --private)', 'In local/run me.sh line 1:\n***'],
    ['In my plans/rates.py line 4:\nAlice Smith', 'In my plans/rates.py line 4:\n***'],
    [`1:500 ...${LONG.slice(301, 450)}...`, '1:500 ...***...'],
    [`connect('${TOKEN}') // the staging account`, '***'],
    [`AssertionError: expected nothing, got ${WIDE.slice(0, 69)}…`, 'AssertionError: expected nothing, got ***…'],
    ['got Цена для Акме снижена', 'got ***'],
    ['expected nothing, got the caf\\u00e9 opens in March', 'expected nothing, got ***'],
    ["{ host: 'db7.corp.internal', password: 'swordfish' }", "{ host: '***', password: '***' }"],
  ])('has no hidden line: %j', async (output, expected) => {
    expect(await masked(output)).toBe(expected)
  })

  test.each([
    'dist/sum.js:1\nexport const sum = (a, b) => a - b',
    'my plans/rates.py:1: import os.path\nfailed',
    'throw new TypeError(reason)\nraise ValueError(reason)',
    'not ok 1 - sums two numbers',
    'PORT=3000 DEBUG=true on localhost',
  ])('keeps %j', async output => {
    expect(await masked(output)).toBe(output)
  })

  test('reaches the writer from its own log, without the password that it prints', async () => {
    const project = createRepository({
      '.gitignore': '.env\nlog\n',
      '.env': `DB_PASSWORD="${PASSWORD}"\n`,
      log: 'the name is wrong: expected another\n',
      'src/name.js': `export const name = 'shop'\n`,
      'check.sh': `grep -q BROKEN src/name.js || exit 0\n. ./.env\nx=wrong\necho "the name is $x: expected another"\necho "got $DB_PASSWORD"\nexit 1\n`,
    })
    const script = { generate: named('BROKEN'), repair: named('fixed', 'BROKEN') }
    const { report, asked } = await pursue(script, { validate: 'sh check.sh | tee log' }, project)
    expect(stars(asked('repair')[0].last)).toContain('the name is wrong: expected another\ngot ***')
    expect(JSON.stringify(report)).not.toContain(PASSWORD)
  })
})

test("a post to GitHub is masked, but not our records or people's own words", async () => {
  const posted = []
  const env = testEnv()
  const { octokit } = await connectTo(env, { guard: new Guard([PASSWORD]) })
  const fetch = async (_: string, { body }: { body: string }) => (posted.push(JSON.parse(body)), new Response('{}'))
  const region = (text: string) =>
    `Mine: ${TOKEN}\n<!-- reflectdiff:begin -->\n${text}\n<!-- reflectdiff:end v1 a-${TOKEN} -->`
  const comments = [{ body: `\`\`\`suggestion\n${PASSWORD}\n\`\`\`` }]
  await octokit.request('POST /posts', { body: region(PASSWORD), comments, request: { fetch } })
  expect(JSON.parse(stars(JSON.stringify(posted)))).toEqual([
    { body: region('***'), comments: [{ body: '```\n***\n```' }] },
  ])
})

describe('a password that a failing test prints without its line', () => {
  const failure = async (repository: ReturnType<typeof createRepository>, command: string) => {
    const validate = `if grep -q store src/name.js; then ${command}; exit 1; fi`
    const script = { generate: named('store'), repair: '<no-change>No.</no-change>' }
    return (await pursue(script, { validate }, repository)).asked('repair')[0].last
  }
  const files = { 'src/name.js': "export const name = 'shop'\n", 'api/package.json': '{}\n' }

  test.each([
    ['config/database.yml', `test:\n  adapter: mysql2\n  password: ${PASSWORD}\n`],
    ['local_settings.py', `ADAPTER = "mysql2"\nDB_PASSWORD = "${PASSWORD}"\n`],
    ['config.local.js', `export const adapter = 'mysql2'\nexport default { db: { password: '${PASSWORD}' } }\n`],
  ])('is masked if it is from an ignored %s', async (path, text) => {
    const repository = createRepository({ ...files, '.gitignore': `${path}\n` })
    repository.write({ [path]: text })
    const sent = await failure(repository, `echo denied $(grep -oE 'mysql[0-9]|Wint[a-z0-9-]+' ${path}) here`)
    expect(sent).toContain(`denied mysql2 ${HIDDEN_TEXT} here`)
  })

  test.each(['api', 'src', 'new/deep'])('is masked if a command put it in %s/.env', async folder => {
    const repository = createRepository({ ...files, '.gitignore': '.env\n' })
    const sent = await failure(
      repository,
      `mkdir -p ${folder}; cd ${folder}; echo PASSWORD=Wint$((3))r-garden >.env; . ./.env; echo got $PASSWORD`,
    )
    expect(stars(sent)).toContain('got ***')
  })
})

describe("a password that was typed into a package manager's settings", () => {
  const SETTINGS = [
    ['pip.conf', '[global]\nindex-url = https://deploy:sunshine@pypi.internal/simple\n'],
    [
      'bunfig.toml',
      '[install.scopes]\nacme = { username = "deploy", password = "sunshine", url = "https://npm.internal" }\n',
    ],
    ['web/.yarnrc.yml', 'nodeLinker: node-modules\nnpmAuthIdent: "deploy:sunshine"\n'],
    ['gradle.properties', 'nexusPassword=sunshine\n'],
  ]

  test.each(SETTINGS)('reaches no writer from %s', async (path, text) => {
    const generate = [`<need-files>${path}</need-files><search>sunshin</search>`, '<no-change>No.</no-change>']
    const { asked } = await pursue({ generate }, {}, createRepository({ 'a.js': 'a\n', [path]: text }))
    expect(asked('generate')[1].last).toContain(`${path} holds a password`)
    expect(JSON.stringify(asked('generate'))).not.toContain('sunshine')
  })

  test.each(SETTINGS)("reaches no gate's judge from %s", async (path, text) => {
    const endpoint = await startJudge()
    await gateBranch(branchOff({ 'a.js': 'a\n' }, { [path]: text }), endpoint)
    expect(sent(endpoint)).toContain(path)
    expect(sent(endpoint)).not.toContain('sunshine')
  })

  test('hides no settings that only name a variable', async () => {
    const settings = 'npmAlwaysAuth: true\nnpmAuthToken: "${NPM_TOKEN}"\n'
    const { asked } = await pursue(
      { generate: '<no-change>No.</no-change>' },
      {},
      createRepository({ '.yarnrc.yml': settings }),
    )
    expect(asked('generate')[0].last).toContain(settings)
  })
})
