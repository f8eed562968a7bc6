export const id = 7300;
export const ids = [7300];
export const modules = {

/***/ 3443:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  t: () => (/* binding */ lockAccount)
});

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/changes/lock/outline.ts
// Every lock file is JSON, or lines whose indentation and headings say what belongs to what. Both become one kind of tree.

const TOML_HEADING = /^\[\[?([^[\]\s,]+)\]\]?$/;
const KEY_AND_VALUE = /^(?:(\S+)(?::| +=) +|(\S+) +)(.*)$/;
function outline(text) {
    const json = (0,core_text/* parseJson */.qF)(text);
    return typeof json === 'object' && json !== null ? fromJson('', json) : fromLines(text);
}
function fromJson(key, data) {
    if (typeof data !== 'object' || data === null) {
        return { key, value: String(data), text: key ? `${key}: ${String(data)}` : String(data), children: [] };
    }
    const children = Object.entries(data).map(([name, value]) => fromJson(Array.isArray(data) ? '' : name, value));
    return { key, value: '', text: key, children, exact: true };
}
function fromLines(text) {
    const root = itemOf('');
    const open = [{ item: root, depth: -Infinity }];
    const add = (item, depth) => {
        while (open.at(-1).depth >= depth)
            open.pop();
        open.at(-1).item.children.push(item);
        open.push({ item, depth });
    };
    for (const line of text.split(/[\r\n\u0085\u2028\u2029]/)) {
        const content = line.trim();
        if (/^(?:#|[\]}),]*$)/.test(content))
            continue;
        const indent = line.length - line.trimStart().length;
        const heading = TOML_HEADING.exec(content)?.[1];
        if (heading) {
            const table = `${open[1]?.item.key}.`;
            if (heading.startsWith(table))
                add(itemOf(heading.slice(table.length)), -1);
            else
                add(itemOf(heading), -2);
        }
        else if (content.startsWith('- ')) {
            // A YAML list may be indented no further than its key.
            add(itemOf(''), indent + 0.5);
            add(itemOf(content.slice(2)), indent + 2);
        }
        else
            add(itemOf(content), indent);
    }
    return root;
}
function itemOf(line) {
    const text = line.replace(/["']/g, '').replace(/(?:,| \\|(?: =|:)? [[{]|:)$/, '');
    const [, assigned, word, value = ''] = KEY_AND_VALUE.exec(text) ?? [];
    return { key: assigned ?? word ?? text, value, text, children: [] };
}

;// CONCATENATED MODULE: ./src/changes/lock/entries.ts
// Finds the packages in a lock file by what all formats have in common: a name beside a version. No line is lost: one that
// belongs to no package belongs to the file.

const NO_CHECKSUM = 'has no checksum';
const CHECKSUM = /\b(?:sha\d+[-:=]|h1:|zh:)[\w+/=-]+|\b[0-9a-f]{32,}\b|(?<=^checksum(?::| =) )\S+/gi;
/** `a@1.0`, `/a/1.0`, `a (1.0)`, `a==1.0`, `group:a:1.0`, `a v1.0` and `github a/b 1.0`. */
const NAME_THEN_VERSION = /^(?:git(?:hub)? )?\/?(@?\w[^\s@(]{0,200}?)(?<!:)(?:@| \(|==|[ :/])(v?\d+\.\d[\w.+!-]*)(?=$|[\s:()=#;]|\/go\.mod)/;
/** Bun's `a: [a@1.0`, Mix's `a: {:hex, :a, 1.0` and Rebar's `{<<a>>,{pkg,<<a>>,<<1.0`. */
const NAME_THEN_TUPLE = /^(?:[[{]+<<)?(?:\S{0,200}?\/)??((?:@[^\s/]+\/)?[^\s/:>]+)(?:: \[|: \{:hex, :|>>,\{pkg,<<)(@?[^\s@,>]+)(?:@|, |>>,<<)(\d[\w.+-]*)/;
/** What package managers copy into a lock file for people to read, and never act on. */
const FOR_PEOPLE = /^(?:description|licen[sc]e|funding|authors|homepage|support|keywords|deprecated|abandoned|time|suggest|notification-url)$/;
function entriesOf(text) {
    const file = { name: '', version: '', lines: new Map() };
    const entries = new Map([['', file]]);
    const visit = (item, entry, above, remotes) => {
        const found = byArchive(item) ?? byFields(item) ?? (entry === file ? byLine(item) : undefined);
        if (!found) {
            const isLeaf = item.children.length === 0;
            const field = above[0] ?? item.key;
            if (entry !== file && above.length === 0 && FOR_PEOPLE.test(field) && (isLeaf || item.exact))
                return;
            if (item.value || (isLeaf && !item.exact))
                entry.lines.set([...above, item.text].join(' > '), field);
            // Bundler names a source once, above all the packages that come from it.
            const inherited = [...remotes, ...item.children.filter(({ key }) => key === 'remote').slice(0, 5)];
            for (const child of item.children)
                visit(child, entry, item.key ? [...above, item.key] : above, inherited);
            return;
        }
        const { name, version, lines } = found;
        // Go lists the checksum of a module's manifest apart from that of its code, and either can come and go.
        const id = `${name} ${version}${item.text.includes('/go.mod ') ? ' go.mod' : ''}`;
        const own = entries.get(id) ?? { name, version, lines: new Map() };
        entries.set(id, own);
        for (const line of lines)
            own.lines.set(line, line.split(':')[0]);
        for (const child of [...remotes, ...item.children]) {
            if (!(/^(?:name|version)$/i.test(child.key) && [name, version].includes(withoutPeers(child.value.replace(/^==/, '')))))
                visit(child, own, [], []);
            else
                for (const below of child.children)
                    visit(below, own, [], []);
        }
    };
    for (const item of outline(text).children)
        visit(item, file, [], []);
    return entries;
}
/** A package whose version is a field of its own. */
function byFields(item) {
    const child = (parent, name) => parent?.children.findLast(({ key }) => key.toLowerCase() === name);
    const field = (name, parent = item) => child(parent, name)?.value || undefined;
    const pinned = child(item, 'state') ?? child(item, 'locked');
    const version = field('version')?.replace(/^==/, '') ??
        (pinned && (field('version', pinned) ?? field('rev', pinned))) ??
        field('resolved')?.match(/^\d.*/)?.[0];
    // A list of dependencies can have one that is called "version", and Poetry gives a range in such a field.
    if (!version || /^[\^~<>=*]/.test(version) || /^(?:require(?:s|-dev)?|\w*dependencies)$/i.test(item.key))
        return undefined;
    const installedAs = /(?:^|\/)node_modules\/((?:@[^/]+\/)?[^/]+)$/.exec(item.key)?.[1];
    const headings = item.text.replace(/^provider /, '').split(', ');
    const [first = '', ...others] = headings.map(heading => /^\/?(@?[^@]*)/.exec(heading)[1]);
    const name = installedAs ?? field('name') ?? field('identity') ?? field('package') ?? first;
    const lines = others.filter(other => other !== name).map(other => `stands in for: ${other}`);
    // npm has an entry for each copy of a package, and checks each by itself.
    if (installedAs && !field('integrity'))
        lines.push(NO_CHECKSUM);
    return { name: name || '(the project)', version: withoutPeers(version), lines };
}
/** A package whose name and version share a line. */
function byLine({ text }) {
    const [start, name, version] = NAME_THEN_VERSION.exec(text) ?? [];
    if (start) {
        const rest = text.slice(start.length).replace(/^(?:\/go\.mod|\(\S*\)|\))?:? ?(?:\{\}$)?/, '');
        return { name: name, version: version, lines: rest ? [`: ${rest}`] : [] };
    }
    const [tuple, key, real, pinned] = NAME_THEN_TUPLE.exec(text) ?? [];
    if (!tuple)
        return undefined;
    return { name: key, version: pinned, lines: [`name: ${real}`, `: ${text.slice(tuple.length)}`] };
}
/** A Conda package is named by its archive. One version has many builds, so the build counts as part of the version. */
function byArchive({ children }) {
    const address = children.find(({ key, value }) => /^(?:conda|url)$/.test(key) && /\.(?:conda|tar\.bz2)$/.test(value));
    const file = address?.value
        .split('/')
        .at(-1)
        .replace(/\.(?:conda|tar\.bz2)$/, '');
    const [build, version, ...words] = file?.split('-').reverse() ?? [];
    if (words.length === 0)
        return undefined;
    const name = children.find(({ key }) => key === 'name')?.value ?? words.reverse().join('-');
    return { name, version: `${version}-${build}`, lines: [] };
}
/** pnpm follows a version with those of its peers, in brackets. */
function withoutPeers(version) {
    return version.replace(/^(\d[^(]*)\(.*/, '$1');
}

;// CONCATENATED MODULE: ./src/changes/lock/sources.ts
// Where a line of a lock file says that a package comes from.
const ADDRESS = /(?<![\w+.-])(?:[a-z][\w+.-]{0,30}:[/\\]{2}|(?:https?|file|link|portal|patch|exec|github|gitlab|bitbucket|gist):(?=\S)|git@)[^\s,}]*/gi;
const LOCAL = /(?<![\w/-])(?:path|directory|editable|tarball|resolved|remote|url|owner|repo|host)(?::| =) (?![\w+.-]+:|git@|[\^~<>=*\d])([^\s,}]+)/;
const CODE_HOST = /(?:^|\.)(?:github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)$/;
const ARCHIVE = /\.(?:tgz|tar(?:\.\w+)?|whl|egg|zip|gem|crate|conda|nupkg|jar)$/i;
function sourcesIn(line, name, version) {
    const addresses = line.match(ADDRESS) ?? LOCAL.exec(line)?.slice(1) ?? [];
    // Yarn patches a few packages by itself, with patches that are part of Yarn.
    return addresses
        .filter(address => !/^patch:[^:#]+#(?:~|optional!)?builtin<[\w/]+>(?:::|$)/.test(address))
        .map(address => {
        const written = address.replace(/^git@([^:/]+):/, 'ssh://$1/').replace(/^\w+\+(?=\w+:)/, '');
        const url = URL.canParse(written) ? new URL(written) : undefined;
        if (!url?.host)
            return { host: '', place: address.replace(/#[0-9a-f]+$/, '').replaceAll(version, '') };
        const host = `${url.protocol}//${url.host}`;
        const path = url.pathname.replace(/%(?:2f|40|2b|21)/gi, decodeURIComponent);
        const folders = path.split('/').filter(Boolean);
        if (CODE_HOST.test(url.hostname)) {
            const repository = folders.slice(folders[0] === 'repos' ? 1 : 0).slice(0, 2);
            return { host, place: [host, ...repository].join('/').replace(/\.git$/, '') };
        }
        const npmName = /((?:@[^/]+\/)?[^/]{1,214})\/-\//.exec(path.slice(0, 2000))?.[1];
        if (!npmName && !ARCHIVE.test(path))
            return { host, place: [host, ...folders].join('/') };
        const shortName = name.split('/').at(-1);
        const file = folders.pop() ?? '';
        const own = folders.findIndex(folder => [shortName, npmName].includes(folder) || /^(?:@|[0-9a-f]{2,}$)/.test(folder));
        const fileIsOwn = npmName
            ? npmName === name && [`${shortName}-${version}.tgz`, `${version}.tgz`].includes(file)
            : `${spelling(file)}-`.startsWith(`${spelling(`${shortName}-${version}`)}-`) || file.startsWith(`${version}.`);
        const place = [host, ...(own < 0 ? folders : folders.slice(0, own))].join('/');
        return { host, place, otherArchive: name && !fileIsOwn ? path : undefined };
    });
}
/** The line without what an address in it may hold to log in. */
function withoutLogins(line) {
    return line
        .replace(/(:\/\/)[^\s/]{1,2000}@/g, '$1***@')
        .replace(/([?&](?!rev=|tag=|branch=)[\w-]+=)[^\s&#]+/g, '$1***');
}
/** Python writes the same name with any of these signs, and in any case. */
function spelling(name) {
    return name.toLowerCase().replace(/[-_.]+/g, '-');
}

;// CONCATENATED MODULE: ./src/changes/lock/account.ts
// What changed in a lock file, worked out without a model.



const INSTALL_SCRIPT = /^(?:hasInstallScript|requiresBuild): true|^type: composer-(?:plugin|installer)|^autoload > files >/;
/** These say why a package is installed or where it can be, and change with the packages around it. */
const BOOKKEEPING = /^(?:dev|optional|devOptional|peer|extraneous|transitivePeerDependencies|groups|category|markers?|resolution-markers|dependency|specifier|size|timestamp)$/;
const MANIFEST_HASH = /^(?:\w+ > )*(?:content[-_]hash|_meta > hash > sha256|PODFILE CHECKSUM)(?::| =) [\w:]+$/;
/** What a new version may bring, even if no package in the file had it before. */
const USUAL_FIELD = /dependencies|^(?:require(?:s|-dev)?|engines|os|cpu|libc|conditions|hasBin|languageName|linkType|python-versions|extras?|files|metadata|autoload(?:-dev)?|conflict|provide|replace|type|version|name|workspaces|)$/i;
const VERSIONS = /(?<![\w.-])(?:[\^~<>=!]+ ?)?v?\d[\w.*+-]*(?:\(\S*)?/g;
/** `name: b`, Yarn's `resolution: b@npm:1.0`, and a dependency on `npm:b@1.0` or, for pnpm, on `b@1.0`. */
const OTHER_NAME = /^name(?::| =) (\S+)$|^resolution: (@?[^@\s]+)@|^\w*ependencies > \S+ (?:npm:|\/)?(@?[a-z][^@\s(:]*)@/i;
/** Takes the text of any lock file on both sides of a change. A side where the file does not exist is undefined. */
function lockAccount(path, before, after) {
    const [old, now] = [entriesOf(legible(path, before)), entriesOf(legible(path, after))];
    const byName = (entries) => (0,core_text/* groupBy */.$z)(entries.values(), ({ name }) => name);
    const [oldByName, nowByName] = [byName(old), byName(now)];
    const account = { added: [], removed: [], moved: [], notices: [] };
    for (const name of new Set([...nowByName.keys(), ...oldByName.keys()])) {
        const versionsIn = (entries = []) => new Set(entries.map(({ version }) => version));
        const [had, has] = [versionsIn(oldByName.get(name)), versionsIn(nowByName.get(name))];
        const [from, to] = [[...had].filter(each => !has.has(each)), [...has].filter(each => !had.has(each))];
        if (had.size === 0)
            account.added.push({ name, versions: to });
        else if (has.size === 0)
            account.removed.push({ name, versions: from });
        else if (from.length + to.length > 0)
            account.moved.push({ name, from, to });
    }
    if (after === undefined)
        return account;
    const pasts = new Map([...oldByName].map(([name, entries]) => [name, pastOf(entries)]));
    const sources = [...pasts.values()].flatMap(past => past.sources);
    const known = {
        hosts: new Set(sources.map(({ host }) => host)),
        places: new Set(sources.map(({ place }) => place)),
        hasChecksums: [...pasts].some(([name, past]) => name && past.hadChecksum),
        fields: new Set([...old.values()].flatMap(({ name, lines }) => (name ? [...lines.values()] : []))),
    };
    const changed = new Set([...account.added, ...account.removed, ...account.moved].map(({ name }) => name));
    for (const [id, entry] of now) {
        const [same, past] = [old.get(id), pasts.get(entry.name)];
        const gained = [...entry.lines.keys()].filter(line => !same?.lines.has(line));
        const notices = [
            ...gained.flatMap(line => noticesOfLine(line, entry, past, known)),
            ...(same ? noticesOfSameVersion(same, entry, changed) : noticesOfNewVersion(entry, past, known)),
        ];
        const about = withoutLogins(`${entry.name} ${entry.version}`.trim());
        for (const { kind, detail } of new Map(notices.map(notice => [notice.kind + notice.detail, notice])).values()) {
            account.notices.push({ kind, about, detail: withoutLogins(detail) });
        }
    }
    return account;
}
/** Bun's older lock file is binary, and only its addresses can be read. */
function legible(path, text = '') {
    if (!/\.lockb$/i.test(path))
        return text;
    return (text.match(/(?:https?|git\+\w+):\/\/[!-~]{1,500}?(?:\.tgz|(?![!-~]))/g) ?? []).join('\n');
}
function pastOf(entries) {
    const sources = entries.flatMap(({ name, version, lines }) => [version, ...lines.keys()].flatMap(line => sourcesIn(line, name, version)));
    return {
        sources,
        places: new Set(sources.map(({ place }) => place)),
        lines: new Set(entries.flatMap(({ lines }) => [...lines.keys()])),
        hadChecksum: entries.some(entry => checksumsOf(entry).size > 0),
    };
}
function noticesOfLine(line, { name, version }, past, known) {
    const notices = [];
    for (const { host, place, otherArchive } of sourcesIn(line, name, version)) {
        if (otherArchive)
            notices.push({ kind: 'other-package', detail: `gets ${otherArchive}` });
        if (host && !known.hosts.has(host))
            notices.push({ kind: 'new-host', detail: host });
        if (past?.places.has(place))
            continue;
        if (name && past) {
            notices.push({ kind: 'moved-source', detail: `${past.sources[0]?.place ?? 'the default registry'} → ${place}` });
        }
        else if (!known.places.has(place) && place !== host && !place.endsWith(`/${name}`)) {
            notices.push({ kind: 'new-source', detail: place });
        }
    }
    if (past?.lines.has(line))
        return notices;
    const other = OTHER_NAME.exec(line)?.slice(1).find(Boolean);
    const otherVersion = /^resolution: \S+?@npm:([^:\s]+)$/.exec(line)?.[1] ?? version;
    if (name && ((other && other !== name) || otherVersion !== version || line.startsWith('stands in for'))) {
        notices.push({ kind: 'other-package', detail: line });
    }
    if (INSTALL_SCRIPT.test(line))
        notices.push({ kind: 'install-script', detail: line });
    return notices;
}
/** A published version never changes, so each difference needs an explanation. */
function noticesOfSameVersion(old, entry, changed) {
    const { name, version } = entry;
    const only = (one, other) => [...one.lines].flatMap(([line, field]) => other.lines.has(line) || BOOKKEEPING.test(field) || (!name && MANIFEST_HASH.test(line)) ? [] : line);
    const [lost, gained] = [only(old, entry), only(entry, old)];
    if (lost.length + gained.length === 0)
        return [];
    const notices = [];
    const [had, has] = [checksumsOf(old), checksumsOf(entry)];
    const [went, came] = [[...had].find(sum => !has.has(sum)), [...has].find(sum => !had.has(sum))];
    const vanishes = (went && !came) || gained.includes(NO_CHECKSUM);
    if (name && (vanishes || came)) {
        const detail = vanishes
            ? 'is removed'
            : went
                ? 'is replaced'
                : lost.some(line => line.match(CHECKSUM))
                    ? 'gets another beside it'
                    : '';
        if (detail)
            notices.push({ kind: 'checksum', detail: `a checksum ${detail}, though the version is the same` });
    }
    // A line that only follows another package to its new version says nothing more.
    const follows = (line) => line.split(/[\s,]/).some(word => changed.has(word.replace(/:$/, '')));
    const shapeOf = (line) => {
        const shape = name ? line.replace(CHECKSUM, '') : line;
        return follows(line) || /ependencies > /.test(line)
            ? shape
                .replace(VERSIONS, '')
                .replace(/npm:$|npm:(?=[\s*])/, '')
                .trimEnd()
            : shape;
    };
    const told = (line) => line === NO_CHECKSUM ||
        INSTALL_SCRIPT.test(line) ||
        (notices[0]?.kind === 'checksum' && line.match(CHECKSUM) !== null);
    const hasSource = (line) => name !== '' && sourcesIn(line, name, version).some(({ host }) => host);
    const movesSource = gained.some(hasSource);
    for (const [verb, lines, others] of [
        ['gains', gained, lost],
        ['loses', lost, gained],
    ]) {
        const shapes = new Set(others.map(shapeOf));
        for (const line of lines) {
            if (shapes.has(shapeOf(line)) || told(line) || (movesSource && hasSource(line)))
                continue;
            if (verb === 'gains' || !follows(line))
                notices.push({ kind: 'unexplained', detail: `${verb} ${line}` });
        }
    }
    return notices;
}
function noticesOfNewVersion(entry, past, known) {
    const { name, version, lines } = entry;
    // A version can itself be an address, or another package's name.
    const notices = noticesOfLine(version, entry, past, known);
    if (/^(?:npm:|\/)?@?[a-z][^@\s:]*@/i.test(version))
        notices.push({ kind: 'other-package', detail: `is ${version}` });
    const sources = [...lines.keys()].flatMap(line => sourcesIn(line, name, version));
    const isLocal = sources.length > 0 && sources.every(({ host }) => !host);
    const isDue = past?.hadChecksum || (known.hasChecksums && sources.length > 0);
    if (isDue && !isLocal && checksumsOf(entry).size === 0) {
        notices.push({ kind: 'checksum', detail: 'the new version has no checksum' });
    }
    for (const [line, field] of lines) {
        if (past?.lines.has(line) || line === NO_CHECKSUM || INSTALL_SCRIPT.test(line))
            continue;
        // A command that is not named after its package can take the place of another, such as `node`.
        const command = /^bin > ([^\s:]+):/.exec(line)?.[1];
        const isUsual = known.fields.has(field) || USUAL_FIELD.test(field) || BOOKKEEPING.test(field) || field === 'bin';
        const isPlain = isUsual || line.match(CHECKSUM) || line.includes('://') || /^\S+ \([^)]*\)$|^resolution: /.test(line);
        if (command ? !name.includes(command) : !isPlain)
            notices.push({ kind: 'unexplained', detail: `has ${line}` });
    }
    return notices;
}
function checksumsOf({ lines }) {
    return new Set([...lines.keys()].flatMap(line => (/ependencies > /.test(line) ? [] : (line.match(CHECKSUM) ?? []))));
}


/***/ }),

/***/ 7493:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ describeLockAccount),
/* harmony export */   XP: () => (/* binding */ accountOf),
/* harmony export */   s1: () => (/* binding */ accountsOf)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _policy_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5086);
/* harmony import */ var _account_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3443);



/** Each kind has room of its own, so that no amount of one can crowd out another. */
const HEADINGS = {
    'new-host': 'A host that the file did not use before',
    'moved-source': 'Comes from another source than before',
    'other-package': 'Resolves to another name or version than its own',
    checksum: 'Checksum',
    'install-script': 'Newly runs code when it is installed or loaded',
    'new-source': 'A source that the file did not use before',
    unexplained: 'Another change',
};
const MOST = { notices: 25, added: 150, moved: 60, removed: 30 };
/** The account for a judge, as lines. The first one follows the file's path. */
function describeLockAccount({ added, removed, moved, notices }) {
    const list = (title, items, most) => {
        const short = items.map(item => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(item), 120));
        return items.length > 0 ? [`${title} (${items.length}): ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(short, most)}`] : [];
    };
    const named = ({ name, versions }) => `${name} ${versions.join(' and ')}`;
    const move = ({ name, from, to }) => `${name} ${from.join(' and ') || '(a further copy)'} → ${to.join(' and ') || '(one copy fewer)'}`;
    const isDown = ({ from, to }) => to.some(version => from.length > 0 && from.every(old => compareVersions(version, old) < 0));
    const byKind = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(notices, ({ kind }) => kind);
    const lines = [
        ...Object.entries(HEADINGS).flatMap(([kind, heading]) => noticeLines(heading, byKind.get(kind))),
        ...list('Added', added.map(named), MOST.added),
        ...list('Moved to an older version', moved.filter(isDown).map(move), MOST.moved),
        ...list('Moved', moved.filter(each => !isDown(each)).map(move), MOST.moved),
        ...list('Removed', removed.map(named), MOST.removed),
    ];
    const introduction = 'is a lock file. In place of its lines, here is an account that a program made of all of them. Packages that come, go or move to newer versions are ordinary, with or without a change to a manifest. An unknown host, a package swapped for another, or a checksum that changes without its version can install foreign code, and is a fault unless the rest of the change explains it';
    return [introduction, ...(lines.length > 0 ? lines : ['No package, version, source or checksum changes'])];
}
/** Like notices share a line, and each sort of line gets its turn before any gets a second. */
function noticeLines(heading, notices = []) {
    const alike = [...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(notices, ({ detail }) => detail)];
    const sorts = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(alike, ([detail]) => detail.split(' ', 2).join(' '));
    const lines = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .inTurns */ .gG)(sorts.values())
        .slice(0, MOST.notices)
        .map(([detail, members]) => {
        const names = members.flatMap(({ about }) => (about ? (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(about), 80) : []));
        const most = Math.max(3, Math.floor(MOST.notices / alike.length));
        return `${heading}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(detail), 200)}${names.length > 0 ? ` (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .someOf */ .yU)(names, most)})` : ''}`;
    });
    const rest = alike.length - lines.length;
    return rest > 0
        ? [...lines, `${heading}: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .plural */ .LS)(rest, 'further case')} did not fit, and nobody has checked them`]
        : lines;
}
function compareVersions(one, other) {
    const release = (version) => /\d+(?:\.\d+)*/.exec(version)?.[0] ?? '';
    return release(one).localeCompare(release(other), 'en', { numeric: true });
}
const MOST_LOCK_FILES = 5;
const known = new WeakMap();
/** Worked out once for each edit, since an upgrade's title and every request to the judge need it. */
function accountOf(edit) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(known, edit, () => (0,_account_js__WEBPACK_IMPORTED_MODULE_2__/* .lockAccount */ .t)(edit.path, edit.before?.text, edit.after?.text));
}
/** What changed in each of the first lock files among these edits, in words. */
function accountsOf(edits) {
    return edits
        .filter(({ path }) => (0,_policy_index_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockFile */ .ue)(path))
        .slice(0, MOST_LOCK_FILES)
        .map(edit => [`In ${edit.path}:`, ...describeLockAccount(accountOf(edit))].join('\n'));
}


/***/ }),

/***/ 903:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ rankOf),
/* harmony export */   RO: () => (/* binding */ rowsOf),
/* harmony export */   S2: () => (/* binding */ cutStably),
/* harmony export */   Yb: () => (/* binding */ SMALLEST_PART),
/* harmony export */   k8: () => (/* binding */ tokensOf),
/* harmony export */   zI: () => (/* binding */ cutHunk)
/* harmony export */ });
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2766);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);


const CONTINUES = '⟦the line goes on⟧';
const CONTINUED = '⟦continued⟧';
/** For a line's sign, number and end. */
const LINE_TOKENS = 3;
/**
 * Cuts a list into runs that fit, each time before the item of lowest rank. Ranks come from content and not from
 * position, so an edit moves only the cuts next to it. A single item is returned whether it fits or not.
 */
function cutStably(items, rank, fits) {
    const ranks = items.map(rank);
    const cut = (start, end) => {
        const run = items.slice(start, end);
        if (run.length <= 1 || fits(run))
            return [run];
        // No cut is made near either end. That bounds the recursion, and leaves no run too small to judge.
        const margin = Math.max(1, run.length >> 3);
        let best = (start + end) >> 1;
        for (let index = start + margin; index <= end - margin; index++)
            if (ranks[index] < ranks[best])
                best = index;
        return [...cut(start, best), ...cut(best, end)];
    };
    return cut(0, items.length);
}
/** FNV-1a. */
function rankOf(text) {
    let hash = 0x811c9dc5;
    for (let index = 0; index < text.length; index++)
        hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
    return hash >>> 0;
}
function tokensOf(lines) {
    return (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .estimateTokens */ .bP)((0,_core_tags_js__WEBPACK_IMPORTED_MODULE_1__/* .inert */ .tJ)(lines.join('\n'))) + lines.length * LINE_TOKENS;
}
/** Cuts a hunk into hunks of at most `limit` tokens that hold every changed character between them. */
function cutHunk(hunk, limit) {
    if (tokensOf(hunk.lines) <= limit)
        return [hunk];
    const rows = rowsOf(hunk).flatMap(row => cutRow(row, limit));
    const tokens = new Map(rows.map(row => [row, tokensOf([row.text])]));
    const fits = (run) => run.reduce((sum, row) => sum + tokens.get(row), 0) <= limit;
    // A line that starts a top-level declaration is the best place to cut.
    const rank = ({ text }) => rankOf(text) + (/^.[\w@#/]/.test(text) ? 0 : 2 ** 32);
    return cutStably(rows, rank, fits)
        .filter(run => run.some(({ text }) => /^[+-]/.test(text)))
        .map(toHunk);
}
function rowsOf({ oldStart, oldLines, newStart, newLines, lines }) {
    let oldLine = oldLines === 0 ? oldStart + 1 : oldStart;
    let newLine = newLines === 0 ? newStart + 1 : newStart;
    return lines.map(text => ({
        text,
        oldLine: /^[ -]/.test(text) ? oldLine++ : oldLine,
        newLine: /^[ +]/.test(text) ? newLine++ : newLine,
    }));
}
function cutRow(row, limit) {
    const room = Math.max(limit - tokensOf([CONTINUED + CONTINUES]), 4 * LINE_TOKENS);
    const halve = (text) => {
        if (tokensOf([text]) <= room)
            return [text];
        const half = text.length >> 1;
        const middle = /[\udc00-\udfff]/.test(text[half]) ? half + 1 : half;
        return [...halve(text.slice(0, middle)), ...halve(text.slice(middle))];
    };
    const pieces = halve(row.text.slice(1));
    const last = pieces.length - 1;
    return pieces.map((piece, index) => ({
        ...row,
        text: `${row.text[0]}${index > 0 ? CONTINUED : ''}${piece}${index < last ? CONTINUES : ''}`,
    }));
}
function toHunk(rows) {
    const { oldLine, newLine } = rows[0];
    const oldLines = new Set(rows.filter(({ text }) => /^[ -]/.test(text)).map(row => row.oldLine)).size;
    const newLines = new Set(rows.filter(({ text }) => /^[ +]/.test(text)).map(row => row.newLine)).size;
    return {
        oldStart: oldLines === 0 ? oldLine - 1 : oldLine,
        oldLines,
        newStart: newLines === 0 ? newLine - 1 : newLine,
        newLines,
        lines: rows.map(({ text }) => text),
    };
}
/** In tokens. If a part this small does not fit, cutting it further is pointless: the model's window is too small. */
const SMALLEST_PART = 250;


/***/ }),

/***/ 7300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ openJudge)
});

