export const id = 532;
export const ids = [532];
export const modules = {

/***/ 6305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isKeyForElsewhere),
/* harmony export */   c: () => (/* binding */ addressOf)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2327);



const OPENAI = 'https://api.openai.com/v1';
/** The providers whose keys can be told by their look. */
const PROVIDERS = [
    { name: 'OpenAI', url: OPENAI, key: /^sk-(proj|svcacct|admin)-/ },
    { name: 'Anthropic', url: 'https://api.anthropic.com/v1', key: /^sk-ant-/ },
    { name: 'OpenRouter', url: 'https://openrouter.ai/api/v1', key: /^sk-or-/ },
    { name: 'Gemini', url: 'https://generativelanguage.googleapis.com/v1beta/openai', key: /^AIza/ },
    { name: 'Groq', url: 'https://api.groq.com/openai/v1', key: /^gsk_/ },
    { name: 'xAI', url: 'https://api.x.ai/v1', key: /^xai-/ },
];
const FOREIGN_MODEL = /\/|^(claude|gemini|gemma|deepseek|(code)?llama|qwen|[a-z]+[sx]tral|grok|kimi|glm|phi)|^(?!ft:).*:/i;
/** Throws when there is no key, or when the key would reach a provider that it is not for. */
function addressOf(settings, models, env) {
    const key = settings.apiKey?.trim();
    const given = settings.baseUrl?.trim();
    if (!given)
        checkMeantForOpenAi(key, models);
    const url = parseBaseUrl(given || OPENAI);
    if (key)
        checkKey(key, url);
    const headers = {};
    if (url.username) {
        const login = (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(`${url.username}:${url.password}`);
        headers.authorization = `Basic ${Buffer.from(login).toString('base64')}`;
    }
    else if (key)
        headers.authorization = `Bearer ${key}`;
    if (url.hostname === new URL(OPENAI).hostname) {
        if (env.OPENAI_ORG_ID)
            headers['openai-organization'] = env.OPENAI_ORG_ID;
        if (env.OPENAI_PROJECT_ID)
            headers['openai-project'] = env.OPENAI_PROJECT_ID;
    }
    // Headers that were set up beside another endpoint's address may hold that endpoint's credentials.
    const theirs = env.OPENAI_BASE_URL?.trim();
    if (!theirs || (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(theirs)?.origin === url.origin)
        Object.assign(headers, customHeaders(env.OPENAI_CUSTOM_HEADERS ?? ''));
    return {
        base: new URL(url.origin + url.pathname.replace(/(\/chat\/completions|\/responses)?\/*$/, '')),
        query: Object.fromEntries(url.searchParams),
        headers,
        isOpenAi: /(^|\.)(api\.openai|openai\.azure)\.com$/.test(url.hostname),
        wantsResponses: /\/responses\/*$/.test(url.pathname),
    };
}
/**
 * Whether a key that was only found in the environment must not go to this `base-url`. That is so if the key is a known
 * provider's, and the address is neither a known provider's, nor this machine's, nor the environment's own.
 */
function isKeyForElsewhere(env, baseUrl) {
    const host = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(baseUrl)?.hostname;
    if (!host || (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .isLoopback */ .U9)(host) || host === (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(env.OPENAI_BASE_URL?.trim())?.hostname)
        return false;
    const isKnownHost = providerAt(host) || host.endsWith('.api.openai.com');
    return !isKnownHost && PROVIDERS.some(({ key }) => key.test(env.OPENAI_API_KEY?.trim() ?? ''));
}
function providerAt(host) {
    return PROVIDERS.find(({ url }) => new URL(url).hostname === host);
}
function parseBaseUrl(text) {
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(text);
    if (url)
        return url;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('base-url (or OPENAI_BASE_URL) must be an http or https URL, such as http://127.0.0.1:8080/v1.');
}
/** An unset secret or variable leaves `base-url` empty, and must not turn another provider's run into OpenAI's. */
function checkMeantForOpenAi(key, models) {
    if (!key)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('There is no API key. Set api-key or OPENAI_API_KEY, or set base-url to an endpoint that needs none.');
    const owner = PROVIDERS.find(provider => provider.url !== OPENAI && provider.key.test(key));
    // A short key is a placeholder, such as one that a proxy swaps for the real key.
    const isForeignKey = owner !== undefined || (!key.startsWith('sk-') && key.length >= 30);
    const sign = isForeignKey ? 'the API key' : models.find(model => FOREIGN_MODEL.test(model));
    if (sign)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`base-url is empty, which means OpenAI, but ${sign} does not look like one of OpenAI's, so nothing was sent. ` +
            `Set base-url to your provider's address, such as ${owner?.url ?? OPENAI}.`);
}
function checkKey(key, url) {
    if (/[^\x20-\x7e]/.test(key))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('api-key holds a line break or a character that no key has. Copy the key again.');
    const owner = PROVIDERS.find(provider => provider.key.test(key));
    const receiver = providerAt(url.hostname);
    if (owner && receiver && owner !== receiver)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`The API key is one of ${owner.name}'s, but base-url is ${receiver.name}'s, so nothing was sent. ` +
            `Set api-key to your ${receiver.name} key.`);
}
function customHeaders(text) {
    const lines = text.split('\n').filter(line => line.trim());
    return Object.fromEntries(lines.map(line => {
        const [, name, value] = /^([\w-]+)\s*:\s*([\x20-\x7e]*)$/.exec(line.trim()) ?? [];
        if (name === undefined || value === undefined)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo('OPENAI_CUSTOM_HEADERS must hold one "Name: value" on each line.');
        return [name.toLowerCase(), value];
    }));
}


/***/ }),

/***/ 2404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AI: () => (/* binding */ isNobodysWork),
/* harmony export */   Cu: () => (/* binding */ isInToolFolder),
/* harmony export */   XJ: () => (/* binding */ isInstalledFolder),
/* harmony export */   py: () => (/* binding */ isCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
// Tells the folders that tools fill from those that people write in, by their names.


const anyFolder = (...lists) => new RegExp(`(?:^|/)(?:${lists.join(' ').trim().split(/\s+/).join('|')})(?:/|$)`);
const PACKAGES = String.raw `node_modules bower_components \.?venv \.tox \.nox \.gradle [^/]+\.egg-info`;
/** These hold installed packages only where git ignores them, since `vendor` can also be the project's own. */
const IGNORED_PACKAGES = String.raw `
  jspm_packages \.yarn \.pnpm-store \.pixi site-packages __pypackages__ \.eggs [^/]+\.dist-info vendor Pods Carthage _?deps
  \.dart_tool \.m2/repository \.cargo/registry pkg/mod \.build/checkouts \.terraform/(?:modules|providers) vcpkg_installed
  renv/library elm-stuff`;
const CACHES = String.raw `__pycache__ \.[\w-]*cache`;
const BUILDS = String.raw `
  \.git _?build dist out obj bin target coverage htmlcov (?:__)?generated(?:__)? gen cache logs? _site cmake-build-[^/]+
  test-results playwright-report \.nyc_output \.hypothesis \.next \.nuxt \.svelte-kit \.turbo \.astro \.angular \.terraform
  \.build \.idea \.husky/_`;
const NOBODYS = anyFolder(PACKAGES, CACHES);
const INSTALLED = anyFolder(PACKAGES, IGNORED_PACKAGES);
const CACHE = anyFolder(CACHES, String.raw `\.git [^/]+\.tsbuildinfo`);
const MADE_BY_TOOL = anyFolder(PACKAGES, IGNORED_PACKAGES, CACHES, BUILDS);
/** Whether a path is among installed packages or caches, which are nobody's work even where git does not ignore them. */
function isNobodysWork(path) {
    return NOBODYS.test(path);
}
/** Whether an ignored file lies in a folder of packages, caches or a build. A folder's path ends in a slash. */
function isInToolFolder(path) {
    return MADE_BY_TOOL.test(path.replace(/[^/]*$/, ''));
}
/** Whether an ignored folder holds installed packages, whose text is public. A virtual environment may have any name. */
function isInstalledFolder(root, folder) {
    return INSTALLED.test(folder) || ['pyvenv.cfg', 'conda-meta'].some(mark => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, mark)));
}
/** Whether an ignored file or folder is a tool's cache. */
function isCache(root, path) {
    return CACHE.test(path) || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path, 'CACHEDIR.TAG'));
}


