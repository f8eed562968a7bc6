export const id = 6989;
export const ids = [6989];
export const modules = {

/***/ 3708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ looksRandom),
/* harmony export */   HX: () => (/* binding */ KEY_MARKS),
/* harmony export */   Hl: () => (/* binding */ CUT_TOKEN),
/* harmony export */   Wr: () => (/* binding */ credentialsIn),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   oe: () => (/* binding */ withoutPrivateKeys)
/* harmony export */ });
const KEY_START = /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g;
/** Formats that their issuers made recognisable: how a token starts, and what follows. */
const FORMATS = [
    ['a GitHub token', /ghs_\d+_/, /[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/],
    ['a GitHub token', /gh[pousr]_/, /[A-Za-z0-9]{30,}/],
    ['a GitHub token', /github_pat_/, /\w{40,}/],
    ['a GitLab token', /gl(?:pat|dt|rt|ptt|cbt|oas|agent)-/, /[\w-]{20,}(?:\.\w\w\.\w{9})?/],
    ['an AWS access key', /AKIA|ASIA/, /[A-Z0-9]{16}\b/],
    ['an AWS Bedrock key', /ABSK|bedrock-api-key-/, /[A-Za-z0-9+/]{100,}=*/],
    ['a Google API key', /AIza/, /[\w-]{35}/],
    ['a Google API key', /AQ\./, /(?=[\w-]{0,60}[\d-])(?=[\w-]{0,60}[a-z])[\w-]{30,}/],
    ['a Google OAuth secret', /GOCSPX-|ya29\./, /[\w-]{28,}/],
    ['a Slack token', /(?:xox[abeprs]|xapp)-/, /\d[A-Za-z0-9-]{18,}/],
    ['a Slack webhook', /hooks\.slack\.com\/services\//, /T\w+\/B\w+\/\w{20,}/],
    ['a Stripe key', /[sr]k_live_|whsec_/, /[A-Za-z0-9]{20,}/],
    ['an npm token', /npm_/, /[A-Za-z0-9]{36}\b/],
    ['a PyPI token', /pypi-Ag/, /[\w-]{50,}/],
    ['a RubyGems key', /rubygems_/, /[0-9a-f]{48}/],
    ['a Docker token', /dckr_[po]at_/, /[\w-]{27,}/],
    ['a Hugging Face token', /hf_/, /[A-Za-z0-9]{34,}\b/],
    ['a SendGrid key', /SG\./, /[\w-]{22}\.[\w-]{43}/],
    ['a Vault token', /hv[sb]\./, /(?=[\w-]{0,60}\d)[\w-]{24,}/],
    ['an API key', /gsk_|xai-|pplx-|csk-|r8_|do[por]_v1_|shp(?:at|ss|ca)_|sbp_|lin_api_|ntn_/, /[A-Za-z0-9]{32,}/],
    ['an API key', /nvapi-|sb_secret_/, /(?=[\w-]{0,60}\d)[\w-]{30,}/],
    ['an API key', /(?<![_-])sk-(?!test)/, /(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/],
];
/** A token starts a word, or follows an escape such as `\n` or `%3D`. */
const BOUNDARY = String.raw `(?:\b|(?<=_|\\[nrt]|%[0-9A-F]{2}))`;
const TOKEN = new RegExp(`${BOUNDARY}(?:${FORMATS.map(([, start, rest]) => `((?:${start.source})${rest.source})`).join('|')})`, 'g');
/** The start of a token, at the end of a text. */
const CUT_TOKEN = new RegExp(String.raw `\b(?:${FORMATS.map(([, start]) => start.source).join('|')})(?=[\w.-]*\d)[\w.-]{8,}$`);
const ASSIGNED = /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:[ \t]{0,4}:[ \t]{0,4}&?\w{3,6})?[ \t]{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi;
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g;
/** A lock file lists each package with its checksum, and a package may be called `JSONWebToken`. */
const CHECKSUM = /^(?:Token|Secret|Password): [0-9a-f]{40}$|["' ]sha\d+-/;
/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER = /\*\*\*|example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i;
/** The credentials that a text gives away by their form. */
function credentialsIn(text) {
    const found = [...text.matchAll(KEY_START)].map(([value]) => ({ kind: 'a private key', value }));
    for (const [value, ...groups] of text.matchAll(TOKEN))
        found.push({ kind: FORMATS[groups.indexOf(value)][0], value });
    for (const [pair, , value = ''] of text.matchAll(ASSIGNED)) {
        if (looksRandom(value) && !CHECKSUM.test(pair))
            found.push({ kind: 'a secret value', value, byName: true });
    }
    for (const [, value = ''] of text.matchAll(IN_URL))
        if (looksRandom(value))
            found.push({ kind: 'a password in a URL', value });
    return found.filter(({ value }) => !PLACEHOLDER.test(value));
}
/** A name alone proves nothing, so the value must look drawn at random and not typed. */
function looksRandom(value) {
    if (PLACEHOLDER.test(value) || /test|mock|123456|abcdef/i.test(value))
        return false;
    if (/^(?=.*[a-f])[0-9a-f]{32,}$/i.test(value))
        return new Set(value).size >= 10;
    // A name, a path or a phrase, such as `settings.oauth2.token`, is mostly words.
    const inWords = value.match(/[A-Z]?[a-z]{3,}|[A-Z]{4,}|[^A-Za-z0-9]/g)?.join('').length ?? 0;
    if (inWords > 0.7 * value.length)
        return false;
    const kinds = [...value].map(character => (/\d/.test(character) ? 0 : /[a-z]/.test(character) ? 1 : 2));
    const switches = kinds.filter((kind, index) => index > 0 && kind !== kinds[index - 1]).length;
    return /\d/.test(value) && switches >= value.length / 4 && new Set(value).size >= 10;
}
/** Every private key has one of these in it, which makes a quick first test. */
const KEY_MARKS = ['PRIVATE KEY', 'PuTTY-User-Key-File-', 'AGE-SECRET-KEY-1'];
const BEGIN = '-----BEGIN [A-Z0-9 ]*PRIVATE KEY(?: BLOCK)?-----';
// A header alone is what a parser or a manual has. A key has a body too, perhaps inside a string literal.
const PRIVATE_KEY = new RegExp([
    String.raw `^\s*${BEGIN}`,
    String.raw `${BEGIN}[^]{0,200}?[A-Za-z0-9+/]{40}`,
    String.raw `${BEGIN}(?:\\[nr]|[\s\w+/=-]){16,200}?-----END`,
    String.raw `^PuTTY-User-Key-File-\d`,
    'AGE-SECRET-KEY-1[0-9A-Z]{50}',
].join('|'));
function holdsPrivateKey(text) {
    return PRIVATE_KEY.test(text);
}
const ARMOUR = /(PRIVATE KEY(?: BLOCK)?-----|^Private-Lines: \d+)((?:(?!PRIVATE KEY|Private-Lines)[^]){0,20000}?)(?=-----END|^Private-MAC)/gm;
/** Base64 that is long, or is all that a line or a string holds. */
const KEY_LINE = /(?:[\w+/=]|\\\/){20,}|(?<=(?:^|["'`]|\\n)[\s#*>]{0,40})[\w+/=]+(?=[ \t]{0,40}(?:$|["'`\\]))|[\w+/=]+\s{0,40}(?![^])/gm;
const LONG_BASE64 = /(?:[A-Za-z0-9+/=]|\\\/){32,}/g;
/**
 * A text that holds a private key, with the key blanked out and every line in its place. What stands between the key's
 * first and last lines is not blanked wholesale, or two comments could hide a program.
 */
function withoutPrivateKeys(text) {
    const blank = (run) => run.replace(/\S+/, '⟦withheld⟧');
    return text
        .replace(ARMOUR, (_, begin, body) => begin + body.replace(KEY_LINE, blank))
        .replace(LONG_BASE64, run => (/[\d+]/.test(run) ? blank(run) : run));
}


/***/ }),

/***/ 6989:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Go: () => (/* binding */ isBinary),
/* harmony export */   XR: () => (/* binding */ memoryFiles),
/* harmony export */   Xz: () => (/* binding */ whySecret),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eW: () => (/* binding */ BINARY),
/* harmony export */   h_: () => (/* binding */ startOfText),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   uf: () => (/* binding */ PEEK_BYTES)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3708);
/* harmony import */ var _index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(5086);




const PEEK_BYTES = 512 * 1024;
/** A store as the policy lets it be seen. A file is read when it is first needed, and then stays as it was read. */
function filesIn(store, policy, prefix = '') {
    const paths = store.paths.filter(path => !policy.whyHidden(path));
    const visible = new Set(paths);
    const entries = new Map();
    async function read(wanted) {
        const unread = [...new Set(wanted)].filter(path => !entries.has(path));
        const whyRefused = (path) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsafePath */ .Kc)(path) ?? policy.whyHidden(path);
        const stored = await store.read(unread.filter(path => !whyRefused(path)));
        for (const path of unread) {
            const entry = stored.get(path);
            const refused = whyRefused(path) ?? whySecret(path, textOf(entry));
            if (!entries.has(path))
                entries.set(path, refused ? { refused } : entry);
        }
        return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)]] : [])));
    }
    function peek(path) {
        const entry = entries.get(path);
        return entry ? ('text' in entry ? startOfText(entry.text) : undefined) : store.peek(path);
    }
    let keyMarks;
    async function search(text) {
        // One pass serves every search to find the files that may hold a key. Reading them tells, and then they are not even
        // counted. A hit in a file that is not UTF-8 also says nothing until that is read.
        const [all, marked = []] = await Promise.all([store.find?.([text]), (keyMarks ??= store.find?.(_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .KEY_MARKS */ .HX))]);
        const found = all?.filter(({ path }) => visible.has(path));
        const withHits = new Set(found?.map(({ path }) => path));
        const doubtful = found && [
            ...marked.filter(hit => withHits.has(hit.path)),
            ...found.filter(hit => hit.text.includes('\ufffd') || (0,_index_js__WEBPACK_IMPORTED_MODULE_3__/* .isRegistrySettings */ .zS)(hit.path)),
        ];
        await read(doubtful?.map(({ path }) => path) ?? paths);
        const unread = (found ?? []).filter(hit => !entries.has(hit.path) && hit.text.includes(text));
        return [
            ...[...entries].flatMap(([path, entry]) => visible.has(path) && entry && 'text' in entry ? hitsIn(path, entry, text) : []),
            ...unread.filter(({ path, line }, at) => line !== unread[at - 1]?.line || path !== unread[at - 1]?.path),
        ];
    }
    const searches = new Map();
    const files = {
        ...{ prefix, policy, read, peek },
        search: text => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .remembered */ .HK)(searches, text, () => search(text)),
        changes: [],
        paths: async () => paths,
        with: changes => edited(files, changes),
    };
    return files;
}
/** Why a file is hidden for what it holds, as words that follow its path. */
function whySecret(path, text = '') {
    return (0,_credentials_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsPrivateKey */ .jc)(text) ? 'holds a private key' : (0,_index_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsPassword */ .oj)(path, text) ? 'holds a password' : undefined;
}
/** Files that are not on disk, by their paths. */
function memoryFiles(files, policy) {
    const texts = new Map(Object.entries(files));
    const store = {
        paths: [...texts.keys()].filter(path => !whySecret(path, texts.get(path))).sort(),
        read: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__.memorySource)(files).read,
        peek: path => startOfText(texts.get(path) ?? ''),
    };
    return filesIn(store, policy);
}
function edited(base, changes) {
    if (changes.length === 0)
        return base;
    const changed = new Map(changes.map(file => [file.path, file.after]));
    return {
        ...base,
        changes,
        async paths() {
            const untouched = (await base.paths()).filter(path => !changed.has(path));
            return [...untouched, ...[...changed.keys()].filter(path => changed.get(path))].sort();
        },
        async read(paths) {
            const entries = await base.read(paths.filter(path => !changed.has(path)));
            for (const path of paths) {
                const file = changed.get(path);
                if (file)
                    entries.set(path, isBinary(file) ? { refused: BINARY } : file);
            }
            return entries;
        },
        peek: path => (changed.has(path) ? startOfText(changed.get(path)?.text ?? '') : base.peek(path)),
        search: async (text) => [
            ...(await base.search(text)).filter(({ path }) => !changed.has(path)),
            ...[...changed].flatMap(([path, after]) => (base.policy.whyHidden(path) ? [] : hitsIn(path, after, text))),
        ],
        with: more => edited(base, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .compose */ .Zz)(changes, more)),
    };
}
const BINARY = 'is a binary file';
/** What a command wrote can be binary. It is then carried as Latin-1, and no text holds a NUL. */
function isBinary(file) {
    return file?.text.includes('\0') ?? false;
}
function hitsIn(path, file, text) {
    if (!file?.text.includes(text))
        return [];
    const hits = [];
    for (const [at, line] of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)(file).entries())
        if (line.includes(text))
            hits.push({ path, line: at + 1 });
    return hits;
}
function textOf(entry) {
    return entry && 'text' in entry ? entry.text : undefined;
}
function startOfText(text) {
    return { bytes: Buffer.from(text.slice(0, PEEK_BYTES)), size: Buffer.byteLength(text) };
}


