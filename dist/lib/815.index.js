export const id = 815;
export const ids = [815];
export const modules = {

/***/ 3848:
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

/***/ 4819:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3848);



/** The proxy that the usual variables name for this address, as curl reads them. */
function proxyFor(url, env) {
    const variable = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
    const read = (name) => (env[name] || env[name.toUpperCase()] || '').trim();
    const proxy = read(variable);
    const exemptions = read('no_proxy')
        .toLowerCase()
        .split(/[\s,]+/);
    if (!proxy || exemptions.some(entry => entry && exempts(entry, url)))
        return undefined;
    const address = (0,_hosts_js__WEBPACK_IMPORTED_MODULE_2__/* .httpUrl */ .q3)(proxy.includes('://') ? proxy : `http://${proxy}`);
    if (address)
        return address;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_1__/* .Fault */ .vC(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`);
}
function exempts(entry, url) {
    const host = url.hostname.replace(/^\[|\]$/g, '');
    if (entry === '*' || entry === host)
        return true;
    if (entry.includes('/'))
        return inSubnet(host, entry);
    const [, name = '', port] = /^(?:\*?\.)?\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? [];
    if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80')))
        return false;
    return host === name || (!(0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host) && host.endsWith(`.${name}`));
}
function inSubnet(host, subnet) {
    const [, network = '', bits] = /^(.*)\/(\d+)$/.exec(subnet) ?? [];
    const version = (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(host);
    if (!version || (0,node_net__WEBPACK_IMPORTED_MODULE_0__.isIP)(network) !== version || Number(bits) > (version === 4 ? 32 : 128))
        return false;
    const family = version === 4 ? 'ipv4' : 'ipv6';
    const list = new node_net__WEBPACK_IMPORTED_MODULE_0__.BlockList();
    list.addSubnet(network, Number(bits), family);
    return list.check(host, family);
}


/***/ }),

/***/ 2815:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ hasEndpoint),
  J: () => (/* binding */ openAsker)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(1792);
// EXTERNAL MODULE: ./src/core/hosts.ts
var hosts = __webpack_require__(3848);
;// CONCATENATED MODULE: ./src/model/address.ts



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
        const login = (0,external_node_querystring_.unescape)(`${url.username}:${url.password}`);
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
    if (!theirs || (0,hosts/* httpUrl */.q3)(theirs)?.origin === url.origin)
        Object.assign(headers, customHeaders(env.OPENAI_CUSTOM_HEADERS ?? ''));
    return {
        base: new URL(url.origin + url.pathname.replace(/(\/chat\/completions)?\/*$/, '')),
        query: Object.fromEntries(url.searchParams),
        headers,
        isOpenAi: /(^|\.)(api\.openai|openai\.azure)\.com$/.test(url.hostname),
    };
}
function parseBaseUrl(text) {
    const url = (0,hosts/* httpUrl */.q3)(text);
    if (url)
        return url;
    throw new errors/* Fault */.vC('base-url (or OPENAI_BASE_URL) must be an http or https URL, such as http://127.0.0.1:8080/v1.');
}
/** An unset secret or variable leaves `base-url` empty, and must not turn another provider's run into OpenAI's. */
function checkMeantForOpenAi(key, models) {
    if (!key)
        throw new errors/* Fault */.vC('There is no API key. Set api-key or OPENAI_API_KEY, or set base-url to an endpoint that needs none.');
    const owner = PROVIDERS.find(provider => provider.url !== OPENAI && provider.key.test(key));
    // A short key is a placeholder, such as one that a proxy swaps for the real key.
    const isForeignKey = owner !== undefined || (!key.startsWith('sk-') && key.length >= 30);
    const sign = isForeignKey ? 'the API key' : models.find(model => FOREIGN_MODEL.test(model));
    if (sign)
        throw new errors/* Fault */.vC(`base-url is empty, which means OpenAI, but ${sign} does not look like one of OpenAI's, so nothing was sent. ` +
            `Set base-url to your provider's address, such as ${owner?.url ?? OPENAI}.`);
}
function checkKey(key, url) {
    if (/[^\x20-\x7e]/.test(key))
        throw new errors/* Fault */.vC('api-key holds a line break or a character that no key has. Copy the key again.');
    const owner = PROVIDERS.find(provider => provider.key.test(key));
    const receiver = PROVIDERS.find(provider => new URL(provider.url).hostname === url.hostname);
    if (owner && receiver && owner !== receiver)
        throw new errors/* Fault */.vC(`The API key is one of ${owner.name}'s, but base-url is ${receiver.name}'s, so nothing was sent. ` +
            `Set api-key to your ${receiver.name} key.`);
}
function customHeaders(text) {
    const lines = text.split('\n').filter(line => line.trim());
    return Object.fromEntries(lines.map(line => {
        const [, name, value] = /^([\w-]+)\s*:\s*([\x20-\x7e]*)$/.exec(line.trim()) ?? [];
        if (name === undefined || value === undefined)
            throw new errors/* Fault */.vC('OPENAI_CUSTOM_HEADERS must hold one "Name: value" on each line.');
        return [name.toLowerCase(), value];
    }));
}

;// CONCATENATED MODULE: ./src/model/prices.ts
/** OpenAI's list prices of December 2026. */
const BUILT_IN = new Map([
    ['gpt-6.2-sol', { input: 2, output: 10, cached: 0.1, cacheWrite: 2.5, longAbove: 272_000 }],
    ['gpt-6.1-sol', { input: 2, output: 10, cacheWrite: 2.5 }],
    ['gpt-6-sol', { input: 2, output: 10, cacheWrite: 2.5 }],
    ['gpt-6.1-terra', { input: 1, output: 5, cacheWrite: 1.25 }],
    ['gpt-6-luna', { input: 0.1, output: 0.5, cacheWrite: 0.125 }],
    ['gpt-6-astra', { input: 10, output: 50, cacheWrite: 12.5 }],
]);
/** The user's price for a model, or else the built-in one. */
function tariffOf(model, given) {
    if (Object.hasOwn(given, model))
        return given[model];
    return given['*'] ?? BUILT_IN.get(model.replace(/^openai\/|-\d{4}-\d\d-\d\d$/g, ''));
}
/** In US dollars. */
function costOf(tokens, tariff) {
    const { input, cached, cacheWrites, output } = tokens;
    const reading = (input - cached - cacheWrites) * tariff.input +
        cached * (tariff.cached ?? tariff.input) +
        cacheWrites * (tariff.cacheWrite ?? tariff.input);
    const writing = output * tariff.output;
    return (input > (tariff.longAbove ?? Infinity) ? reading * 2 + writing * 1.5 : reading + writing) / 1e6;
}