// EXTERNAL MODULE: ./src/context/look-up.ts + 1 modules
var look_up = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
// EXTERNAL MODULE: ./src/changes/hunks.ts
var changes_hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(8439);
;// CONCATENATED MODULE: ./src/model/json-reply.ts


/** Keywords that some endpoints refuse in a strict schema. The local check still enforces them. */
const NOT_PORTABLE = new Set(['$schema', 'default', 'minimum', 'maximum']);
/** `check` says what else is wrong with a reply. */
function jsonReply(shape, check) {
    const portable = JSON.stringify(json_schema_processors/* toJSONSchema */.bl(shape), (key, value) => NOT_PORTABLE.has(key) ? undefined : value);
    return {
        schema: JSON.parse(portable),
        parse({ text }) {
            const results = objectsIn(text).map(object => shape.safeParse(object));
            const values = results.flatMap(result => (result.success ? [result.data] : []));
            if (new Set(values.map(value => JSON.stringify(value))).size > 1) {
                return { problem: 'The reply holds several different answers. Give one JSON object.' };
            }
            const [value] = values;
            if (value === undefined)
                return { problem: describe(results.at(-1)?.error) };
            const problem = check?.(value);
            return problem ? { problem } : { value };
        },
    };
}
/** Says what is wrong unless each expected id is answered exactly once. */
function checkIds(noun, expected, answers) {
    const given = answers.map(answer => answer.id);
    const faults = Object.entries({
        'No entry for': expected.filter(id => !given.includes(id)),
        'Unknown id': given.filter(id => !expected.includes(id)),
        'More than one entry for': expected.filter(id => given.indexOf(id) !== given.lastIndexOf(id)),
    }).flatMap(([fault, ids]) => (ids.length > 0 ? [`${fault}: ${ids.slice(0, 20).join(', ')}.`] : []));
    return faults.length > 0 ? `${faults.join(' ')} Give exactly one entry for each ${noun} id.` : undefined;
}
function describe(error) {
    if (!error)
        return 'The reply holds no valid JSON object.';
    const issues = error.issues.slice(0, 5).map(issue => `${issue.path.join('.')}: ${issue.message}`);
    return `The JSON does not have the required form. ${issues.join('; ')}.`;
}
/** The outermost JSON objects in a text, which may have prose or fences around them. */
function objectsIn(text) {
    const objects = [];
    const opening = /\{\s*"/g;
    for (let tries = 0, match; tries < 50 && (match = opening.exec(text)); tries++) {
        const end = closingBrace(text, match.index);
        const object = (0,core_text/* parseJson */.qF)(text.slice(match.index, end));
        // After prose with a brace in it, or broken JSON, a later object may still be the answer.
        if (object === undefined)
            continue;
        objects.push(object);
        opening.lastIndex = end;
    }
    return objects;
}
function closingBrace(text, start) {
    let depth = 0;
    let quoted = false;
    for (let at = start; at < text.length; at++) {
        const character = text[at];
        if (character === '"')
            quoted = !quoted;
        else if (quoted)
            at += character === '\\' ? 1 : 0;
        else if (character === '{')
            depth++;
        else if (character === '}' && --depth === 0)
            return at + 1;
    }
    return text.length;
}

;// CONCATENATED MODULE: ./src/judge/replies.ts
// What a judge may reply, and when a reply must be corrected.




const replies_text = schemas/* preprocess */.vkY(value => (Array.isArray(value) ? value.join('\n') : (value ?? '')), schemas/* string */.YjP());
const texts = schemas/* preprocess */.vkY(value => (typeof value === 'string' ? [value] : (value ?? [])), schemas/* array */.YOg(schemas/* string */.YjP()));
const decision = schemas/* preprocess */.vkY(value => (typeof value === 'string' ? value.trim().toLowerCase() : value), schemas/* enum */.k5n(['apply', 'ignore', 'rework']));
// Each reason comes before its verdict, so that the model reasons before it decides.
const reviewShape = schemas/* object */.Ikc({ hunks: schemas/* array */.YOg(schemas/* object */.Ikc({ id: schemas/* string */.YjP(), reason: replies_text, decision })), missing: replies_text });
const entry = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    reason: schemas/* string */.YjP(),
    lines: schemas/* preprocess */.vkY(value => value ?? [], schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), line: schemas/* number */.aig() }))),
    score: schemas/* number */.aig().min(0).max(10),
});
const entryWithHolds = entry.extend({ holds: schemas/* preprocess */.vkY(value => value ?? null, schemas/* array */.YOg(schemas/* string */.YjP()).nullable()) });
const lookUpShape = schemas/* object */.Ikc({ search: texts, in: replies_text, files: texts, run: replies_text });
/**
 * One schema serves every turn of a conversation, since a provider's cache is lost when the schema changes. A strict
 * schema has no optional fields, so the model leaves empty whichever it does not mean.
 */
