import { describe, expect, test } from '@jest/globals'
import { lockAccount } from '../../src/changes/lock/account.js'
import { describeLockAccount } from '../../src/changes/lock/index.js'

interface Pin {
  name: string
  version: string
  host: string
  sum: string
  /** The package that it really gets. */
  real: string
}

const pin = (name: string, version: string, more: Partial<Pin> = {}): Pin => ({
  ...{ name, version, real: name, host: 'registry.example' },
  ...{
    sum: Buffer.from(name + version)
      .toString('hex')
      .padEnd(64, 'a'),
    ...more,
  },
})
const tarball = ({ host, real, version }: Pin) => `https://${host}/${real}/-/${real}-${version}.tgz`
const each =
  (line: (one: Pin) => string, start = '') =>
  (pins: Pin[]) =>
    start + pins.map(line).join('\n')
const npm = (pins: Pin[], more = {}) =>
  JSON.stringify({
    packages: Object.fromEntries(
      pins.map(p => [
        `node_modules/${p.name}`,
        { version: p.version, resolved: tarball(p), integrity: p.sum ? `sha512-${p.sum}` : undefined, ...more[p.name] },
      ]),
    ),
  })

const FORMATS: Record<string, (pins: Pin[]) => string> = {
  'package-lock.json': npm,
  'yarn.lock': each(
    p => `${p.name}@*:\n  version "${p.version}"\n  resolved "${tarball(p)}"\n  integrity sha512-${p.sum}\n`,
  ),
  'pnpm-lock.yaml': each(
    p => `  ${p.name}@${p.version}:\n    resolution: {integrity: sha512-${p.sum}, tarball: ${tarball(p)}}`,
    'packages:\n',
  ),
  'bun.lock': each(
    p => `    "${p.name}": ["${p.name}@${p.version}", "${tarball(p)}", {}, "sha512-${p.sum}"],`,
    '{\n  "packages": {\n',
  ),
  'Cargo.lock': each(
    p =>
      `[[package]]\nname = "${p.name}"\nversion = "${p.version}"\nsource = "registry+https://${p.host}/index"\nchecksum = "${p.sum}"\n`,
  ),
  'uv.lock': each(
    p =>
      `[[package]]\nname = "${p.name}"\nversion = "${p.version}"\nwheels = [\n    { url = "https://${p.host}/ab/${p.real}-${p.version}-py3-none-any.whl", hash = "sha256:${p.sum}" },\n]\n`,
  ),
  'composer.lock': pins =>
    JSON.stringify({
      packages: pins.map(p => ({
        name: p.name,
        version: p.version,
        homepage: `https://${p.name}.example`,
        dist: { url: `https://${p.host}/zip`, reference: p.sum },
      })),
    }),
  'Gemfile.lock': pins =>
    each(p => `GEM\n  remote: https://${p.host}/\n  specs:\n    ${p.name} (${p.version})\n`)(pins) +
    each(p => `  ${p.name} (${p.version}) sha256=${p.sum}`, '\nCHECKSUMS\n')(pins),
  'pubspec.lock': each(
    p =>
      `  ${p.name}:\n    source: hosted\n    description:\n      sha256: "${p.sum}"\n      url: "https://${p.host}"\n    version: "${p.version}"`,
    'packages:\n',
  ),
  'conda-lock.yml': each(
    p =>
      `- name: ${p.name}\n  version: ${p.version}\n  url: https://${p.host}/noarch/${p.real}-${p.version}.tar.gz\n  hash:\n    sha256: ${p.sum}`,
    'package:\n',
  ),
}
const BEFORE = [pin('left', '1.0.0'), pin('right', '2.0.0')]
const kindsOf = (path: string, before: string, after: string) =>
  lockAccount(path, before, after).notices.map(({ kind }) => kind)