;// CONCATENATED MODULE: ./src/model/budget.ts


/** No model writes a longer reply, so a call need not hold back more than this. */
const LONGEST_REPLY = 128_000;
/** With less room than this, a call would only buy a cut-off reply. */
const SHORTEST_REPLY = 100;
/** Counts what a run spends, and keeps it within `max-tokens` and `max-cost`. */
class Budget {
    settings;
    spent = { total: nothing(), steps: {} };
    holds = new Set();
    constructor(settings) {
        this.settings = settings;
    }
    usage() {
        return structuredClone(this.spent);
    }
    /** Throws when `max-cost` could not be kept for want of a price. */
    tariff(model) {
        const tariff = tariffOf(model, this.settings.price);
        if (tariff || this.settings.maxCost === undefined)
            return tariff;
        throw new errors/* Fault */.vC(`max-cost is set, but the price of ${model} is unknown. Give it with the price input, or use max-tokens instead.`);
    }
    /**
     * Holds back the most that a call could use. When calls in flight leave too little for that, this one waits for
     * them, so parallel calls cannot overspend together and the outcome does not depend on their timing.
     */
    async allow(step, model, input) {
        const tariff = this.tariff(model);
        const worstCost = (output) => tariff ? costOf({ input, cached: 0, cacheWrites: input, output }, tariff) : 0;
        let room = this.room(input, worstCost);
        while (Math.min(room.byTokens, room.byCost) < LONGEST_REPLY && this.holds.size > 0) {
            await Promise.race([...this.holds].map(hold => hold.settled));
            room = this.room(input, worstCost);
        }
        if (room.byTokens < SHORTEST_REPLY)
            throw this.outOfTokens(step, input);
        if (room.byCost < SHORTEST_REPLY)
            throw this.outOfMoney(step, worstCost(SHORTEST_REPLY));
        const output = Math.min(room.byTokens, room.byCost);
        const held = Math.min(output, LONGEST_REPLY);
        let release = () => { };
        const hold = { tokens: input + held, cost: worstCost(held), settled: new Promise(done => (release = done)) };
        this.holds.add(hold);
        return {
            output,
            settle: used => {
                if (used)
                    this.book(step, used, tariff);
                this.holds.delete(hold);
                release();
            },
        };
    }
    /** How many output tokens each limit leaves for a request of this size. */
    room(input, worstCost) {
        const { total } = this.spent;
        let tokens = this.settings.maxTokens - total.inputTokens - total.outputTokens - input;
        let dollars = (this.settings.maxCost ?? Infinity) - (total.cost ?? 0) - worstCost(0);
        for (const hold of this.holds) {
            tokens -= hold.tokens;
            dollars -= hold.cost;
        }
        const perToken = (worstCost(1e6) - worstCost(0)) / 1e6;
        const byCost = dollars < 0 ? 0 : perToken > 0 ? Math.floor(dollars / perToken) : Infinity;
        return { byTokens: tokens, byCost };
    }
    book(step, used, tariff) {
        for (const spend of [this.spent.total, (this.spent.steps[step] ??= nothing())]) {
            spend.calls++;
            spend.inputTokens += used.input;
            spend.cachedTokens += used.cached;
            spend.outputTokens += used.output;
            spend.cost = tariff && spend.cost !== null ? Number((spend.cost + costOf(used, tariff)).toFixed(9)) : null;
            spend.estimated ||= used.estimated;
        }
    }
    outOfTokens(step, input) {
        const used = this.spent.total.inputTokens + this.spent.total.outputTokens;
        return new errors/* BudgetSpent */.KI(`The budget is spent: the ${step} call needs about ${input + SHORTEST_REPLY} tokens, and ${used} of the ` +
            `${this.settings.maxTokens} in max-tokens are used. Raise max-tokens, or narrow the goal or paths.`);
    }
    outOfMoney(step, needed) {
        const dollars = (amount) => `$${Number(amount.toPrecision(3))}`;
        return new errors/* BudgetSpent */.KI(`The budget is spent: the ${step} call needs about ${dollars(needed)}, and ` +
            `${dollars(this.spent.total.cost ?? 0)} of the $${this.settings.maxCost} in max-cost is used. ` +
            'Raise max-cost, or narrow the goal or paths.');
    }
}
function nothing() {
    return { calls: 0, inputTokens: 0, cachedTokens: 0, outputTokens: 0, cost: 0, estimated: false };
}

// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/patch/index.ts + 37 modules
var patch = __webpack_require__(5459);
// EXTERNAL MODULE: ./src/core/tokens.ts
var core_tokens = __webpack_require__(1129);
;// CONCATENATED MODULE: ./src/model/size.ts

