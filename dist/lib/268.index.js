export const id = 268;
export const ids = [268];
export const modules = {

/***/ 2327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qm: () => (/* binding */ runUrlOf),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ll: () => (/* binding */ isOnGitHub),
/* harmony export */   po: () => (/* binding */ apiUrlOf),
/* harmony export */   q3: () => (/* binding */ httpUrl)
/* harmony export */ });
function apiUrlOf(env) {
    return (env.GITHUB_API_URL || 'https://api.github.com').replace(/\/+$/, '');
}
function isLoopback(hostname) {
    return /^(localhost|127(\.\d+){3}|\[::1\])$/i.test(hostname);
}
function httpUrl(text) {
    return text && /^https?:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
}
/** Whether a URL is on the GitHub that the token is meant for. The token goes nowhere else. */
function isOnGitHub({ hostname }, env) {
    const api = httpUrl(apiUrlOf(env))?.hostname;
    return [api, api?.replace(/^api\./, ''), httpUrl(env.GITHUB_SERVER_URL)?.hostname].some(known => known !== undefined && (known === hostname || (isLoopback(known) && isLoopback(hostname))));
}
/** The page of the workflow run that we are in, if any. */
function runUrlOf({ GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: name, GITHUB_RUN_ID: run, }) {
    return server && name && run ? `${server}/${name}/actions/runs/${run}` : undefined;
}


/***/ }),

/***/ 8902:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L5: () => (/* binding */ retry),
/* harmony export */   P9: () => (/* binding */ retryAfter),
/* harmony export */   dX: () => (/* binding */ LONGEST_WAIT)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

/** A service that asks for a longer wait than this, in milliseconds, is given up on. */
const LONGEST_WAIT = 5 * 60_000;
/**
 * Repeats work that throws. `waitAfter` gets each error and the number of the attempt, from 1. It gives the
 * milliseconds to wait before the next attempt, or nothing to let the error through.
 */
async function retry(work, waitAfter, signal) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const wait = waitAfter(error, attempt);
            if (wait === undefined)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
        }
    }
}
/** The milliseconds that a `Retry-After` header asks for, in seconds or as a date. */
function retryAfter(header) {
    const text = header?.trim() ?? '';
    const wait = /^[\d.]+$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}


/***/ }),

/***/ 3708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HX: () => (/* binding */ KEY_MARKS),
/* harmony export */   L4: () => (/* binding */ findCredential),
/* harmony export */   jc: () => (/* binding */ holdsPrivateKey),
/* harmony export */   oe: () => (/* binding */ withoutPrivateKeys)
/* harmony export */ });
/** Formats that their issuers made recognisable. */
const FORMATS = [
    [
        'a private key',
        /-----BEGIN [A-Z ]{0,20}PRIVATE KEY(?: BLOCK)?-----[^A-Za-z0-9]{0,40}(?:[rn]\W{0,40})*(?:[\w-]+: [^\n]{0,80}\s+)*[A-Za-z0-9+/]{20,}(?![\w+/]|\.\.|…)/g,
    ],
    ['a GitHub token', /\b(?:gh[pousr]_[A-Za-z0-9]{30,}|github_pat_\w{40,})/g],
    ['a GitLab token', /\bglpat-[\w-]{20,}/g],
    ['an AWS access key', /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g],
    ['a Google API key', /\bAIza[\w-]{35}/g],
    ['a Slack token', /\b(?:xox[abeprs]|xapp)-\d[A-Za-z0-9-]{18,}/g],
    ['a Slack webhook', /\bhooks\.slack\.com\/services\/T\w+\/B\w+\/\w{20,}/g],
    ['a Stripe key', /\b[sr]k_live_[A-Za-z0-9]{20,}/g],
    ['an npm token', /\bnpm_[A-Za-z0-9]{36}\b/g],
    ['a PyPI token', /\bpypi-AgE[\w-]{50,}/g],
    ['a Hugging Face token', /\bhf_[A-Za-z0-9]{34,}\b/g],
    ['a SendGrid key', /\bSG\.[\w-]{22}\.[\w-]{43}/g],
    ['an API key', /(?<![\w-])sk-(?!test)(?=[\w-]{0,200}[A-Za-z0-9]{16})(?=[\w-]{0,200}\d)[\w-]{20,}/g],
];
const ASSIGNED = /(?:secret|token|passw(?:or)?d|api[_-]?key|access[_-]?key|private[_-]?key|account[_-]?key)(?:[_-]?(?:key|value))?["'`\]]{0,2}(?:\s{0,4}:\s{0,4}&?\w{3,6})?\s{0,4}(?::=|=>|[=:])\s{0,4}(["'`]?)([\w+/=.~!@#%^&*-]{16,200})(?:\1(?![\w(+/=.~!@#%^&*[{<$-]))/gi;
const IN_URL = /:\/\/[^\s:/@]{1,100}:([^\s:/@${}<>]{12,200})@(?!localhost|127\.|[\w.-]*example\b)/g;
/** The last one is the subject 1234567890 of the sample JSON Web Token. */
const PLACEHOLDER = /example|placeholder|your[_-]|dummy|fake|sample|redacted|change[_-]?me|replace[_-]?me|not[_-]?a?[_-]?real|xxxxx|0{12}|eyJzdWIiOiIxMjM0NTY3ODkw/i;
/** The kind of the first credential in a text, such as "a GitHub token". Never its value. */
function findCredential(text) {
    for (const [kind, pattern] of FORMATS) {
        for (const match of text.matchAll(pattern))
            if (!PLACEHOLDER.test(match[0]))
                return kind;
    }
    for (const match of text.matchAll(ASSIGNED))
        if (looksRandom(match[2] ?? ''))
            return 'a secret value';
    for (const match of text.matchAll(IN_URL))
        if (looksRandom(match[1] ?? ''))
            return 'a password in a URL';
    return undefined;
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
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eW: () => (/* binding */ BINARY),
/* harmony export */   h_: () => (/* binding */ startOfText),
/* harmony export */   nG: () => (/* binding */ filesIn),
/* harmony export */   uf: () => (/* binding */ PEEK_BYTES)
/* harmony export */ });
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1561);
/* harmony import */ var _credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3708);