/***/ }),

/***/ 4280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ readImages),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   sg: () => (/* binding */ readTextInput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9390);
// Reads the files that inputs and the runner name.




/** Reads a file that an input names, from the current folder or else the working directory. */
async function readInput(input, path, directory) {
    try {
        return await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path).catch(() => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(directory, path)));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${input} must name a file that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
async function readTextInput(input, path, directory) {
    const bytes = await readInput(input, path, directory);
    let text;
    try {
        text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(bytes).trim();
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${input} must name a text file, and ${path} is not one: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
    if (!text)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`${input} names ${path}, which is empty.`);
    return text;
}
/** What the workflow's event says happened. */
async function readEvent({ env }) {
    try {
        return JSON.parse((0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readSavedText */ .Z)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(env.GITHUB_EVENT_PATH ?? '')));
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`GITHUB_EVENT_PATH must name the event's JSON file: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`);
    }
}
const MAX_IMAGE_BYTES = 20 * 1024 * 1024;
/** By their first bytes in hex, since a file's name may be wrong. */
const IMAGE_TYPES = [
    [/^89504e47/, 'image/png'],
    [/^ffd8ff/, 'image/jpeg'],
    [/^47494638/, 'image/gif'],
    [/^52494646.{8}57454250/, 'image/webp'],
];
function readImages({ settings, directory }) {
    return Promise.all(settings.images.map(async (path) => {
        const bytes = Buffer.from(await readInput('images', path, directory));
        const mediaType = IMAGE_TYPES.find(([start]) => start.test(bytes.toString('hex', 0, 12)))?.[1];
        if (mediaType && bytes.length <= MAX_IMAGE_BYTES)
            return { mediaType, base64: bytes.toString('base64') };
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .UserError */ .yo(`images must name PNG, JPEG, GIF or WebP files of at most 20 MB, and ${path} is not one.`);
    }));
}


/***/ }),