function schemaFor({ lookUps, modelCommands }, { reviews, holds }) {
    const { run, ...reading } = lookUpShape.shape;
    return jsonReply(schemas/* object */.Ikc({
        ...(lookUps > 0 && { ...reading, ...(modelCommands && { run }) }),
        ...(reviews && reviewShape.shape),
        changes: schemas/* array */.YOg(holds ? entryWithHolds : entry),
    })).schema;
}
const asking = jsonReply(lookUpShape.refine(({ search, files, run }) => [...search, ...files, run].some(one => one.trim())));
/** Reads a reply that is either a verdict or a look-up. */
function verdictOrLookUp(verdict, lookUp) {
    return reply => {
        const [asked, answer] = [asking.parse(reply), verdict.parse(reply)];
        if (!('value' in asked))
            return answer;
        const { search, in: glob, files, run } = asked.value;
        const next = lookUp({
            search: search.map(text => ({ text, in: glob || undefined })),
            files,
            run: run.trim() ? [run] : [],
        });
        return 'problem' in next && 'value' in answer ? answer : next;
    };
}
const NOTHING = /^(none|nothing( is missing)?|n\/a|null|no|-)?\.?$/i;
/** Gives the review of each subject, by its id. */
function reviewReply(hunks) {
    const ids = hunks.map(({ id }) => id);
    const oneByOne = ({ hunks }) => hunks.flatMap(answer => idsIn(answer.id, ids).map(id => ({ ...answer, id })));
    const { parse } = jsonReply(reviewShape, reply => checkIds('hunk', ids, oneByOne(reply)));
    return {
        parse(reply) {
            const parsed = parse(reply);
            if (!('value' in parsed))
                return parsed;
            const missing = NOTHING.test(parsed.value.missing.trim()) ? '' : parsed.value.missing.trim();
            const subjects = [...new Set(hunks.map(({ subject }) => subject.id))];
            const named = subjects.filter(id => subjects.length === 1 || (0,definitions/* mentions */.wy)(missing, id));
            const unsure = missing !== '' && named.length === 0;
            const reviews = new Map(subjects.map(id => [
                id,
                { verdicts: [], hunks: [], isWhole: true, missing: unsure || named.includes(id) ? missing : '', unsure },
            ]));
            const answers = new Map(oneByOne(parsed.value).map(answer => [answer.id, answer]));
            for (const hunk of hunks) {
                const place = { path: hunk.diff.path, line: (0,changes_hunks/* firstChangedLine */.zT)(hunk) };
                const review = reviews.get(hunk.subject.id);
                review.verdicts.push({ ...answers.get(hunk.id), ...place });
                review.hunks.push(hunk);
                review.isWhole = hunk.subject.diffs !== hunk.subject.further;
            }
            return { value: reviews };
        },
    };
}
/** One entry may decide several hunks, as `h2-h40` or `h1, h3` does. */
function idsIn(written, known) {
    return written.split(',').flatMap(part => {
        const [from = -1, to = -1] = part.split(/-|–|\.\./).map(id => known.indexOf(id.trim()));
        return from >= 0 && to >= from ? known.slice(from, to + 1) : part.trim();
    });
}
/** Gives the scores in the order of the subjects. */
function scoreReply(subjects) {
    const ids = subjects.map(({ id }) => id);
    const { parse } = jsonReply(schemas/* object */.Ikc({ changes: schemas/* array */.YOg(entryWithHolds) }), ({ changes }) => checkIds('change', ids, changes) ?? checkCitations(subjects, changes));
    return {
        parse(reply) {
            const parsed = parse(reply);
            if (!('value' in parsed))
                return parsed;
            const scores = subjects.map(subject => {
                const { holds, ...score } = parsed.value.changes.find(({ id }) => id === subject.id);
                return { ...score, lines: citations(subject, score.lines), ...(holds && { holds }) };
            });
            return { value: scores };
        },
    };
}
/** A score that cites only lines outside the diff blames the change for old code, or has invented its lines. */
function checkCitations(subjects, scores) {
    for (const { id, lines } of scores) {
        if (lines.length === 0 || lines.some(line => subjects.some(subject => isInDiff(subject, line))))
            continue;
        const cited = lines.map(({ path, line }) => `${path}:${line}`).join(', ');
        return `The entry for ${id} cites ${cited}, outside the diff. Cite lines within its hunks, and score only what it changes.`;
    }
    return undefined;
}
function citations(subject, lines) {
    const real = lines.filter(line => isInDiff(subject, line));
    if (real.length > 0)
        return real;
    return (0,changes_hunks/* piecesOf */.Xe)(subject.diffs)
        .slice(0, 1)
        .map(piece => ({ path: piece.diff.path, line: (0,changes_hunks/* firstChangedLine */.zT)(piece) }));
}
function isInDiff({ diffs }, { path, line }) {
    return (0,changes_hunks/* piecesOf */.Xe)(diffs).some(({ diff, hunk }) => {
        if (diff.path !== path)
            return false;
        if (!hunk)
            return line === 1;
        const [start, length] = hunk.newLines > 0 ? [hunk.newStart, hunk.newLines] : [hunk.oldStart, hunk.oldLines];
        return Number.isInteger(line) && line >= start && line < start + length;
    });
}