const PEEK_BYTES = 512 * 1024;
/** A hit with one of these says nothing until its file is read. */
const READ_FOR = [..._credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_MARKS */ .HX, '\ufffd'];
/** A store as the policy lets it be seen. A file is read when it is first needed, and then stays as it was read. */
function filesIn(store, policy, prefix = '') {
    const paths = store.paths.filter(path => !policy.whyHidden(path));
    const visible = new Set(paths);
    const entries = new Map();
    async function read(wanted) {
        const unread = [...new Set(wanted)].filter(path => !entries.has(path));
        const whyRefused = (path) => (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .unsafePath */ .Kc)(path) ?? policy.whyHidden(path);
        const stored = await store.read(unread.filter(path => !whyRefused(path)));
        for (const path of unread) {
            const entry = stored.get(path);
            const refused = whyRefused(path) ?? ((0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(textOf(entry) ?? '') ? 'holds a private key' : undefined);
            if (!entries.has(path))
                entries.set(path, refused ? { refused } : entry);
        }
        return new Map(wanted.flatMap(path => (entries.get(path) ? [[path, entries.get(path)]] : [])));
    }
    function peek(path) {
        const entry = entries.get(path);
        return entry ? ('text' in entry ? startOfText(entry.text) : undefined) : store.peek(path);
    }
    async function search(text) {
        // The same pass finds the files that may hold a key. Reading them tells, and then they are not even counted.
        const found = (await store.find?.([text, ..._credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_MARKS */ .HX]))?.filter(({ path }) => visible.has(path));
        await read(found?.flatMap(hit => (READ_FOR.some(mark => hit.text.includes(mark)) ? hit.path : [])) ?? paths);
        const unread = (found ?? []).filter(hit => !entries.has(hit.path) && hit.text.includes(text));
        return [
            ...[...entries].flatMap(([path, entry]) => visible.has(path) && entry && 'text' in entry ? hitsIn(path, entry, text) : []),
            ...unread.filter(({ path, line }, at) => line !== unread[at - 1]?.line || path !== unread[at - 1]?.path),
        ];
    }
    const searches = new Map();
    const files = {
        ...{ prefix, policy, read, peek },
        search: text => searches.get(text) ?? searches.set(text, search(text)).get(text),
        changes: [],
        paths: async () => paths,
        with: changes => edited(files, changes),
    };
    return files;
}
/** Files that are not on disk, by their paths. */
function memoryFiles(files, policy) {
    const texts = new Map(Object.entries(files));
    const store = {
        paths: [...texts.keys()].filter(path => !(0,_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsPrivateKey */ .jc)(texts.get(path))).sort(),
        read: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__.memorySource)(files).read,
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
        with: more => edited(base, (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .compose */ .Zz)(changes, more)),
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
    for (const [at, line] of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(file).entries())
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
/* harmony import */ var _patch_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5734);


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
    const folders = ['', ...(0,_patch_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .foldersAbove */ .Zv)(path).map(folder => `${folder}/`)];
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

/***/ 6509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   eh: () => (/* binding */ isSecretName),
/* harmony export */   lY: () => (/* binding */ createRedactor)
/* harmony export */ });
/** Shorter values, such as `true` or `1`, would blank out ordinary text. */
const SHORTEST_SECRET = 6;
const SECRET_PART = /TOKEN(?!IZ|S(_|$))|SECRET|PASSW(OR)?D|PASSPHRASE|CREDENTIAL|(API|ACCESS|PRIVATE)_?KEY|CONNECTION_?STRING/;
const SECRET_WORD = /(^|_)(KEYS?|PASS|PAT|AUTH|AUTHORIZATION|BEARER|COOKIE|JWT|DSN|WEBHOOK|CREDS)(_|$)|._PWD$|(API|AUTH|ACCESS)_TOKENS$|(CUSTOM|OTLP\w*)_HEADERS$/;
const PASSWORD_IN_URL = /:\/\/[^\s:/@]*:([^\s/@]+)@/;
/** Switches, and the passwords of throwaway services. Hiding these would protect nothing and garble code. */
const ORDINARY_WORD = /^(enabled|disabled|default|required|optional|undefined|unused|postgres|mariadb|password|secret|example|testing|ollama)$/i;
/** Whether an environment variable is named like a secret. */
function isSecretName(name) {
    const words = name
        .replace(/([a-z])([A-Z])/g, '$1_$2')
        .toUpperCase()
        .replace(/[^A-Z0-9]+/g, '_');
    return SECRET_PART.test(words) || SECRET_WORD.test(words);
}
/** The values in an environment that must not be printed, saved or sent. */
function secretsIn(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => {
        const password = PASSWORD_IN_URL.exec(value)?.[1] ?? '';
        if (!isSecretName(name) || isSetting(name))
            return [password];
        return [value.trim(), password, ...(/_HEADERS$/i.test(name) ? headerValues(value) : [])];
    });
    return [...new Set(secrets)].filter(secret => isLongEnough(secret) && !ORDINARY_WORD.test(secret));
}
function headerValues(headers) {
    return headers.split('\n').map(line => line.replace(/^[^:=]*[:=]\s*(?:(?:Bearer|Basic) )?/i, '').trim());
}
/** `GIT_CONFIG_KEY_0` and `TOKEN_FILE` are named like secrets, but say where something is. */
function isSetting(name) {
    return /^GIT_CONFIG_KEY_|_(FILE|PATH|DIR|SOCK|NAME|TYPE|METHOD|MODE|PROVIDER)$/i.test(name);
}
/** Replaces each secret with `***`, in the forms that programs print: as it is, by line, escaped, or in Base64. */
function createRedactor(secrets) {
    const forms = [
        ...new Set(secrets
            .map(secret => secret.trim())
            .filter(isLongEnough)
            .flatMap(formsOf)),
    ];
    if (forms.length === 0)
        return text => text;
    forms.sort((a, b) => b.length - a.length);
    return text => forms.reduce((rest, form) => rest.replaceAll(form, '***'), text);
}
function isLongEnough(secret) {
    return secret.length >= SHORTEST_SECRET;
}
function formsOf(secret) {
    const bytes = Buffer.from(secret);
    const lines = secret.split('\n').map(line => line.trim());
    // Inside a longer text, such as `user:token`, a secret's Base64 depends on where in a group of three it starts.
    const base64 = [0, 1, 2].map(skip => {
        const rest = bytes.subarray(skip);
        return rest.subarray(0, rest.length - (rest.length % 3)).toString('base64');
    });
    return [
        secret,
        JSON.stringify(secret).slice(1, -1),
        encodeURIComponent(bytes.toString()),
        bytes.toString('base64'),
        ...[...lines, ...base64].filter(form => form.length >= 12),
    ];
}


/***/ }),

/***/ 1323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ codeOf),
/* harmony export */   GJ: () => (/* binding */ createPeek),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   c_: () => (/* binding */ readContent),
/* harmony export */   hB: () => (/* binding */ readEntry),
/* harmony export */   hi: () => (/* binding */ obstacleAbove)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6989);




/** What is at a path under `root`. Nothing means that a file may be created there. */
function readEntry(root, path) {
    const entry = readContent(root, path);
    return entry && 'text' in entry && (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isBinary */ .Go)(entry) ? { refused: _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .BINARY */ .eW } : entry;
}
/** The same, but a binary file is given too, with one character for each byte. */
function readContent(root, path) {
    try {
        const refused = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .unsafePath */ .Kc)(path) ?? obstacleAbove(root, path);
        if (refused)
            return { refused };
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        const stats = statOf(file);
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return { refused: 'is a symbolic link' };
        if (stats.isDirectory())
            return { refused: holdsRepository(file) ? 'is a submodule' : 'is a folder' };
        if (!stats.isFile())
            return { refused: 'is not a regular file' };
        if (stats.size > _patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ)
            return { refused: `is larger than ${_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .gZ / 1024 / 1024} MiB` };
        const bytes = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
        const decoded = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(bytes) ?? { text: bytes.toString('latin1'), encoding: 'latin1' };
        return { ...decoded, executable: (stats.mode & 0o100) !== 0 };
    }
    catch (error) {
        return { refused: `cannot be read (${codeOf(error)})` };
    }
}
/** Why the folders on the way to a path are no place to write in. */
function obstacleAbove(root, path) {
    for (const folder of (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .foldersAbove */ .Zv)(path)) {
        const stats = statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder));
        if (!stats)
            return undefined;
        if (stats.isSymbolicLink())
            return `is behind the symbolic link ${folder}`;
        if (!stats.isDirectory())
            return `is inside ${folder}, which is a file`;
        if (holdsRepository((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)))
            return `is inside the submodule ${folder}`;
    }
    return undefined;
}
/** Does not follow a link. Gives nothing for a missing path, even one that could not exist. */
function statOf(file) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(file, { throwIfNoEntry: false });
    }
    catch (error) {
        if (codeOf(error) === 'ENOTDIR' || codeOf(error) === 'ENAMETOOLONG')
            return undefined;
        throw error;
    }
}
/** A system error's name, such as `ENOENT`. */
function codeOf(error) {
    return error?.code;
}
function holdsRepository(folder) {
    return statOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')) !== undefined;
}
// A link is not followed, and a named pipe is not waited for. Windows has neither flag.
const FLAGS = node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_RDONLY | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NOFOLLOW ?? 0) | (node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.O_NONBLOCK ?? 0);
/** Reads the starts of files into one buffer. Synchronous calls cost a fraction of the others over many small files. */
function createPeek(root) {
    const buffer = Buffer.allocUnsafeSlow(_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf);
    return path => {
        let descriptor;
        try {
            descriptor = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(`${root}/${path}`, FLAGS);
            const length = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(descriptor, buffer, 0, _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf, 0);
            const bytes = buffer.subarray(0, length);
            // Only a byte-order mark of UTF-16 starts with one of the two highest bytes. Other text is searched as it is.
            if (length > 0 && bytes[0] >= 0xfe)
                return (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .startOfText */ .h_)((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeFile */ .JG)(bytes)?.text ?? '\0');
            return { bytes, size: length < _policy_files_js__WEBPACK_IMPORTED_MODULE_3__/* .PEEK_BYTES */ .uf ? length : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(descriptor).size };
        }
        catch {
            // Whoever asks for this file by name hears why it cannot be read.
            return undefined;
        }
        finally {
            if (descriptor !== undefined)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(descriptor);
        }
    };
}


/***/ }),

/***/ 9067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $l: () => (/* binding */ filtersOf),
/* harmony export */   Ww: () => (/* binding */ checkStored),
/* harmony export */   p7: () => (/* binding */ conceals)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1561);
/* harmony import */ var _policy_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6989);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8960);
// Git's attributes can make what it stores differ from what is on disk. What is shown and reviewed must hold for both.





