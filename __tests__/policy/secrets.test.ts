import { createHash } from 'node:crypto'
import { describe, expect, test } from '@jest/globals'
import { credentialsIn } from '../../src/policy/credentials.js'
import { Guard, MASK } from '../../src/policy/guard.js'
import { secretsIn } from '../../src/policy/secrets.js'

const findCredential = (text: string) => credentialsIn(text)[0]?.kind

/** Made here, so that no scanner finds a credential in this file. */
function random(length: number, seed = 'seed') {
  return createHash('shake256', { outputLength: 300 }).update(seed).digest('base64').replace(/\W/g, '').slice(0, length)
}

describe('credentials', () => {
  test.each([
    ['a GitHub token', `const token = 'ghp_${random(36)}'`],
    ['a GitHub token', `github_pat_${random(22)}_${random(59)}`],
    ['an AWS access key', `id: AKIA${random(16).toUpperCase()}`],
    ['an API key', `client = OpenAI(api_key="sk-proj-${random(48)}")`],
    ['a Slack token', `xoxb-2048151623-${random(24)}`],
    ['a Stripe key', `sk_live_${random(24)}`],
    ['a private key', `-----BEGIN RSA PRIVATE KEY-----\n${random(64)}\n`],
    ['a private key', `"-----BEGIN PRIVATE KEY-----\\n${random(64)}\\n"`],
    [
      'a private key',
      `-----BEGIN OPENSSH PRIVATE KEY-----\nb3BlbnNzaC1rZXktdjEAAAAABG5vbmUAAAAEbm9uZQAAAAAAAAABAAAAMw\n`,
    ],
    ['a secret value', `aws_secret_access_key = ${random(40)}`],
    ['a secret value', `"apiKey": "${createHash('md5').update('seed').digest('hex')}",`],
    ['a secret value', `const DB_PASSWORD: string = '${random(20)}'`],
    ['a password in a URL', `postgres://app:${random(20)}@db.internal/app`],
  ])('finds %s (%#)', (kind, text) => {
    expect(findCredential(text)).toBe(kind)
  })

  test.each([
    `ghp_${'x'.repeat(36)}`,
    `ghp_${'0'.repeat(36)}`,
    'AKIAIOSFODNN7EXAMPLE',
    'OPENAI_API_KEY=sk-your-api-key-goes-here-1234567890123456',
    'password = "correct-horse-battery-staple"',
    'token: ${{ secrets.GITHUB_TOKEN }}',
    'const token = settings.oauth2.accessToken',
    'secret = base64url2Bytes32(input)',
    'apiKey: "test-a1b2c3d4e5f6a7b8"',
    'postgres://user:password@localhost/db',
    'if (pem.startsWith("-----BEGIN PRIVATE KEY-----")) return parsePrivateKeyFromPemText(pem)',
    'class="sk-fading-circle-with-a-long-name"',
    `"integrity": "sha512-${random(86)}=="`,
  ])('takes %s for no credential', text => {
    expect(findCredential(text)).toBeUndefined()
  })

  test('a placeholder does not hide a credential beside it', () => {
    expect(findCredential(`// example: ghp_${'x'.repeat(36)} ghp_${random(36)}`)).toBe('a GitHub token')
  })

  test('nearly every random value given to a secret name is found', () => {
    const found = Array.from({ length: 500 }, (_, seed) => findCredential(`secret = "${random(32, `${seed}`)}"`))
    expect(found.filter(Boolean).length).toBeGreaterThan(475)
  })
})

describe('masking', () => {
  test('secrets are the values of secret names and the passwords in URLs, but not switches or paths', () => {
    const env = {
      NPM_TOKEN: ' first-secret\n',
      HTTPS_PROXY: 'http://me:second-secret@proxy',
      USE_AUTH: 'true',
      OPENAI_CUSTOM_HEADERS: 'X-Key: third-secret\nAuthorization: Bearer fourth-secret',
      POSTGRES_PASSWORD: 'postgres',
      TOKEN_FILE: '/run/token',
      GIT_CONFIG_KEY_0: 'user.name',
      MAX_TOKENS: '1000000',
      'INPUT_CONTEXT-TOKENS': '1000000',
    }
    expect(secretsIn(env)).toEqual([
      'first-secret',
      'second-secret',
      env.OPENAI_CUSTOM_HEADERS,
      'third-secret',
      'fourth-secret',
    ])
  })

  test('a secret is hidden as it is, escaped, in Base64 and line by line', () => {
    const secret = `${random(20)}/"+\n${random(20, 'other')}`
    const masked = (text: string) => new Guard([secret, '', 'a']).mask(text).replace(MASK, '***')
    expect(masked(`a ${secret} ${JSON.stringify(secret)} ${encodeURIComponent(secret)}`)).toBe('a *** "***" ***')
    expect(masked(`> ${secret.split('\n')[1]}`)).toBe('> ***')
    for (const user of ['x:', 'xy:', 'xyz:']) expect(masked(btoa(user + secret))).toMatch(/^.{0,8}\*\*\*.{0,4}$/)
  })
})