// EXTERNAL MODULE: ./src/judge/request.ts + 1 modules
var request = __webpack_require__(1534);
// EXTERNAL MODULE: ./src/judge/subjects.ts + 2 modules
var judge_subjects = __webpack_require__(3346);
;// CONCATENATED MODULE: ./src/judge/index.ts
// The judge reviews each hunk and then scores each change, in a conversation that only grows.







const AGAIN = 'Review only the hunks below.';
const ON_TOP = 'This goes on top of the version that you saw. Check that it meets your objections.';
const IN_PLACE = 'This takes the place of the version that you saw.';
const QUOTED = 300;
/** `rubric` is the prompt that says how to score. */
function openJudge(prompter, goal, rubric = 'reflect') {
    const conversations = [];
    const holding = (id) => conversations.filter(({ holds }) => holds.has(id));
    function begin({ subjects, limit, uses }, prompt) {
        const ids = subjects.map(({ id }) => id);
        const schema = schemaFor(prompter, {
            reviews: prompt === 'review',
            holds: subjects.some(({ earlier }) => earlier?.length),
        });
        const start = { turns: [], holds: new Set(ids), shipping: new Set(ids), nextHunk: 1, seen: (0,look_up/* nothingSeen */.p)() };
        return { ...start, system: (0,request/* systemOf */.br)(prompter, prompt, subjects), schema, limit, uses };
    }
    async function say(conversation, { step, user, workspace }, reply) {
        const { system, schema, limit, turns, seen } = conversation;
        const parse = verdictOrLookUp(reply, (0,request/* judgesLookUps */.Ck)(prompter, step, workspace, seen));
        const value = await prompter.model.ask({
            ...{ step, role: 'review', system, schema, limit, earlier: turns, user, cache: true, essential: true },
            parse(reply, after) {
                const parsed = parse(reply, after);
                if ('value' in parsed)
                    conversation.turns = after;
                return parsed;
            },
        });
        if (!conversations.includes(conversation))
            conversations.push(conversation);
        return value;
    }
    async function reviewIn(conversation, subjects, user, workspace) {
        const hunks = (0,judge_subjects/* identifyHunks */.eT)(subjects, conversation.nextHunk);
        const reviews = await say(conversation, { step: 'review', user, workspace }, reviewReply(hunks));
        conversation.nextHunk += hunks.length;
        for (const { id } of subjects)
            for (const ids of [conversation.holds, conversation.shipping])
                ids.add(id);
        return reviews;
    }
    /** Gives nothing where the only conversation has no room for these subjects, or there are several. */
    async function reviewFurther({ subjects, workspace, facts, }) {
        const [conversation, ...others] = conversations.filter(({ holds }) => holds.size > 0);
        if (!conversation || others.length > 0 || conversation.system !== (0,request/* systemOf */.br)(prompter, 'review', subjects))
            return undefined;
        const shown = subjects.map(subject => {
            if (!conversation.holds.has(subject.id))
                return subject;
            const { further, notes = [] } = subject;
            return further?.length
                ? { ...subject, diffs: further, notes: [ON_TOP] }
                : { ...subject, notes: [IN_PLACE, ...notes] };
        });
        const user = (0,core_text/* sections */.V0)(AGAIN, (0,judge_subjects/* presentSubjects */.tk)(shown, { firstHunk: conversation.nextHunk, reach: 0 }), (0,request/* presentFacts */.x$)(facts));
        const questions = conversation.turns.flatMap(({ text, essential }) => (essential ? text : []));
        const size = (0,core_text/* estimateTokens */.bP)((0,core_text/* sections */.V0)(conversation.system, ...questions, user, prompter.prompts.text(rubric)));
        if (size > (conversation.limit ?? prompter.contextTokens))
            return undefined;
        return unlessOverflow(reviewIn(conversation, shown, user, workspace));
    }
    async function scoreIn(conversation, { subjects, workspace, facts }) {
        const { shipping, turns } = conversation;
        const dropped = [...shipping].filter(id => !subjects.some(subject => subject.id === id));
        const prompt = prompter.prompts.text(rubric);
        const user = (0,core_text/* sections */.V0)(turns.some(({ text }) => text.startsWith(prompt)) ? 'Score these again, in the same way.' : prompt, dropped.length > 0 &&
            `Dropped, or joined to another change: ${dropped.join(', ')}. Only the changes below would ship, so check that they are sound alone.`, dropped.length > 0 && (0,request/* presentFacts */.x$)(facts), subjects.map(({ id }) => `<change id="${id}"/>`).join('\n'));
        const scores = await say(conversation, { step: 'reflect', user, workspace }, scoreReply(subjects));
        for (const id of dropped)
            shipping.delete(id);
        return scores;
    }
    function forget(subjects) {
        for (const { holds, shipping } of conversations)
            for (const { id } of subjects)
                for (const ids of [holds, shipping])
                    ids.delete(id);
    }
    return {
        hasRoomFor: subject => (0,request/* canBeJudged */.l)(prompter, goal, subject),
        async review(given) {
            const further = await reviewFurther(given);
            if (!further)
                forget(given.subjects);
            const answers = further
                ? [further]
                : await (0,request/* askAbout */.D2)(prompter, { ...given, goal, withIds: true }, opening => reviewIn(begin(opening, 'review'), opening.subjects, opening.user, given.workspace));
            return given.subjects.map(({ id }) => {
                const parts = answers.flatMap(reviews => reviews.get(id) ?? []);
                const missing = parts.flatMap(part => part.missing || []).join('\n');
                const [verdicts, hunks] = [parts.flatMap(part => part.verdicts), parts.flatMap(part => part.hunks)];
                return { verdicts, hunks, missing, isWhole: parts[0].isWhole, unsure: parts.some(part => part.unsure) };
            });
        },
        async score(given) {
            const scores = [];
            for (const conversation of [...conversations]) {
                const subjects = given.subjects.filter(({ id }) => conversation.holds.has(id));
                const answer = subjects.length > 0 ? await unlessOverflow(scoreIn(conversation, { ...given, subjects })) : [];
                if (answer)
                    scores.push(...answer);
                else
                    forget(subjects);
            }
            // Suggestions have no review, and a review may have left the model's window no room for another turn.
            const unseen = given.subjects.filter(({ id }) => holding(id).length === 0);
            const ask = ({ user, ...opening }) => say(begin({ user, ...opening }, rubric), { step: 'reflect', user, workspace: given.workspace }, scoreReply(opening.subjects));
            if (unseen.length > 0)
                scores.push(...(await (0,request/* askAbout */.D2)(prompter, { ...given, goal, subjects: unseen }, ask)).flat());
            const byId = (0,core_text/* groupBy */.$z)(scores, score => score.id);
            return given.subjects.map(({ id }) => byId.get(id).reduce((low, score) => (score.score < low.score ? score : low)));
        },
        seenFor(id) {
            const all = holding(id);
            const uses = all.flatMap(({ uses }) => uses.get(id) ?? []);
            const asked = new Set(all.flatMap(({ seen }) => [...seen.paths]));
            return {
                searches: new Set([...uses.map(({ name }) => name), ...all.flatMap(({ seen }) => [...seen.searches])]),
                paths: new Set([...uses.flatMap(({ paths }) => paths), ...asked]),
                runs: all.flatMap(({ seen }) => seen.runs),
                asked,
            };
        },
        withEvidence(id, reason) {
            const last = holding(id)
                .flatMap(({ seen }) => seen.runs)
                .at(-1);
            if (!last)
                return reason;
            const ending = (0,failure/* howItEnded */.qQ)({ ...last, command: (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(last.command), QUOTED) });
            return `${reason}\nThe judge's last command, ${ending}: ${(0,core_text/* oneLine */.TN)(last.output).slice(-QUOTED) || '(no output)'}`;
        },
    };
}
function unlessOverflow(attempt) {
    return attempt.catch((error) => {
        if (!(error instanceof errors/* ContextOverflow */.G1))
            throw error;
        return undefined;
    });
}