/** git-crypt, transcrypt, git-agecrypt, sops and the like. These are known even while they are locked. */
const ENCRYPTS = /crypt|cipher|secret|vault|sops|strongbox|gpg|openssl/i;
/** Stands in for a file that does not exist yet. */
const SAMPLE = 'plain words\n';
/** The filter that git's attributes give each path that has one. The paths need not exist. */
async function filtersOf(git, paths, flags = []) {
    if (paths.length === 0)
        return new Map();
    const input = paths.map(path => `${path}\0`).join('');
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitNul */ .K5)(await git(['check-attr', ...flags, '-z', '--stdin', 'filter'], { input }));
    const filters = paths.map((path, index) => [path, fields[3 * index + 2] ?? '']);
    return new Map(filters.filter(([, name]) => !/^(unspecified|unset|set)$/.test(name)));
}
/** Whether a filter keeps some of a file's text out of the repository, by encrypting it or by taking it out. */
async function conceals(git, filter, path, text = SAMPLE) {
    if (ENCRYPTS.test(filter))
        return true;
    try {
        const id = await git.text(['hash-object', '-w', '--stdin', `--path=${path}`], { input: text });
        const stored = wordsOf(await git.text(['cat-file', 'blob', id.trim()]));
        return [...wordsOf(text)].some(word => !stored.has(word));
    }
    catch (error) {
        if (error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi)
            return true;
        throw error;
    }
}
function wordsOf(text) {
    return new Set(withoutKeywords(text).toLowerCase().match(/\w+/g));
}
/** Git fills in keywords such as `$Id$` on checkout, and empties them again when it stores a file. */
function withoutKeywords(text) {
    return text.replace(/\$(\w{1,20}):[^$\n]{0,200}\$/g, '$$$1$$');
}
/** Throws unless the tree holds every added line as it was written. Under `working-tree-encoding` it may not. */
async function checkStored(git, tree, files) {
    const linesOf = (text = '') => withoutKeywords(text.replace(/^\ufeff/, '')).split(/\r*\n/);
    const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .readBlobs */ .b4)(git, files.map(({ path }) => `${tree}:${path}`));
    for (const { path, before, after } of files) {
        const blob = blobs.get(`${tree}:${path}`);
        if (!blob || (0,_policy_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isBinary */ .Go)(after))
            continue;
        const known = new Set([...linesOf(before?.text), ...linesOf((0,_patch_index_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeFile */ .JG)(blob)?.text ?? blob.toString())]);
        if (linesOf(after?.text).every(line => known.has(line)))
            continue;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`git would store other text in ${path} than was written, because of its working-tree-encoding in .gitattributes. Make that edit by hand, and add the file to \`protected-paths\`.`);
    }
}


/***/ }),

/***/ 8800:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K5: () => (/* binding */ splitNul),
/* harmony export */   NG: () => (/* binding */ SUBMODULE),
/* harmony export */   W1: () => (/* binding */ configOf),
/* harmony export */   Xi: () => (/* binding */ GitFailure),
/* harmony export */   lD: () => (/* binding */ createGit),
/* harmony export */   ps: () => (/* binding */ LINK),
/* harmony export */   xU: () => (/* binding */ gitOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var simple_git__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4724);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);






/** The modes that git gives a symbolic link and a submodule. */
const LINK = '120000';
const SUBMODULE = '160000';
class GitFailure extends _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC {
    exitCode;
    stderr;
    stdout;
    constructor(command, exitCode, stderr, stdout) {
        super(`git ${command} failed: ${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(stderr) || `exit code ${exitCode}`, 1000)}`);
        this.exitCode = exitCode;
        this.stderr = stderr;
        this.stdout = stdout;
    }
}
/** What a surrounding git, such as one running a hook, sets to point at its own repository. */
const REPOSITORY_VARIABLE = /^GIT_(DIR|WORK_TREE|COMMON_DIR|INDEX_FILE|PREFIX|NAMESPACE|OBJECT_DIRECTORY|CONFIG|CONFIG_PARAMETERS)$/;
const OUTPUT_VARIABLE = /^GIT_(\w+_PATHSPECS|EXTERNAL_DIFF|DIFF_OPTS|TRACE\w*|CURL_VERBOSE|REDIRECT_\w+)$/;
const FIXED_VARIABLES = {
    GIT_ASKPASS: '',
    GIT_TERMINAL_PROMPT: '0',
    GCM_INTERACTIVE: 'never',
    GIT_LITERAL_PATHSPECS: '1',
    // Otherwise `git status` rewrites the user's index.
    GIT_OPTIONAL_LOCKS: '0',
    // Some failures are told apart by their English message.
    LANGUAGE: 'C',
};
const FIXED_CONFIG = Object.entries({
    'core.hooksPath': '/dev/null',
    'core.fsmonitor': 'false',
    'color.ui': 'false',
    'gc.auto': '0',
    'maintenance.auto': 'false',
});
function createGit(directory, env, cancel) {
    const trust = trustInWorkspace(directory, env);
    const bytes = async (args, options = {}) => {
        const signal = options.outlastsCancel ? undefined : cancel;
        signal?.throwIfAborted();
        const variables = gitEnvironment(env, { ...options, config: [...trust, ...configOf(options)] });
        const { exitCode, stdout, stderr } = await execute(directory, args, variables, options.input ?? '', signal);
        signal?.throwIfAborted();
        if (exitCode === 0 || options.allowExit?.includes(exitCode))
            return stdout;
        if (/spawn git ENOENT/.test(stderr))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC('git was not found. Install it, and put it on the PATH.');
        throw new GitFailure(args[0] ?? '', exitCode, stderr, stdout.toString());
    };
    return gitOver(bytes);
}
/**
 * In a container job another user owns the workspace, and git refuses such a repository. This trusts the one that holds
 * the directory, if it is in the workspace. Anywhere else git's check stands, since a repository's settings can run code.
 */