describe.each(Object.entries(FORMATS))('%s', (path, write) => {
  const changing = (more: Partial<Pin>) => kindsOf(path, write(BEFORE), write([pin('left', '1.0.0', more), BEFORE[1]!]))

  test('an ordinary update raises no notice', () => {
    expect(lockAccount(path, write(BEFORE), write([pin('left', '1.1.0'), pin('middle', '3.0.0')]))).toEqual({
      added: [{ name: 'middle', versions: ['3.0.0'] }],
      removed: [{ name: 'right', versions: ['2.0.0'] }],
      moved: [{ name: 'left', from: ['1.0.0'], to: ['1.1.0'] }],
      notices: [],
    })
  })
  test('another host is noticed', () =>
    expect(changing({ host: 'registry.example@other.example' })).toContain('new-host'))
  test('another checksum is noticed', () => expect(changing({ sum: 'b'.repeat(64) })).toContain('checksum'))
  test('a lost checksum is noticed', () => expect(changing({ sum: '' })).toContain('checksum'))
})

test.each(['other', '@other/left', 'left/-/../../other'])('the tarball of %s is not that of left', real => {
  expect(kindsOf('package-lock.json', npm(BEFORE), npm([pin('left', '1.1.0', { real })]))).toContain('other-package')
})

test.each([
  ['go.sum', 'a.example/m v1.0.0 h1:AAAA=\n', 'a.example/m v1.0.0 h1:BBBB=\n', 'checksum'],
  [
    'yarn.lock',
    '"a@npm:^1":\n  version: 1.0.0\n  resolution: "a@npm:1.0.0"',
    '"a@npm:^1":\n  version: 1.1.0\n  resolution: "b@npm:1.1.0"',
    'other-package',
  ],
  ['mix.lock', '"a": {:hex, :a, "1.0.0", [:mix]},', '"a": {:hex, :b, "1.1.0", [:mix]},', 'other-package'],
  [
    'pnpm-lock.yaml',
    'a@1.0.0:\n  dependencies:\n    b: 1.0.0',
    'a@1.0.0:\n  dependencies:\n    b: c@1.0.0',
    'other-package',
  ],
  ['package-lock.json', npm(BEFORE), npm(BEFORE, { left: { dependencies: { right: '*' } } }), 'unexplained'],
  [
    'Cargo.lock',
    '[[package]]\nname = "a"\nversion = "1.0.0"\nsource = "git+https://github.com/a/a"',
    '[[package]]\nname = "a"\nversion = "1.1.0"\nsource = "git+https://github.com/b/a"',
    'moved-source',
  ],
  ['bun.lockb', '\0https://a.example/a.tgz\0', '\0https://b.example/a.tgz\0', 'new-host'],
  [
    'flake.lock',
    '{"a":{"locked":{"owner":"a","rev":"1"}}}',
    '{"a":{"locked":{"owner":"b","rev":"2"}}}',
    'moved-source',
  ],
  ['paket.lock', 'anything\n', 'anything else\n', 'unexplained'],
])('a change to %s is noticed: %#', (path, before, after, kind) => expect(kindsOf(path, before, after)).toContain(kind))

test.each([
  [
    'pixi.lock',
    (build: string) =>
      `packages:\n- conda: https://a.example/noarch/a-1.0-${build}.conda\n  sha256: ${build.repeat(64)}`,
  ],
  ['Pipfile.lock', (minor: string) => `{"default":{"a":{"hashes":["sha256:${minor}"],"version":"==1.${minor}"}}}`],
])('a new build or version in %s is an ordinary move', (path, write) => {
  expect(lockAccount(path, write('1'), write('2'))).toMatchObject({ moved: [{ name: 'a' }], notices: [] })
})

test('thousands of ordinary updates crowd out nothing, and cost little', () => {
  const all = (version: string) => Array.from({ length: 3000 }, (_, index) => pin(`package${index}`, version))
  const odd = [pin('left', '1.0.0', { host: 'me:hunter@other.example' }), pin('right', '1.0.0'), pin('extra', '1.0.0')]
  const after = npm([...all('1.1.0'), ...odd], { extra: { hasInstallScript: true } })

  const text = describeLockAccount(lockAccount('package-lock.json', npm([...all('1.0.0'), ...BEFORE]), after)).join(
    '\n',
  )

  for (const told of [
    'https://other.example (left 1.0.0)',
    'hasInstallScript: true (extra 1.0.0)',
    'right 2.0.0 → 1.0.0',
    'Moved (3000)',
  ]) {
    expect(text).toContain(told)
  }
  expect(text).not.toContain('hunter')
  expect(text.length).toBeLessThan(4000)
})
