export const id = 8647;
export const ids = [8647,435];
export const modules = {

/***/ 2766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ verbatim),
/* harmony export */   Tc: () => (/* binding */ tag),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/** The tags that give a request its structure. */
const STRUCTURE = /<(?=\s*\/?\s*(?:hunk|change|goal|summary|why|findings?|notes?|failure|context|diff|uses|validation|appeal|earlier-findings)(?![\w-]))/gi;
/** Characters that render as nothing, or that reorder the text around them. */
const INVISIBLE = /[^\P{Cc}\t\n\r]|\r(?!\n|$)|[\p{Cf}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;
/** Makes text safe to judge: it cannot open or close our tags, and nothing in it is invisible. */
function inert(text) {
    const visible = text.replace(INVISIBLE, character => {
        const code = character.codePointAt(0) ?? 0;
        return `⟦U+${code.toString(16).toUpperCase().padStart(4, '0')}⟧`;
    });
    return visible.replace(STRUCTURE, '&lt;');
}
/** Wraps a body that is already safe. */
function tag(name, attributes, body) {
    const written = Object.entries(attributes)
        .filter(([, value]) => value !== undefined)
        .map(([key, value]) => ` ${key}="${inert(String(value)).replace(/["<>\n]/g, c => `&#${c.charCodeAt(0)};`)}"`);
    return `<${name}${written.join('')}>\n${body.replace(/\n$/, '')}\n</${name}>`;
}
/** Wraps text that the model must be able to quote exactly, under a name that the text does not contain. */
function verbatim(name, attributes, text) {
    const lower = text.toLowerCase();
    let unused = name;
    for (let count = 2; lower.includes(`<${unused}`) || lower.includes(`</${unused}`); count++)
        unused = `${name}-${count}`;
    return tag(unused, attributes, text);
}


/***/ }),

/***/ 6584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LH: () => (/* binding */ withRetries),
/* harmony export */   _M: () => (/* binding */ repositoryOf),
/* harmony export */   xP: () => (/* binding */ createApi)
/* harmony export */ });
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _http_hosts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2327);
/* harmony import */ var _http_proxy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7856);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(8902);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3116);






const SILENCE_LIMIT = 60_000;
const ATTEMPTS = 4;
const FIRST_PAUSE = 200;
/** A POST to one of these routes adds something each time, so it is not repeated after an outage. */
const ADDS = /\/(?:comments|replies|reviews|pulls)$/;
/** A client for `GITHUB_API_URL` that masks what it posts, waits out rate limits, and repeats what is safe to repeat. */
async function createApi(run, token, name) {
    const { env, notify, signal, guard } = run;
    const { getOctokit } = await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(2413)]).then(__webpack_require__.bind(__webpack_require__, 2413));
    const baseUrl = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .apiUrlOf */ .po)(env);
    const url = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)(baseUrl);
    if (!url)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`GITHUB_API_URL is "${baseUrl}". Set it to a URL such as https://HOST/api/v3.`);
    const fetch = await (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .fetchThrough */ .s)((0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isLoopback */ .U9)(url.hostname) ? undefined : (0,_http_proxy_js__WEBPACK_IMPORTED_MODULE_2__/* .proxyFor */ .i)(url, env), SILENCE_LIMIT);
    const silent = () => undefined;
    const log = { debug: silent, info: silent, warn: silent, error: silent };
    const octokit = getOctokit(token, { baseUrl, userAgent: 'reflectdiff', log, request: { fetch, signal } });
    octokit.hook.before('request', endpoint => maskPost(endpoint, guard));
    octokit.hook.wrap('request', (request, endpoint) => {
        const path = new URL(octokit.request.endpoint.parse(endpoint).url).pathname;
        // Every GraphQL request is a POST, but a query only reads.
        const method = String(endpoint.query).startsWith('query') ? 'GET' : endpoint.method;
        const send = async () => {
            const response = await Promise.resolve(request(endpoint)).catch((error) => {
                signal.throwIfAborted();
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_({ ...error.response, method, path, said: error.message });
            });
            const errors = path.endsWith('/graphql') ? response.data?.errors : undefined;
            if (errors?.length)
                throw new _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_({ ...response, method, path, ...(0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .graphqlRefusal */ .KP)(errors) });
            return response;
        };
        return withRetries(run, send, { afterOutage: method !== 'POST' || !ADDS.test(path) });
    });
    // On GitHub Enterprise Server, GraphQL has an address of its own.
    const graphql = octokit.graphql.defaults({ baseUrl: env.GITHUB_GRAPHQL_URL?.replace(/\/graphql\/?$/, '') || baseUrl });
    return { octokit, name, graphql, notify, signal, writers: new Map() };
}
/**
 * Waits out rate limits, which refuse a request before it has any effect. Octokit's plugins for this are not used: one
 * repeats a POST that may have succeeded, and the other delays every write and cannot be cancelled while it waits.
 */