function trustInWorkspace(directory, { GITHUB_WORKSPACE: workspace }) {
    if (!workspace || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(workspace) || !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(directory))
        return [];
    const inside = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(workspace) + node_path__WEBPACK_IMPORTED_MODULE_1__.sep;
    for (let folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(directory); (folder + node_path__WEBPACK_IMPORTED_MODULE_1__.sep).startsWith(inside); folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder)) {
        if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
            return [['safe.directory', folder.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/')]];
    }
    return [];
}
function gitOver(bytes) {
    return { bytes, text: async (args, options) => (await bytes(args, options)).toString() };
}
function configOf({ config = {} }) {
    return Array.isArray(config) ? config : Object.entries(config);
}
/** The fields of a listing made with `-z`. */
function splitNul(output) {
    return output.split('\0').slice(0, -1);
}
function gitEnvironment(env, options) {
    const variables = {};
    for (const [name, value] of Object.entries(env)) {
        if (value !== undefined && !REPOSITORY_VARIABLE.test(name) && !OUTPUT_VARIABLE.test(name))
            variables[name] = value;
    }
    let count = Number(variables.GIT_CONFIG_COUNT) || 0;
    for (const [key, value] of [...FIXED_CONFIG, ...configOf(options)]) {
        variables[`GIT_CONFIG_KEY_${count}`] = key;
        variables[`GIT_CONFIG_VALUE_${count++}`] = value;
    }
    return { ...variables, ...FIXED_VARIABLES, ...options.env, GIT_CONFIG_COUNT: String(count) };
}
async function execute(directory, args, variables, input, signal) {
    let result;
    // A signal of its own, so that many commands at once do not pile listeners on the run's.
    const abort = AbortSignal.any(signal ? [signal] : []);
    try {
        await (0,simple_git__WEBPACK_IMPORTED_MODULE_3__/* .simpleGit */ .Lp)({
            baseDir: directory,
            abort,
            // The environment and the configuration come from the user and from us, never from a repository or a model.
            allowEnvironment: Object.keys(variables),
            allowConfig: ['*'],
            unsafe: { allowUnsafeConfigEnvCount: true, allowAbbreviatedOptions: true },
            // The default stops reading 50 ms after the exit, which can cut a long output short on a busy machine.
            completion: { onClose: true, onExit: false },
            input: () => Buffer.from(input),
            errors(_, { exitCode, stdOut, stdErr }) {
                result = { exitCode: exitCode ?? -1, stdout: Buffer.concat(stdOut), stderr: Buffer.concat(stdErr).toString() };
                // Emptied so that simple-git does not also turn a large output into a string.
                stdOut.length = 0;
                return undefined;
            },
        })
            .env(variables)
            .outputHandler((_, stdout, stderr) => {
            // simple-git sleeps 50 ms after a command that printed nothing. An empty chunk counts as output.
            stdout.once('end', () => stdout.emit('data', Buffer.alloc(0)));
            // A cancelled git can leave a helper, waiting on a server, that holds these open.
            for (const stream of [stdout, stderr])
                (0,node_stream__WEBPACK_IMPORTED_MODULE_2__.addAbortSignal)(abort, stream).on('error', () => { });
        })
            .raw([...args]);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .Fault */ .vC(`git ${args[0]} could not be run in ${directory}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    }
    return result;
}


/***/ }),

/***/ 8960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b4: () => (/* binding */ readBlobs),
/* harmony export */   bF: () => (/* binding */ changedEntries),
/* harmony export */   vl: () => (/* binding */ changedPaths)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
// Reads git's objects directly. The working tree, its attributes and its filters have no say in what these return.

/**
 * Reads many blobs with one process. A missing one is left out. An id may be any name of one, and a name such as
 * `HEAD:path` follows symbolic links within that commit.
 */
async function readBlobs(git, ids) {
    const blobs = new Map();
    const wanted = [...new Set(ids)].filter(id => !id.includes('\n'));
    if (wanted.length === 0)
        return blobs;
    const output = await git.bytes(['cat-file', '--batch', '--follow-symlinks'], { input: `${wanted.join('\n')}\n` });
    let offset = 0;
    for (const id of wanted) {
        const start = output.indexOf('\n', offset) + 1;
        const [, type, size] = /^(?:[0-9a-f]+ )?(\w+) (\d+)\n$/.exec(output.toString('latin1', offset, start)) ?? [];
        if (type === 'blob')
            blobs.set(id, output.subarray(start, start + Number(size)));
        offset = type ? start + Number(size) + 1 : start;
    }
    return blobs;
}
async function changedEntries(git, from, to, { renames = false } = {}) {
    const options = ['-r', '-z', '--raw', '--no-abbrev', '--ignore-submodules=none'];
    const fields = (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git.text(['diff-tree', ...options, ...(renames ? ['--find-renames', '-l1000'] : ['--no-renames']), from, to]));
    const pairs = [];
    for (let index = 0; index < fields.length;) {
        const [oldMode = '', newMode = '', oldId = '', newId = '', status = ''] = fields[index++].slice(1).split(' ');
        const oldPath = fields[index++];
        const newPath = status.startsWith('R') ? fields[index++] : oldPath;
        pairs.push({
            old: status === 'A' ? undefined : { path: oldPath, mode: oldMode, id: oldId },
            new: status === 'D' ? undefined : { path: newPath, mode: newMode, id: newId },
        });
    }
    return pairs;
}
async function changedPaths(git, from, to) {
    return (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .splitNul */ .K5)(await git.text(['diff-tree', '-r', '-z', '--name-only', '--no-renames', from, to, '--']));
}


/***/ }),

/***/ 7293:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i_: () => (/* binding */ fetchChangedFiles),
/* harmony export */   l3: () => (/* binding */ withAccess),
/* harmony export */   te: () => (/* binding */ fetchAllFiles)
/* harmony export */ });
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8800);
/* harmony import */ var _remote_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1064);


// A partial clone, such as actions/checkout makes for `sparse-checkout`, fetches a file's content when it is first read.
/** Lets the commands that only read objects fetch them with the token. No command that can run a filter gets it. */
function withAccess(repository, access) {
    if (!access.token)
        return repository;
    const { git } = repository;
    let granted;
    const bytes = async (args, options = {}) => {
        const onlyReads = args[0] === 'diff-tree' || (args[0] === 'cat-file' && !args.includes('--filters'));
        if (!onlyReads)
            return git.bytes(args, options);
        granted ??= isPartial(git).then(partial => (partial ? (0,_remote_js__WEBPACK_IMPORTED_MODULE_1__/* .authorization */ .it)(git, access) : []));
        return git.bytes(args, { ...options, config: [...(0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .configOf */ .W1)(options), ...(await granted)] });
    };
    return { ...repository, git: (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitOver */ .xU)(bytes) };
}
/** Counting the changed lines has git fetch the files in one request. Reading them would make one for each. */
async function fetchChangedFiles(git, { mergeBase, head }) {
    if (await isPartial(git))
        await git.text(['diff-tree', '-r', '--shortstat', mergeBase, head]);
}
/** Likewise for all the files of a commit, which a search reads. `scope` is `--` and any pathspecs. */
async function fetchAllFiles(git, commit, scope) {
    if (!(await isPartial(git)))
        return;
    const nothing = (await git.text(['hash-object', '-t', 'tree', '--stdin'])).trim();
    await git.text(['diff-tree', '-r', '--shortstat', nothing, commit, ...scope]);
}
async function isPartial(git) {
    return (await git.text(['config', '--bool', 'remote.origin.promisor'], { allowExit: [1] })).trim() === 'true';
}


/***/ }),

/***/ 782:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ writeTree),
/* harmony export */   c: () => (/* binding */ PrivateIndex)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



const CONFIG = {
    // A split index would put its shared half in the user's git folder.
    'core.splitIndex': 'false',
    'core.untrackedCache': 'false',
    // This refuses a conversion that git could not undo. The user's own commit is the place for that.
    'core.safecrlf': 'false',
};
/** An index of our own, which exists for one piece of work. */
class PrivateIndex {
    repository;
    scratch = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'reflectdiff-index-'));
    /** An empty folder that goes with the index. */
    folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'files-'));
    file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.scratch, 'index');
    constructor(repository) {
        this.repository = repository;
    }
    git = (args, { env, config, ...options } = {}) => this.repository.git.text(args, {
        ...options,
        env: { ...env, GIT_INDEX_FILE: this.file },
        config: { ...CONFIG, ...config },
    });
    /** Starts from the user's index, whose file times spare git from reading every file. */
    copyUsers() {
        const users = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(this.repository.gitDir, 'index');
        const stats = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(users, { throwIfNoEntry: false });
        if (!stats)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(users, this.file);
        // git reads again any file that is not older than the index. A fresh time would hide an edit made just after it.
        const seconds = Math.floor(stats.mtimeMs / 1000);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(this.file, seconds, seconds);
    }
    /** Runs `git update-index` on these paths, if there are any. */
    async update(flags, paths, options) {
        const input = `${paths.join('\0')}\0`;
        if (paths.length > 0)
            await this.git(['update-index', ...flags, '-z', '--stdin'], { ...options, input });
    }
}
/** Gives the tree of the index that `work` leaves. */
async function writeTree(repository, work) {
    const index = new PrivateIndex(repository);
    try {
        await work(index);
        // Without the flag, a partial clone fetches every file that it lacks.
        return (await index.git(['write-tree', '--missing-ok'])).trim();
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(index.scratch, { recursive: true, force: true });
    }
}


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _8: () => (/* binding */ MissingOnOrigin),
/* harmony export */   hh: () => (/* binding */ createRemote),
/* harmony export */   it: () => (/* binding */ authorization)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2327);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4198);







/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed? ?out|try again|temporar(y|ily)|service unavailable|bad gateway|internal (server )?error|fatal error in commit_refs|rejected\] \(fail(ure|ed)\)|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const IN_THE_WAY = /exists; cannot create|directory.file conflict|refname conflict/i;
const AGAINST_RULES = /rule violations|protected branch|refusing to allow/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
/** The configuration that sends the token to origin, if that is on the same GitHub. */
async function authorization(git, { token, env }, flags = []) {
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...flags, 'origin'])).trim());
    if (!token || !url || !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(url, env))
        return [];
    const key = `http.${url.origin}${url.pathname}.extraheader`;
    // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
    return [
        [key, ''],
        [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
    ];
}
function createRemote({ git }, access) {
    const configs = new Map();
    async function talk(command, args) {
        const direction = command === 'push' ? '--push' : '';
        if (!configs.has(direction))
            configs.set(direction, authorization(git, access, direction ? [direction] : []));
        const config = [
            ...(await configs.get(direction)),
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retry */ .L5)(() => git.text([command, ...args], { config }), (error, attempt) => {
            const passing = error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi && isTransient(outputOf(error));
            return passing && attempt < ATTEMPTS ? attempt * (100 + Math.random() * 200) : undefined;
        });
    }
    function listing(args) {
        return talk('ls-remote', args).catch((error) => {
            throw explainFailure(error, 'read from origin', 'contents: read');
        });
    }
    async function list(refs) {
        // With --heads the server leaves out tags and pull refs, of which there can be very many.
        const only = refs.every(ref => ref.startsWith('refs/heads/')) ? ['--heads'] : [];
        const lines = await listing([...only, 'origin', ...refs]);
        const pairs = lines.split('\n').map(line => line.split('\t').reverse());
        return new Map(pairs.filter(([ref]) => refs.includes(ref)));
    }
    return {
        list,
        async url() {
            return (await git.text(['config', '--get', 'remote.origin.url'], { allowExit: [1] })).trim() || undefined;
        },
        async defaultBranch() {
            return /^ref: refs\/heads\/(.+)\tHEAD$/m.exec(await listing(['--symref', 'origin', 'HEAD']))?.[1];
        },
        async branchInTheWay(branch) {
            const ref = `refs/heads/${branch}`;
            const above = branch
                .split('/')
                .map((_, index, parts) => `refs/heads/${parts.slice(0, index).join('/')}`)
                .slice(1);
            const found = (await listing(['--heads', 'origin', ...above, `${ref}/*`])).split(/[\t\n]/);
            return found.find(other => above.includes(other) || other.startsWith(`${ref}/`))?.slice('refs/heads/'.length);
        },
        async fetch(wanted, { depth } = {}) {
            if (wanted.length === 0)
                return [];
            const shallow = depth !== undefined && (await (0,_repository_js__WEBPACK_IMPORTED_MODULE_4__/* .isShallow */ .fE)(git));
            // Refs of our own, because FETCH_HEAD is shared with the user and with other runs.
            const folder = `refs/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`;
            const refs = wanted.map((_, index) => `${folder}/${index}`);
            try {
                await talk('fetch', [
                    ...['--no-tags', '--no-prune', '--no-recurse-submodules', '--no-write-fetch-head', '--refmap='],
                    ...(shallow ? [`--depth=${depth}`] : []),
                    'origin',
                    ...wanted.map((source, index) => `+${source}:${refs[index]}`),
                ]);
                return (await git.text(['rev-parse', ...refs.map(ref => `${ref}^{commit}`)])).trim().split('\n');
            }
            catch (error) {
                throw explainFailure(error, `fetch ${wanted.join(', ')} from origin`, 'contents: read');
            }
            finally {
                await git.text(['update-ref', '--stdin'], {
                    input: `start\n${refs.map(ref => `delete ${ref}\n`).join('')}commit\n`,
                });
            }
        },
        async tryPush(commit) {
            const flags = ['--dry-run', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
            await talk('push', [...flags, 'origin', `${commit}:refs/heads/reflectdiff/${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}`]).catch((error) => {
                throw explainFailure(error, 'push to origin', 'contents: write');
            });
        },
        async push(branch, { from, to }) {
            const ref = `refs/heads/${branch}`;
            try {
                await talk('push', [
                    ...['--porcelain', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'],
                    `--force-with-lease=${ref}:${from ?? ''}`,
                    'origin',
                    `${to}:${ref}`,
                ]);
                return true;
            }
            catch (error) {
                // The branch itself says what happened: the answer to a push that worked can get lost.
                const now = await list([ref]).then(heads => heads.get(ref), () => from);
                if (now === from)
                    throw explainFailure(error, `push ${branch} to origin`, 'contents: write');
                return now === to;
            }
        },
    };
}
function isTransient(output) {
    // A branch is named after its goal, which can be about a timeout.
    const words = output.replace(/refs\/[^\s.']+/g, '');
    return TRANSIENT.test(words) && ![MISSING, DENIED, IN_THE_WAY, AGAINST_RULES].some(lasting => lasting.test(words));
}
function outputOf(failure) {
    return `${failure.stderr}\n${failure.stdout}`;
}
function explainFailure(error, action, permissionLine) {
    if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi))
        return error;
    const output = outputOf(error).replace(/(\w:\/\/)[^\s/@]+@/g, '$1');
    let advice = 'Check the remote and the network, and run again.';
    if (/refusing to allow .* workflow/i.test(output)) {
        advice = 'This token may not change workflows: keep `.github/**` in `protected-paths`, or use one that may.';
    }
    else if (/verified signature|signed commit/i.test(output)) {
        advice = 'The branch takes only signed commits: set `sign-commits: true`.';
    }
    else if (DENIED.test(output)) {
        advice = `Add \`${permissionLine}\` to the workflow's \`permissions\`, or give a fresh token with that permission.`;
    }
    else if (IN_THE_WAY.test(output)) {
        advice = 'Git cannot hold both of these branches: set `branch` to another name.';
    }
    else if (/remote rejected/.test(output) && isTransient(output)) {
        advice = 'The server failed each time that it was asked: run again later.';
    }
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_6__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 4198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CC: () => (/* binding */ listUncommitted),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   h_: () => (/* binding */ openRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8800);



async function openRepository(directory, env, signal) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(directory, { throwIfNoEntry: false })?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not a folder. Check working-directory.`);
    }
    const git = (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(directory, env, signal);
    const where = ['--show-toplevel', '--show-prefix', '--absolute-git-dir'];
    const [facts, ref] = await Promise.all([
        git.text(['rev-parse', ...where, '--quiet', '--verify', 'HEAD^{commit}'], { allowExit: [1] }),
        git.text(['symbolic-ref', '--quiet', 'HEAD'], { allowExit: [1] }),
    ]).catch((error) => {
        if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_2__/* .GitFailure */ .Xi) || !/not a git repository|in a work tree/.test(error.stderr))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${directory} is not in a git repository's working tree. Run "git init", or in a workflow add actions/checkout first.`);
    });
    const [root = '', prefix = '', gitDir = '', head] = facts.split('\n');
    const branch = /^refs\/heads\/(.+)/.exec(ref)?.[1];
    return { git: (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .createGit */ .lD)(root, env, signal), root, prefix, gitDir, head: head || undefined, branch };
}
async function isShallow(git) {
    return (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
}
/** The paths that differ from the last commit, among `paths` or anywhere. Ignored files and submodules are left out. */
async function listUncommitted(git, paths = []) {
    const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all'];
    const uncommitted = { tracked: [], untracked: [] };
    for (const line of (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .splitNul */ .K5)(await git.text(['status', ...options, '--', ...paths]))) {
        uncommitted[line.startsWith('??') ? 'untracked' : 'tracked'].push(line.slice(3));
    }
    return uncommitted;
}


/***/ }),