/***/ }),

/***/ 973:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ matchGlobs)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/**
 * Tests paths, given from the repository's root, against globs written from the working directory or from the root.
 * A glob that names a folder covers what is in it, and `!glob` takes paths out again.
 * `wide` is for lists that forbid: letter case is ignored, and a glob without a slash holds at any depth.
 */
function matchGlobs(globs, prefix, { wide = false } = {}) {
    const isNegated = (glob) => /^!(?!\()/.test(glob);
    const adding = globs.filter(glob => !isNegated(glob)).map(glob => matchGlob(glob, prefix, wide));
    const removing = globs.filter(isNegated).map(glob => matchGlob(glob.slice(1), prefix, wide));
    const startsFull = !wide && adding.length === 0 && removing.length > 0;
    return path => (startsFull || adding.some(test => test(path))) && !removing.some(test => test(path));
}
function matchGlob(written, prefix, wide) {
    // A backslash is a Windows separator unless it escapes a bracket or the like.
    const slashed = written.replace(/\\(?![[\](){}!?])/g, '/').replace(/(.)\/+$/, '$1');
    const glob = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(slashed.replace(/^\/+/, ''));
    if (glob === '.')
        return () => true;
    const fold = (text) => (wide ? text.normalize('NFC').toLowerCase() : text);
    const local = wide && !slashed.includes('/') ? `**/${glob}` : glob;
    const fromRoot = glob.startsWith('../') ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(prefix, glob) : glob;
    const inside = covering(fold(local), wide);
    const whole = covering(fold(fromRoot), wide);
    return path => (path.startsWith(prefix) && inside(fold(path.slice(prefix.length)))) ||
        (!slashed.startsWith('./') && whole(fold(path)));
}
function covering(glob, wide) {
    // `src/*` allows only the files in src, but forbids everything below it.
    const globs = !wide && /(^|\/)\*$/.test(glob) ? [glob] : [glob, `${glob}/**`];
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(globs, { dot: true, windows: false, nonegate: true });
    // Real names hold brackets too, as in `app/[id]/page.tsx`.
    return path => path === glob || path.startsWith(`${glob}/`) || matches(path);
}


/***/ }),