/***/ }),

/***/ 1534:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  D2: () => (/* binding */ askAbout),
  l: () => (/* binding */ canBeJudged),
  Ck: () => (/* binding */ judgesLookUps),
  x$: () => (/* binding */ presentFacts),
  N_: () => (/* binding */ roomFor),
  br: () => (/* binding */ systemOf)
});

// EXTERNAL MODULE: ./src/context/look-up.ts + 1 modules
var look_up = __webpack_require__(8530);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/judge/subjects.ts + 2 modules
var judge_subjects = __webpack_require__(3346);
// EXTERNAL MODULE: ./src/changes/coupling.ts
var coupling = __webpack_require__(9726);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./src/context/hits.ts
var context_hits = __webpack_require__(3805);
// EXTERNAL MODULE: ./src/context/kinds.ts
var kinds = __webpack_require__(4984);
;// CONCATENATED MODULE: ./src/judge/uses.ts
// A change that removes a name, or alters how it is called, breaks code that is not in its diff. So the judge is shown that code.






const MOST_NAMES = 8;
const MOST_USES = 12;
/** The hits that are read for one name. A name with more is an everyday word, or used all over. */
const MOST_READ = 300;
/** The uses of each name whose signature changes or goes, those that go first. `files` have the changes applied. */
async function usesFor(diffs, files) {
    const edited = diffs.filter(({ path }) => !(0,definitions/* isProse */.y6)(path)).map(coupling/* editedBy */.Hv);
    const introduced = new Map(edited.flatMap(file => file.introduced).map(definition => [definition.name, definition]));
    const names = edited
        .flatMap(file => file.withdrawn)
        // A variable that is only given another value is used as before, and `__init__` is called without its name.
        .filter(({ name, local, parameters }) => !local && (parameters || !introduced.has(name)) && !/^(.|__\w+__)$/.test(name))
        .map(({ name }) => name)
        .sort((a, b) => Number(introduced.has(a)) - Number(introduced.has(b)));
    const added = new Set(edited.flatMap(({ path, added }) => added.map(line => `${path}\0${line}`)));
    const blocks = [];
    for (const name of [...new Set(names)].slice(0, MOST_NAMES))
        blocks.push(await usesOf(name, added, files));
    return blocks;
}
async function usesOf(name, added, files) {
    const byPath = (0,core_text/* groupBy */.$z)((0,context_hits/* inReadingOrder */.g)(await files.search(name)), hit => hit.path);
    const hits = [...byPath].flatMap(([path, ofFile]) => ((0,definitions/* isProse */.y6)(path) && !(0,definitions/* isCompound */.cB)(name)) || (0,kinds/* whyMachineMade */.B)(path, Buffer.of()) ? [] : ofFile);
    const uses = (await (0,context_hits/* readHits */.pZ)(files, hits.slice(0, MOST_READ))).filter(({ path, lines, line }) => {
        const text = lines[line - 1].trimEnd();
        return (0,definitions/* mentions */.wy)(text, name) && (0,definitions/* isCode */._m)(text) && !added.has(`${path}\0${text}`);
    });
    const shown = (0,core_text/* inTurns */.gG)((0,core_text/* groupBy */.$z)(uses, use => use.path).values()).slice(0, MOST_USES);
    const rest = uses.length - shown.length + Math.max(0, hits.length - MOST_READ);
    const body = `${(0,context_hits/* renderHits */.RT)(shown, 0, name)}${rest > 0 ? `\n\n${(0,core_text/* plural */.LS)(rest, 'more hit')} left out.` : ''}`;
    return {
        text: shown.length > 0 ? (0,tags/* tag */.Tc)('uses', { of: name }, (0,tags/* inert */.tJ)(body)) : '',
        name,
        paths: shown.map(use => use.path),
    };
}