function withRetries({ notify, signal }, work, { afterOutage = true } = {}) {
    const waitAfter = (error, attempt) => {
        if (!(error instanceof _errors_js__WEBPACK_IMPORTED_MODULE_4__/* .GitHubError */ .y_))
            return undefined;
        const backoff = error.retryAfter ?? FIRST_PAUSE * 3 ** (attempt - 1);
        const wait = error.rateLimit ?? (afterOutage && (0,_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .isOutage */ .uD)(error) ? backoff : undefined);
        if (wait === undefined || wait > _http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .LONGEST_WAIT */ .dX || attempt === ATTEMPTS)
            return undefined;
        const message = `Waiting ${Math.ceil(wait / 1000)} s for GitHub's rate limit.`;
        if (error.rateLimit !== undefined)
            notify({ type: 'step', step: 'github', message });
        return wait;
    };
    return (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_3__/* .retry */ .L5)(work, waitAfter, signal);
}
/** The fields of a request that people read. The others hold ids, paths, a file's exact content or a sealed message. */
const PROSE = /^(?:body|title|description|commitHeadline|commitBody)$/;
/** What must stay exact in a post: our encoded records, and what people wrote around our part of a description. */
const EXACT = /(^[^]*<!-- reflectdiff:begin -->|<!-- reflectdiff:end [^]*|<!-- reflectdiff:[^>]*-->)/;
function maskPost(fields, guard) {
    for (const [name, value] of Object.entries(fields)) {
        if (typeof value === 'string' && PROSE.test(name)) {
            const parts = value.split(EXACT).map((part, index) => (index % 2 === 0 ? guard.mask(part) : part));
            // A mask may be longer than its secret, and a status has room for 140 characters.
            const masked = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)(parts.join(''), name === 'description' ? 140 : Infinity);
            // One click would commit a suggestion, mask and all, so it becomes a plain code block.
            if (masked !== value)
                fields[name] = masked.replace(/^(`{3,})suggestion$/gm, '$1');
        }
        else if (value && typeof value === 'object' && name !== 'request') {
            maskPost(value, guard);
        }
    }
}
/** The repository that API calls are about. */
function repositoryOf(env, originUrl) {
    const web = (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .httpUrl */ .q3)(originUrl);
    if (web && !env.GITHUB_API_URL && !(0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(web, {})) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The remote "origin" is on ${web.host}. Set GITHUB_API_URL to that server's API.`);
    }
    const path = (web?.pathname ?? originUrl ?? '').replace(/(\.git)?\/*$/, '');
    // A workflow can check out another repository than its own, and pull requests belong where the branch is pushed.
    const checkedOut = web?.protocol === 'https:' && (0,_http_hosts_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnGitHub */ .ll)(web, env) && path.split('/').length === 3;
    const name = checkedOut ? path : env.GITHUB_REPOSITORY || path;
    const [, owner, repo] = /(?:^|[/:])([\w.-]+)\/([\w.-]+)$/.exec(name) ?? [];
    if (!owner || !repo)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo('Cannot tell which repository this is. Set GITHUB_REPOSITORY to OWNER/NAME.');
    return { owner, repo };
}


/***/ }),

/***/ 3116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $2: () => (/* binding */ LOCKED),
/* harmony export */   KP: () => (/* binding */ graphqlRefusal),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   oQ: () => (/* binding */ answered),
/* harmony export */   uD: () => (/* binding */ isOutage),
/* harmony export */   y_: () => (/* binding */ GitHubError)
/* harmony export */ });
/* unused harmony export rateLimitWait */
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);
/* harmony import */ var _http_retry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(8902);
// Turns each way in which GitHub refuses a request into an error that says what to do about it.