/***/ 4192:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ IGNORE_FILE_NAMES),
/* harmony export */   h1: () => (/* binding */ matchIgnoreFiles),
/* harmony export */   jJ: () => (/* binding */ ignoreNameOf),
/* harmony export */   uV: () => (/* binding */ ignorePathsAbove),
/* harmony export */   yK: () => (/* binding */ ignoreFileAt)
/* harmony export */ });
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(298);
/* harmony import */ var ignore__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(ignore__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);


const IGNORE_FILE_NAMES = ['.gitignore', '.gptignore'];
/** The rules in a file, if its name is that of an ignore file. */
function ignoreFileAt(path, text) {
    const name = ignoreNameOf(path);
    return name ? [{ folder: folderOf(path), name, text }] : [];
}
function ignoreNameOf(path) {
    return path.endsWith('ignore') ? IGNORE_FILE_NAMES.find(name => `/${path}`.endsWith(`/${name}`)) : undefined;
}
/** Where the rules for a path may be. */
function ignorePathsAbove(path) {
    const folders = ['', ...(0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(path).map(folder => `${folder}/`)];
    return folders.flatMap(folder => IGNORE_FILE_NAMES.map(name => folder + name));
}
/** Reads ignore files of one kind as git does: the deeper file wins, and nothing in an ignored folder comes back. */
function matchIgnoreFiles(files) {
    if (files.length === 0)
        return () => false;
    const linesIn = new Map();
    for (const file of files) {
        const folder = file.folder.replace(/^\.?\/*$|\/+$/, '');
        const lines = file.text.replace(/^\ufeff/, '').split(/\r\n?|\n/);
        linesIn.set(folder, [...(linesIn.get(folder) ?? []), ...lines.filter(line => !/^(?:#|\s*$)/.test(line))]);
    }
    const folders = new Map();
    const rulesIn = (folder) => {
        let rules = folders.get(folder);
        if (rules)
            return rules;
        const above = folder === '' ? { suspects: [], exact: noRules } : rulesIn(folderOf(folder));
        const lines = linesIn.get(folder);
        if (above === 'ignored' || (folder !== '' && ignores(above, folder, '/')))
            rules = 'ignored';
        else
            rules = lines ? extend(above, folder, lines) : above;
        folders.set(folder, rules);
        return rules;
    };
    return path => {
        const rules = rulesIn(folderOf(path));
        return rules === 'ignored' || ignores(rules, path, '');
    };
}
function ignores(rules, path, ending) {
    const name = path.slice(path.lastIndexOf('/') + 1);
    return rules.suspects.some(suspect => suspect.test(name)) && rules.exact().ignores(path + ending);
}
function extend(above, folder, lines) {
    const names = lines.filter(line => !line.startsWith('!')).map(namesMatching);
    let exact;
    return {
        suspects: [...above.suspects, new RegExp(names.join('|'))],
        exact: () => (exact ??= noRules()
            .add(above.exact())
            .add(lines.map(line => fromRoot(folder, line)))),
    };
}
/** A pattern for at least the names that the rule's last part matches. In doubt, that is every name. */
function namesMatching(line) {
    const name = line.trimEnd().replace(/\/+$/, '').split('/').at(-1) ?? '';
    const plain = name.replace(/\[[\w-]+\]|\\[#!]/g, '?');
    if (/\\\/|\[[^\]]*\//.test(line) || /[\\[]|(?:\*.*){4}/.test(plain))
        return '';
    const source = plain
        .replace(/[$()+.^{|}\]]/g, '\\$&')
        .replaceAll('?', '[^]')
        .replace(/\*+/g, '[^]*');
    return `^${source}\\s*$`;
}
function noRules() {
    // Case counts: C projects ignore `*.s` and keep `*.S`.
    return ignore__WEBPACK_IMPORTED_MODULE_0___default()({ ignorecase: false, allowRelativePaths: true });
}
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function fromRoot(folder, line) {
    if (folder === '')
        return line;
    const sign = line.startsWith('!') ? '!' : '';
    const pattern = line.slice(sign.length);
    const anchored = pattern.trimEnd().slice(0, -1).includes('/');
    return `${sign}/${folder.replace(/[\\*[]/g, '\\$&')}/${anchored ? pattern.replace(/^\//, '') : `**/${pattern}`}`;
}


/***/ }),

/***/ 5086:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BV: () => (/* binding */ createPolicy),
/* harmony export */   Ly: () => (/* binding */ isCredentialsFile),
/* harmony export */   oj: () => (/* binding */ holdsPassword),
/* harmony export */   ue: () => (/* binding */ isLockFile),
/* harmony export */   zS: () => (/* binding */ isRegistrySettings)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2020);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8653);
/* harmony import */ var _globs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(973);
/* harmony import */ var _ignore_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4192);
/* harmony import */ var _programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1850);