;// CONCATENATED MODULE: ./src/judge/request.ts
// Fits subjects into requests.






/** In tokens. */
const LOOK_UP_LIMITS = { search: 2000, item: 5000, round: 8000 };
const MOST_FOR_USES = 1500;
/** In a request about more subjects than this, the rest get no uses. */
const MOST_SEARCHED = 12;
const MANY_HUNKS = 30;
/** The lines of surrounding code on each side of a hunk. A judge that can run the code needs fewer, and none for a sweep. */
function reachOf({ modelCommands }, subjects) {
    if (!modelCommands)
        return judge_subjects/* WIDEST_REACH */.zf;
    return subjects.flatMap(({ diffs }) => diffs.flatMap(({ hunks }) => hunks)).length > MANY_HUNKS ? 0 : 8;
}
/** The tokens that one conversation has for its subjects. */
function roomFor(prompter, goal) {
    const prompts = (0,core_text/* sections */.V0)(systemOf(prompter, 'review'), prompter.prompts.text('reflect'), presentGoal(goal));
    return prompter.contextTokens - (0,core_text/* estimateTokens */.bP)(prompts);
}
/** Whether the subject can be judged, in parts if need be. A hunk is never cut. */
function canBeJudged(prompter, goal, subject) {
    if ((0,core_text/* estimateTokens */.bP)((0,judge_subjects/* presentSubjects */.tk)([subject], { firstHunk: 1, reach: 0 })) <= roomFor(prompter, goal))
        return true;
    return (0,judge_subjects/* halves */.AP)([subject])?.every(([half]) => canBeJudged(prompter, goal, half)) ?? false;
}
/** The judge's system prompt. Earlier faults and appeals are explained only if a subject has them. */
function systemOf({ prompts, lookUps, modelCommands }, name, subjects = []) {
    return (0,core_text/* sections */.V0)(prompts.system(name), lookUps > 0 && prompts.text(name === 'suggest' ? 'look-up' : 'look-up-json'), lookUps > 0 && modelCommands && name !== 'suggest' && prompts.text('run-json'), subjects.some(({ earlier }) => earlier?.length) && prompts.text('earlier'), subjects.some(({ appeal }) => appeal) && prompts.text('appeal'));
}
function judgesLookUps(prompter, step, workspace, seen) {
    return (0,look_up/* lookUpsOf */.h)(prompter, step, { ...workspace, seen, limits: LOOK_UP_LIMITS, escape: tags/* inert */.tJ });
}
/**
 * Opens one conversation about all the subjects. When they do not fit, the surrounding code gives way first, and then
 * they are split over several, as is a subject that is too large alone. A diff is never trimmed.
 */
