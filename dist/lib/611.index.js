export const id = 611;
export const ids = [611];
export const modules = {

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qi: () => (/* binding */ createOctokit),
/* harmony export */   WE: () => (/* binding */ explain),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   c2: () => (/* binding */ statusOf)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3848);
/* harmony import */ var _core_proxy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4819);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(2020);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8129);





const SILENCE_LIMIT = 60_000;
/** A client for `GITHUB_API_URL` that waits out rate limits and repeats only the requests that are safe to repeat. */
async function createOctokit(options) {
    const { token, env, notify, signal } = options;
    const [{ getOctokit }, { default: undici }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(752), __webpack_require__.e(413)]).then(__webpack_require__.bind(__webpack_require__, 2413)), __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19))]);
    const baseUrl = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .apiUrlOf */ .po)(env);
    const url = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(baseUrl);
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`);
    const timeouts = { headersTimeout: SILENCE_LIMIT, bodyTimeout: SILENCE_LIMIT };
    const proxy = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isLoopback */ .U9)(url.hostname) ? undefined : (0,_core_proxy_js__WEBPACK_IMPORTED_MODULE_1__/* .proxyFor */ .i)(url, env);
    const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts);
    const fetch = (input, init) => undici.fetch(input, { ...init, dispatcher });
    const silent = () => undefined;
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } });
    octokit.hook.wrap('request', (request, endpoint) => (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .withRetries */ .LH)(async () => request(endpoint), { repeatable: endpoint.method !== 'POST', notify, signal }));
    return octokit;
}
/** The repository that API calls are about. */
function repositoryOf(env, originUrl) {
    const web = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(originUrl);
    if (web && !env.GITHUB_API_URL && !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnGitHub */ .ll)(web, {})) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`);
    }
    const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '');
    // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
    const checkedOut = web?.protocol === 'https:' && (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .isOnGitHub */ .ll)(web, env) && path.split('/').length === 3;
    const name = checkedOut ? path : env.GITHUB_REPOSITORY || path;
    const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.');
    return { owner, repo };
}
/** The HTTP status of a failed request, when there was an answer. */
function statusOf(error) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .responseOf */ .lR)(error)?.status;
}
/** Says what a failed request means. `permissionLine` is what it needs in a workflow, such as `statuses: write`. */
function explain(error, permissionLine) {
    if (error instanceof _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC)
        return error;
    const status = statusOf(error);
    const said = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error).replace(/ - https?:\/\/\S+$/, '')), 300);
    const { method = '', url = '' } = error?.request ?? {};
    const request = url ? `${method} ${(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_3__/* .httpUrl */ .q3)(url)?.pathname ?? url}` : 'a request';
    const happened = status
        ? `GitHub answered ${request} with ${status} (${said})`
        : `${request} to GitHub failed (${said})`;
    return new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Fault */ .vC(`${happened}. ${advice(error, permissionLine)}`.trim(), { cause: error });
}
function advice(error, permissionLine) {
    const status = statusOf(error);
    if (/not permitted to create or approve pull requests/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))) {
        return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, and run again.';
    }
    if ((0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .rateLimitWait */ .hD)(error) !== undefined)
        return 'The rate limit is spent: run again once it has reset.';
    if (status === 401)
        return 'The token in `github-token` is wrong or has expired: give a fresh one.';
    const grant = `\`${permissionLine}\` to the workflow's \`permissions\`, or give the token that permission.`;
    if (status === 403)
        return `Add ${grant}`;
    if (status === 404)
        return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`;
    if (status === undefined)
        return 'Check GITHUB_API_URL and the network, and run again.';
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .isTransient */ .dg)(error) ? 'Run again later.' : '';
}


/***/ }),

/***/ 8129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   dg: () => (/* binding */ isTransient),
/* harmony export */   hD: () => (/* binding */ rateLimitWait),
/* harmony export */   lR: () => (/* binding */ responseOf)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
// Octokit's plugins are not used here: one repeats a POST that may have succeeded, and the other spaces all writes by
// one to three seconds and cannot be cancelled while it waits.


const ATTEMPTS = 4;
const FIRST_PAUSE = 200;
const LONGEST_WAIT = 5 * 60_000;
function responseOf(error) {
    return error?.response;
}
/** An outage or a lost connection. The request may or may not have taken effect. */
function isTransient(error) {
    // Octokit gives a lost connection the status 500 too.
    const status = error?.status ?? 0;
    return status === 408 || (status >= 500 && status !== 501);
}
/** How many milliseconds GitHub wants us to wait, when the error is a rate limit. */
function rateLimitWait(error) {
    const response = responseOf(error);
    if (response?.status !== 403 && response?.status !== 429)
        return undefined;
    const asked = retryAfter(error);
    if (asked !== undefined)
        return asked;
    const reset = Number(response.headers['x-ratelimit-reset']);
    if (response.headers['x-ratelimit-remaining'] === '0' && reset)
        return Math.max(reset * 1000 - Date.now(), 0) + 1000;
    return response.status === 429 || /rate limit|abuse detection/i.test((0,_core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)) ? 60_000 : undefined;
}
function retryAfter(error) {
    const header = responseOf(error)?.headers['retry-after'];
    if (!header)
        return undefined;
    const wait = /^[\d.]+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
    return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
/** Waits out rate limits, which refuse a request before it has any effect. After an outage, only `repeatable` work runs again. */
async function withRetries(work, { repeatable, notify, signal }) {
    for (let attempt = 1;; attempt++) {
        try {
            return await work();
        }
        catch (error) {
            const limit = rateLimitWait(error);
            const backoff = repeatable && isTransient(error) ? (retryAfter(error) ?? FIRST_PAUSE * 3 ** (attempt - 1)) : undefined;
            const wait = limit ?? backoff;
            if (wait === undefined || wait > LONGEST_WAIT || attempt === ATTEMPTS)
                throw error;
            if (limit !== undefined) {
                notify({
                    type: 'step',
                    step: 'github',
                    message: `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`,
                });
            }
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(wait, undefined, { signal });
        }
    }
}


/***/ }),

/***/ 1054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ repeatable),
/* harmony export */   _4: () => (/* binding */ canWrite),
/* harmony export */   hB: () => (/* binding */ needing),
/* harmony export */   jV: () => (/* binding */ postStatus)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2020);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6584);
/* harmony import */ var _retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8129);



/** Turns a failure into a Fault that names the permission which the work needs. */
async function needing(permissionLine, work) {
    try {
        return await work;
    }
    catch (error) {
        throw (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error, permissionLine);
    }
}
/** For a POST that does no harm when it takes effect twice. */
function repeatable({ notify, signal }, work) {
    return (0,_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .LH)(work, { repeatable: true, notify, signal });
}
async function postStatus(api, { url, description, ...status }) {
    const fields = { ...api.name, ...status, description: (0,_core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .shorten */ .ml)(description, 140), target_url: url };
    await needing('statuses: write', repeatable(api, () => api.octokit.rest.repos.createCommitStatus(fields)));
}
/** Someone whose permission the token may not look up counts as having none. */
async function canWrite({ octokit, name }, username) {
    try {
        const { data } = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username });
        return ['write', 'maintain', 'admin', 'owner'].includes(data.permission);
    }
    catch (error) {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 403 || (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .statusOf */ .c2)(error) === 404)
            return false;
        throw (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .explain */ .WE)(error, 'contents: read');
    }
}


/***/ }),

/***/ 1064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ MissingOnOrigin),
/* harmony export */   h: () => (/* binding */ createRemote)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4296);
/* harmony import */ var _core_hosts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3848);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2020);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8800);






/** A ref or a commit that was asked for is not there. */
class MissingOnOrigin extends _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC {
}
const ATTEMPTS = 3;
const MISSING = /couldn't find remote ref|not our ref|unadvertised object/i;
const TRANSIENT = /error: (5\d\d|429|408)|HTTP (5\d\d|429)|hung up|unexpected disconnect|early EOF|connection reset|empty reply|timed out|internal server error|\.lock'|cannot lock ref|failed to (lock|update ref)|shallow file has changed/i;
const DENIED = /error: 40[13]|authentication failed|could not read (username|password)|unable to get password|permission to .* denied|write access .* not granted/i;
function createRemote({ git }, { token, env }) {
    const configs = new Map();
    async function authorization(direction) {
        const url = (0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .httpUrl */ .q3)((await git.text(['remote', 'get-url', ...direction, 'origin'])).trim());
        if (!token || !url || !(0,_core_hosts_js__WEBPACK_IMPORTED_MODULE_4__/* .isOnGitHub */ .ll)(url, env))
            return [];
        const key = `http.${url.origin}${url.pathname}.extraheader`;
        // The empty value drops the header that actions/checkout stored, since GitHub refuses a request with two.
        return [
            [key, ''],
            [key, `Authorization: Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`],
        ];
    }
    async function talk(command, args) {
        const direction = command === 'push' ? '--push' : '';
        if (!configs.has(direction))
            configs.set(direction, authorization(direction ? [direction] : []));
        const config = [
            ...(await configs.get(direction)),
            ['maintenance.auto', 'false'],
            ['remote.origin.mirror', 'false'],
            ['http.lowSpeedLimit', '1'],
            ['http.lowSpeedTime', '300'],
        ];
        for (let attempt = 1;; attempt++) {
            try {
                return await git.text([command, ...args], { config });
            }
            catch (error) {
                if (!(error instanceof _git_js__WEBPACK_IMPORTED_MODULE_3__/* .GitFailure */ .Xi) || attempt === ATTEMPTS || !isTransient(outputOf(error)))
                    throw error;
                await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setTimeout)(attempt * (100 + Math.random() * 200));
            }
        }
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
        async fetch(wanted, { depth } = {}) {
            if (wanted.length === 0)
                return [];
            const shallow = depth !== undefined && (await git.text(['rev-parse', '--is-shallow-repository'])).trim() === 'true';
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
    return TRANSIENT.test(output) && !MISSING.test(output) && !DENIED.test(output);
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
    else if (/remote rejected/.test(output)) {
        advice = "Check the repository's rules for this branch, or set `branch` to a name that they allow.";
    }
    const Failure = MISSING.test(output) ? MissingOnOrigin : _core_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .Fault */ .vC;
    return new Failure(`Could not ${action} (${(0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_5__/* .oneLine */ .TN)(output), 500)}). ${advice}`);
}


/***/ }),

/***/ 8046:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aY: () => (/* binding */ code),
  zH: () => (/* binding */ details),
  OF: () => (/* binding */ fenced),
  Uj: () => (/* reexport */ fit),
  mG: () => (/* binding */ inline),
  FY: () => (/* binding */ paragraph),
  pj: () => (/* binding */ plain)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
;// CONCATENATED MODULE: ./src/report/fit.ts
const SEPARATOR = '\n\n';
const NOTICE = '_Shortened to fit. The JSON report has everything._';
/**
 * Joins blocks into at most `limit` bytes. Later blocks give way first: each takes a shorter form, and then they are
 * left out. No block is ever cut, so a fence or a `<details>` always closes. The first block always stays.
 */
function fit(blocks, limit) {
    const forms = blocks.map(block => (typeof block === 'string' ? [block] : block));
    const chosen = forms.map(([fullest = '']) => fullest);
    let size = chosen.reduce((sum, text) => sum + sizeOf(text), -SEPARATOR.length);
    if (size <= limit)
        return join(chosen);
    size += sizeOf(NOTICE);
    const choose = (index, text) => {
        if (text === undefined || size <= limit)
            return;
        size += sizeOf(text) - sizeOf(chosen[index] ?? '');
        chosen[index] = text;
    };
    const levels = forms.reduce((most, { length }) => Math.max(most, length), 0);
    for (let level = 1; level < levels; level++) {
        for (let index = forms.length - 1; index >= 0; index--)
            choose(index, forms[index]?.[level]);
    }
    for (let index = forms.length - 1; index > 0; index--)
        choose(index, '');
    return join(size <= limit ? [...chosen, NOTICE] : chosen);
}
function sizeOf(text) {
    return text === '' ? 0 : Buffer.byteLength(text) + SEPARATOR.length;
}
function join(texts) {
    return texts.filter(text => text !== '').join(SEPARATOR);
}

;// CONCATENATED MODULE: ./src/report/escape.ts



/** A zero-width space. GitHub finds mentions and references after decoding entities, so escaping cannot stop them. */
const BREAK = '\u200b';
/** Control characters, halves of a character, and marks that reorder the text around them. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u2028\u2029]/gu;
/** Each matches the start of something that a forge acts on, up to the point where a break disarms it. */
const TRIGGERS = anyOf(/@(?=[a-z_-])|(?<![a-z\d])@(?=\d)/, // a mention or an email address, but not `react@18`
/(?:[#!]|\bGH-|\/(?:issues|pulls?)\/)(?=\d)/, // a reference, which a keyword would close
/:(?=\/\/)|www(?=\.)/, // an address
/!(?=\[)|\](?=\()/);
const COMMENT = /<(?=!--)/g;
const LAYOUT_TAG = /<(?=!--|\/?(?:details|summary|img|script)\b)/gi;
const CLOSING_KEYWORD = /\b(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=:?\s+(?:[\w./-]{0,140}#\d|GH-\d|https?:))/gi;
/** A squash merge turns a title and a description into a commit message, so no text may hold these. */
const SKIP_CI = /\[\s*((?:skip|no)[ _-]+(?:ci|actions)|(?:ci|actions)[ _-]+skip)\s*\]/gi;
const TRAILER = /(?:\w-(?:by|checks|id|as|of)|\breflectdiff[\w-]{0,40}|\bBREAKING[ -]CHANGE)(?=\s?:)/gi;
/** Characters are left alone where Markdown gives them no meaning, as in `snake_case` and `a * b`. */
const MARKUP = /[<>`|~]|&(?=[#\w])|\\(?![a-z\d ])|(?<! )\*|\*(?! )|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_START = /^(?=[#+=:[-]|\d+[.)](?: |$))/;
/** Entities, since a backslash escapes nothing inside `<summary>`. */
const ENTITIES = {
    '<': '&lt;',
    '>': '&gt;',
    '&': '&amp;',
    '`': '&grave;',
    '|': '&vert;',
    '~': '&#x7e;',
    '\\': '&bsol;',
    '*': '&ast;',
    _: '&lowbar;',
};
/** One line that is safe in Markdown, in a table cell and in `<summary>`. Only its code spans keep their meaning. */
function inline(text) {
    const escaped = disarm(text)
        .split(/(?<!`)`([^`]+)`(?!`)/)
        .map((part, index) => (index % 2 === 1 ? `<code>${escapeMarkup(part)}</code>` : escapeMarkup(part)))
        .join('')
        .replace(BLOCK_START, BREAK);
    // Two dollar signs would start a formula.
    return escaped.indexOf('$') === escaped.lastIndexOf('$') ? escaped : escaped.replaceAll('$', '<span>$</span>');
}
/** Like `inline`, but lines and paragraphs stay apart. */
function paragraph(text) {
    const lines = text.split(/\r\n?|\n/).map(inline);
    return lines
        .join('\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim();
}
/** A path, a command or a name, as code on one line. */
function code(text) {
    const line = disarm(text);
    return /^[^`<|]+$/.test(line) ? `\`${line}\`` : `<code>${escapeMarkup(line)}</code>`;
}
/**
 * A code block that its text cannot end. Comment openers, closing keywords and `[skip ci]` are broken even here, because
 * markers and squashed commit messages are read from the raw text. Where bytes matter, check that the result includes
 * the text.
 */
function fenced(text, language = '') {
    const body = (0,external_node_util_.stripVTControlCharacters)(text)
        .replace(/\r+\n?/g, '\n')
        .replace(UNPRINTABLE, '\ufffd')
        .replace(COMMENT, `$&${BREAK}`)
        .replace(CLOSING_KEYWORD, `$&${BREAK}`)
        .replace(SKIP_CI, `[${BREAK}$1]`)
        .replace(/\n$/, '');
    const longest = (body.match(/`+/g) ?? []).reduce((length, run) => Math.max(length, run.length), 2);
    const fence = '`'.repeat(longest + 1);
    return `${fence}${language.replace(/[^\w+-]/g, '')}\n${body}\n${fence}`;
}
/** One line for a title, a status or a commit message, where Markdown means nothing but references and trailers do. */
function plain(text) {
    return disarm(text).replace(LAYOUT_TAG, `$&${BREAK}`);
}
/** A folded section. Both arguments are already safe. */
function details(summary, body) {
    return `<details>\n<summary>${summary}</summary>\n\n${body}\n\n</details>`;
}
function disarm(text) {
    const printable = (0,external_node_util_.stripVTControlCharacters)(text).replace(/\s/g, ' ').replace(UNPRINTABLE, '');
    return (0,core_text/* oneLine */.TN)(printable).replace(SKIP_CI, '($1)').replace(TRIGGERS, `$&${BREAK}`).replace(TRAILER, `$&${BREAK}`);
}
function escapeMarkup(text) {
    return text.replace(MARKUP, character => ENTITIES[character] ?? character);
}
function anyOf(...patterns) {
    return new RegExp(patterns.map(pattern => pattern.source).join('|'), 'gi');
}


/***/ }),

/***/ 4285:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V0: () => (/* binding */ sections),
/* harmony export */   dh: () => (/* binding */ brief),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   nf: () => (/* binding */ link)
/* harmony export */ });
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8046);


/** Untrusted text as one safe line. It is cut before it is escaped, so no entity or tag is cut in two. */
function brief(text, length) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .inline */ .mG)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(text.trim(), length));
}
/** Joins the parts that are present as paragraphs. */
function sections(...parts) {
    return parts.filter(Boolean).join('\n\n');
}
function bullets(lines, most) {
    const rest = lines.length > most ? [`and ${lines.length - most} more`] : [];
    return [...lines.slice(0, most), ...rest].map(line => `- ${line}`).join('\n');
}
/** A link to an address that the forge or the runner gave us. The label is already safe. */
function link(label, url) {
    if (!/^https?:\/\//.test(url))
        return label;
    return `[${label}](${url.replace(/[\s()<>]/g, character => `%${character.charCodeAt(0).toString(16).padStart(2, '0')}`)})`;
}


/***/ })

};