const namedAnyOf = (...patterns) => new RegExp(`(?:^|/)(?:${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(...patterns).source})$`, 'i');
const CREDENTIALS = namedAnyOf(/\.env(?:[._-][^/]*)?|\.envrc|\.flaskenv|\.dev\.vars(?:\.[^/]*)?|[^/]+\.env/, /[._]netrc|\.npmrc|\.pypirc|\.pgpass|\.my\.cnf|\.htpasswd|\.git-credentials|\.dockercfg|\.s3cfg|\.boto/, /\.vault[-_](?:token|pass(?:word)?)(?:\.txt)?|\.terraformrc|kubeconfig(?:\.ya?ml)?|\.?credentials|\.secrets?/, /id_(?:rsa|dsa|ecdsa|ed25519)(?:[_-][\w-]+)?/, /[^/]*\.(?:pem|key|p8|p12|pfx|ppk|jks|keystore|keytab|kdbx|ovpn|kubeconfig|tfvars(?:\.json)?|tfstate(?:\.backup)?)/, /(?:[^/]*[._-])?(?:credentials|secrets?)(?:\.[\w-]+)?\.(?:json|ya?ml|toml|ini|properties|cfg|conf|csv|xml|enc)/, /(?:client[_-]secret|service[_-]?account|[^/]*firebase-adminsdk)[^/]*\.json|^auth\.json|secrets\/[^/.]+(?:\.txt)?/, /\.(?:aws|ssh|gnupg|kube|azure|secrets)\/.+|\.docker\/config\.json|\.m2\/settings\.xml|\.config\/gh\/hosts\.yml/);
const TEMPLATE = /(?:^|[/._-])(?:example|sample|template|tmpl|dist)(?:\.(?:env|json|ya?ml|toml|ini|properties|cfg|conf|tfvars))?$|\.env\.d\.ts$/i;
/** Programs that exist to set secrets, as `.env.local.php` and `.secrets/env.sh` do. */
const SETS_SECRETS = namedAnyOf(/\.env(?:\.\w+)+|\.?(?:env|secrets?|credentials|keys|tokens?)\.\w+/);
/** Only the names that package managers give. A pattern would also take `issue-lock.yml`, which is code. */
const LOCK_FILES = namedAnyOf(/(?:yarn|bun|deno|Cargo|Gemfile|gems|composer|symfony|poetry|uv|pdm|pixi|Pipfile|requirements(?:-dev)?)\.lock/, /(?:Podfile|pubspec|mix|rebar|flake|devenv|devbox|mise|Chart|Gopkg|glide|paket|conan|renv|shard|buf|Berksfile)\.lock/, /(?:MODULE\.bazel|stack\.yaml|[^/]+\.gemfile)\.lock|bun\.lockb|(?:[\w-]+-)?gradle\.lockfile|\.terraform\.lock\.hcl/, /(?:packages?|devcontainer)-lock\.json|packages\.lock\.json|npm-shrinkwrap\.json|(?:pnpm|conda)-lock\.ya?ml/, /go(?:\.work)?\.sum|Package\.resolved|Cartfile\.resolved|pylock(?:\.[^/]+)?\.toml/);
/** Whether files of this name usually hold secrets. Templates do not, nor does code that is named after secrets. */
function isCredentialsFile(path) {
    if (!CREDENTIALS.test(path) || TEMPLATE.test(path))
        return false;
    return !(0,_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .hasProgramName */ .y)(path) || (SETS_SECRETS.test(path) && !/\.ya?ml$/i.test(path));
}
/** The settings of package managers. Most hold no secret, and a run may need to read and edit those. */
const REGISTRY_SETTINGS = namedAnyOf(/pip\.(?:conf|ini)|uv\.toml|\.condarc|\.?bunfig\.toml|\.yarnrc(?:\.yml)?/, /gradle\.properties|nuget\.config|\.cargo\/config(?:\.toml)?|\.bundle\/config/);
/** A value that starts with `$`, `%`, `{` or `<` only names a variable. */
const SETS_PASSWORD = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_0__/* .anyOf */ .EB)(/(?:passw(?:or)?d|token|authident|_auth|secret)["']?[ \t]*(?:[=:]|value=|(?= "))[ \t]*["']?[^$%{<"'\s]/, /:\/\/[^\s:/@]+:[^$%{<\s@][^\s@]*@/);
function isRegistrySettings(path) {
    return REGISTRY_SETTINGS.test(path);
}
/** Whether this is a package manager's settings file with a password typed into it. It then counts as a credentials file. */
function holdsPassword(path, text = '') {
    return isRegistrySettings(path) && SETS_PASSWORD.test(text);
}
function isLockFile(path) {
    return LOCK_FILES.test(path) && !(0,_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .hasProgramName */ .y)(path);
}
function createPolicy(scope) {
    const { prefix, paths = [], exclude = [], protectedPaths = [], ignoreFiles = [], wholeRepository, alsoHidden } = scope;
    const excluded = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchGlobs */ .j)(exclude, prefix, { wide: true });
    const isProtected = (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchGlobs */ .j)(protectedPaths, prefix, { wide: true });
    const allowed = paths.length === 0 ? () => true : (0,_globs_js__WEBPACK_IMPORTED_MODULE_2__/* .matchGlobs */ .j)(paths, prefix);
    const ignoring = _ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .IGNORE_FILE_NAMES */ .BM.map(name => ({
        name,
        ignores: (0,_ignore_files_js__WEBPACK_IMPORTED_MODULE_3__/* .matchIgnoreFiles */ .h1)(ignoreFiles.filter(file => (file.name ?? '.gitignore') === name)),
    }));
    function whyHidden(path) {
        if (path === '' || !(wholeRepository || path.startsWith(prefix)))
            return 'is outside the working directory';
        return isCredentialsFile(path) ? 'is a credentials file' : whyExcluded(path);
    }
    function whyExcluded(path) {
        if (excluded(path))
            return 'is left out by "exclude"';
        const ignored = ignoring.find(({ ignores }) => ignores(path));
        return ignored ? `is ignored by ${ignored.name}` : alsoHidden?.(path);
    }
    function whyNotEditable(written) {
        const path = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .normalizePath */ .Fd)(written);
        const refused = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .unsafePath */ .Kc)(written) ?? whyHidden(path);
        if (refused)
            return refused;
        if (isProtected(path))
            return 'is in "protected-paths"';
        return allowed(path) ? undefined : 'is outside "paths"';
    }
    function isWithheld(path) {
        return (isCredentialsFile(path) ||
            excluded(path) ||
            !!alsoHidden?.(path) ||
            ignoring.some(({ name, ignores }) => name === '.gptignore' && ignores(path)));
    }
    return { whyHidden, whyExcluded, isWithheld, whyNotEditable };
}