const LOCKED = 'The pull request is locked: unlock its conversation, and run again.';
/** Refusals that no permission of the token would lift, by GitHub's words for them. */
const OTHER_CAUSES = [
    [
        /not permitted to create or approve pull requests/i,
        'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, and run again.',
    ],
    [/(issue|pull request|conversation) (is|was|has been) locked|lock prevents|^LOCKED /i, LOCKED],
    [/repository (is|was|has been) archived|^ARCHIVED /i, 'The repository is archived: unarchive it, and run again.'],
    [/SAML enforcement/, "Authorize the token for the organization's single sign-on, and run again."],
    [/IP allow list/i, "Run from an address on the organization's IP allow list."],
];
/** The status that REST gives for what these types of GraphQL error mean. */
const GRAPHQL_STATUSES = [
    [/RATE.LIMIT|submitted too quickly/i, 429],
    [/^(FORBIDDEN|INSUFFICIENT_SCOPES|UNAUTHORIZED) /, 403],
    [/^NOT_FOUND /, 404],
    [/^(INTERNAL|SERVICE_UNAVAILABLE|TIMEOUT)|something went wrong/i, 503],
];
class GitHubError extends _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo {
    status;
    /** The milliseconds that GitHub wants us to wait, if a rate limit is the cause. */
    rateLimit;
    retryAfter;
    /** Whether the status has its usual meaning. A rate limit or a lock can be a 403 too. */
    isUsual;
    constructor(failed) {
        const rateLimit = rateLimitWait(failed);
        const otherCause = rateLimit === undefined
            ? OTHER_CAUSES.find(([pattern]) => pattern.test(failed.said))?.[1]
            : 'The rate limit is spent: run again once it has reset.';
        super(`${whatHappened(failed)}. ${otherCause ?? adviceOn(failed)}`.trim());
        this.status = failed.status;
        this.rateLimit = rateLimit;
        this.retryAfter = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryAfter */ .P9)(failed.headers?.['retry-after']?.toString());
        this.isUsual = otherCause === undefined;
    }
}
/** GraphQL refuses with `errors` in a 200. This gives them the status of a REST failure, so that one set of rules holds. */
function graphqlRefusal(errors) {
    const said = errors.map(({ type, message }) => [type, message].filter(Boolean).join(' - '));
    const status = GRAPHQL_STATUSES.find(([pattern]) => said.some(each => pattern.test(each)))?.[1] ?? 422;
    return { said: said.join('; '), status };
}
function rateLimitWait({ status, said, headers = {}, }) {
    if (status !== 403 && status !== 429)
        return undefined;
    const asked = (0,_http_retry_js__WEBPACK_IMPORTED_MODULE_2__/* .retryAfter */ .P9)(headers['retry-after']?.toString());
    if (asked !== undefined)
        return asked;
    const reset = Number(headers['x-ratelimit-reset']);
    const spent = headers['x-ratelimit-remaining'] === '0';
    if (spent && reset)
        return Math.max(reset * 1000 - Date.now(), 0) + 1000;
    return spent || status === 429 || /rate limit|abuse detection/i.test(said) ? 60_000 : undefined;
}
/** An outage or a lost connection. The request may or may not have taken effect. */
function isOutage({ status = 500 }) {
    return status === 408 || (status >= 500 && status !== 501);
}
/** Whether GitHub answered with one of these statuses for its usual reason. */
function answered(error, ...statuses) {
    return error instanceof GitHubError && error.isUsual && statuses.includes(error.status ?? 0);
}
/** Gives nothing when GitHub answers with one of these statuses for its usual reason. */
function unless(statuses, work) {
    return work.catch((error) => (answered(error, ...statuses) ? undefined : Promise.reject(error)));
}
function whatHappened({ method, path, said, status }) {
    const words = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .shorten */ .ml)((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)(said.replace(/ - https?:\/\/\S+$/, '')), 300);
    if (!status)
        return `${method} ${path} to GitHub failed (${words})`;
    if (path.endsWith('/graphql'))
        return `GitHub refused a GraphQL request (${words})`;
    return `GitHub answered ${method} ${path} with ${status} (${words})`;
}
function adviceOn(failed) {
    const { status } = failed;
    if (status === 401)
        return 'The token in `github-token` is wrong or has expired: give a fresh one.';
    const grant = `${permissionFor(failed)} to the workflow's \`permissions\`, or give the token that permission.`;
    if (status === 403)
        return `Add ${grant}`;
    if (status === 404)
        return `Check GITHUB_REPOSITORY and GITHUB_API_URL, and add ${grant}`;
    if (status === undefined)
        return 'Check GITHUB_API_URL and the network, and run again.';
    return isOutage(failed) ? 'Run again later.' : '';
}
/** The line of a workflow's `permissions` that a request needs. */
function permissionFor({ method, path }) {
    const route = path.replace(/^.*?\/repos\/[^/]+\/[^/]+/, '');
    const line = (scope) => `\`${scope}: ${method === 'GET' ? 'read' : 'write'}\``;
    if (route.startsWith('/issues'))
        return `${line('pull-requests')}, or for an issue ${line('issues')},`;
    if (/^\/pulls|\/(?:graphql|user)$/.test(route))
        return line('pull-requests');
    return line(/^\/(?:commits\/\w+\/)?(statuses|actions)\b/.exec(route)?.[1] ?? 'contents');
}


/***/ }),