/***/ 2749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ Trees)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _patch_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1561);
/* harmony import */ var _disk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(1323);
/* harmony import */ var _filters_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9067);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(8800);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(8960);
/* harmony import */ var _private_index_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(782);
/* harmony import */ var _repository_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4198);










const NOT_SPARSE = { 'core.sparseCheckout': 'false', 'index.sparse': 'false' };
// Each option overrides a setting that could make the patch one that `git apply` refuses.
const PATCH_OPTIONS = [
    '--binary',
    '--unified=3',
    '--no-ext-diff',
    '--no-textconv',
    '--src-prefix=a/',
    '--dst-prefix=b/',
];
const PATCH_CONFIG = { 'diff.suppressBlankEmpty': 'false', 'core.quotePath': 'true' };
/** Git trees, built through a private index. The user's index, branches and files are not touched. */
class Trees {
    repository;
    from;
    start;
    constructor(repository, from) {
        this.repository = repository;
        this.from = from;
    }
    /** The tree that the run starts from. */
    base() {
        return (this.start ??= this.from === 'head' ? headTree(this.repository) : workingTree(this.repository));
    }
    /**
     * The tree that results from these changes, with the checkout's line-ending rules and filters applied. It adds the
     * files from a scratch working tree. `git hash-object` would be shorter, but it does not look at the index,
     * so under `autocrlf` it rewrites every line of a file that was committed with CRLF.
     */
    async build(parent, files) {
        if (files.length === 0)
            return parent;
        const unfiltered = [];
        const tree = await (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(this.repository, async (index) => {
            const deleted = files.filter(file => !file.after).map(file => file.path);
            await startFrom(index, parent, files, deleted);
            const written = files.flatMap(({ after, ...file }) => (after ? [{ ...file, after }] : []));
            for (const { path, after } of written) {
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path)), { recursive: true });
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, path), (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after));
            }
            const scratch = {
                env: { GIT_DIR: this.repository.gitDir, GIT_WORK_TREE: index.folder },
                config: { ...NOT_SPARSE, 'core.fileMode': 'false' },
            };
            const filtered = await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .filtersOf */ .$l)(index.git, written.map(file => file.path), ['--cached']);
            const byFlag = new Map();
            for (const { path, before, after } of written) {
                if (filtered.has(path)) {
                    // A filter's command may be a script in the project, so it runs in the real working tree.
                    const id = await index.git(['hash-object', '-w', '--stdin', `--path=${path}`], { input: (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .encodeFile */ .rN)(after) });
                    await setEntries(index, [{ path, id: id.trim(), mode: after.executable ? '100755' : '100644' }]);
                    continue;
                }
                unfiltered.push({ path, before, after });
                // A mode that the change does not touch stays as git has it, whatever the file system says.
                const chmod = after.executable ? '--chmod=+x' : '--chmod=-x';
                const flag = after.executable === (before?.executable ?? false) ? '--add' : chmod;
                byFlag.set(flag, [...(byFlag.get(flag) ?? []), path]);
            }
            for (const [flag, paths] of byFlag)
                await index.update(['--add', '--replace', flag], paths, scratch);
        });
        await (0,_filters_js__WEBPACK_IMPORTED_MODULE_5__/* .checkStored */ .Ww)(this.repository.git, tree, unfiltered);
        return tree;
    }
    /** The tree that results from storing these exact bytes. Runs no filter. */
    async rebuild(parent, files) {
        return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(this.repository, async (index) => {
            const deleted = files.filter(file => !file.content).map(file => file.path);
            await startFrom(index, parent, files, deleted);
            const kept = files.filter(file => file.content);
            const copies = kept.map(({ content }, position) => {
                const copy = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(index.folder, String(position));
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(copy, content ?? '');
                return copy;
            });
            const hashed = await index.git(['hash-object', '-w', '--no-filters', '--stdin-paths'], {
                input: copies.join('\n'),
            });
            const ids = hashed.split('\n');
            const entries = kept.map((file, position) => ({ ...file, id: ids[position] ?? '' }));
            await setEntries(index, entries);
        });
    }
    async difference(parent, tree) {
        const entries = (await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .changedEntries */ .bF)(this.repository.git, parent, tree)).map(entry => {
            const { path, mode } = (entry.new ?? entry.old);
            if (mode === '100644' || mode === '100755')
                return { path, mode, id: entry.new?.id };
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${path} is a link or a submodule, which cannot change.`);
        });
        const ids = entries.flatMap(entry => entry.id ?? []);
        const blobs = await (0,_objects_js__WEBPACK_IMPORTED_MODULE_7__/* .readBlobs */ .b4)(this.repository.git, ids);
        return entries.map(({ path, mode, id }) => {
            const content = id ? blobs.get(id) : null;
            if (content === undefined)
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`The content of ${path} is missing from the repository. Fetch it again.`);
            return { path, mode, content };
        });
    }
    patch(parent, tree) {
        const args = ['diff-tree', '-r', '--patch', '--find-renames', ...PATCH_OPTIONS, parent, tree];
        return this.repository.git.bytes(args, { config: PATCH_CONFIG });
    }
}
async function headTree({ git, head }) {
    return (await git.text(head ? ['rev-parse', `${head}^{tree}`] : ['mktree'])).trim();
}
async function workingTree(repository) {
    const { root, git } = repository;
    const [{ tracked, untracked }, unwatched] = await Promise.all([(0,_repository_js__WEBPACK_IMPORTED_MODULE_9__/* .listUncommitted */ .CC)(git), listUnwatched(repository)]);
    if (tracked.length + untracked.length + unwatched.length === 0)
        return headTree(repository);
    const gone = [];
    const present = [];
    for (const path of [...tracked, ...unwatched]) {
        if ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .obstacleAbove */ .hi)(root, path) || !isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            gone.push(path);
        else if (isReadable((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            present.push(path);
    }
    // What is left out could not be edited anyway, and would stop git or swell the repository.
    const fresh = untracked.filter(path => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path);
        return isFileOrLink(file) && isReadable(file) && ((0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.size ?? 0) <= _patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .gZ;
    });
    return (0,_private_index_js__WEBPACK_IMPORTED_MODULE_8__/* .writeTree */ .W)(repository, async (index) => {
        index.copyUsers();
        for (const flag of ['--no-skip-worktree', '--no-assume-unchanged'])
            await index.update([flag], unwatched);
        await index.update(['--force-remove'], gone);
        await index.update(['--add', '--remove', '--replace'], [...present, ...fresh]);
    });
}
/** Files on disk that git was told not to look at. Their local lines belong to the base, or they would read as ours. */
async function listUnwatched({ root, git }) {
    const marked = (0,_git_js__WEBPACK_IMPORTED_MODULE_6__/* .splitNul */ .K5)(await git.text(['ls-files', '-z', '-v'])).filter(line => /^[Sa-z]/.test(line));
    return marked.map(line => line.slice(2)).filter(path => isFileOrLink((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)));
}
function isFileOrLink(file) {
    const stats = (0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file);
    return stats !== undefined && (stats.isFile() || stats.isSymbolicLink());
}
function isReadable(file) {
    try {
        if (!(0,_disk_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(file)?.isSymbolicLink())
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(file, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.R_OK);
        return true;
    }
    catch {
        return false;
    }
}
async function setEntries(index, entries) {
    const input = entries.map(({ mode, id, path }) => `${mode} ${id}\t${path}\0`).join('');
    await index.git(['update-index', '-z', '--index-info'], { input, config: NOT_SPARSE });
}
async function startFrom(index, parent, files, deleted) {
    for (const { path } of files) {
        const why = (0,_patch_index_js__WEBPACK_IMPORTED_MODULE_3__/* .unsafePath */ .Kc)(path);
        if (why)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC(`${JSON.stringify(path)} ${why}, so it cannot be stored.`);
    }
    await index.git(['read-tree', parent], { config: NOT_SPARSE });
    await index.update(['--force-remove'], deleted, { config: NOT_SPARSE });
}


/***/ }),

/***/ 5793:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R5: () => (/* binding */ readInput),
/* harmony export */   aZ: () => (/* binding */ savePatch),
/* harmony export */   cL: () => (/* binding */ repositoryFor),
/* harmony export */   fA: () => (/* binding */ openSession),
/* harmony export */   fQ: () => (/* binding */ withSession)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_report_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8557);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9390);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(2020);
/* harmony import */ var _policy_redact_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(6509);
/* harmony import */ var _repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7293);
/* harmony import */ var _repo_repository_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4198);
/* harmony import */ var _repo_trees_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(2749);
/* harmony import */ var _settings_parse_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3896);












/** Checks every input, and reads the files that they name. */
async function openSession(options) {
    const { signal = new AbortController().signal, onProgress, replay, env = process.env, ...inputs } = options;
    if (typeof signal?.throwIfAborted !== 'function') {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC('signal must be an AbortSignal, such as the signal property of an AbortController.');
    }
    const given = (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_9__/* .parseSettings */ .P)(inputs);
    const settings = (0,_settings_parse_js__WEBPACK_IMPORTED_MODULE_9__/* .parseSettings */ .P)({
        ...inputs,
        apiKey: given.apiKey ?? env.OPENAI_API_KEY,
        baseUrl: given.baseUrl ?? env.OPENAI_BASE_URL,
        githubToken: given.githubToken ?? (env.GITHUB_TOKEN || env.GH_TOKEN),
    });
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(settings.workingDirectory);
    if (!(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(directory).catch(() => undefined))?.isDirectory()) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`working-directory must be a folder that exists, and ${directory} is not.`);
    }
    const inUse = { ...env, INPUT_BASE_URL: settings.baseUrl };
    const secrets = [settings.apiKey, settings.githubToken, ...(0,_policy_redact_js__WEBPACK_IMPORTED_MODULE_10__/* .secretsIn */ .VY)(inUse)].filter(secret => secret !== undefined);
    const redact = (0,_policy_redact_js__WEBPACK_IMPORTED_MODULE_10__/* .createRedactor */ .lY)(secrets);
    const warnings = [];
    const notify = event => {
        const told = 'message' in event ? { ...event, message: redact(event.message) } : event;
        if (told.type === 'warning') {
            if (warnings.includes(told.message))
                return;
            warnings.push(told.message);
        }
        // Left unhandled, a rejection would end the process while our edits are still in the checkout.
        Promise.resolve(onProgress?.(told)).catch((error) => {
            const message = redact(`onProgress failed: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
            if (!warnings.includes(message))
                warnings.push(message);
        });
    };
    const goal = settings.goalFile ? await readTextInput('goal-file', settings.goalFile, directory) : settings.goal;
    const transcript = replay ? await readTextInput('replay', replay, directory) : undefined;
    const save = outputFolder(env);
    let calls;
    return {
        settings,
        env,
        directory,
        signal,
        notify,
        secrets,
        redact,
        goal,
        replay: transcript,
        save,
        warnings,
        calls: () => calls,
        async openModel(correction) {
            const { createModel } = await Promise.all(/* import() */[__webpack_require__.e(311), __webpack_require__.e(470), __webpack_require__.e(196)]).then(__webpack_require__.bind(__webpack_require__, 8470));
            calls = await createModel({ settings, env, signal, notify, redact, correction, replay: transcript });
            return calls.model;
        },
    };
}
/** Runs the work and reports on it, whatever happens. */
async function withSession(options, work) {
    let session;
    let parts;
    try {
        session = await openSession(options);
        session.signal.throwIfAborted();
        parts = await work(session);
    }
    catch (error) {
        const reason = options?.signal?.aborted ? 'The run was cancelled.' : (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error);
        parts = { ...(error instanceof _core_report_js__WEBPACK_IMPORTED_MODULE_4__/* .Interrupted */ .j$ && error.done), status: 'error', reason };
    }
    const usage = session?.calls()?.model.usage();
    const report = (0,_core_report_js__WEBPACK_IMPORTED_MODULE_4__/* .createReport */ .LU)({
        goal: session?.goal ?? null,
        threshold: session?.settings.threshold ?? null,
        usage: usage ?? null,
        tokens: usage ? usage.total.inputTokens + usage.total.outputTokens : 0,
        cost: usage ? usage.total.cost : 0,
        ...parts,
        reason: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_11__/* .oneLine */ .TN)(parts.reason),
        warnings: [...(session?.warnings ?? []), ...(parts.warnings ?? [])],
    });
    const save = session?.save ?? outputFolder(options?.env ?? process.env);
    return saveReport(session ? redactReport(report, session) : report, save, session?.calls()?.transcript());
}
async function savePatch(session, trees, tree) {
    return session.save('changes.patch', await trees.patch(await trees.base(), tree));
}
/** Reads a file that an input names, from the current folder or else the working directory. */
async function readInput(input, path, directory) {
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(directory, path)));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} must name a file that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
}
async function readTextInput(input, path, directory) {
    const bytes = await readInput(input, path, directory);
    let text;
    try {
        text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readSavedText */ .Z)(bytes).trim();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} must name a text file, and ${path} is not one: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    }
    if (!text)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .Fault */ .vC(`${input} names ${path}, which is empty.`);
    return text;
}
function outputFolder(env) {
    const parent = env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)();
    let folder;
    return async (name, data) => {
        folder ??= (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(parent, { recursive: true }).then(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdtemp)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'reflectdiff-')));
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(await folder, name);
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, data);
        return path;
    };
}
/** Programs act on the other fields, which hold no outside text and must stay exact. */
function redactReport(report, { redact }) {
    const { reason, goal, changes, dropped, gate, warnings } = report;
    return { ...report, ...(0,_core_text_js__WEBPACK_IMPORTED_MODULE_11__/* .mapStrings */ .to)({ reason, goal, changes, dropped, gate, warnings }, redact) };
}
/** A full disk must not hide the result of work that is already done. */
async function saveReport(report, save, transcript) {
    try {
        const transcriptPath = transcript === undefined ? null : await save('transcript.json', transcript);
        const saved = { ...report, transcriptPath, reportPath: await save('report.json', '') };
        await save('report.json', `${JSON.stringify(saved, null, 2)}\n`);
        return saved;
    }
    catch (error) {
        return { ...report, warnings: [...report.warnings, `The report could not be saved: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`] };
    }
}
/** The session's repository, able to fetch what a partial clone lacks. */
async function repositoryFor({ directory, env, signal, settings }) {
    return (0,_repo_partial_clone_js__WEBPACK_IMPORTED_MODULE_6__/* .withAccess */ .l3)(await (0,_repo_repository_js__WEBPACK_IMPORTED_MODULE_7__/* .openRepository */ .h_)(directory, env, signal), { token: settings.githubToken, env });
}