/***/ }),

/***/ 1850:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ extensions),
/* harmony export */   y: () => (/* binding */ hasProgramName)
/* harmony export */ });
const extensions = (names) => new RegExp(`\\.(?:${names.trim().split(/\s+/).join('|')})$`, 'i');
const PROGRAM_NAME = extensions(`
  [cm]?[jt]sx? py[iw]? rb php phtml pl pm lua r go rs java kts? scala groovy gradle swift dart cs fs vb c cc cpp cxx
  h hh hpp m mm s asm zig nim exs? erl hs ml clj el sql sh bash zsh fish ps1 psm1 bat cmd vbs tcl awk mk cmake tf sol
  bicep nix html? vue svelte`);
const BUILD_FILE = /(?:^|\/)(?:(?:GNU)?makefile|dockerfile|containerfile|jenkinsfile|rakefile|gemfile|configure)$/i;
/** YAML that a machine runs: the pipelines of CI services, Ansible's tasks and Helm's templates. */
const RUN_YAML = /(?:^|\/)(?:\.(?:gitlab|circleci|buildkite|woodpecker|semaphore|tekton|github\/actions)\/.+|(?:workflows|(?:\.?azure-|\.)?pipelines|tasks|handlers|playbooks|templates)\/[^/]+|[^/]*(?:pipelines?|gitlab-ci))\.ya?ml$/i;
/** Whether a file at this path is run or compiled. */
function hasProgramName(path) {
    return PROGRAM_NAME.test(path) || BUILD_FILE.test(path) || RUN_YAML.test(path);
}


/***/ })

};