const TOKENS_PER_IMAGE = 1500;
/** A count this low is not a window: it is a gateway's placeholder, or leaves out what was cached. */
const BELOW_ANY_WINDOW = 1000;
/** How tokenizers split text before they encode it, less the white space. Each piece is at least one token. */
const PIECE = /[^\s\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
function textOf({ system, user, followUps }) {
    return [system, user, ...followUps].join('\n');
}
function estimateRequest(conversation) {
    return (0,core_tokens/* estimateTokens */.b)(textOf(conversation)) + conversation.images.length * TOKENS_PER_IMAGE;
}
/**
 * Whether the number of prompt tokens that an endpoint reports shows that it dropped part of the request. `earlier`
 * is what it reported for the turn before, or 0.
 */
function wasTruncated(conversation, reported, earlier) {
    const text = textOf(conversation);
    const likely = Buffer.byteLength(text) / 4;
    if (reported >= likely)
        return false;
    // A conversation only grows, but Ollama makes one fit by leaving out whole messages, the question among them.
    if (earlier > BELOW_ANY_WINDOW && earlier < likely * 2 && reported < earlier * 0.75)
        return true;
    if (reported <= BELOW_ANY_WINDOW)
        return false;
    const fewest = Math.min(likely, text.match(PIECE)?.length ?? 0);
    // Windows are powers of two, so a count right at one needs less other evidence.
    const window = 2 ** Math.round(Math.log2(reported));
    const distance = Math.abs(reported - window);
    if (window >= 2048 && distance <= 4 && reported < likely * 0.8)
        return true;
    return distance < window / 100 ? reported < fewest * 0.9 : reported < fewest / 2 && fewest - reported > 3000;
}
/** The share of a request to send next, leaving room in the window for the reply. */
function shareThatFits(window, sent) {
    return window === undefined || window >= sent ? 0.5 : Math.max(0.02, (window / sent) * 0.75);
}

;// CONCATENATED MODULE: ./src/model/converse.ts




const MOST_CORRECTIONS = 2;
/** The finish reasons that say the model was done. Any other, or none, is a reply that was cut off. */
const FINISHED = ['stop', 'end_turn', 'stop_sequence', 'eos', 'eos_token', 'complete'];
/** Asks until a reply parses, correcting it in the same conversation. Each reply is added to `replies`. */
async function converse(question, respond, replies, { correction, contextTokens, notify }) {
    const { step, system, user, images = [], schema } = question;
    let conversation = { step, system, user, images, schema, followUps: [] };
    for (let left = MOST_CORRECTIONS;; left--) {
        const reply = await respond(conversation);
        replies.push(reply);
        const text = (0,patch/* stripReasoning */.xB)(reply.text);
        const parsed = judge(question, reply, text);
        if ('value' in parsed)
            return parsed.value;
        reply.problem = parsed.problem;
        const problem = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(parsed.problem), 400);
        if (left === 0)
            throw new errors/* UnusableReply */.M(`The ${step} reply of ${reply.model} was still unusable after ${MOST_CORRECTIONS} corrections: ${problem} ` +
                adviceOn(reply));
        notify({ type: 'step', step, message: `Asking for a corrected reply: ${problem}` });
        const request = correction(parsed.problem);
        // A reply that ran on would push the conversation out of the window, and some endpoints refuse an empty one.
        const room = ((contextTokens - estimateRequest(conversation)) * 3) / left - request.length;
        const echo = (0,core_text/* shorten */.ml)(text.trim() ? text : '(no reply)', Math.max(300, Math.floor(room)));
        conversation = { ...conversation, followUps: [...conversation.followUps, echo, request] };
    }
}
function judge(question, { finish, refusal }, text) {
    if (refusal)
        return { problem: `The reply was a refusal: ${refusal}` };
    const cutOff = !FINISHED.includes(finish ?? '');
    const ending = `cut off (${finish ? `finish reason: ${finish}` : 'the stream ended early'})`;
    if (!text.trim())
        return { problem: cutOff ? `The reply was ${ending} before any answer. Reason less.` : 'The reply was empty.' };
    if (cutOff && !question.acceptsCutOff)
        return { problem: `The reply was ${ending}. Keep it shorter.` };
    return question.parse({ text, cutOff });
}
function adviceOn({ finish }) {
    return finish === 'length'
        ? 'Raise the output limit or lower reasoning_effort in model-options, or narrow the goal.'
        : 'The transcript has the replies; a stronger model may do better.';
}

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(8500);
// EXTERNAL MODULE: ./src/core/settings.ts
var settings = __webpack_require__(1922);
;// CONCATENATED MODULE: ./src/model/failure.ts

const QUOTA = /insufficient_quota|credit_balance|(usage|spend)_limit_exceeded|billing_hard_limit|credit balance is too/;
const BAD_KEY = /invalid_api_key|authentication_error|api[ _]key[ _](not valid|invalid|expired)|valid api key/i;
const OVERFLOW = new RegExp('context_length_exceeded|exceed_context_size|maximum (context|prompt) length|(prompt|input) is too long|' +
    'input token count.*exceeds|exceeds? .{0,30}context (size|length|window|limit)|request too large for', 'i');