/***/ 532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ud: () => (/* binding */ guardCheckout),
  Ox: () => (/* binding */ hasEndpoint),
  fA: () => (/* binding */ openSession),
  cL: () => (/* binding */ repositoryFor),
  aZ: () => (/* binding */ savePatch),
  fQ: () => (/* binding */ withSession)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(1455);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(8161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(6760);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/report.ts
var core_report = __webpack_require__(8557);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/policy/guard.ts
var policy_guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/repo/partial-clone.ts
var partial_clone = __webpack_require__(7293);
// EXTERNAL MODULE: ./src/repo/repository.ts
var repo_repository = __webpack_require__(4198);
// EXTERNAL MODULE: ./src/settings/parse.ts + 1 modules
var parse = __webpack_require__(3896);
// EXTERNAL MODULE: ./src/run/inputs.ts
var run_inputs = __webpack_require__(4280);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(3024);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
// EXTERNAL MODULE: ./src/policy/credentials.ts
var credentials = __webpack_require__(3708);
;// CONCATENATED MODULE: ./src/policy/text-index.ts
/** The shortest text that can be looked up. */
const GRAM = 6;
/** Adds a character to the hash of the `GRAM` characters that end with it. Earlier ones are shifted out. */
function roll(hash, code) {
    return ((hash << 5) ^ code) & 0x3fffffff;
}
/** Finds any number of short texts in a long one, each in about the time that it takes to read it. */
class TextIndex {
    text;
    bits;
    /** For each hash of `GRAM` characters: how often it occurs, and its last place. `earlier` leads on to the others. */
    counts;
    last;
    earlier;
    constructor(text) {
        this.text = text;
        this.bits = Math.min(22, Math.ceil(Math.log2(text.length + 1)) + 3);
        this.counts = new Int32Array(2 ** this.bits);
        this.last = new Int32Array(2 ** this.bits);
        this.earlier = new Int32Array(text.length);
        for (let at = 0; at + GRAM <= text.length; at++) {
            const slot = this.slotAt(text, at);
            this.earlier[at] = this.last[slot];
            this.last[slot] = at;
            this.counts[slot]++;
        }
    }
    /** False if the characters that `roll` gave this hash for are nowhere. */
    mayHold(hash) {
        return this.counts[this.slotOf(hash)] > 0;
    }
    *placesOf(wanted) {
        let [offset, slot] = [0, this.slotAt(wanted, 0)];
        for (let at = 1; at + GRAM <= wanted.length && this.counts[slot] > 1; at++) {
            const other = this.slotAt(wanted, at);
            if (this.counts[other] < this.counts[slot])
                [offset, slot] = [at, other];
        }
        for (let left = this.counts[slot], at = this.last[slot]; left > 0; left--, at = this.earlier[at]) {
            if (at >= offset && this.text.startsWith(wanted, at - offset))
                yield at - offset;
        }
    }
    has(wanted) {
        return !this.placesOf(wanted).next().done;
    }
    slotAt(text, at) {
        let hash = 0;
        for (let next = at; next < at + GRAM; next++)
            hash = roll(hash, text.charCodeAt(next));
        return this.slotOf(hash);
    }
    slotOf(hash) {
        return Math.imul(hash, 0x9e3779b1) >>> (32 - this.bits);
    }
}

;// CONCATENATED MODULE: ./src/policy/hidden-lines.ts
// Finds the lines of hidden files in a command's output, without knowing the tool that quoted them.


/**
 * What tools add, drop or escape when they quote or reformat a line. Texts are compared without it, in what this file
 * calls their bare form.
 */
const DRESSING = /\\+u([0-9a-f]{4})|&(lt|gt|amp);|\\+[nrt]|&(?:quot|apos|#x?\w{1,4});|\\+|(?:[^\S\n]|["'`,;])+/gi;
const ENTITIES = { lt: '<', gt: '>', amp: '&' };
/** A line of the output or of a string in it, after any diff sign, line number or `path:line:`. */
const OUTPUT_LINE = /(?<=^|\\n)(?:[^\s:]+:\d+[:-]|[ \t>+-]*\d+[ \t]*[|│:\t+-]|[>+<E-])?((?:(?!\\n).)+)/gm;
/** Text that says nothing of a file: a word or two, a number, or a setting such as `PORT=3000`. */
const ORDINARY = /^\P{L}*$|^\W*(?:[A-Z]?[a-z]{1,13}|[A-Z]{1,8})\W*$|^\W*(?:[\w.-]+\W+)?(?:[Tt]rue|[Ff]alse|null|None|localhost(?::\d+)?|127\.0\.0\.1)\W*$|^\W*\w*(?:port|PORT)\W+\d+\W*$/u;
const NOT_IN_PATH = /[^\p{L}\p{N}_./-]+/u;
/** Such as `not found` or `failed: 1`. Any output may have these, so they count only in a file that is known to be quoted. */
const COMMONPLACE = /^\W*[A-Za-z]{1,12}(?: [A-Za-z]{1,12}|\W+\d)\W*$/;
/** A line that is longer is also found by any piece of this length, since tools cut long lines. */
const PIECE = 48;
/** In a line this long, a tool may have left out the start. */
const VERY_LONG = 160;
/** For each ASCII character, whether the bare form drops it. */
const DROPPED = Uint8Array.from({ length: 128 }, (_, code) => Number(bareOf(String.fromCharCode(code)) === ''));
const [NEWLINE, AMPERSAND, BACKSLASH] = [10, 38, 92];
/** The output with every line of a hidden file masked, unless a visible file has that line too. */
function maskHiddenLines(output, command, checkout) {
    const { index, stretch } = indexOutput(output);
    const isNamedIn = namesIn(`${command} ${output}`);
    const quotes = [];
    const suspects = [];
    const searched = new Map();
    const search = (line) => placesOfLine(line, index)
        .map(([start, end]) => stretch(start, end))
        .filter(quote => standsAlone(quote, output) && !COMMONPLACE.test(output.slice(quote.start, quote.end)));
    for (const file of checkout.hidden()) {
        const [isNamed, lines] = [isNamedIn(file.path), suspectLines(file.bytes, index)];
        if (!isNamed && lines.length === 0)
            continue;
        const found = new Set();
        for (const line of lines) {
            const ofLine = searched.get(line) ?? search(line);
            if (ofLine.length > 0)
                found.add(searched.set(line, ofLine).get(line));
        }
        if ((found.size === 0 && !isNamed) || checkout.isOutput(file))
            continue;
        // A line that thousands of files share is listed once.
        suspects.push({ file, isNamed, found: [...found].map(ofLine => ofLine[0]) });
        for (const ofLine of found)
            for (const quote of ofLine.splice(1))
                quotes.push(quote);
    }
    for (const { found } of suspects)
        for (const quote of found)
            quotes.push(quote);
    for (const value of checkout.values)
        for (const quote of quotesOfValue(value, output))
            quotes.push(quote);
    const shared = sharedWith(checkout.visible, quotes, output);
    // Of a file that is known to be quoted, short lines count too, and so do lines that a formatter split or joined.
    const quoted = suspects.filter(({ isNamed, found }) => isNamed || found.some(({ bare }) => !shared.has(bare)));
    const parts = quoted.length > 0 ? partsOf(quoted.map(({ file }) => file.bytes.toString()).join('\0'), output) : [];
    for (const bare of sharedWith(checkout.visible, parts, output))
        shared.add(bare);
    return withMasks(output, [...quotes, ...parts].filter(({ bare }) => !shared.has(bare)));
}
/** Tells whether a text names a file: by its name alone, or with the folder that it is in. */
function namesIn(text) {
    const ending = (path, parts) => path.split('/').slice(-parts).join('/');
    const words = text.replaceAll('\\', '/').split(NOT_IN_PATH);
    const names = new Set(words.map(word => ending(word, 1)));
    const endings = new Set(words.map(word => ending(word.replace(/^\.\//, ''), 2)));
    return path => {
        const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf(' ')) + 1);
        if (!names.has(name))
            return false;
        return !path.includes('/') || endings.has(name) || endings.has(ending(path.split(NOT_IN_PATH).at(-1), 2));
    };
}
function undress(_, code, entity) {
    return code ? String.fromCharCode(parseInt(code, 16)).replace(/[\s"'`,;]/, '') : (ENTITIES[entity ?? ''] ?? '');
}
function bareOf(text) {
    return text.replace(DRESSING, undress);
}
/** The output in bare form, and the way from a stretch of that back to the output. */
function indexOutput(output) {
    const [starts, ends] = [new Int32Array(output.length), new Int32Array(output.length)];
    let [read, written] = [0, 0];
    const keep = (upTo) => {
        for (; read < upTo; written++)
            [starts[written], ends[written]] = [read, ++read];
    };
    const bare = output.replace(DRESSING, (found, code, entity, at) => {
        keep(at);
        read += found.length;
        const character = undress(found, code, entity);
        if (character)
            [starts[written], ends[written++]] = [at, read];
        return character;
    });
    keep(output.length);
    const stretch = (start, end) => ({
        start: starts[start],
        end: ends[end - 1],
        bare: bare.slice(start, end),
    });
    return { index: new TextIndex(bare), stretch };
}
/** The lines that the output may have. The others are ruled out without being copied, which keeps thousands of files cheap. */
function suspectLines(bytes, index) {
    const lines = [];
    for (let start = 0, end; start < bytes.length; start = end + 1) {
        end = bytes.indexOf(NEWLINE, start);
        if (end < 0)
            end = bytes.length;
        if (mayBeQuoted(bytes, start, end, index))
            lines.push(bytes.toString('utf8', start, end));
    }
    return lines;
}
/** False if the output lacks the start of the line, or has neither all of it nor a `PIECE` of it. */
function mayBeQuoted(bytes, start, end, index) {
    const needsStart = end - start <= VERY_LONG;
    let hash = 0;
    let length = 0;
    // How many of the last characters may stand together in the output.
    let matched = GRAM - 1;
    for (let at = start; at < end; at++) {
        const code = bytes[at];
        // Escapes and other alphabets are left to the full search.
        if (code === BACKSLASH || code === AMPERSAND || code >= DROPPED.length)
            return !needsStart || length >= GRAM || index.has(bareOf(bytes.toString('utf8', start, end)).slice(0, GRAM));
        if (DROPPED[code])
            continue;
        hash = roll(hash, code);
        if (++length < GRAM)
            continue;
        matched = index.mayHold(hash) ? matched + 1 : GRAM - 1;
        if (matched >= PIECE)
            return true;
        if (matched < GRAM && ((needsStart && length === GRAM) || end - at < PIECE - GRAM))
            return false;
    }
    return length >= GRAM && matched === length;
}
/** Where the output has the line, or a long piece of it. */
function placesOfLine(line, index) {
    const bare = bareOf(line);
    if (bare.length < GRAM)
        return [];
    const places = [];
    const size = Math.min(PIECE, bare.length);
    let covered = 0;
    for (let step = 0; step < bare.length; step += size) {
        const from = Math.min(step, bare.length - size);
        if (from + size <= covered)
            continue;
        for (const at of index.placesOf(bare.slice(from, from + size))) {
            let [before, after] = [0, size];
            while (before < from && bare[from - before - 1] === index.text[at - before - 1])
                before++;
            while (from + after < bare.length && bare[from + after] === index.text[at + after])
                after++;
            covered = Math.max(covered, from + after);
            places.push([at - before, at + after]);
        }
    }
    return places.length > 0 && bare.length < PIECE && ORDINARY.test(line) ? [] : places;
}
/** A short line is not quoted where it only happens to be part of longer words. */
function standsAlone({ start, end, bare }, output) {
    const startsInWord = /\w\w$/.test(output.slice(Math.max(0, start - 2), start + 1).replace(/^\\[nrt]/, ''));
    return bare.length >= 20 || !(startsInWord || /^\w\w/.test(output.slice(end - 1, end + 1)));
}
function quotesOfValue(value, output) {
    const quotes = [];
    const bare = bareOf(value);
    for (let start = output.indexOf(value); start >= 0; start = output.indexOf(value, start + value.length)) {
        quotes.push({ start, end: start + value.length, bare });
    }
    return quotes.filter(quote => bare.length >= GRAM && standsAlone(quote, output));
}
/** The lines of the output that are a part of this text, or one of its lines with a small correction. */
function partsOf(text, output) {
    const lines = new TextIndex(bareOf(text));
    const joined = new TextIndex(lines.text.replaceAll('\n', ''));
    return [...output.matchAll(OUTPUT_LINE)].flatMap(({ 0: whole, 1: line = '', index: at }) => {
        const [bare, end] = [bareOf(line), at + whole.length];
        const isPart = bare.length >= GRAM && (joined.has(bare) || resemblesLine(bare, lines)) && !ORDINARY.test(line);
        return isPart ? [{ start: end - line.trimStart().length, end, bare }] : [];
    });
}
/** Whether most of the text is in one line of about its length, as when a linter shows how to mend that line. */
function resemblesLine(bare, lines) {
    for (let from = 0; bare.length <= VERY_LONG && from + 2 * GRAM <= bare.length; from += GRAM / 2) {
        const [at] = lines.placesOf(bare.slice(from, from + 2 * GRAM));
        if (at === undefined)
            continue;
        const near = (start, end) => lines.text.slice(Math.max(0, start), end).split('\n');
        const line = near(at - 2 * bare.length, at).at(-1) + near(at, at + 2 * bare.length)[0];
        const covered = new Uint8Array(bare.length);
        for (let next = 0; next + 4 <= bare.length; next++) {
            if (line.includes(bare.slice(next, next + 4)))
                covered.fill(1, next, next + 4);
        }
        if (covered.filter(Boolean).length >= 0.75 * Math.max(bare.length, line.length))
            return true;
    }
    return false;
}
/** The bare texts of those quotes that one of the texts has too. */
function sharedWith(texts, quotes, output) {
    const longestWord = ({ start, end }) => output
        .slice(start, end)
        .split(/\\u\w{4}|\\[nrt]|&\w+;|\W/)
        .reduce((a, b) => (b.length > a.length ? b : a));
    const open = new Map(quotes.map(quote => [quote.bare, longestWord(quote)]));
    const shared = new Set();
    for (const text of open.size > 0 ? texts() : []) {
        // Most files lack even a word of the few lines in question, which is much quicker to see.
        if (open.size <= 100 && ![...open.values()].some(word => text.includes(word)))
            continue;
        const bare = bareOf(text);
        const index = open.size > 100 ? new TextIndex(bare) : undefined;
        for (const quote of open.keys()) {
            if (!(index?.has(quote) ?? bare.includes(quote)))
                continue;
            open.delete(quote);
            shared.add(quote);
        }
        if (open.size === 0)
            break;
    }
    return shared;
}
function withMasks(output, quotes) {
    let [masked, done] = ['', -1];
    for (const { start, end } of quotes.sort((a, b) => a.start - b.start)) {
        if (start > done)
            masked += output.slice(Math.max(0, done), start) + policy_guard/* HIDDEN_TEXT */.jZ;
        done = Math.max(done, end);
    }
    return masked + output.slice(Math.max(0, done));
}

// EXTERNAL MODULE: ./src/policy/index.ts
var policy = __webpack_require__(5086);
// EXTERNAL MODULE: ./src/policy/programs.ts
var programs = __webpack_require__(1850);
// EXTERNAL MODULE: ./src/policy/secrets.ts
var policy_secrets = __webpack_require__(5915);
// EXTERNAL MODULE: ./src/repo/disk.ts
var disk = __webpack_require__(1323);
// EXTERNAL MODULE: ./src/repo/git.ts
var repo_git = __webpack_require__(8800);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(6540);
// EXTERNAL MODULE: ./src/repo/tool-folders.ts
var tool_folders = __webpack_require__(2404);
;// CONCATENATED MODULE: ./src/run/private-files.ts
// Reads what the guard must know of a checkout: the values in its credentials files, and the text of its hidden files.














const LOG_NAME = /(?:^|[/._-])(?:logs?|out|output|tap|reports?|results?|junit)(?:$|[/._-])/i;
const TEST_RESULT = /^\W*(?:(?:not )?ok \d|(?:FAIL|PASS)(?:ED)?\b|AssertionError)|^\s*[✔✖✓✕] |<testsuite|\b\d+ (?:passed|failed|passing|failing)\b/m;
const INSTALLED_FILE = /[^\s"'(:]*\/(?:node_modules|site-packages|vendor)\/[^\s"'):]+/g;
/** Such as `config/database.yml` or `local_settings.py`. A test may print a password from one without its line. */
const SETTINGS_NAME = /\.(?:json[c5]?|ya?ml|toml|ini|properties|cfg|xml)$|(?:conf|settings|secret|local\b|\benv)[^/]*$|(?:^|\/)config\//i;
const MOST_SETTINGS_BYTES = 64 * 1024;
/** In milliseconds. A folder's time can be this much behind the clock. */
const RECENT = 20;
/** In characters. Anyone might write a shorter text by chance. */
const SHORTEST_COPY = 20;
/** Of a larger file, only the start is known. */
const MOST_BYTES = 16 * 2 ** 20;
/** Hidden files beyond this many bytes are read again for each command. */
const MOST_KEPT = 64 * 2 ** 20;
class PrivateFiles {
    guard;
    root;
    scope;
    listing;
    listedAt;
    kept = new Map();
    room = MOST_KEPT;
    values = new Set();
    credentials = new Set();
    tracked;
    folders;
    /**
     * The files sorted for the user's commands (false) and for a model's (true). For a model's, the files outside the
     * working directory count as hidden too.
     */
    sorted = new Map();
    constructor(guard, root, scope, listing, listedAt) {
        this.guard = guard;
        this.root = root;
        this.scope = scope;
        this.listing = listing;
        this.listedAt = listedAt;
        this.learn([...listing.untracked, ...listing.ignored]);
    }
    /** Teaches the guard the credentials that are not committed. */
    static async open({ guard, settings, env, signal }, root, prefix) {
        const listing = { tracked: [], untracked: [], ignored: [] };
        await listFiles(root, '', listing, env, signal);
        return new PrivateFiles(guard, root, { ...settings, prefix }, listing, Date.now());
    }
    /**
     * Teaches the guard the committed credentials too. The gate must not call this: a pull request could commit its own
     * code as a "password", and so keep it from the judge.
     */
    learnCommitted() {
        this.learn(this.listing.tracked);
    }
    /** Reads the hidden files while the run waits for a model or a command, so that the output need not wait for them. */
    async readAhead() {
        const files = this.hiddenFiles();
        for (let isQuiet = false; this.room > 0;) {
            const before = performance.eventLoopUtilization();
            // A short wait for git does not count: this would take a core from it, and delay what comes next.
            await (0,external_node_timers_promises_.setTimeout)(isQuiet ? 1 : 20, undefined, { ref: false });
            isQuiet = performance.eventLoopUtilization(before).active < 1;
            for (const until = performance.now() + 5; isQuiet && performance.now() < until;)
                if (files.next().done)
                    return;
        }
    }
    /** Masks all that is private in what a command printed. */
    maskOutput = (output, command, { forModel = false } = {}) => {
        if (!output.trim())
            return output;
        // The command may have fetched or changed credentials.
        this.learn([...new Set([...this.newFiles(), ...this.credentials])]);
        // A hidden line that holds a secret is only found with the secret in its place.
        const plain = output.replace(policy_guard/* MASK */.v5, mask => this.guard.original(mask) ?? mask);
        const masked = maskHiddenLines(plain, command, {
            values: this.values,
            hidden: () => this.hiddenFiles(forModel),
            isOutput: file => this.isOutput(file),
            visible: () => this.visibleTexts(output, command, this.sort(forModel)),
        });
        return this.guard.mask((0,credentials/* holdsPrivateKey */.jc)(masked) ? (0,credentials/* withoutPrivateKeys */.oe)(masked) : masked);
    };
    /** Those of the texts that a model's command wrote which hold the whole of a hidden file. */
    copiesAmong(texts, command) {
        const plain = (text) => text.replaceAll('\r', '').trim();
        const lines = new Set(texts.flatMap(text => text.split('\n').map(plain)));
        let copied = [];
        for (const file of this.hiddenFiles(true)) {
            const text = plain(file.bytes.toString());
            const lastLine = plain(text.slice(text.lastIndexOf('\n') + 1));
            if (text.length < SHORTEST_COPY || !lines.has(lastLine))
                continue;
            if (texts.some(written => plain(written).includes(text)) && !this.isOutput(file))
                copied.push(text);
        }
        // A build may have copied a visible file into an ignored folder.
        for (const visible of copied.length > 0 ? this.visibleTexts('', command, this.sort(true)) : []) {
            const known = plain(visible);
            copied = copied.filter(text => !known.includes(text));
        }
        return texts.filter(written => copied.some(text => plain(written).includes(text)));
    }
    learn(paths) {
        for (const path of paths.filter(path => (0,policy/* isCredentialsFile */.Ly)(path) || (0,policy/* isRegistrySettings */.zS)(path))) {
            const bytes = readBytes((0,external_node_path_.join)(this.root, path));
            if (!(0,policy/* isCredentialsFile */.Ly)(path) && !(0,policy/* holdsPassword */.oj)(path, bytes.toString()))
                continue;
            this.credentials.add(path);
            if (this.kept.get(path)?.bytes.equals(bytes))
                continue;
            this.kept.set(path, { path, bytes });
            const { secrets, others } = (0,policy_secrets/* valuesIn */.aC)(bytes.toString());
            this.guard.learn(path, secrets);
            for (const value of others)
                this.values.add(value);
        }
    }
    /** The files in every folder that has gained or lost an entry since the listing, and in the new folders below those. */
    newFiles() {
        const { root, listing } = this;
        const known = (this.folders ??= new Set(['', ...Object.values(listing).flat().flatMap(patch/* foldersAbove */.Zv)]));
        const files = [];
        const visit = (path, entry) => entry.isDirectory() ? !known.has(path) && mayBePrivate(root, path) : void files.push(path);
        for (const folder of known)
            if (!folder || ((0,disk/* statOf */._N)(`${root}/${folder}`)?.mtimeMs ?? 0) > this.listedAt - RECENT)
                (0,disk/* walk */.GG)(root, folder, visit);
        return files;
    }
    sort(forModel) {
        const known = this.sorted.get(forModel);
        if (known)
            return known;
        const { tracked, untracked, ignored } = this.listing;
        const listed = [...tracked, ...untracked];
        const ignoreFiles = (0,listing/* ignoreFilesOnDisk */.ss)(this.root, [
            ...listed,
            ...ignored.filter(path => path.endsWith('.gptignore')),
        ]);
        const { whyExcluded } = (0,policy/* createPolicy */.BV)({ ...this.scope, ignoreFiles, wholeRepository: true });
        const sorted = { hidden: [...ignored], visible: [] };
        // The lines of a `.gitignore` are names such as `node_modules`, which any stack trace has.
        const isOutside = (path) => forModel && !path.startsWith(this.scope.prefix) && !path.endsWith('.gitignore');
        for (const path of listed)
            sorted[this.credentials.has(path) || isOutside(path) || whyExcluded(path) ? 'hidden' : 'visible'].push(path);
        this.sorted.set(forModel, sorted);
        return sorted;
    }
    *hiddenFiles(forModel = false) {
        for (const path of this.sort(forModel).hidden) {
            let file = this.kept.get(path);
            if (!file) {
                file = { path, bytes: readBytes(`${this.root}/${path}`) };
                if (SETTINGS_NAME.test(path) && file.bytes.length <= MOST_SETTINGS_BYTES) {
                    const values = (0,policy_secrets/* secretSettingsIn */.X8)(file.bytes.toString());
                    if (values.length > 0 && !this.isOutput(file))
                        for (const value of values)
                            this.values.add(value);
                }
                if ((this.room -= file.bytes.length) > 0)
                    this.kept.set(path, file);
            }
            yield file;
        }
    }
    *visibleTexts(output, command, { visible, hidden }) {
        // An ignored file may list paths, and a path is no secret.
        yield [command, ...[...visible, ...hidden].flatMap(path => [`./${path}`, `${this.root}/${path}`])].join('\n');
        // A bundle holds copies of the dependencies that a stack trace quotes.
        for (const path of new Set(output.match(INSTALLED_FILE))) {
            yield readBytes((0,external_node_path_.resolve)(this.root, this.scope.prefix, path)).toString();
        }
        for (const path of visible)
            if (!this.wasWritten(path))
                yield readBytes((0,external_node_path_.join)(this.root, path)).toString();
    }
    /**
     * Whether an ignored file is only a command's output: this run's commands wrote it, or it is the log of earlier
     * tests.
     */
    isOutput({ path, bytes }) {
        if (this.wasWritten(path))
            return true;
        return LOG_NAME.test(path) && this.mayBeWritten(path) && TEST_RESULT.test(bytes.toString());
    }
    wasWritten(path) {
        if (!this.mayBeWritten(path))
            return false;
        return ((0,external_node_fs_.statSync)((0,external_node_path_.join)(this.root, path), { throwIfNoEntry: false })?.mtimeMs ?? 0) > this.listedAt;
    }
    /** Whether the file could be a command's output. Source code never is, even after a formatter has rewritten it. */
    mayBeWritten(path) {
        if (this.credentials.has(path) || ((0,programs/* hasProgramName */.y)(path) && !/\.html?$/.test(path)))
            return false;
        return !(this.tracked ??= new Set(this.listing.tracked)).has(path);
    }
}
async function listFiles(root, folder, into, env, signal) {
    const git = (0,repo_git/* createGit */.lD)((0,external_node_path_.join)(root, folder), env, signal);
    const [known, ignored] = await Promise.all([
        git.text(['ls-files', '-z', '-t', '--stage', '--others', '--exclude-standard']),
        git.text(['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory']),
    ]);
    const nested = [];
    for (const line of (0,repo_git/* splitNul */.K5)(known)) {
        const isTracked = !line.startsWith('?');
        const path = folder + line.slice(isTracked ? line.indexOf('\t') + 1 : 2);
        if (path.endsWith('/') || (isTracked && line.startsWith(repo_git/* SUBMODULE */.NG, 2)))
            nested.push(path.replace(/\/?$/, '/'));
        else
            into[isTracked ? 'tracked' : 'untracked'].push(path);
    }
    let walked = '\0';
    for (const path of (0,repo_git/* splitNul */.K5)(ignored).map(path => folder + path)) {
        // Git lists a folder that holds only ignored files, and then those files too.
        if (path.startsWith(walked))
            continue;
        if (path.endsWith('/'))
            walkIgnored(root, (walked = path).slice(0, -1), into.ignored);
        else if (!(0,tool_folders/* isCache */.py)(root, path))
            into.ignored.push(path);
    }
    for (const path of nested.filter(path => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path, '.git')))) {
        // Git refuses a repository that is damaged or another user's. All of that one is then private.
        await listFiles(root, path, into, env, signal).catch(() => walkIgnored(root, path.slice(0, -1), into.ignored));
    }
}
/** False for installed packages, and for caches, which repeat the names of tests and a linter's messages. */
function mayBePrivate(root, folder) {
    return !(0,tool_folders/* isInstalledFolder */.XJ)(root, folder) && !(0,tool_folders/* isCache */.py)(root, folder);
}
function walkIgnored(root, start, into) {
    if (mayBePrivate(root, start))
        (0,disk/* walk */.GG)(root, start, (path, entry) => (entry.isDirectory() ? mayBePrivate(root, path) : void into.push(path)));
}
const SNIFFED_BYTES = 64 * 1024;
const NOTHING = Buffer.alloc(0);
let buffer;
/** A file's text in UTF-8. Empty for a binary file, and for whatever cannot be read. */
function readBytes(path) {
    buffer ??= Buffer.allocUnsafe(MOST_BYTES);
    let file;
    try {
        // Without this flag, opening a named pipe would wait for ever.
        file = (0,external_node_fs_.openSync)(path, external_node_fs_.constants.O_RDONLY | external_node_fs_.constants.O_NONBLOCK);
        let size = (0,external_node_fs_.readSync)(file, buffer, 0, SNIFFED_BYTES, 0);
        const isUtf16 = size > 1 && [0xfeff, 0xfffe].includes(buffer.readUInt16BE(0));
        if (!isUtf16 && buffer.subarray(0, size).includes(0))
            return NOTHING;
        if (size === SNIFFED_BYTES)
            size += (0,external_node_fs_.readSync)(file, buffer, size, MOST_BYTES - size, size);
        const bytes = buffer.subarray(0, size);
        return isUtf16 ? Buffer.from((0,patch/* decodeFile */.JG)(bytes)?.text ?? '') : Buffer.from(bytes);
    }
    catch {
        return NOTHING;
    }
    finally {
        if (file !== undefined)
            (0,external_node_fs_.closeSync)(file);
    }
}

;// CONCATENATED MODULE: ./src/run/session.ts













/** Checks every input, and reads the files that they name. */
async function openSession(options) {
    const { signal = new AbortController().signal, onProgress, replay, resume, env = process.env, ...inputs } = options;
    if (typeof signal?.throwIfAborted !== 'function') {
        throw new errors/* UserError */.yo('signal must be an AbortSignal, such as the signal property of an AbortController.');
    }
    if (replay && resume) {
        throw new errors/* UserError */.yo('replay and resume are both set. Keep replay to call no model, or resume to go on with the endpoint.');
    }
    const given = (0,parse/* parseSettings */.P)(inputs);
    const withholdsKey = !given.apiKey && (0,address/* isKeyForElsewhere */.N)(env, given.baseUrl);
    const settings = (0,parse/* parseSettings */.P)({
        ...inputs,
        apiKey: given.apiKey ?? (withholdsKey ? undefined : env.OPENAI_API_KEY),
        baseUrl: given.baseUrl ?? env.OPENAI_BASE_URL,
        githubToken: given.githubToken ?? (env.GITHUB_TOKEN || env.GH_TOKEN),
    });
    const directory = (0,external_node_path_.resolve)(settings.workingDirectory);
    if (!(await (0,promises_.stat)(directory).catch(() => undefined))?.isDirectory()) {
        throw new errors/* UserError */.yo(`working-directory must be a folder that exists, and ${directory} is not.`);
    }
    const guard = (0,policy_guard.guardFor)(settings, env);
    const warnings = [];
    const notify = event => {
        const told = guard.maskAll(event);
        if (told.type === 'warning') {
            if (warnings.includes(told.message))
                return;
            warnings.push(told.message);
        }
        // Left unhandled, a rejection would end the process while our edits are still in the checkout.
        Promise.resolve(onProgress?.(told)).catch((error) => {
            const message = guard.mask(`onProgress failed: ${(0,errors/* messageOf */.bD)(error)}`);
            if (!warnings.includes(message))
                warnings.push(message);
        });
    };
    if (withholdsKey) {
        const message = `OPENAI_API_KEY holds another provider's key, so it is not sent to ${settings.baseUrl}. If that is your gateway, give the key as api-key.`;
        notify({ type: 'warning', message });
    }
    const goal = settings.goalFile ? await (0,run_inputs/* readTextInput */.sg)('goal-file', settings.goalFile, directory) : settings.goal;
    const transcript = replay ? await (0,run_inputs/* readTextInput */.sg)('replay', replay, directory) : undefined;
    const earlier = resume ? await (0,run_inputs/* readTextInput */.sg)('resume', resume, directory) : undefined;
    // A file that is no transcript must stop the run before any command has run.
    if (earlier)
        (await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(5419)]).then(__webpack_require__.bind(__webpack_require__, 5419))).readTranscript(earlier);
    const save = outputFolder(env);
    const atEnd = [];
    const listed = new Map();
    let calls;
    const run = { settings, env, signal, notify, guard };
    return {
        ...run,
        directory,
        privateFiles({ root, prefix }) {
            return (0,core_text/* remembered */.HK)(listed, root, () => PrivateFiles.open(run, root, prefix));
        },
        goal,
        replay: transcript,
        save,
        warnings,
        onEnd: clearAway => void atEnd.push(clearAway),
        end: () => atEnd.splice(0).forEach(clearAway => clearAway()),
        calls: () => calls,
        async openModel(correction) {
            const { createModel } = await Promise.all(/* import() */[__webpack_require__.e(2311), __webpack_require__.e(4137), __webpack_require__.e(435)]).then(__webpack_require__.bind(__webpack_require__, 4137));
            // One run can serve several requests or gate several pull requests, and its budget holds for them all.
            calls ??= await createModel({ ...run, correction, replay: transcript, resume: earlier });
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
        parts = (0,core_report/* errorParts */.VU)(error, options?.signal);
    }
    session?.end();
    const usage = session?.calls()?.model.usage();
    const report = (0,core_report/* createReport */.LU)({
        goal: session?.goal ?? null,
        threshold: session?.settings.threshold ?? null,
        usage: usage ?? null,
        tokens: usage ? usage.total.inputTokens + usage.total.outputTokens : 0,
        cost: usage ? usage.total.cost : 0,
        ...parts,
        reason: (0,core_text/* oneLine */.TN)(parts.reason),
        warnings: [...(session?.warnings ?? []), ...(parts.warnings ?? [])],
    });
    const save = session?.save ?? outputFolder(options?.env ?? process.env);
    const guard = session?.guard ?? (0,policy_guard.guardFor)(options ?? {}, options?.env ?? process.env);
    return saveReport(guard.maskAll(report), save, session?.calls()?.transcript());
}
async function savePatch(session, trees, tree) {
    return session.save('changes.patch', await trees.patch(await trees.base(), tree));
}
function outputFolder(env) {
    const parent = env.RUNNER_TEMP || (0,external_node_os_.tmpdir)();
    let folder;
    return async (name, data) => {
        folder ??= makeRunFolder(parent);
        const path = (0,external_node_path_.resolve)(await folder, name);
        await (0,promises_.writeFile)(path, data);
        return path;
    };
}
/** All of a user's runs are in one folder, so that the sandbox can hide any number of them with one mount. */
async function makeRunFolder(parent) {
    const user = process.getuid?.() ?? 0;
    const runs = (0,external_node_path_.join)(parent, `reflectdiff-runs-${user}`);
    await (0,promises_.mkdir)(parent, { recursive: true });
    await (0,promises_.mkdir)(runs, { recursive: true, mode: 0o700 });
    if ((await (0,promises_.lstat)(runs)).uid !== user)
        throw new errors/* UserError */.yo(`${runs} belongs to another user. Remove it, or set TMPDIR to a folder of your own.`);
    return (0,promises_.mkdtemp)((0,external_node_path_.join)(runs, 'run-'));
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
        return { ...report, warnings: [...report.warnings, `The report could not be saved: ${(0,errors/* messageOf */.bD)(error)}`] };
    }
}
/** The session's repository, able to fetch what a partial clone lacks. */
async function repositoryFor(session) {
    const { directory, env, signal, settings } = session;
    const repository = await (0,repo_repository/* openRepository */.h_)(directory, env, signal);
    await session.privateFiles(repository);
    return (0,partial_clone/* withAccess */.l3)(repository, { token: settings.githubToken, env });
}
/** Teaches the guard all the credentials in a checkout whose files are to be sent or edited. */
async function guardCheckout(session, repository) {
    const files = await session.privateFiles(repository);
    files.learnCommitted();
    return files;
}
function hasEndpoint({ settings, replay }) {
    return Boolean(settings.apiKey ?? settings.baseUrl ?? replay);
}


/***/ })

};