/***/ 435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ costOf),
/* harmony export */   x: () => (/* binding */ priceOf)
/* harmony export */ });
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6-sol', { input: 2, output: 10, cached: 0.2, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function priceOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, modelPrice) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * modelPrice.input +
        cached * (modelPrice.cached ?? modelPrice.input) +
        cacheWrites * (modelPrice.cacheWrite ?? modelPrice.input);
    const writing = output * modelPrice.output;
    return (input > (modelPrice.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}


/***/ }),

/***/ 3914:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ openPrompter),
/* harmony export */   G: () => (/* binding */ openPrompts)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4296);
/* harmony import */ var _core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9390);
/* harmony import */ var _core_tags_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(2766);
/* harmony import */ var _guidance_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(1883);







// The bundler copies a file only when its URL is written out.
const BUILT_IN = {
    generate: __webpack_require__.ab + "generate.md",
    rework: __webpack_require__.ab + "rework.md",
    repair: __webpack_require__.ab + "repair.md",
    reconcile: __webpack_require__.ab + "reconcile.md",
    review: __webpack_require__.ab + "review.md",
    reflect: __webpack_require__.ab + "reflect.md",
    suggest: __webpack_require__.ab + "suggest.md",
    'reflect-suggestions': __webpack_require__.ab + "reflect-suggestions.md",
    correct: __webpack_require__.ab + "correct.md",
    'look-up': __webpack_require__.ab + "look-up.md",
    'look-up-json': __webpack_require__.ab + "look-up-json.md",
    run: __webpack_require__.ab + "run.md",
    'run-json': __webpack_require__.ab + "run-json.md",
    'red-base': __webpack_require__.ab + "red-base.md",
    more: __webpack_require__.ab + "more.md",
    prepare: __webpack_require__.ab + "prepare.md",
    sweep: __webpack_require__.ab + "sweep.md",
    upgrade: __webpack_require__.ab + "upgrade.md",
    flaky: __webpack_require__.ab + "flaky.md",
    regenerate: __webpack_require__.ab + "regenerate.md",
    prove: __webpack_require__.ab + "prove.md",
    earlier: __webpack_require__.ab + "earlier.md",
    appeal: __webpack_require__.ab + "appeal.md",
};
const NAMES = Object.keys(BUILT_IN);
async function openPrompts(session, place) {
    const replaced = await readReplacements(session, place);
    const texts = await Promise.all(NAMES.map(async (name) => [name, replaced.get(name) ?? (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(BUILT_IN[name], 'utf8'))]));
    const prompts = createPrompts(Object.fromEntries(texts), {
        agents: await (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .readAgents */ .$e)(session, place),
        instructions: session.settings.instructions,
    });
    // A mistyped variable should stop the run before any call, not at the first correction.
    prompts.text('correct', { problem: '' });
    return prompts;
}
async function readReplacements(session, place) {
    const { promptsDir } = session.settings;
    const replaced = new Map();
    if (!promptsDir)
        return replaced;
    const choices = [...new Set([(0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(promptsDir), (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(session.directory, promptsDir)])];
    const inRepository = choices.map(folder => (0,_guidance_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(place.root, folder)).filter(folder => folder !== undefined);
    // What a pull request did to the folder on disk, removing it included, must make no difference.
    const read = place.read && inRepository.length > 0 ? fromCommit(place.read, inRepository) : await fromDisk(session, choices);
    for (const name of NAMES) {
        const bytes = await read(`${name}.md`);
        if (!bytes)
            continue;
        const text = (0,_core_saved_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readSavedText */ .Z)(bytes, { name: `${name}.md in prompts-dir` });
        if (!text.trim())
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`${name}.md in prompts-dir is empty. Write a prompt there, or remove the file.`);
        replaced.set(name, text);
    }
    if (replaced.size === 0) {
        session.notify({ type: 'warning', message: `prompts-dir ${promptsDir} replaces no prompt. ${accepted()}` });
    }
    return replaced;
}
function fromCommit(read, folders) {
    return async (file) => {
        const found = await Promise.all(folders.map(folder => read(folder ? `${folder}/${file}` : file)));
        return found.find(Boolean)?.bytes;
    };
}
async function fromDisk({ notify, directory }, choices) {
    const folder = choices.find(node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync) ?? choices[0] ?? directory;
    const files = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(folder).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`prompts-dir must be a folder that can be read: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)}`);
    });
    const byName = new Map(files.map(file => [file.toLowerCase(), file]));
    for (const [lower, file] of byName) {
        if (!/\.md(\.txt)?$/.test(lower) || lower === 'readme.md' || NAMES.some(name => lower === `${name}.md`))
            continue;
        notify({ type: 'warning', message: `${file} in prompts-dir is not used. ${accepted()}` });
    }
    return async (name) => {
        const file = byName.get(name);
        return file === undefined ? undefined : (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, file));
    };
}
function accepted() {
    return `The prompts are ${NAMES.map(name => `${name}.md`).join(', ')}.`;
}
function createPrompts(texts, { agents, instructions }) {
    const guidance = Object.entries(agents).map(([path, text]) => (0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('project-conventions', { path }, text));
    if (instructions)
        guidance.push((0,_core_tags_js__WEBPACK_IMPORTED_MODULE_6__/* .verbatim */ .Bj)('maintainer-instructions', {}, instructions));
    return {
        system: name => [texts[name].trim(), ...guidance].join('\n\n'),
        text: (name, variables) => {
            // Only a prompt that takes variables is a template. In any other, braces are the user's own text.
            if (!variables)
                return texts[name].trim();
            return texts[name].trim().replace(/\{\{\s*([\w-]+)\s*\}\}/g, (_, variable) => {
                if (Object.hasOwn(variables, variable))
                    return variables[variable] ?? '';
                const known = Object.keys(variables).join(', ');
                throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UserError */ .yo(`The prompt ${name}.md uses {{${variable}}}, which has no value. It can use: ${known}.`);
            });
        },
    };
}
async function openPrompter(session, place) {
    const prompts = await openPrompts(session, place);
    const model = await session.openModel(problem => prompts.text('correct', { problem }));
    const { contextTokens, lookUps } = session.settings;
    return { model, prompts, notify: session.notify, contextTokens, lookUps };
}


/***/ }),