const WINDOW = /(?:"n_ctx":|length is |tokens > |allowed \(?|\bLimit |context (?:size|length|window) (?:\(|of ))(\d+)/;
const SENT = /(?:"n_prompt_tokens":|resulted in |[rR]equested (?:about )?|too long: |token count \(|request has )(\d+)/;
const LATER = 'Try again later, or set fallback-model.';
function temporary(what, advice = LATER) {
    return { kind: 'temporary', what, advice };
}
function fieldsOf(value) {
    return typeof value === 'object' && value !== null ? value : {};
}
/** Reads an error in any provider's shape: an object, an array of them, plain text, or one inside a 200. */
function classify(httpStatus, body, headers) {
    const outer = Array.isArray(body) ? body[0] : body;
    const inner = fieldsOf(outer).error ?? outer;
    const error = fieldsOf(inner);
    const whole = typeof body === 'string' ? body : (JSON.stringify(body) ?? '');
    const message = [error.message, error.detail, inner].find(part => typeof part === 'string') ?? whole;
    const code = Number(error.code);
    const embedded = code >= 400 && code < 600 ? code : error.type === 'invalid_request_error' ? 400 : 500;
    const status = httpStatus < 300 ? embedded : httpStatus;
    const prose = (0,core_text/* oneLine */.TN)(message.slice(0, 5000).replace(/<\/?(?:[a-z]|!doctype)[^<>]*>/gi, ' '));
    // Cut between words: half of a key that the endpoint repeats would escape redaction.
    const words = (0,core_text/* shorten */.ml)(prose, 300).replace(/[!-~]*…$/, '…');
    const what = `${httpStatus < 300 ? 'reported an error' : `answered ${status}`}${words ? ` (${words})` : ''}`;
    // OpenRouter puts the words of the provider behind it in `metadata.raw`.
    const said = [error.param, message, fieldsOf(error.metadata).raw].filter(part => typeof part === 'string').join(' ');
    const failure = (kind, advice) => ({ kind, what, advice, status, said });
    if (status === 401 || BAD_KEY.test(whole))
        return failure('key', 'Check api-key, and that it belongs to the provider at base-url.');
    if (status === 402 || QUOTA.test(whole))
        return failure('quota', "The account's quota or credit is used up: add to it, or use another api-key.");
    if (status === 413 || OVERFLOW.test(whole)) {
        const [window, sent] = [WINDOW, SENT].map(pattern => Number(pattern.exec(whole)?.[1]) || undefined);
        return { ...failure('overflow', 'Lower context-tokens, or use a model with a larger window.'), window, sent };
    }
    if (/content_filter|content_policy|moderation/.test(whole) && status < 500)
        return failure('permanent', "The provider's content filter refused the request: reword the goal or narrow paths.");
    if (/v1\/responses|responses api/i.test(message))
        return failure('permanent', 'Choose a model that serves chat completions.');
    if (status === 404 || /model_not_found|model not exist|not a valid model|invalid model|unknown model/i.test(whole))
        return failure('permanent', 'Check the name of the model, and base-url, which usually ends in /v1.');
    if (status === 403)
        return failure('permanent', 'Check that api-key may use this model.');
    if (status === 400 || status === 422 || status === 501)
        return failure('request', 'Check that the model takes what model-options and images ask of it.');
    const verdict = headers.get('x-should-retry');
    const passes = verdict ? verdict === 'true' : [408, 409, 425, 429].includes(status) || status >= 500;
    if (!passes)
        return failure('permanent', 'Check base-url and the state of the endpoint.');
    return { ...failure('temporary', LATER), wait: requestedWait(headers, whole) };
}
function requestedWait(headers, body) {
    const after = headers.get('retry-after')?.trim() ?? '';
    const hints = [
        parseFloat(headers.get('retry-after-ms') ?? ''),
        /^[\d.]+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
        Number(/"retryDelay":"([\d.]+)s"/.exec(body)?.[1]) * 1000,
    ];
    return hints.find(hint => hint >= 0);
}

;// CONCATENATED MODULE: ./src/model/response.ts

/** A response as it arrives, whether it is a stream of events or one JSON object, and whatever its content type. */
class Reception {
    headers;
    text = '';
    refusal = '';
    finish = null;
    /** Of the text and the reasoning together, in bytes. */
    size = 0;
    usage;
    failure;
    /** Nothing more is to be read. */
    done = false;
    pending = '';
    streamed;
    sawChoice = false;
    constructor(headers) {
        this.headers = headers;
    }
    take(piece) {
        this.pending += piece;
        if (this.streamed === undefined) {
            const first = /\S/.exec(this.pending)?.[0];
            if (first)
                this.streamed = !'{[<'.includes(first);
        }
        if (!this.streamed || !/[\r\n]/.test(piece))
            return;
        const lines = this.pending.split(/\r\n?|\n/);
        this.pending = lines.pop() ?? '';
        for (const line of lines)
            this.takeLine(line);
    }
    /** The number of characters that wait for the end of their line or object. */
    get buffered() {
        return this.pending.length;
    }
    end() {
        if (!this.streamed)
            this.takeObject(parseJson(this.pending), 'message');
        // A last line that does not parse was broken off, which the missing finish reason already says.
        else if (parseJson(this.pending.slice('data:'.length)) !== undefined)
            this.takeLine(this.pending);
        if (!this.sawChoice)
            this.failure ??= temporary('answered without any choices', 'Check that base-url is an OpenAI-compatible API, which usually ends in /v1.');
    }
    takeLine(line) {
        const [, field, data = ''] = /^(data|error):(.*)/s.exec(line) ?? [];
        if (this.done || !data.trim())
            return;
        if (data.trim() === '[DONE]') {
            this.done = true;
            return;
        }
        const event = parseJson(data);
        // Skipping it could drop a line from the middle of an edit.
        if (event === undefined)
            this.fail(temporary('sent an event that is not JSON'));
        else
            this.takeObject(field === 'error' ? { error: event } : event, 'delta');
    }
    takeObject(value, part) {
        const body = fieldsOf(Array.isArray(value) ? value[0] : value);
        this.usage = readUsage(body.usage) ?? this.usage;
        const choice = (Array.isArray(body.choices) ? body.choices : []).map(fieldsOf).find(({ index }) => !index);
        const error = body.error ?? choice?.error;
        if (error)
            return this.fail(classify(200, { error }, this.headers));
        if (!choice)
            return;
        this.sawChoice = true;
        const message = fieldsOf(choice[part] ?? choice.message);
        const text = response_textOf(message.content);
        this.text += text;
        this.refusal += response_textOf(message.refusal);
        this.size += Buffer.byteLength(text + response_textOf(message.reasoning_content ?? message.reasoning));
        const reason = response_textOf(choice.finish_reason).toLowerCase();
        // One whole object cannot have been broken off, so it needs no finish reason.
        this.finish = reason || (part === 'message' ? 'stop' : this.finish);
        if (['error', 'abort', 'insufficient_system_resource'].includes(reason))
            this.fail(temporary(`gave up in the middle of its reply (${reason})`));
    }
    fail(failure) {
        this.failure = failure;
        this.done = true;
    }
}
function parseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** Content is text, or a list of parts of which some may be reasoning. */
function response_textOf(content) {
    if (!Array.isArray(content))
        return typeof content === 'string' ? content : '';
    return content.map(part => (fieldsOf(part).type === 'text' ? response_textOf(fieldsOf(part).text) : '')).join('');
}
/** A count that is missing is 0. */
function readUsage(value) {
    const count = (field) => (Number(field) > 0 && Number(field) < 1e12 ? Math.ceil(Number(field)) : 0);
    const usage = fieldsOf(value);
    const details = fieldsOf(usage.prompt_tokens_details);
    const prompt = count(usage.prompt_tokens);
    const cached = count(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cache_read_input_tokens);
    const cacheWrites = count(details.cache_write_tokens ?? usage.cache_creation_input_tokens);
    // Some gateways count the cache beside the prompt, and Gemini counts reasoning in the total only.
    const input = cached + cacheWrites > prompt ? prompt + cached + cacheWrites : prompt;
    const output = Math.max(count(usage.completion_tokens), input && count(usage.total_tokens) - input);
    return input || output ? { input, cached, cacheWrites, output, estimated: false } : undefined;
}

;// CONCATENATED MODULE: ./src/model/client.ts




/** How long Node's own fetch waits for headers, or for the next part of a body. It cannot be changed. */
const FETCH_TIMEOUT = 300_000;
/** Keep-alives hold off the idle timeout, but not for ever. */
const LONGEST_WITHOUT_OUTPUT = 3_600_000;
const MOST_BYTES = 32 * 2 ** 20;
const PROGRESS_INTERVAL = 10_000;
/** Gives a function that makes one request, with no retry. It does not throw, even when the run is cancelled. */
async function connect(connection) {
    const post = await openClient(connection);
    const timeout = Math.min(connection.timeout, settings/* LONGEST_TIMER */.Z);
    return async ({ step, body, maxBytes, onProgress }) => {
        const hangUp = new AbortController();
        const abort = () => hangUp.abort();
        let reception;
        const silence = setTimeout(abort, timeout);
        const stall = setTimeout(abort, Math.max(timeout, LONGEST_WITHOUT_OUTPUT));
        const progress = setInterval(() => onProgress(reception?.size ?? 0), PROGRESS_INTERVAL);
        try {
            const response = await post(step, body, AbortSignal.any([hangUp.signal, connection.signal]));
            reception = new Reception(response.headers);
            const decoder = new TextDecoder();
            silence.refresh();
            for await (const bytes of response.body ?? []) {
                const before = reception.size;
                reception.take(decoder.decode(bytes, { stream: true }));
                silence.refresh();
                if (reception.size > before)
                    stall.refresh();
                if (reception.size > 0 && before === 0)
                    onProgress(reception.size);
                if (reception.done || reception.size > Math.min(maxBytes, MOST_BYTES) || reception.buffered > MOST_BYTES)
                    break;
            }
            reception.end();
            return reception.failure ? { reception, failure: reception.failure } : { reception };
        }
        catch (error) {
            if (error instanceof Rejection)
                return { failure: error.failure };
            // Only the usage was still to come.
            if (reception?.finish)
                return { reception };
            return { reception, failure: networkFailure(error, hangUp.signal.aborted, connection) };
        }
        finally {
            clearTimeout(silence);
            clearTimeout(stall);
            clearInterval(progress);
        }
    };
}
class Rejection extends Error {
    failure;
    constructor(failure) {
        super(failure.what);
        this.failure = failure;
    }
}
async function openClient({ address, proxy, timeout }) {
    const { OpenAI } = await __webpack_require__.e(/* import() */ 674).then(__webpack_require__.bind(__webpack_require__, 3674));
    class Client extends OpenAI {
        constructor(options) {
            super(options);
            // The SDK has mixed in headers from the process's environment, which may be meant for another endpoint.
            this._options.defaultHeaders = { authorization: null, ...address.headers };
        }
        // The SDK's own errors lose every body that is not in OpenAI's shape.
        makeStatusError(status, json, text, headers) {
            throw new Rejection(classify(status, json ?? text, headers));
        }
    }
    const client = new Client({
        baseURL: address.base.href,
        defaultQuery: address.query,
        // The SDK insists on a key. The headers above decide which, if any, is sent.
        apiKey: 'unused',
        adminAPIKey: null,
        organization: null,
        project: null,
        maxRetries: 0,
        timeout: settings/* LONGEST_TIMER */.Z,
        logLevel: 'off',
        ...(proxy || timeout > FETCH_TIMEOUT ? await undiciTransport(proxy) : {}),
    });
    return (step, body, signal) => client.post('/chat/completions', { body, signal, headers: { 'X-Reflectdiff-Step': step } }).asResponse();
}
async function undiciTransport(proxy) {
    // undici is CommonJS, and not every bundler gives its exports by name.
    const { Agent, ProxyAgent, fetch } = (await __webpack_require__.e(/* import() */ 752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19))).default;
    const patient = { headersTimeout: 0, bodyTimeout: 0 };
    const dispatcher = proxy ? new ProxyAgent({ uri: proxy.href, ...patient }) : new Agent(patient);
    // undici's types and Node's describe the same fetch, in versions that do not match.
    return { fetch, fetchOptions: { dispatcher } };
}
function networkFailure(error, hungUp, { proxy, timeout }) {
    let root = error;
    for (let depth = 0; depth < 5 && fieldsOf(root).cause; depth++)
        root = fieldsOf(root).cause;
    const code = String(fieldsOf(root).code ?? '');
    if (hungUp || /(HEADERS|BODY)_TIMEOUT/.test(code)) {
        const what = `timed out, having sent nothing new for ${timeout / 1000} s`;
        return { kind: 'timeout', what, advice: 'Raise model-timeout if the model is just slow.' };
    }
    const route = proxy ? ` through the proxy ${proxy.host}` : '';
    const what = `could not be reached${route}, or the connection broke (${(0,errors/* messageOf */.bD)(root) || code})`;
    if (!/CERT|SIGNATURE|_SSL_/.test(code))
        return temporary(what, 'Check base-url, and that the server is running.');
    const advice = "Check the scheme of base-url. If the certificate is your own authority's, set NODE_EXTRA_CA_CERTS.";
    return { kind: 'permanent', what, advice };
}

;// CONCATENATED MODULE: ./src/model/dialect.ts


const CAPS = ['max_tokens', 'max_completion_tokens'];
/** Every model can write this much, so a limit that low is never refused for its size. */
const MODEST_CAP = 4096;
const FIXED_TEMPERATURE = /^(openai\/)?(gpt-[5-9]|o\d)/;
const UNSUPPORTED = /unsupported|not (currently |yet )?(support|implemented|allowed|permitted)|unknown|unrecogni[sz]ed/i;
/** Other words by which an error means a field. */
const ALIASES = {
    stream: 'streaming',
    stream_options: 'include_usage',
    response_format: 'response.?format|(?:json|response).?(?:schema|object|mode)|structured.outputs?|schema|grammar',
    max_tokens: 'max.?output.?tokens|in the (?:completion|output)',
    max_completion_tokens: 'max.?output.?tokens|max_tokens|in the (?:completion|output)',
    system: 'developer instruction',
};
/** The form of request that one model accepts. It starts with all that we would like, and learns from refusals. */
class Dialect {
    model;
    options;
    isOpenAi;
    /** Fields, and kinds of `response_format`, that were refused. */
    refused = new Set();
    highestCap = LONGEST_REPLY - 1;
    constructor(model, options, isOpenAi) {
        this.model = model;
        this.options = options;
        this.isOpenAi = isOpenAi;
    }
    /** `allowed` is the most output tokens that the budget can pay for. */
    request(conversation, allowed) {
        const { max_tokens, max_completion_tokens, ...options } = this.options;
        const takesTemperature = !FIXED_TEMPERATURE.test(this.model) || options.reasoning_effort === 'none';
        const fields = {
            temperature: takesTemperature ? 0 : undefined,
            stream: true,
            stream_options: { include_usage: true },
            response_format: this.responseFormat(conversation),
            ...this.cap(Number(max_completion_tokens ?? max_tokens) || undefined, allowed),
            ...options,
        };
        const body = Object.fromEntries(Object.entries(fields).filter(([name, value]) => value != null && !this.refused.has(name)));
        if (!body.stream)
            delete body.stream_options;
        return { ...body, model: this.model, messages: this.messages(conversation) };
    }
    /** Gives up what a failure objects to in the request that was sent. Returns those fields: none if nothing helps. */
    learn(sent, failure) {
        const said = failure.said ?? '';
        const optional = Object.keys(sent).filter(name => name !== 'model' && name !== 'messages');
        const cap = optional.find(name => CAPS.includes(name));
        if (failure.kind === 'overflow') {
            // Some servers count the output limit against the window, however short the request is.
            if (!cap || !firstNamed(said, [cap]) || !this.lowerCap(sent[cap]))
                return [];
            return [cap];
        }
        // A few servers answer 500 to a field that they do not know.
        if (failure.kind !== 'request' && !(failure.status === 500 && UNSUPPORTED.test(said)))
            return [];
        const hasSystem = fieldsOf(sent.messages[0]).role === 'system';
        const aboutRoles = hasSystem && /\broles?\b|system (message|prompt)|instruction/i.test(said);
        const named = firstNamed(said, aboutRoles ? [...optional, 'system'] : optional);
        if (named === undefined) {
            if (failure.kind !== 'request' || /image|vision|multimodal/i.test(said))
                return [];
            const ours = optional.filter(name => !(name in this.options) && (name !== cap || !this.hasOwnCap()));
            for (const name of ours)
                this.refused.add(name);
            return ours;
        }
        if (named === cap && /large|exceed|at most|less than|range|[<>]/i.test(said) && this.lowerCap(sent[cap]))
            return [cap];
        const format = named === 'response_format' && !(named in this.options) && fieldsOf(sent[named]).type;
        this.refused.add(format ? String(format) : named);
        return [named];
    }
    hasOwnCap() {
        return CAPS.some(name => this.options[name] != null);
    }
    /** From now on, leaves a generous budget to be kept by hanging up. False if that would change nothing. */
    lowerCap(sent) {
        if (this.hasOwnCap() || Number(sent) <= MODEST_CAP)
            return false;
        this.highestCap = MODEST_CAP;
        return true;
    }
    cap(wanted, allowed) {
        if (wanted === undefined && allowed > this.highestCap)
            return {};
        // Ollama ignores the newer name in silence, while a server that has dropped the older one says so.
        const preferred = CAPS.find(name => this.options[name] != null) ?? CAPS[this.isOpenAi ? 1 : 0] ?? '';
        const name = [preferred, ...CAPS].find(one => !this.refused.has(one));
        return name ? { [name]: Math.min(wanted ?? allowed, allowed) } : {};
    }
    responseFormat({ step, schema, system, user }) {
        if (!schema)
            return undefined;
        if (!this.refused.has('json_schema'))
            return { type: 'json_schema', json_schema: { name: step, strict: true, schema } };
        // JSON mode is refused unless the prompt asks for JSON.
        return !this.refused.has('json_object') && /json/i.test(system + user) ? { type: 'json_object' } : undefined;
    }
    messages({ system, user, images, followUps }) {
        const folded = this.refused.has('system');
        const text = folded ? `${system}\n\n${user}` : user;
        const pictures = images.map(({ mediaType, base64 }) => ({
            type: 'image_url',
            image_url: { url: `data:${mediaType};base64,${base64}` },
        }));
        return [
            ...(folded ? [] : [{ role: 'system', content: system }]),
            { role: 'user', content: pictures.length > 0 ? [{ type: 'text', text }, ...pictures] : text },
            ...followUps.map((content, turn) => ({ role: turn % 2 === 0 ? 'assistant' : 'user', content })),
        ];
    }
}
/** An error names the field at fault before those that it compares it with, or suggests instead. */
function firstNamed(said, names) {
    const places = names.map(name => {
        const words = [name.replace(/\W/g, '.'), ...(Object.hasOwn(ALIASES, name) ? [ALIASES[name]] : [])];
        return { name, at: said.search(new RegExp(`\\b(?:${words.join('|')})\\b`, 'i')) };
    });
    return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name;
}

;// CONCATENATED MODULE: ./src/model/live.ts






/** Before each retry, in milliseconds. A rate limit takes longer to lift than a hiccup. */
const WAITS = [300, 1000, 2500];
const RATE_LIMIT_WAITS = [800, 3000, 10_000];
const LONGEST_WAIT = 300_000;
const MOST_TIMEOUTS = 2;
/** More than an estimate assumes, so that no reply is hung up on early. */
const MOST_BYTES_PER_TOKEN = 5;
/** Conversations with an endpoint: within the budget, in the form that it accepts, with retries and the fallback. */
function liveEndpoint({ settings, connection, budget, notify, redact }) {
    const { address, signal } = connection;
    const dialects = new Map();
    /** Models that the fallback had to take over from. They get one attempt until they answer again. */
    const failing = new Set();
    let client;
    function describe(model, { step }, what) {
        return redact(`In the ${step} step, ${model} at ${address.base.href} ${what}`);
    }
    async function attempt(model, conversation) {
        const { step } = conversation;
        const dialect = dialects.get(model) ?? new Dialect(model, settings.modelOptions, address.isOpenAi);
        dialects.set(model, dialect);
        const send = await (client ??= connect(connection));
        const input = estimateRequest(conversation);
        const allowance = await budget.allow(step, model, input);
        let tokens;
        try {
            signal.throwIfAborted();
            const body = dialect.request(conversation, allowance.output);
            const started = Date.now();
            const onProgress = (bytes) => notify({
                type: 'streaming',
                step,
                tokens: (0,core_tokens/* tokensInBytes */.H)(bytes),
                seconds: Math.round((Date.now() - started) / 1000),
            });
            const result = await send({ step, body, maxBytes: allowance.output * MOST_BYTES_PER_TOKEN, onProgress });
            tokens = tokensUsed(result, input);
            signal.throwIfAborted();
            if (result.failure)
                return { failure: result.failure, dropped: dialect.learn(body, result.failure) };
            const { text, finish, refusal } = result.reception;
            return { completion: { model, text, finish, refusal: refusal || undefined, tokens } };
        }
        finally {
            allowance.settle(tokens);
        }
    }
    async function persist(model, conversation, onFailure) {
        const failures = [];
        for (;;) {
            const answer = await attempt(model, conversation);
            if ('completion' in answer) {
                failing.delete(model);
                return answer;
            }
            const { failure, dropped = [] } = answer;
            const happened = describe(model, conversation, failure.what);
            onFailure(happened);
            // This ends, since each lesson takes something out of the request for good.
            if (dropped.length > 0) {
                const message = `${happened}. Asking again, with ${dropped.join(', ')} changed or left out.`;
                const wasAskedFor = dropped.some(name => name in settings.modelOptions);
                notify(wasAskedFor ? { type: 'warning', message } : { type: 'step', step: conversation.step, message });
                continue;
            }
            failures.push(failure);
            const wait = failing.has(model) ? undefined : waitAfter(failure, failures);
            if (wait === undefined)
                return { failure: { ...failure, what: failure.what + whyGivenUp(failure, failures) } };
            notify({ type: 'step', step: conversation.step, message: `${happened}. Retrying in ${seconds(wait)}.` });
            await (0,promises_.setTimeout)(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
        }
    }
    return (first, onFailure) => {
        let model = first;
        let earlierInput = 0;
        function refuseIfTruncated(conversation, { tokens }) {
            if (!tokens)
                return;
            const truncated = wasTruncated(conversation, tokens.input, earlierInput);
            if (!tokens.estimated)
                earlierInput = Math.max(earlierInput, tokens.input);
            if (!truncated)
                return;
            const sent = estimateRequest(conversation);
            const what = `truncated the request in silence: it read ${tokens.input} of about ${sent} tokens`;
            throw new errors/* ContextOverflow */.G1(`${describe(model, conversation, what)}. Raise the server's context window (OLLAMA_CONTEXT_LENGTH for ` +
                'Ollama), or lower context-tokens.', shareThatFits(Math.max(earlierInput, tokens.input), sent));
        }
        return async (conversation) => {
            let firstFailure = '';
            for (;;) {
                const answer = await persist(model, conversation, onFailure);
                if ('completion' in answer) {
                    refuseIfTruncated(conversation, answer.completion);
                    return answer.completion;
                }
                const { kind, what, advice, window, sent = estimateRequest(conversation) } = answer.failure;
                const happened = describe(model, conversation, what);
                if (kind === 'overflow')
                    throw new errors/* ContextOverflow */.G1(`${happened}. ${advice}`, shareThatFits(window, sent));
                const fallback = settings.fallbackModel;
                // The fallback would be asked with the same key.
                if (!fallback || fallback === model || kind === 'key')
                    throw new errors/* Fault */.vC(`${firstFailure}${happened}. ${advice}`);
                if (!failing.has(model))
                    notify({ type: 'warning', message: `${happened}. ${fallback} takes over.` });
                failing.add(model);
                firstFailure = `${happened}. `;
                model = fallback;
                earlierInput = 0;
            }
        };
    };
}
/** A request that was turned away is free. One that was taken on is paid for, even if no usable reply came. */
function tokensUsed({ reception, failure }, input) {
    if (!reception && failure?.kind !== 'timeout')
        return undefined;
    const { usage, size = 0 } = reception ?? {};
    if (failure?.status && !usage && size === 0)
        return undefined;
    return {
        input: usage?.input || input,
        cached: usage?.cached ?? 0,
        cacheWrites: usage?.cacheWrites ?? 0,
        output: usage?.output || (0,core_tokens/* tokensInBytes */.H)(size),
        estimated: !usage?.input || (!usage.output && size > 0),
    };
}
/** How long to wait before trying again, or nothing when it is time to give up. */
function waitAfter(failure, all) {
    if (failure.kind !== 'temporary' && failure.kind !== 'timeout')
        return undefined;
    if (all.filter(({ kind }) => kind === 'timeout').length >= MOST_TIMEOUTS)
        return undefined;
    const usual = (failure.status === 429 ? RATE_LIMIT_WAITS : WAITS)[all.length - 1];
    if (usual === undefined || (failure.wait ?? 0) > LONGEST_WAIT)
        return undefined;
    // Jitter keeps parallel calls from coming back at the same moment. A timer may also fire a little early.
    return failure.wait === undefined ? usual * (1 - Math.random() / 4) : failure.wait + 20;
}
function whyGivenUp({ wait = 0 }, all) {
    if (wait > LONGEST_WAIT)
        return ` and asked for a wait of ${seconds(wait)}`;
    return all.length > 1 ? ` on the last of ${all.length} attempts` : '';
}
function seconds(milliseconds) {
    return `${Number((milliseconds / 1000).toFixed(1))} s`;
}

// EXTERNAL MODULE: ./src/core/proxy.ts
var proxy = __webpack_require__(4819);
;// CONCATENATED MODULE: ./src/model/replay.ts

/** What differs from one run to the next in a command's output: temporary folders and durations. */
const VOLATILE = /(?:\/private)?\/(?:tmp|var\/folders)\/\S+|\d+(?:\.\d+)? ?m?s\b/g;
/**
 * Conversations from a transcript. A question gets the unused recording of its step that is most like it, so neither
 * the order of parallel calls nor a reworded prompt matters.
 */
function replayer(recorded, notify, redact) {
    const unused = new Set(recorded);
    let warned = false;
    function take({ step, user }) {
        const asked = redact(user);
        const candidates = [...unused].filter(exchange => exchange.step === step);
        const best = candidates.find(exchange => exchange.user === asked) ?? mostLike(asked, candidates);
        if (!best) {
            const which = recorded.some(exchange => exchange.step === step) ? 'no further reply' : 'no reply';
            throw new errors/* Fault */.vC(`The transcript has ${which} for the ${step} step, so this run has taken another course than the recorded ` +
                'one. Replay it on the same files with the same inputs, or run without replay.');
        }
        unused.delete(best);
        if (!warned && (step === 'review' || step === 'reflect') && steady(best.user) !== steady(asked)) {
            warned = true;
            const message = `The replayed ${step} reply was recorded for a different request, so it may not be about this diff.`;
            notify({ type: 'warning', message });
        }
        return best;
    }
    return () => {
        let exchange;
        return async (conversation) => {
            exchange ??= take(conversation);
            const reply = exchange.replies[conversation.followUps.length / 2];
            if (reply?.redacted) {
                const message = `The replayed ${conversation.step} reply has *** where the recorded one held a secret.`;
                notify({ type: 'warning', message });
            }
            if (reply)
                return { model: reply.model, text: reply.text, finish: reply.finish, refusal: reply.refusal };
            const { error } = exchange;
            if (error?.fits)
                throw new errors/* ContextOverflow */.G1(error.message, error.fits);
            const why = error
                ? `The recorded run failed there: ${error.message}`
                : 'Its last reply no longer fits the request.';
            throw new errors/* Fault */.vC(`The transcript has no usable reply for the ${conversation.step} step. ${why}`);
        };
    };
}
/** A request without what says nothing about its subject. Some transcripts label a review's notes in other words. */
function steady(text) {
    return text
        .replace(VOLATILE, '')
        .replace(/^A reviewer objects to /gm, 'Possible fault at ')
        .replace(/^A reviewer finds this missing: /gm, 'Possibly missing: ');
}
/** By the share of lines in common. The earliest wins a tie. */
function mostLike(asked, candidates) {
    const ours = new Set(steady(asked).split('\n'));
    const ranked = candidates.map(exchange => {
        const theirs = new Set(steady(exchange.user).split('\n'));
        const shared = [...theirs].filter(line => ours.has(line)).length;
        return { exchange, likeness: shared / (ours.size + theirs.size - shared) };
    });
    return ranked.sort((a, b) => b.likeness - a.likeness)[0]?.exchange;
}

;// CONCATENATED MODULE: ./src/model/transcript.ts


const FORMAT = 'reflectdiff-transcript';
const VERSION = 1;
/** Fields that must survive even when some password happens to be the same word. */
const OUR_WORDS = ['format', 'step'];
function writeTranscript(exchanges, redact) {
    // Each string is redacted before it is escaped, which would hide a secret that holds a quote or a backslash.
    const clean = (key, value) => typeof value === 'string' && !OUR_WORDS.includes(key) ? redact(value) : value;
    const calls = exchanges.map(exchange => ({
        ...exchange,
        replies: exchange.replies.map(reply => (redact(reply.text) === reply.text ? reply : { ...reply, redacted: true })),
    }));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, calls }, clean, 2)}\n`;
}
function readTranscript(text) {
    const unreadable = (why) => new errors/* Fault */.vC(`The transcript to replay ${why}. Give the transcript file that a run saved.`);
    let parsed;
    try {
        parsed = JSON.parse(text.trimStart());
    }
    catch {
        throw unreadable('is not JSON');
    }
    const { format, version, calls } = fieldsOf(parsed);
    if (format !== FORMAT)
        throw unreadable('is some other kind of file');
    if (typeof version === 'number' && version > VERSION)
        throw new errors/* Fault */.vC(`The transcript to replay has format version ${version}, and this release reads up to ${VERSION}. ` +
            'Upgrade Reflectdiff.');
    if (version !== VERSION || !Array.isArray(calls) || !calls.every(isExchange))
        throw unreadable('is damaged');
    return calls;
}
function isExchange(value) {
    const { step, user, replies, error } = fieldsOf(value);
    const isReply = ({ model, text, finish }) => typeof model === 'string' && typeof text === 'string' && (finish === null || typeof finish === 'string');
    return (typeof step === 'string' &&
        typeof user === 'string' &&
        Array.isArray(replies) &&
        replies.map(fieldsOf).every(isReply) &&
        (error === undefined || typeof fieldsOf(error).message === 'string'));
}

;// CONCATENATED MODULE: ./src/model/index.ts








/** Throws a `Fault` for whatever can be known to be wrong before the first call. */
async function createModel(setup) {
    const { settings, signal, notify, redact, correction, replay } = setup;
    const budget = new Budget(settings);
    const begin = replay === undefined ? openEndpoint(setup, budget) : replayer(readTranscript(replay), notify, redact);
    const exchanges = [];
    async function ask(question, name) {
        signal.throwIfAborted();
        const { step, system, user } = question;
        const images = question.images?.map(image => ({
            mediaType: image.mediaType,
            bytes: Buffer.byteLength(image.base64, 'base64'),
        }));
        const exchange = { step, system, user, images, replies: [] };
        exchanges.push(exchange);
        const respond = begin(name, failure => (exchange.failures ??= []).push(failure));
        try {
            const corrections = { correction, notify, contextTokens: settings.contextTokens };
            const value = await converse(question, respond, exchange.replies, corrections);
            return { value, answeredBy: exchange.replies.at(-1)?.model ?? name };
        }
        catch (error) {
            exchange.error = { message: (0,errors/* messageOf */.bD)(error), fits: error instanceof errors/* ContextOverflow */.G1 ? error.fits : undefined };
            throw error;
        }
    }
    function using(name) {
        const byRole = { write: name, review: settings.reviewModel ?? name, apply: settings.applyModel ?? name };
        // The receipt names who really wrote the changes, which may be the fallback or the model of a transcript.
        let writer = name;
        return {
            async ask(question) {
                const { value, answeredBy } = await ask(question, byRole[question.role]);
                if (question.step === 'generate')
                    writer = answeredBy;
                return value;
            },
            get name() {
                return writer;
            },
            using,
            usage: () => budget.usage(),
        };
    }
    return { model: using(settings.model), transcript: () => writeTranscript(exchanges, redact) };
}
function openEndpoint({ settings, env, signal, notify, redact }, budget) {
    const { model, reviewModel, applyModel, fallbackModel } = settings;
    const models = [model, reviewModel, applyModel, fallbackModel].filter(name => name !== undefined);
    const address = addressOf(settings, models, env);
    for (const name of models)
        budget.tariff(name);
    const connection = { address, proxy: (0,proxy/* proxyFor */.i)(address.base, env), timeout: settings.modelTimeout, signal };
    return liveEndpoint({ settings, connection, budget, notify, redact });
}

// EXTERNAL MODULE: ./src/wiring/prompts.ts + 2 modules
var wiring_prompts = __webpack_require__(9266);
;// CONCATENATED MODULE: ./src/wiring/asker.ts


function hasEndpoint({ settings, replay }) {
    return Boolean(settings.apiKey ?? settings.baseUrl ?? replay);
}
async function openAsker(session, place) {
    const { settings, env, signal, notify, redact, replay } = session;
    const prompts = await (0,wiring_prompts/* openPrompts */.G)(session, place);
    const correction = (problem) => prompts.text('correct', { problem });
    session.calls = await createModel({ settings, env, signal, notify, redact, correction, replay });
    return { model: session.calls.model, prompts, notify, contextTokens: settings.contextTokens };
}


/***/ })

};
