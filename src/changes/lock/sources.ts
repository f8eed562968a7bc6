// Where a line of a lock file says that a package comes from.

export interface PackageSource {
  /** With its scheme. Empty for a source such as `file:../a`. */
  host: string
  /** The host, with the registry or the repository on it. It is the same for every version of a package. */
  place: string
  /** The path of the archive, if that is named after another package or version. */
  otherArchive?: string
}

const ADDRESS =
  /(?<![\w+.-])(?:[a-z][\w+.-]{0,30}:[/\\]{2}|(?:https?|file|link|portal|patch|exec|github|gitlab|bitbucket|gist):(?=\S)|git@)[^\s,}]*/gi
const LOCAL =
  /(?<![\w/-])(?:path|directory|editable|tarball|resolved|remote|url|owner|repo|host)(?::| =) (?![\w+.-]+:|git@|[\^~<>=*\d])([^\s,}]+)/
const CODE_HOST = /(?:^|\.)(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)$/
const ARCHIVE = /\.(?:tgz|tar(?:\.\w+)?|whl|egg|zip|gem|crate|conda|nupkg|jar)$/i

export function sourcesIn(line: string, name: string, version: string): PackageSource[] {
  const addresses = line.match(ADDRESS) ?? LOCAL.exec(line)?.slice(1) ?? []
  // Yarn patches a few packages by itself, with patches that are part of Yarn.
  return addresses
    .filter(address => !/^patch:[^:#]+#(?:~|optional!)?builtin<[\w/]+>(?:::|$)/.test(address))
    .map(address => {
      const written = address.replace(/^git@([^:/]+):/, 'ssh://$1/').replace(/^\w+\+(?=\w+:)/, '')
      const url = URL.canParse(written) ? new URL(written) : undefined
      if (!url?.host) return { host: '', place: address.replace(/#[0-9a-f]+$/, '').replaceAll(version, '') }
      const host = `${url.protocol}//${url.host}`
      const path = url.pathname.replace(/%(?:2f|40|2b|21)/gi, decodeURIComponent)
      const folders = path.split('/').filter(Boolean)
      if (CODE_HOST.test(url.hostname)) {
        const repository = folders.slice(folders[0] === 'repos' ? 1 : 0).slice(0, 2)
        return { host, place: [host, ...repository].join('/').replace(/\.git$/, '') }
      }
      const npmName = /((?:@[^/]+\/)?[^/]{1,214})\/-\//.exec(path.slice(0, 2000))?.[1]
      if (!npmName && !ARCHIVE.test(path)) return { host, place: [host, ...folders].join('/') }

      const shortName = name.split('/').at(-1)!
      const file = folders.pop() ?? ''
      const own = folders.findIndex(
        folder => [shortName, npmName].includes(folder) || /^(?:@|[0-9a-f]{2,}$)/.test(folder),
      )
      const fileIsOwn = npmName
        ? npmName === name && [`${shortName}-${version}.tgz`, `${version}.tgz`].includes(file)
        : `${spelling(file)}-`.startsWith(`${spelling(`${shortName}-${version}`)}-`) || file.startsWith(`${version}.`)
      const place = [host, ...(own < 0 ? folders : folders.slice(0, own))].join('/')
      return { host, place, otherArchive: name && !fileIsOwn ? path : undefined }
    })
}

/** The line without what an address in it may hold to log in. */
export function withoutLogins(line: string): string {
  return line
    .replace(/(:\/\/)[^\s/]{1,2000}@/g, '$1***@')
    .replace(/([?&](?!rev=|tag=|branch=)[\w-]+=)[^\s&#]+/g, '$1***')
}

/** Python writes the same name with any of these signs, and in any case. */
function spelling(name: string): string {
  return name.toLowerCase().replace(/[-_.]+/g, '-')
}