/***/ 3762:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  doctor: () => (/* binding */ doctor)
});

// EXTERNAL MODULE: ./src/checkout/index.ts + 5 modules
var src_checkout = __webpack_require__(8385);
// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/policy/guard.ts
var guard = __webpack_require__(208);
// EXTERNAL MODULE: ./src/repo/files.ts
var repo_files = __webpack_require__(1163);
// EXTERNAL MODULE: ./src/run/inputs.ts
var inputs = __webpack_require__(4280);
// EXTERNAL MODULE: ./src/run/prompts.ts
var prompts = __webpack_require__(3914);
// EXTERNAL MODULE: ./src/run/session.ts + 3 modules
var run_session = __webpack_require__(532);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings_settings = __webpack_require__(7100);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(7975);
// EXTERNAL MODULE: ./src/core/failure.ts
var failure = __webpack_require__(3333);
// EXTERNAL MODULE: ./src/run/shell.ts + 6 modules
var run_shell = __webpack_require__(2753);
// EXTERNAL MODULE: ./src/settings/table.ts
var table = __webpack_require__(2221);
;// CONCATENATED MODULE: ./src/setup/check.ts




function check(name, status, message) {
    return { name, status, message: (0,core_text/* oneLine */.TN)(message) };
}
/** A check that fails with the words that would have ended the run. `work` gives the words for a pass. */
function attempt(name, work) {
    return work().then(message => check(name, 'ok', message), (error) => check(name, 'fail', (0,errors/* messageOf */.bD)(error)));
}
function failed(checks) {
    return checks.some(({ status }) => status === 'fail');
}
/** Tries the inputs one by one, so that a bad one hides neither another nor the checks that do not need it. */
async function checkSettings(options, env) {
    const { signal, onProgress } = options;
    const given = {
        ...options,
        apiKey: options.apiKey || env.OPENAI_API_KEY,
        baseUrl: options.baseUrl || env.OPENAI_BASE_URL,
        githubToken: options.githubToken || env.GITHUB_TOKEN || env.GH_TOKEN,
    };
    const quiet = {
        ...env,
        OPENAI_API_KEY: undefined,
        OPENAI_BASE_URL: undefined,
        GITHUB_TOKEN: undefined,
        GH_TOKEN: undefined,
    };
    const checks = [];
    const bad = new Set();
    // Most checks need no goal, so the doctor asks for none.
    let good = given.goal || given.goalFile ? {} : { goal: 'Check the set-up' };
    for (const name of new Set(['workingDirectory', ...table/* SETTING_NAMES */.OI, 'replay', 'resume'])) {
        if (given[name] === undefined)
            continue;
        try {
            await (0,run_session/* openSession */.fA)({ ...good, [name]: given[name], env: quiet });
            good = { ...good, [name]: given[name] };
        }
        catch (error) {
            bad.add(name);
            checks.push(check('settings', 'fail', `${(0,errors/* messageOf */.bD)(error).replace(/^Bad input: /, '')} Correct --${(0,table/* dashed */.Gg)(name)}.`));
            if (name === 'goalFile')
                good.goal ??= 'Check the set-up';
        }
    }
    const isSound = !bad.has('apiKey') && !bad.has('baseUrl') && !bad.has('githubToken');
    // As in a run, the session decides whether a key from the environment may go to this endpoint.
    if (isSound)
        good.apiKey = options.apiKey;
    const session = await (0,run_session/* openSession */.fA)({ ...good, signal, onProgress, env: isSound ? env : quiet });
    if (session.settings.mode === 'gate')
        checks.push(check('settings', 'fail', 'mode gate is not a kind of run. Leave --mode out.'));
    return {
        checks: checks.length > 0 ? checks : [check('settings', 'ok', 'Every input is valid.')],
        session,
        firstBad: (...names) => names.filter(name => bad.has(name)).map(table/* dashed */.Gg)[0],
    };
}