/***/ }),

/***/ 3896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  P: () => (/* binding */ parseSettings)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/settings/did-you-mean.ts
var did_you_mean = __webpack_require__(2754);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
// EXTERNAL MODULE: ./src/settings/typed-values.ts
var typed_values = __webpack_require__(6928);
;// CONCATENATED MODULE: ./src/settings/kinds.ts



const OFF = /^(off|none|false|no|never)$/i;
const LIST = 'apart by commas or lines';
const READERS = {
    text: { accepts: 'text', read: kinds_text },
    command: { accepts: 'a shell command', read: kinds_text },
    name: { accepts: 'a name on one line', read: line },
    path: { accepts: 'one path', read: line },
    secret: { accepts: 'one token, in ASCII and without spaces', read: matching(/^[!-~]+$/), private: true },
    url: {
        accepts: 'an http:// or https:// address without a user name or password, such as http://localhost:11434/v1',
        read: url,
        private: true,
    },
    mode: { accepts: 'auto, run, propose, publish or gate', read: oneOf(['auto', 'run', 'propose', 'publish', 'gate']) },
    proof: { accepts: 'report, require or off', read: oneOf(['report', 'require', 'off'], { yes: 'report', no: 'off' }) },
    sandbox: { accepts: 'on, offline or off', read: oneOf(['on', 'offline', 'off'], { yes: 'on', no: 'off' }) },
    boolean: { accepts: 'true or false', read: value => (0,typed_values/* readBoolean */.Vf)(scalar(value)) },
    score: { accepts: 'a number from 0 to 10, such as 7 or 7.5', read: score },
    'score-or-off': {
        accepts: 'a number from 0 to 10, or off',
        read: value => (OFF.test(scalar(value)) ? 'off' : score(value)),
    },
    count: { accepts: 'a whole number, 1 or more', read: count(1) },
    'count-or-zero': { accepts: 'a whole number, 0 or more', read: count(0) },
    dollars: {
        accepts: 'an amount above 0, such as 2.50',
        read: value => (OFF.test(scalar(value)) ? null : within(amount(value, typed_values/* readDollars */.sF), Number.MIN_VALUE, 1e9)),
    },
    duration: {
        accepts: 'a time with its unit, such as 90s, 20m or 1h30m, above 0 and under 24 days',
        read: value => within(amount(value, typed_values/* readDuration */.$7), 1, settings/* LONGEST_TIMER */.Z),
    },
    json: {
        accepts: 'a JSON object, such as {"temperature": 0.2}, with no messages or model, and with stream only as false',
        read: requestFields,
        private: true,
    },
    price: { accepts: 'prices such as 2/10 or 2/10/0.1, or one model=2/10 a line', read: prices },
    list: { accepts: `a list, ${LIST}`, read: list },
    globs: { accepts: `globs with matching braces, ${LIST}`, read: globs },
    'globs-or-none': {
        accepts: `globs with matching braces, ${LIST}, or none`,
        read: value => (/^none$/i.test(list(value)?.join() ?? '') ? [] : globs(value)),
    },
    accounts: { accepts: `user or org/team names, ${LIST}`, read: words(/^@?([\w.-]+(?:\/[\w.-]+|\[bot\])?)$/) },
    variables: { accepts: `names of variables without values, ${LIST}`, read: words(/^([A-Za-z_]\w*)$/), private: true },
    commands: { accepts: 'shell commands, one a line', read: value => strings(value)?.flatMap(typed_values/* readCommands */.P4) },
    branch: { accepts: 'a name that git allows for a branch', read: branch },
    ref: { accepts: 'a branch, a tag or a commit', read: matching(/^[^-\s]\S*$/) },
};
function kinds_text(value) {
    return typeof value === 'string' && !value.includes('\0') ? value.replace(/\r\n?/g, '\n').trim() : undefined;
}
function line(value) {
    return typeof value === 'string' && !/\p{Cc}/u.test((0,typed_values/* unquote */._n)(value)) ? (0,typed_values/* unquote */._n)(value) : undefined;
}
function scalar(value) {
    return typeof value === 'boolean' || typeof value === 'number' ? String(value) : (line(value) ?? '');
}
/** YAML may turn an unquoted `on` or `off` into a boolean, so `booleans` says which word each one stands for. */
function oneOf(choices, booleans) {
    return value => {
        const word = scalar(value).toLowerCase();
        if (choices.includes(word))
            return word;
        const yes = (0,typed_values/* readBoolean */.Vf)(word);
        return yes === undefined ? undefined : booleans?.[yes ? 'yes' : 'no'];
    };
}
function matching(pattern) {
    return value => line(value)?.match(pattern)?.[0];
}
function amount(value, read) {
    return typeof value === 'number' ? value : read(scalar(value));
}
function within(number, least, most) {
    return number !== undefined && number >= least && number <= most ? number : undefined;
}
function score(value) {
    return within(amount(value, typed_values/* readDecimal */.e4), 0, 10);
}
function count(least) {
    return value => {
        // A pull request is usually written #12.
        const number = amount(value, typed => (0,typed_values/* readCount */._0)(typed.replace(/^#/, '')));
        return Number.isSafeInteger(number) ? within(number, least, Infinity) : undefined;
    };
}
function url(value) {
    const address = line(value) ?? '';
    if (!/^https?:\/\/[^\s/]\S*$/i.test(address) || !URL.canParse(address))
        return undefined;
    const { username, password } = new URL(address);
    // Providers often document the whole address of the call, which the client would extend a second time.
    return username || password ? undefined : address.replace(/(\/chat\/completions)?\/*(?=\?|$)/, '');
}
function branch(value) {
    const name = line(value)?.replace(/^refs\/heads\//, '') ?? '';
    return (0,typed_values/* isBranchName */.Q8)(name) ? name : undefined;
}
function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value);
}
function requestFields(value) {
    const fields = (0,core_text/* parseJson */.qF)(typeof value === 'string' ? (0,typed_values/* unquote */._n)(value) : JSON.stringify(value));
    if (!isObject(fields) || 'messages' in fields || 'model' in fields)
        return undefined;
    // Turning streams off is the way around a gateway that breaks them.
    return 'stream' in fields && fields.stream !== false ? undefined : fields;
}
function prices(value) {
    const entries = isObject(value) ? Object.entries(value) : strings(value)?.flatMap(typed_values/* readList */.LD).map(priceEntry);
    if (!entries?.every(([model, price]) => model !== '' && isPrice(price)))
        return undefined;
    const byModel = Object.fromEntries(entries);
    return Object.keys(byModel).length === entries.length ? byModel : undefined;
}
function priceEntry(entry) {
    const at = entry.lastIndexOf('=');
    const parts = entry.slice(at + 1).split('/');
    const [input, output, cached] = parts.map(part => (0,typed_values/* readDollars */.sF)(part.trim()) ?? NaN);
    const price = parts.length > 3 ? undefined : { input, output, ...(cached === undefined ? {} : { cached }) };
    return [at < 0 ? '*' : entry.slice(0, at).trim(), price];
}
function isPrice(value) {
    if (!isObject(value))
        return false;
    return [value.input, value.output, value.cached ?? 0].every(part => Number.isFinite(part) && part >= 0);
}
function strings(value) {
    const items = Array.isArray(value) ? value : [value];
    return items.every(item => kinds_text(item) !== undefined) ? items : undefined;
}
/** The items of an array are whole already, so a comma in one is part of it. */
function list(value) {
    const items = typeof value === 'string' ? (0,typed_values/* readList */.LD)(value) : strings(value)?.map(item => item.trim());
    return items && [...new Set(items.filter(Boolean))];
}
/** An open brace would swallow the globs after it, and an exclusion that matches nothing fails in silence. */
function globs(value) {
    const items = list(value);
    const open = (glob) => /\{[^}]*,[^}]*$|\[[^\]]*,[^\]]*$/.test(glob.replace(/\\./g, ''));
    return items?.some(open) ? undefined : items;
}
function words(pattern) {
    return value => {
        const names = list(value)?.flatMap(item => item.split(/\s+/).map(word => pattern.exec(word)?.[1] ?? ''));
        return names?.every(Boolean) ? [...new Set(names)] : undefined;
    };
}

// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/settings/parse.ts






/** The library takes these out before parsing, but they get mistyped like any other. */
const OTHER_OPTIONS = ['signal', 'onProgress', 'replay', 'env', 'publish', 'onRound'];
/** Checks every input and fills in the defaults. One `Fault` names all that is wrong. */
function parseSettings(inputs) {
    const problems = unknownOptions(inputs);
    const values = {};
    for (const name of table/* SETTING_NAMES */.OI) {
        const setting = table/* SETTINGS */.yy[name];
        const reader = READERS[setting.kind];
        const given = isBlank(inputs[name], setting.kind.startsWith('globs')) ? setting.default : inputs[name];
        if (given === undefined) {
            // A collection that is not given is empty. No other kind can be read from these.
            const empty = reader.read([]) ?? reader.read({});
            if (empty)
                values[name] = empty;
            continue;
        }
        const value = reader.read(given);
        if (value === undefined) {
            const shown = reader.private ? undefined : repeatable(given, inputs);
            problems.push(`${(0,table/* dashed */.Gg)(name)} must be ${reader.accepts}${shown ? ` (got ${shown})` : ''}`);
        }
        else if (value !== null)
            values[name] = value;
    }
    if (values.autoMergeThreshold === 'off')
        delete values.autoMergeThreshold;
    const settings = values;
    // Only a local gate may compare with any commit. A pull request needs a branch.
    if (settings.base && ['run', 'propose', 'publish'].includes(settings.mode)) {
        settings.base = branch(settings.base);
        if (!settings.base)
            problems.push(`base must be ${READERS.branch.accepts}`);
    }
    problems.push(...conflicts(settings));
    if (problems.length > 0)
        throw new errors/* Fault */.vC(`Bad input: ${problems.join('; ')}.`);
    return settings;
}
/** Whether a value stands for the default. A workflow gives an empty string for a variable that is not set. */
function isBlank(value, isList = false) {
    if (Array.isArray(value))
        return value.every(item => isBlank(item));
    if (typeof value === 'string')
        return isList ? (0,typed_values/* readList */.LD)(value).length === 0 : (0,typed_values/* unquote */._n)(value) === '';
    return value === undefined || value === null;
}
function unknownOptions(inputs) {
    return Object.entries(inputs)
        .filter(([name, value]) => value !== undefined && !Object.hasOwn(table/* SETTINGS */.yy, name))
        .map(([name]) => {
        const meant = (0,did_you_mean/* closest */.k)(name, [...table/* SETTING_NAMES */.OI, ...OTHER_OPTIONS]);
        if (meant === name)
            return `${name} is not an option of this function`;
        return `${(0,core_text/* shorten */.ml)(name, 40)} is not an option${meant ? ` (did you mean ${meant}?)` : ''}`;
    });
}
function conflicts(settings) {
    const { goal, goalFile, trigger, issue, mode } = settings;
    const aimless = !goal && !goalFile && !trigger && !issue;
    const rules = [
        [goal && goalFile, 'goal and goal-file are both set, so remove one'],
        [aimless && (mode === 'run' || mode === 'propose'), `mode ${mode} needs a goal or a goal-file`],
        [issue && settings.pullRequest, 'issue and pull-request are both set, so remove one'],
        [mode === 'gate' && settings.selfReflect === false, 'self-reflect must be true for the gate, which needs scores'],
        [settings.branch && settings.branch === branch(settings.base), 'branch must differ from base'],
    ];
    return rules.filter(([broken]) => broken).map(([, problem]) => problem);
}
/** A bad value as a message may repeat it. Keys get pasted into the wrong field, so nothing like one is shown. */
function repeatable(value, inputs) {
    if (typeof value === 'number' || typeof value === 'boolean')
        return String(value);
    if (typeof value !== 'string')
        return undefined;
    const secrets = [inputs.apiKey, inputs.githubToken].filter(secret => typeof secret === 'string' && !isBlank(secret));
    if (/[\w+/=-]{20}/.test(value) || secrets.some(secret => value.includes((0,typed_values/* unquote */._n)(secret))))
        return undefined;
    return JSON.stringify((0,core_text/* shorten */.ml)(value.trim(), 60));
}


/***/ }),

/***/ 7100:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ LONGEST_TIMER)
/* harmony export */ });
/** The most milliseconds in a timeout. Node fires a longer timer at once. */
const LONGEST_TIMER = 2 ** 31 - 1;


/***/ })

};