async function askAbout(prompter, given, ask, room = roomFor(prompter, given.goal)) {
    const { goal, subjects, withIds, facts } = given;
    const overhead = prompter.contextTokens - roomFor(prompter, goal);
    let overflow = new errors/* ContextOverflow */.G1('A change is too large to judge in one request. Raise context-tokens.', 0.5);
    for (const reach of [reachOf(prompter, subjects), 0]) {
        const diff = (0,core_text/* sections */.V0)((0,judge_subjects/* presentSubjects */.tk)(subjects, { firstHunk: withIds ? 1 : undefined, reach }), presentFacts(facts));
        if ((0,core_text/* estimateTokens */.bP)(diff) > room)
            continue;
        const uses = await usesWithin(given, Math.min(MOST_FOR_USES, (room - (0,core_text/* estimateTokens */.bP)(diff)) / 2));
        const text = (0,core_text/* sections */.V0)(...new Set([...uses.values()].flat().map(block => block.text)), diff);
        const limit = room + overhead < prompter.contextTokens ? room + overhead : undefined;
        try {
            return [await ask({ subjects, user: (0,core_text/* sections */.V0)(presentGoal(goal), text), limit, uses })];
        }
        catch (error) {
            if (!(error instanceof errors/* ContextOverflow */.G1))
                throw error;
            overflow = error;
            room = Math.floor(Math.max((0,core_text/* estimateTokens */.bP)(text), (error.sent ?? 0) - overhead) * error.fits);
        }
    }
    const parts = (0,judge_subjects/* halves */.AP)(subjects);
    if (!parts)
        throw overflow;
    const answers = [];
    for (const part of parts)
        answers.push(...(await askAbout(prompter, { ...given, subjects: part }, ask, room)));
    return answers;
}
/** The uses of changed names that fit in `room` tokens. Every subject gets its first block before any gets a second. */
async function usesWithin({ subjects, workspace }, room) {
    const blocks = [];
    for (const { id, diffs } of subjects.slice(0, MOST_SEARCHED))
        blocks.push((await usesFor(diffs, workspace.files)).map(uses => ({ uses, id })));
    const taken = new Map();
    for (const { uses, id } of (0,core_text/* inTurns */.gG)(blocks)) {
        if ((0,core_text/* estimateTokens */.bP)(uses.text) >= room)
            continue;
        room -= (0,core_text/* estimateTokens */.bP)(uses.text) + 1;
        taken.set(id, [...(taken.get(id) ?? []), uses]);
    }
    return taken;
}
function presentFacts(facts) {
    return facts ? (0,tags/* tag */.Tc)('validation', {}, (0,tags/* inert */.tJ)(facts)) : '';
}
function presentGoal(goal) {
    return goal ? (0,tags/* tag */.Tc)('goal', {}, (0,tags/* inert */.tJ)(goal)) : '';
}


/***/ }),

/***/ 3346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zf: () => (/* binding */ WIDEST_REACH),
  AP: () => (/* binding */ halves),
  eT: () => (/* binding */ identifyHunks),
  tk: () => (/* binding */ presentSubjects),
  et: () => (/* binding */ subjectOf)
});

// EXTERNAL MODULE: ./src/changes/hunks.ts
var hunks = __webpack_require__(5974);
// EXTERNAL MODULE: ./src/changes/lock/index.ts
var lock = __webpack_require__(7493);
// EXTERNAL MODULE: ./src/core/tags.ts
var tags = __webpack_require__(2766);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/judge/cut.ts
var judge_cut = __webpack_require__(903);
;// CONCATENATED MODULE: ./src/judge/repeats.ts
// A rename or a linter's fix makes one small edit again and again. The first hunk shows what they all do, so the others are shown briefly.

const MANY = 6;
const MOST_WORDS = 6;
/** For each hunk that makes the same small edit as many others, the first of them. That one itself is not listed. */
function repeatedHunks(diffs) {
    const alike = (0,core_text/* groupBy */.$z)(diffs.flatMap(diff => diff.hunks), hunk => swappedWords(hunk).sort().join(' '));
    const groups = [...alike].filter(([edit, hunks]) => edit && hunks.length >= MANY);
    return new Map(groups.flatMap(([, [first, ...others]]) => others.map(hunk => [hunk, first])));
}
const wordsIn = (line) => line.slice(1).match(/\w+|\S/g) ?? [];
const signed = ({ lines }, sign) => lines.filter(line => line[0] === sign);
/** The words that a hunk swaps for others, line for line, as `-old` and `+new`. None for any other kind of hunk. */
function swappedWords(hunk) {
    const [removed, added] = [signed(hunk, '-'), signed(hunk, '+')];
    if (removed.length !== added.length)
        return [];
    const only = (ours, theirs) => {
        const others = (0,core_text/* groupBy */.$z)(wordsIn(theirs), String);
        return wordsIn(ours).flatMap(word => (others.get(word)?.pop() ? [] : ours[0] + word));
    };
    const words = new Set(removed.flatMap((line, at) => [...only(line, added[at]), ...only(added[at], line)]));
    return words.size <= MOST_WORDS ? [...words] : [];
}
/** A repeated hunk's changed lines alone. Where it only replaces one word with another, the new lines say it all. */
function briefly(hunk) {
    const [from, to, ...others] = swappedWords(hunk).map(word => word.slice(1));
    const added = signed(hunk, '+');
    const swapped = signed(hunk, '-').map(line => `+${line.slice(1).replace(/\w+/g, word => (word === from ? to : word))}`);
    const signs = hunk.lines.map(line => line[0]).join('');
    const inPlace = (signs.match(/[-+]+/g) ?? []).every(run => run.split('-').length === run.split('+').length);
    const isSwap = others.length === 0 && swapped.every((line, at) => line === added[at]);
    // Lines that move past others can only be judged with those in view.
    if (!inPlace)
        return hunk.lines.join('\n');
    return (isSwap ? added : hunk.lines.filter(line => line[0] !== ' ')).join('\n');
}