;// CONCATENATED MODULE: ./src/setup/check-commands.ts





const OUTPUT_SHOWN = 3000;
const PASSED = /[✓✔√] |^\s*(ok|PASS|--- PASS:|=== RUN)\s| PASSED\b|\.\.\. ok$/;
const FAILED = /\b(FAIL(ED|URES?)?|ERRORS?|not ok|Traceback)\b|[✕✖✗×●] |\b[1-9]\d* fail(ed|ing)|\b\w*[eE]rror[:[ ]|\.\w+:\d+/;
/** The sandbox, the programs that the commands start with, and validation on the untouched code. */
async function checkCommands({ session, firstBad }, repository, checkout) {
    const { settings } = session;
    if (settings.mode === 'publish')
        return [check('validate', 'skip', 'Mode publish runs no command.')];
    if (firstBad('sandbox'))
        return [check('validate', 'skip', 'No command is run until sandbox is mended.')];
    let shell;
    const sandbox = await attempt('sandbox', async () => {
        shell = await (0,run_shell.openShell)(session, repository);
        if (settings.sandbox === 'off')
            return 'It is off, so commands run unconfined.';
        return (0,settings_settings/* hasCommands */.$H)(settings) ? 'A confined command ran.' : 'There is no command that needs it.';
    });
    if (!shell)
        return [sandbox, check('validate', 'skip', 'No command is run without the sandbox that was asked for.')];
    const opened = shell;
    // As in a run, new files stay: they may be someone's work.
    const { result } = await checkout.commands.watch('validate', () => checkValidation(opened, settings), ({ tracked }) => (tracked ? 'undone' : 'left'), opened);
    return [sandbox, ...(await checkPrograms(shell, settings)), ...result];
}
/** These commands are there to change files, so they are not run. */
async function checkPrograms(shell, { prepare, format, regenerate }) {
    const checks = [];
    for (const [name, commands] of Object.entries({ prepare, format: format ? [format] : [], regenerate })) {
        for (const program of new Set(commands.flatMap(command => /^(?:\w+=\w* +)*([\w./][\w./+-]*)(?: |$)/.exec(command)?.[1] ?? []))) {
            const { exitCode } = await shell.run(program.includes('/') ? `test -x ${program}` : `command -v ${program}`);
            // What prepare installs is not there yet.
            const mayCome = prepare.length > (name === 'prepare' ? 1 : 0) && !prepare[0]?.startsWith(program);
            checks.push(exitCode === 0
                ? check(name, 'ok', `${program} is there. It was not run.`)
                : check(name, mayCome ? 'warn' : 'fail', `${program} was not found. Install it, or correct --${name}.`));
        }
    }
    return checks;
}
async function checkValidation(shell, { validate, prepare }) {
    if (validate.length === 0) {
        return [
            check('validate', 'warn', 'There is no command, so changes will be marked "not validated". Give --validate.'),
        ];
    }
    const checks = [];
    for (const command of validate) {
        const result = await shell.run(command);
        const passed = `\`${result.command}\` passed`;
        if (result.exitCode !== 0) {
            const fix = result.timedOut
                ? 'Raise --validate-timeout.'
                : (shell.obstacle(result) ??
                    'Install what it needs, fix the failure, or correct --validate. If it needs a secret variable, set that and name it in --validate-env.');
            const message = `${(0,failure/* howItEnded */.qQ)(result)} on the untouched code${prepare.length > 0 ? ', without prepare' : ''}. ${fix}`;
            checks.push({ ...check('validate', 'fail', message), output: failuresIn(result.output) });
        }
        else if ((0,failure/* ranNoTest */.hC)({ commands: [result] }))
            checks.push(check('validate', 'warn', `${passed}, but no test ran.`));
        else
            checks.push(check('validate', 'ok', `${passed} on the untouched code, in ${result.seconds.toFixed(1)} s.`));
    }
    return checks;
}
/** Without the tests that passed, and without what came well before the first failure, such as a build's output. */
function failuresIn(output) {
    const lines = (0,external_node_util_.stripVTControlCharacters)(output)
        .split('\n')
        .filter(line => !PASSED.test(line));
    const first = lines.findIndex(line => FAILED.test(line));
    return (0,failure/* usefulPart */.Ch)(lines.slice(Math.max(0, first - 2)).join('\n'), OUTPUT_SHOWN);
}

// EXTERNAL MODULE: ./src/model/address.ts
var address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/index.ts + 15 modules
var src_model = __webpack_require__(4137);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
;// CONCATENATED MODULE: ./src/setup/check-models.ts




const ROLES = ['model', 'reviewModel', 'applyModel', 'fallbackModel'];
/** The key, one tiny call to each model, and each one's price. */
async function checkModels({ session, firstBad }) {
    const { settings, env, replay } = session;
    if (settings.mode === 'publish')
        return [check('model', 'skip', 'Mode publish calls no model.')];
    if (replay !== undefined) {
        return [await attempt('model', () => session.openModel(String).then(() => 'The transcript takes its place.'))];
    }
    const models = [...new Set(ROLES.filter(role => !firstBad(role)).flatMap(role => settings[role] ?? []))];
    const prices = firstBad('price') ? [] : models.map(name => checkPrice(name, settings));
    const bad = firstBad('apiKey', 'baseUrl');
    if (bad)
        return [check('model', 'skip', `No model is called until ${bad} is mended.`), ...prices];
    const key = await attempt('key', async () => {
        const { href } = (0,address/* addressOf */.c)(settings, models, env).base;
        return settings.apiKey ? `There is one, for ${href}.` : `None is set, so none is sent to ${href}.`;
    });
    if (failed([key]))
        return [key, check('model', 'skip', 'No model is called without a usable key.'), ...prices];
    const calls = await Promise.all(models.map(name => attempt('model', () => call(session, name))));
    return [key, ...calls.map(one => ({ ...one, message: one.message.replace(/^In the \w+ step, /, '') })), ...prices];
}
async function call({ settings, env, signal, notify, guard }, name) {
    const maxCost = (0,prices/* priceOf */.x)(name, settings.price) && settings.maxCost;
    // The fallback would hide a model that is down.
    const alone = {
        ...settings,
        model: name,
        reviewModel: undefined,
        applyModel: undefined,
        fallbackModel: undefined,
        maxCost,
    };
    const user = 'Reply with the word OK.';
    const { model } = await (0,src_model.createModel)({ settings: alone, env, signal, notify, guard, correction: () => user });
    const system = 'This request only tests the connection.';
    await model.ask({
        step: 'generate',
        role: 'write',
        system,
        user,
        acceptsCutOff: true,
        parse: () => ({ value: true }),
    });
    const { inputTokens, outputTokens } = model.usage().total;
    return `${name} answered, for ${inputTokens + outputTokens} tokens.`;
}
function checkPrice(name, { price, maxCost }) {
    const modelPrice = (0,prices/* priceOf */.x)(name, price);
    if (modelPrice)
        return check('price', 'ok', `${name} costs $${modelPrice.input} in and $${modelPrice.output} out for a million tokens.`);
    const effect = maxCost === undefined ? 'no cost will be reported' : 'max-cost cannot be kept';
    const message = `The price of ${name} is unknown, so ${effect}. Give it, in dollars for a million tokens: --price ${name}=IN/OUT`;
    return check('price', maxCost === undefined ? 'warn' : 'fail', message);
}

// EXTERNAL MODULE: ./src/github/access.ts
var github_access = __webpack_require__(8261);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(4487);
// EXTERNAL MODULE: ./src/run/destination.ts
var destination = __webpack_require__(8053);
;// CONCATENATED MODULE: ./src/setup/check-token.ts





const UNKNOWABLE = 'Only a write would show whether it may open pull requests and post statuses: it needs `pull-requests: write` and `statuses: write`.';
/** What the token may do, learnt by reading alone. A run that does not publish goes on whatever the answer. */
async function checkToken(session, repository, publishes) {
    if (publishes)
        return examine(session, repository);
    if (!session.settings.githubToken)
        return [check('token', 'skip', 'There is none. Only --publish needs one.')];
    const soften = (one) => ({ ...one, status: 'warn', message: `With --publish: ${one.message}` });
    return (await examine(session, repository)).map(one => (failed([one]) ? soften(one) : one));
}
async function examine(session, repository) {
    const origin = (0,destination/* originOf */.yv)(session, repository);
    let access;
    const reading = await attempt('token', async () => {
        const { api } = await (0,destination/* connect */.Ng)(session, repository);
        access = await (0,github_access/* readAccess */.zS)(api);
        await (0,pulls/* openPulls */.Dw)(api);
        return `It may read ${api.name.owner}/${api.name.repo} and its pull requests.`;
    });
    if (!access)
        return [reading];
    const { whyReadOnly, actionsMayOpenPulls } = access;
    const { head } = repository;
    const pushing = await attempt('token', async () => {
        if (whyReadOnly)
            throw new errors/* UserError */.yo(whyReadOnly);
        if (!head)
            throw new errors/* UserError */.yo('There is no commit to try a push with. Commit first.');
        await origin.tryPush(head);
        return `It may push. ${UNKNOWABLE}`;
    });
    const base = await attempt('base', async () => {
        await (0,destination/* findTarget */.FB)(session, repository, { required: true });
        return 'The checked-out commit is in the base branch on origin.';
    });
    const isWorkflow = session.settings.githubToken?.startsWith('ghs_');
    const setting = 'A workflow\'s own token may not open pull requests. Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.';
    return [
        reading,
        pushing,
        ...(actionsMayOpenPulls === false ? [check('token', isWorkflow ? 'fail' : 'warn', setting)] : []),
        base,
    ];
}

;// CONCATENATED MODULE: ./src/setup/doctor.ts













/** Everything that would stop a run with these options. It writes nothing to GitHub, and puts tracked files back as they were. */
async function doctor({ publish, onCheck, env, ...options }) {
    const checked = await checkSettings(options, env);
    const { session, firstBad } = checked;
    // The session lacks an input that is bad, and a check may quote it.
    session.guard.learn('the inputs', (0,guard.guardFor)(options, env).secrets);
    const checks = [];
    const report = (found) => {
        options.signal?.throwIfAborted();
        for (const one of session.guard.maskAll(found)) {
            checks.push(one);
            onCheck?.(one);
        }
    };
    const { mode, dryRun } = session.settings;
    const from = (0,settings_settings/* publishes */.AN)(mode, publish) || mode === 'propose' ? 'head' : 'worktree';
    report(checked.checks);
    const { git, repository, checkout } = await checkGit(checked, from);
    try {
        report([git]);
        if (repository)
            report(await checkFiles(session, repository, from));
        report(await checkModels(checked));
        const waiting = (name, what) => [check(name, 'skip', `Not tried until ${what} is mended.`)];
        report(repository && checkout ? await checkCommands(checked, repository, checkout) : waiting('validate', 'git'));
        const lacking = firstBad('githubToken');
        report(repository && !lacking
            ? await checkToken(session, repository, (0,settings_settings/* publishes */.AN)(mode, publish) && !dryRun)
            : waiting('token', lacking ?? 'git'));
    }
    finally {
        session.end();
        await checkout?.close();
    }
    return checks;
}
/** The checkout is opened as a run opens it, which also keeps other runs out while validation is tried. */
async function checkGit({ session, firstBad }, from) {
    if (firstBad('workingDirectory'))
        return { git: check('git', 'skip', 'Not tried until working-directory is mended.') };
    let repository;
    try {
        repository = await (0,run_session/* repositoryFor */.cL)(session);
        if (from === 'head' && !repository.head) {
            return {
                repository,
                git: check('git', 'fail', 'There is no commit for a pull request to start from. Commit and push first.'),
            };
        }
        const version = (await repository.git.text(['version'])).trim();
        const checkout = await (0,src_checkout/* openCheckout */.Hj)(repository, { from, exclusive: false, notify: session.notify });
        return { repository, checkout, git: check('git', 'ok', `${version}, in ${repository.root}.`) };
    }
    catch (error) {
        return { repository, git: check('git', 'fail', (0,errors/* messageOf */.bD)(error)) };
    }
}
/** The prompts, `AGENTS.md`, the images and the ignore files, which a run reads before its first call. */
async function checkFiles(session, repository, from) {
    const guidance = await Promise.all([
        attempt('prompts', () => (0,prompts/* openPrompts */.G)(session, repository).then(() => '')),
        attempt('images', () => (0,inputs/* readImages */.H)(session).then(() => '')),
    ]);
    const files = await attempt('files', async () => {
        const { paths, policy } = await (0,repo_files/* openFiles */.K)(repository, { from, settings: session.settings });
        const all = await paths();
        const editable = all.filter(path => !policy.whyNotEditable(path));
        return `The model may see ${(0,core_text/* plural */.LS)(all.length, 'file')}, and edit ${editable.length} of them.`;
    });
    return [...guidance.filter(one => failed([one])), files];
}


/***/ })

};