// EXTERNAL MODULE: ./src/code/blocks.ts
var blocks = __webpack_require__(4255);
// EXTERNAL MODULE: ./src/code/definitions.ts
var definitions = __webpack_require__(383);
// EXTERNAL MODULE: ./src/code/tests.ts
var tests = __webpack_require__(5756);
;// CONCATENATED MODULE: ./src/judge/surroundings.ts






const LONGEST_LINE = 300;
/**
 * The lines around the hunks and the openings of the blocks that they are in, numbered as in the new file. A hunk for
 * which `needsAny` is false gets none.
 */
function surroundings(diffs, reach, needsAny) {
    const edited = diffs.filter(diff => diff.before && diff.after && !(0,definitions/* isProse */.y6)(diff.path));
    return [...(0,core_text/* groupBy */.$z)(edited, diff => diff.before.text + diff.path).values()].flatMap(ofFile => {
        const lines = (0,patch/* linesOf */.Dx)(ofFile[0].before);
        /** By a line's index in the old file, its number in the new one. */
        const numbers = new Map();
        const hunks = ofFile.flatMap(diff => diff.hunks);
        // A new test stands on its own.
        const isNewTest = ({ lines }) => (0,tests/* isTestPath */.MQ)(ofFile[0].path) && !lines.some(line => line[0] === '-');
        for (const { oldStart, oldLines, newStart, newLines } of hunks.filter(hunk => needsAny(hunk) && !isNewTest(hunk))) {
            const [start, end] = [oldStart - 1, oldStart - 1 + oldLines];
            const above = Array.from({ length: reach }, (_, offset) => start - 1 - offset);
            for (const at of [...(0,blocks/* enclosing */.fD)(lines, Math.max(0, start - reach)).flat(), ...above])
                if (!numbers.has(at))
                    numbers.set(at, newStart + at - start);
            for (let at = end; at < end + reach; at++)
                numbers.set(at, newStart + newLines + at - end);
        }
        for (const { oldStart, oldLines } of hunks)
            for (let at = 0; at < oldLines; at++)
                numbers.delete(oldStart - 1 + at);
        const shown = [...numbers.keys()].filter(at => at >= 0 && at < lines.length).sort((a, b) => a - b);
        const numbered = shown.map(at => `${at > 0 && !numbers.has(at - 1) ? '…\n' : ''}${numbers.get(at)} ${(0,core_text/* shorten */.ml)(lines[at].trimEnd(), LONGEST_LINE)}`);
        return shown.length > 0 ? (0,tags/* tag */.Tc)('context', { path: ofFile[0].path }, (0,tags/* inert */.tJ)(numbered.join('\n'))) : [];
    });
}

;// CONCATENATED MODULE: ./src/judge/subjects.ts








const WIDEST_REACH = 20;
function subjectOf(change, notes = []) {
    const { id, files, unread = [], findings, repairs } = change;
    const paths = unread.map(({ path }) => path);
    const listed = [
        ...(paths.length > 0
            ? [`A command also wrote these lock files or binaries, which are not shown: ${(0,core_text/* someOf */.yU)(paths, 20)}`]
            : []),
        ...(0,lock/* accountsOf */.s1)(unread),
    ];
    // A change of nothing else still gets a decision, on the name of its first file.
    const named = paths
        .slice(0, 1)
        .map((path) => ({ path, oldPath: path, kind: 'modified', hunks: [], added: 0, removed: 0 }));
    const diffs = files.length > 0 ? (0,patch/* diffFiles */.pm)(files) : named;
    return { id, description: change, diffs, findings, notes: [...notes, ...listed], repair: repairs.length > 0 };
}
function identifyHunks(subjects, first) {
    const pieces = subjects.flatMap(subject => (0,hunks/* piecesOf */.Xe)(subject.diffs).map(piece => ({ ...piece, subject })));
    return pieces.map((piece, index) => ({ ...piece, id: `h${first + index}` }));
}
function presentSubjects(subjects, { firstHunk, reach }) {
    const hunks = firstHunk ? identifyHunks(subjects, firstHunk) : [];
    const ids = new Map(hunks.map(({ hunk, id }) => [hunk, id]));
    const repeated = new Map(subjects.flatMap(subject => [...repeatedHunks(subject.diffs)]));
    const bySubject = (0,core_text/* groupBy */.$z)(hunks, hunk => hunk.subject);
    const changes = subjects.map(subject => {
        const diff = firstHunk
            ? (bySubject.get(subject) ?? []).map(named => presentHunk(named, repeated.has(named.hunk) ? ids.get(repeated.get(named.hunk)) : undefined))
            : [(0,tags/* inert */.tJ)((0,patch/* formatPatch */.Gu)(subject.diffs))];
        const attributes = { id: subject.id, repair: subject.repair ? 'true' : undefined };
        return (0,tags/* tag */.Tc)('change', attributes, [...presentAbout(subject), ...diff].join('\n'));
    });
    const diffs = subjects.flatMap(subject => subject.diffs);
    return [...(reach ? surroundings(diffs, reach, hunk => !repeated.has(hunk)) : []), ...changes].join('\n\n');
}
const IN_PARTS = 'Only a part of this change is shown here. The rest is judged separately, and look-ups see all of it.';
/** The subjects in two groups or, where there is only one, its hunks in two. Nothing for a hunk that cannot be cut. */
function halves(subjects) {
    const split = (items) => [
        items.slice(0, Math.ceil(items.length / 2)),
        items.slice(Math.ceil(items.length / 2)),
    ];
    if (subjects.length > 1)
        return split(subjects);
    const subject = subjects[0];
    const diff = subject.diffs[0];
    const cut = (hunk) => (0,judge_cut/* cutHunk */.zI)(hunk, Math.max(judge_cut/* SMALLEST_PART */.Yb, (0,judge_cut/* tokensOf */.k8)(hunk.lines) / 2));
    const hunks = subject.divisible && diff.hunks.length === 1 ? cut(diff.hunks[0]) : diff.hunks;
    if (subject.diffs.length < 2 && hunks.length < 2)
        return undefined;
    const parts = subject.diffs.length > 1 ? split(subject.diffs) : split(hunks).map(hunks => [{ ...diff, hunks }]);
    const notes = [...new Set([...(subject.notes ?? []), IN_PARTS])];
    return parts.map(diffs => [{ ...subject, diffs, notes, further: undefined }]);
}
function presentAbout({ description, findings = [], notes = [], earlier = [], appeal }) {
    const parts = [
        ['summary', description?.summary],
        ['why', description?.why],
        ['findings', findings.map(({ kind, path, detail }) => `${kind} in ${path}: ${detail}`).join('\n')],
        ['notes', notes.join('\n')],
        ['earlier-findings', earlier.join('\n')],
        ['appeal', appeal],
    ];
    return parts.flatMap(([name, text]) => (text ? [(0,tags/* tag */.Tc)(name, {}, (0,tags/* inert */.tJ)(text))] : []));
}
/** `like` is the id of an earlier hunk whose edit this one repeats. */
function presentHunk({ id, diff, hunk }, like) {
    const executable = diff.after?.executable;
    const attributes = {
        id,
        path: diff.path,
        file: diff.kind === 'modified' ? undefined : diff.kind,
        from: diff.kind === 'renamed' ? diff.oldPath : undefined,
        executable: diff.after && executable !== (diff.before?.executable ?? false) ? String(executable) : undefined,
    };
    if (like)
        return (0,tags/* tag */.Tc)('hunk', { ...attributes, line: (0,hunks/* firstChangedLine */.zT)({ diff, hunk }), like }, (0,tags/* inert */.tJ)(briefly(hunk)));
    return (0,tags/* tag */.Tc)('hunk', attributes, (0,tags/* inert */.tJ)(hunk ? (0,patch/* formatHunk */.Y2)(hunk) : (0,patch/* formatPatch */.Gu)([diff])));
}


/***/ })

};
