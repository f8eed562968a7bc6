export const id = 4137;
export const ids = [4137,5419];
export const modules = {

/***/ 7856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ proxyFor),
/* harmony export */   s: () => (/* binding */ fetchThrough)
/* harmony export */ });
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7030);
/* harmony import */ var node_net__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_net__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4296);
/* harmony import */ var _hosts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2327);



/**
 * A `fetch` that goes through the proxy, if there is one, and gives up after `silence` milliseconds without data.
 * With 0 it waits for ever. Node's own `fetch` can do neither.
 */
async function fetchThrough(proxy, silence) {
    // undici is CommonJS, and not every bundler gives its exports by name.
    const { default: undici } = await __webpack_require__.e(/* import() */ 6752).then(__webpack_require__.t.bind(__webpack_require__, 6752, 19));
    const timeouts = { headersTimeout: silence, bodyTimeout: silence };
    const dispatcher = proxy ? new undici.ProxyAgent({ uri: proxy.href, ...timeouts }) : new undici.Agent(timeouts);
    const through = (input, init) => undici.fetch(input, { ...init, dispatcher });
    // undici's types and Node's describe the same function, in versions that do not match.
    return through;
}
/**
 * The proxy that the usual variables name for this address, as curl reads them. undici's `EnvHttpProxyAgent` does not
 * serve here: it ignores the subnets that self-hosted runners list in `no_proxy`.
 */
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
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_1__/* .UserError */ .yo(`${variable} must be an http or https URL. Correct it, or add ${url.hostname} to no_proxy.`);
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

/***/ 4137:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  createModel: () => (/* binding */ createModel)
});

// EXTERNAL MODULE: ./src/core/errors.ts
var errors = __webpack_require__(4296);
// EXTERNAL MODULE: ./src/core/text.ts
var core_text = __webpack_require__(2020);
// EXTERNAL MODULE: ./src/http/proxy.ts
var http_proxy = __webpack_require__(7856);
// EXTERNAL MODULE: ./src/model/address.ts
var model_address = __webpack_require__(6305);
// EXTERNAL MODULE: ./src/model/prices.ts
var prices = __webpack_require__(435);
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
    modelPrice(model) {
        const modelPrice = (0,prices/* priceOf */.x)(model, this.settings.price);
        if (modelPrice || this.settings.maxCost === undefined)
            return modelPrice;
        throw new errors/* UserError */.yo(`max-cost is set, but the price of ${model} is unknown. Give it with the price input, or use max-tokens instead.`);
    }
    /** How many more tokens may be sent to a model. Calls in flight do not count, so timing makes little difference. */
    left(model) {
        const { inputTokens, outputTokens, cost } = this.spent.total;
        const { maxTokens, maxCost = Infinity, price } = this.settings;
        const modelPrice = (0,prices/* priceOf */.x)(model, price);
        const each = modelPrice ? (0,prices/* costOf */.h)({ input: 1000, cached: 0, cacheWrites: 1000, output: 0 }, modelPrice) / 1000 : 0;
        return Math.min(maxTokens - inputTokens - outputTokens, each > 0 ? (maxCost - (cost ?? 0)) / each : Infinity);
    }
    /**
     * Holds back the most that a call could use. When calls in flight leave too little for that, this one waits for
     * them, so parallel calls cannot overspend together and the outcome does not depend on their timing.
     */
    async allow(step, model, input) {
        const modelPrice = this.modelPrice(model);
        const worstCost = (output) => modelPrice ? (0,prices/* costOf */.h)({ input, cached: 0, cacheWrites: input, output }, modelPrice) : 0;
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
                    this.book(step, used, modelPrice);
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
    book(step, used, modelPrice) {
        for (const spend of [this.spent.total, (this.spent.steps[step] ??= nothing())]) {
            spend.calls++;
            spend.inputTokens += used.input;
            spend.cachedTokens += used.cached;
            spend.outputTokens += used.output;
            spend.cost = modelPrice && spend.cost !== null ? Number((spend.cost + (0,prices/* costOf */.h)(used, modelPrice)).toFixed(9)) : null;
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

// EXTERNAL MODULE: ./src/patch/index.ts + 43 modules
var patch = __webpack_require__(8653);
;// CONCATENATED MODULE: ./src/model/size.ts

const TOKENS_PER_IMAGE = 1500;
/** A count this low is not a window: it is a gateway's placeholder, or leaves out what was cached. */
const BELOW_ANY_WINDOW = 1000;
/** How tokenizers split text before they encode it, less the white space. Each piece is at least one token. */
const PIECE = /[^\s\p{L}\p{N}]?\p{L}+|\p{N}{1,3}|[^\s\p{L}\p{N}]+/gu;
function textOf({ system, turns }) {
    return [system, ...turns.map(turn => turn.text)].join('\n');
}
function estimateRequest(conversation) {
    const images = conversation.turns.flatMap(turn => turn.images ?? []);
    return (0,core_text/* estimateTokens */.bP)(textOf(conversation)) + images.length * TOKENS_PER_IMAGE;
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
const LEFT_OUT = '(This message is left out now, to make room.)';
/** The share of a request that the answer to a follow-up may always take. Older messages give way for it. */
const ANSWER_SHARE = 0.3;
/** The share of a request that an answer leaves free, for the next reply and its correction. */
const RESERVE = 0.05;
/** The share of the budget's rest that an answer may take. It is sent again in each round, and the judges come later. */
const BUDGET_SHARE = 0.25;
/**
 * Asks until a reply parses. A follow-up is answered, and any other reply corrected, in the same conversation. Each
 * reply is added to `replies`.
 */
async function converse(question, respond, replies, { correction, contextTokens, affordable, notify }) {
    const { step, system, earlier = [], user, images, schema, cache, essential, limit = contextTokens } = question;
    let conversation = {
        step,
        system,
        schema,
        turns: [...earlier, { role: 'user', text: user, images, cache, essential }],
    };
    conversation = within(limit, conversation);
    const after = (...added) => ({ ...conversation, turns: [...conversation.turns, ...added] });
    for (let left = MOST_CORRECTIONS;;) {
        const reply = await respond(conversation).catch((error) => {
            if (!(error instanceof errors/* ContextOverflow */.G1))
                throw error;
            throw Object.assign(error, { sent: estimateRequest(conversation) });
        });
        replies.push(reply);
        const text = (0,patch/* stripReasoning */.xB)(reply.text);
        const said = { role: 'assistant', text, phase: reply.phase };
        const parsed = readReply(question, reply, after(said).turns);
        if ('value' in parsed)
            return parsed.value;
        if ('answer' in parsed) {
            const free = (of) => limit * (1 - RESERVE) - estimateRequest(of);
            const room = Math.max(free(after(said)), Math.min(limit * ANSWER_SHARE, free(within(0, after(said)))));
            const funds = (affordable() - estimateRequest(after(said))) * BUDGET_SHARE;
            reply.room ??= Math.floor(Math.min(room, funds));
            reply.answer = await parsed.answer(reply.room);
            conversation = within(limit, after(said, { role: 'user', text: reply.answer, cache }));
            left = MOST_CORRECTIONS;
            continue;
        }
        reply.problem = parsed.problem;
        const problem = (0,core_text/* shorten */.ml)((0,core_text/* oneLine */.TN)(parsed.problem), 400);
        if (left === 0)
            throw new errors/* UnusableReply */.M(`The ${step} reply of ${reply.model} was still unusable after ${MOST_CORRECTIONS} corrections: ${problem} ` +
                adviceOn(reply));
        notify({ type: 'step', step, message: `Asking for a corrected reply: ${problem}` });
        const request = correction(parsed.problem);
        // A reply that ran on would push the conversation out of the window, and some endpoints refuse an empty one.
        const room = ((limit - estimateRequest(conversation)) * 3) / left-- - request.length;
        const echo = (0,core_text/* shorten */.ml)(text.trim() ? text : '(no reply)', Math.max(300, Math.floor(room)));
        conversation = after({ ...said, text: echo }, { role: 'user', text: request });
    }
}
/** Leaves out the oldest long messages until the conversation fits. The first and the last always stay. */
function within(limit, conversation) {
    let { turns } = conversation;
    for (let at = 1; at < turns.length - 1 && estimateRequest({ ...conversation, turns }) > limit; at++) {
        const turn = turns[at];
        if (!turn.essential && turn.text.length > 4 * LEFT_OUT.length)
            turns = turns.with(at, { ...turn, text: LEFT_OUT });
    }
    return { ...conversation, turns };
}
function readReply(question, { finish, refusal }, turns) {
    const { text } = turns.at(-1);
    if (refusal)
        return { problem: `The reply was a refusal: ${refusal}` };
    const cutOff = !FINISHED.includes(finish ?? '');
    const ending = `cut off (${finish ? `finish reason: ${finish}` : 'the stream ended early'})`;
    if (!text.trim())
        return { problem: cutOff ? `The reply was ${ending} before any answer. Reason less.` : 'The reply was empty.' };
    if (cutOff && !question.acceptsCutOff)
        return { problem: `The reply was ${ending}. Keep it shorter.` };
    return question.parse({ text, cutOff }, turns);
}
function adviceOn({ finish }) {
    return finish === 'length'
        ? 'Raise the output limit or lower reasoning_effort in model-options, or narrow the goal.'
        : 'The transcript has the replies; a stronger model may do better.';
}

// EXTERNAL MODULE: ./src/http/retry.ts
var retry = __webpack_require__(8902);
// EXTERNAL MODULE: ./src/settings/settings.ts
var settings = __webpack_require__(7100);
;// CONCATENATED MODULE: ./src/model/failure.ts


const BAD_KEY = /invalid_api_key|authentication_error|api[ _]key[ _](not valid|invalid|expired)|valid api key/i;
const NO_MONEY = (0,core_text/* anyOf */.EB)(/insufficient.(quota|balance|credit|funds)|(credit|account).balance|(out of|no|more) credits|payment.required|\bafford\b/, /(spend(ing)?|cost|credit|billing|budget|hard).(limit|cap)|billing_|budget.{0,10}exceeded|exceeded.{0,10}budget/);
const ALLOWANCE = /usage.(limit|cap)|(daily|weekly|monthly).(\w+.)?(limit|quota)|_quota|quota_/i;
const NEVER_FITS = /context_length_exceeded|exceed_context_size|request too large for|prompt tokens limit exceeded/i;
const TOO_LONG = (0,core_text/* anyOf */.EB)(/maximum (context|prompt|input|model|sequence) length|reduce the length|too many (input |prompt )?tokens/, /\b(prompt|input|messages?|conversation|context|string)\b(?! image)[^.]{0,30}too (long|large)|shorter (input|prompt)|\bn_ctx\b/, /(exceed|(great|long|larg)er than|overflow|beyond|not fit|\bonly \d).{0,50}\bcontext\b(?! deadline| cancel)/, /\bcontext(?! deadline| cancel).{0,40}(exceed|overflow|\bonly \d|too (small|short)|\bfull\b)/, /\b(prompt|inputs?)\W{1,2}(tokens?|length).{0,60}(exceed|limit|(must|should) be)|model token limit/);
const POLICY_CODE = /policy|filter|moderat|safety|guardrail|flagged|prohibited|inspection|invalid_prompt/i;
const POLICY = /content_filter|content_policy|moderation|usage polic|\bflagged\b/;
const CLOSED_CODE = /suspend|deactivat|disabled|on.hold|banned/i;
const PASSING_CODE = /limit|slow|time|overload|unavailable|busy|capacity|exhausted|connect|stream|interrupt|error$/i;
/** A code made of these words alone says only that something was wrong. Servers give such codes to unknown fields. */
const VAGUE_CODE = new RegExp('^(?:invalid|bad|wrong|malformed|unsupported|unknown|unrecogni[sz]ed|unexpected|extra|not|supported|request|' +
    'argument|param(?:eter)?|field|value|type|body|input|json|format|validation|unprocessable|entity|failed|' +
    'error|exception|api|upstream|provider|server|internal|client|http|status|response|code|none|null|s|[\\W\\d_])*$', 'i');
/** In characters. An error may repeat the whole request. */
const LONGEST_READ = 20_000;
const SPENT = "The account's quota, credit or spending limit is used up: raise it, or use another api-key.";
const LOOK_UP = "See what the provider's documentation says of that code.";
const LATER = 'Try again later, or set fallback-model.';
class CallFailed extends Error {
    failure;
    constructor(failure) {
        super(failure.what);
        this.failure = failure;
    }
}
function temporary(what, advice = LATER) {
    return { kind: 'temporary', what, advice };
}
/** Reads an error in any provider's shape: an object, an array of them, plain text, or one inside a 200. */
function classify(httpStatus, body, headers) {
    const outer = Array.isArray(body) ? body[0] : body;
    const inner = (0,core_text/* fieldsOf */.Pf)(outer).error ?? outer;
    const error = (0,core_text/* fieldsOf */.Pf)(inner);
    const whole = (typeof body === 'string' ? body : (JSON.stringify(body) ?? '')).slice(0, LONGEST_READ);
    const message = [error.message, error.detail, inner].find(part => typeof part === 'string') ?? whole;
    const codes = [error.code, (0,core_text/* fieldsOf */.Pf)(error.details).error_code, error.type, error.status].filter(isSpecific);
    const [code] = codes;
    const status = httpStatus < 300 ? statusMeantBy(error, code) : httpStatus;
    const prose = (0,core_text/* oneLine */.TN)(message.slice(0, 5000).replace(/<\/?(?:[a-z]|!doctype)[^<>]*>/gi, ' '));
    // Cut between words: half of a key that the endpoint repeats would not be masked.
    const words = [code, (0,core_text/* shorten */.ml)(prose, 300).replace(/[!-~]*…$/, '…')].filter(Boolean).join(': ');
    const what = `${httpStatus < 300 ? 'reported an error' : `answered ${status}`}${words ? ` (${words})` : ''}`;
    // OpenRouter puts the words of the provider behind it in `metadata.raw`.
    const said = [error.param, message, (0,core_text/* fieldsOf */.Pf)(error.metadata).raw]
        .filter(part => typeof part === 'string')
        .join(' ')
        .slice(0, LONGEST_READ);
    const failure = (kind, advice) => ({ kind, what, advice, status, said, code });
    const told = [...codes, said].join(' ');
    const wait = requestedWait(headers, whole);
    // A rate limit may speak of quotas and credit too, but it passes.
    const isRateLimit = status === 429 && (wait !== undefined || /per.(minute|second)/i.test(said));
    if (status === 401 || BAD_KEY.test(whole))
        return failure('key', 'Check api-key, and that it belongs to the provider at base-url.');
    if (status === 413 || NEVER_FITS.test(whole) || (status !== 429 && status !== 402 && TOO_LONG.test(told)))
        return {
            ...failure('overflow', 'Lower context-tokens, or use a model with a larger window.'),
            ...sizesIn(whole, said),
        };
    const isSpent = isRateLimit ? NO_MONEY.test(codes.join(' ')) : NO_MONEY.test(whole) || ALLOWANCE.test(told);
    if (status === 402 || isSpent)
        return { ...failure('quota', SPENT), affordable: affordableIn(said) };
    if (status < 500 && status !== 429 && (POLICY_CODE.test(code ?? '') || POLICY.test(whole)))
        return failure('permanent', "The provider's content filter refused the request: reword the goal or narrow paths.");
    if (status === 404 || /model_not_found|model not exist|not a valid model|invalid model|unknown model/i.test(whole))
        return failure('permanent', 'Check the name of the model, and base-url, which usually ends in /v1.');
    if (status === 403)
        return failure('permanent', 'Check that api-key may use this model.');
    if (status === 400 || status === 422 || status === 501)
        return failure('request', code ? LOOK_UP : 'Check that the model takes what model-options and images ask of it.');
    if (CLOSED_CODE.test(codes.join(' ')))
        return failure('permanent', LOOK_UP);
    const verdict = headers.get('x-should-retry');
    const passes = verdict ? verdict === 'true' : [408, 409, 425, 429].includes(status) || status >= 500;
    if (!passes)
        return failure('permanent', 'Check base-url and the state of the endpoint.');
    return { ...failure('temporary', LATER), wait };
}
function isSpecific(code) {
    return typeof code === 'string' && /^[\w.-]{1,60}$/.test(code) && !VAGUE_CODE.test(code);
}
/** The status that an error would have had, if it had not come inside a 200. */
function statusMeantBy(error, code) {
    if (Number(error.code) >= 400 && Number(error.code) < 600)
        return Number(error.code);
    if (/rate.?limit|too.?many/i.test(code ?? ''))
        return 429;
    const isFinal = code !== undefined && (POLICY_CODE.test(code) || !PASSING_CODE.test(code));
    return isFinal || error.type === 'invalid_request_error' ? 400 : 500;
}
const UNITS = { ms: 1, mil: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const SPAN = /(\d+(?:\.\d+)?|\b(?:an?|one) ) ?(ms|mil|s|m|h|d)(?:liseconds?|ec(?:ond)?s?|in(?:ute)?s?|(?:ou)?rs?|ays?)?(?![a-z])/gi;
/** Such as "try again in 1m30.5s", "wait 5 seconds" or `"retryDelay":"7s"`. */
const WAIT = new RegExp(`(?:try|wait|back.?off|cool.?down|resets?|available)[^\\d.]{0,25}?((?:${SPAN.source}(?:,? (?:and )?)?)+)`, 'i');
/** To obey "try again in 20ms" to the letter would use up every attempt at once. */
const SHORTEST_WAIT = 1000;
const WINDOW = /(?:"n_ctx":|length is |tokens > |allowed \(?|\bLimit |context (?:size|length|window) (?:\(|of ))(\d+)/;
const SENT = /(?:"n_prompt_tokens":|resulted in |[rR]equested (?:about )?|too long: |token count \(|request has )(\d+)/;
const AFFORDABLE = /\b(?:afford|(?:enough|sufficient) (?:\w+ )?for|covers?) (?:only |up to |at most |about )*(\d+)/i;
/** How long a failure asks us to wait, in milliseconds: in a header, or else in its body. */
function requestedWait(headers, body) {
    const spans = [...(WAIT.exec(body)?.[1] ?? '').matchAll(SPAN)].map(([, amount = '', unit = '']) => (/\d/.test(amount) ? Number(amount) : 1) * (UNITS[unit.toLowerCase()] ?? NaN));
    const hints = [
        parseFloat(headers.get('retry-after-ms') ?? ''),
        (0,retry/* retryAfter */.P9)(headers.get('retry-after')) ?? NaN,
        spans.length > 0
            ? Math.max(SHORTEST_WAIT, spans.reduce((sum, span) => sum + span))
            : NaN,
        Number(/"retry_?after(?:_?seconds)?":"?([\d.]+)/i.exec(body)?.[1]) * 1000,
    ];
    return hints.find(hint => hint >= 0);
}
/** The size of the window and of the request, in tokens, as far as a failure for too long a request tells them. */
function sizesIn(body, message) {
    // In a wording that is not known, the window is the smallest large number, and the request is the largest.
    const numbers = [...ungrouped(message).matchAll(/(?<![\w.-])\d{4,7}(?![\w-])/g)].map(Number).sort((a, b) => a - b);
    const [window = numbers[0], sent = numbers.findLast(number => number > (window ?? Infinity))] = [WINDOW, SENT].map(pattern => Number(pattern.exec(ungrouped(body))?.[1]) || undefined);
    return { window, sent };
}
/** The output tokens that the account's credit would still pay for, if a failure tells them. */
function affordableIn(message) {
    return Number(AFFORDABLE.exec(ungrouped(message))?.[1]) || undefined;
}
function ungrouped(text) {
    return text.replace(/(?<=\d),(?=\d{3}\b)/g, '');
}

;// CONCATENATED MODULE: ./src/model/incoming-reply.ts


/** A shorter start can recur by chance, as in `<` and then `<<`. */
const TOO_LONG_FOR_CHANCE = 16;
/** Text that arrives in deltas. Some servers put all the text so far in every delta, or in the last one. */
class Deltas {
    count = 0;
    first = '';
    latest = '';
    /** Whether each delta so far has begun with the whole of the one before. */
    nested = true;
    joined = '';
    joinedBytes = 0;
    get text() {
        return this.isCumulative() ? this.latest : this.joined;
    }
    get bytes() {
        return this.isCumulative() ? Buffer.byteLength(this.latest) : this.joinedBytes;
    }
    add(delta) {
        if (!delta)
            return;
        const before = this.text;
        const canRestate = before.length >= TOO_LONG_FOR_CHANCE && delta.length >= before.length && this.count > 1;
        if (canRestate && delta.startsWith(before))
            [this.joined, this.joinedBytes] = ['', 0];
        this.joined += delta;
        this.joinedBytes += Buffer.byteLength(delta);
        this.nested &&= delta.startsWith(this.latest);
        this.first ||= delta;
        this.latest = delta;
        this.count++;
    }
    isCumulative() {
        return this.nested && this.latest.length > this.first.length;
    }
}
const GAVE_UP = ['error', 'failed', 'cancelled', 'abort', 'insufficient_system_resource'];
/** A reply, put together from its pieces as they arrive. */
class IncomingReply {
    headers;
    limit;
    usage;
    failure;
    phase;
    answer = new Deltas();
    reasoning = new Deltas();
    refused = new Deltas();
    reason;
    ended = false;
    isReply = false;
    /** `limit` is the output limit that the request carried. */
    constructor(headers, limit = Infinity) {
        this.headers = headers;
        this.limit = limit;
    }
    get text() {
        return this.answer.text;
    }
    get refusal() {
        return this.refused.text;
    }
    /** Null while the reply may go on, and so for good when it was broken off. */
    get finish() {
        if (this.reason)
            return this.reason;
        if (!this.ended)
            return null;
        return (this.usage?.output ?? 0) >= this.limit ? 'length' : 'stop';
    }
    /** Of the text and the reasoning together, in bytes. */
    get size() {
        return this.answer.bytes + this.reasoning.bytes;
    }
    take(piece) {
        if (piece.allText !== undefined)
            this.answer = new Deltas();
        this.answer.add(piece.allText ?? piece.text);
        this.reasoning.add(piece.reasoning);
        if (piece.refusal !== this.refusal)
            this.refused.add(piece.refusal);
        this.usage = readUsage(piece.usage) ?? this.usage;
        this.phase = piece.phase || this.phase;
        this.reason = piece.finish || this.reason;
        this.ended ||= piece.ended ?? false;
        this.isReply ||= piece.isReply ?? false;
        if (piece.error)
            this.failure = classify(200, { error: piece.error }, this.headers);
        else if (piece.finish && GAVE_UP.includes(piece.finish))
            this.failure = temporary(`gave up in the middle of its reply (${piece.finish})`);
    }
    end() {
        if (!this.isReply)
            this.failure ??= temporary('answered without any choices or output', 'Check that base-url is an OpenAI-compatible API, which usually ends in /v1.');
    }
}
/** Reads the usage of either wire format. A count that is missing is 0. */
function readUsage(value) {
    const count = (field) => (Number(field) > 0 && Number(field) < 1e12 ? Math.ceil(Number(field)) : 0);
    const usage = (0,core_text/* fieldsOf */.Pf)(value);
    const details = (0,core_text/* fieldsOf */.Pf)(usage.prompt_tokens_details ?? usage.input_tokens_details);
    const prompt = count(usage.prompt_tokens ?? usage.input_tokens);
    const cached = count(details.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cache_read_input_tokens);
    const cacheWrites = count(details.cache_write_tokens ?? usage.cache_creation_input_tokens);
    // Some gateways count the cache beside the prompt, and Gemini counts reasoning in the total only.
    const input = cached + cacheWrites > prompt ? prompt + cached + cacheWrites : prompt;
    const written = count(usage.completion_tokens ?? usage.output_tokens);
    const output = Math.max(written, input && count(usage.total_tokens) - input);
    return input || output ? { input, cached, cacheWrites, output, estimated: false } : undefined;
}

;// CONCATENATED MODULE: ./src/model/wire.ts


/** The content of a turn as a list of parts, or as a plain string where that says it all. */
function contentOf({ text, images = [], marks }, textPart, imagePart) {
    if (images.length === 0 && !marks)
        return text;
    const pictures = images.map(({ mediaType, base64 }) => imagePart(`data:${mediaType};base64,${base64}`));
    const parts = [{ ...textPart(text), ...marks?.text }, ...pictures];
    return parts.with(-1, { ...parts.at(-1), ...marks?.last });
}
/** Content is text, or a list of parts of which only those of one `type` are wanted. */
function textIn(content, type = 'text', field = 'text') {
    if (!Array.isArray(content))
        return typeof content === 'string' ? content : '';
    return content.map((part) => (part?.type === type ? textIn(part[field]) : '')).join('');
}
const MOST_BYTES = 32 * 2 ** 20;
const BLANK_LINE = /\n\r?\n|\r\r/;
/**
 * The JSON values in a response, as they arrive. Its first character tells a stream from one object, because gateways
 * ignore `stream` and mislabel the content type. `onData` hears of all bytes, keep-alives included.
 */
async function* eventsIn(response, onData) {
    const decoder = new TextDecoder();
    let streamed;
    /** The text since the last complete event. */
    let pending = '';
    let tail = '';
    for await (const bytes of (response.body ?? [])) {
        onData();
        const text = decoder.decode(bytes, { stream: true });
        if (text.trim())
            streamed ??= !/^\s*[{[<]/.test(text);
        pending += text;
        if (streamed && BLANK_LINE.test(tail + text)) {
            const events = pending.split(BLANK_LINE);
            pending = events.pop();
            for (const event of events)
                yield* readEvent(event);
        }
        tail = (tail + text).slice(-3);
        if (pending.length > MOST_BYTES)
            break;
    }
    // Some servers leave the blank line off their last event.
    yield* streamed ? readEvent(pending, 'last') : [{ data: (0,core_text/* parseJson */.qF)(pending), form: 'whole' }];
}
function* readEvent(text, last) {
    const lines = text.split(/[\r\n]/);
    const field = (name) => lines.flatMap(line => (line.startsWith(name) ? line.slice(name.length).trim() : [])).join('\n');
    // llama.cpp has sent its errors in a field of their own.
    const [error, data] = [field('error:'), field('data:')];
    if (error)
        yield { data: { error: (0,core_text/* parseJson */.qF)(error) ?? error }, form: 'event' };
    const event = (0,core_text/* parseJson */.qF)(data);
    if (data === '[DONE]')
        yield { data: undefined, form: 'done' };
    else if (event !== undefined)
        yield { data: event, form: 'event' };
    // Skipping it could drop a line from the middle of an edit. A broken last one shows as a reply with no end.
    else if (data.trim() && !last)
        throw new CallFailed(temporary('sent an event that is not JSON'));
}

;// CONCATENATED MODULE: ./src/model/client.ts







/** How long Node's own fetch waits for headers, or for the next part of a body. It cannot be changed. */
const FETCH_TIMEOUT = 300_000;
/** Keep-alives hold off the idle timeout, but not for ever. */
const LONGEST_WITHOUT_OUTPUT = 3_600_000;
const PROGRESS_INTERVAL = 10_000;
const OWN_HEADERS = ['accept', 'content-type', 'user-agent', 'x-reflectdiff-step'];
/** Gives a function that makes one request, with no retry. It does not throw, even when the run is cancelled. */
async function openConnection(connection) {
    const post = await openClient(connection);
    const timeout = Math.min(connection.timeout, settings/* LONGEST_TIMER */.Z$);
    return async ({ step, request, maxBytes, onProgress }) => {
        const hangUp = new AbortController();
        const abort = () => hangUp.abort();
        let incoming;
        const silence = setTimeout(abort, timeout);
        const stall = setTimeout(abort, Math.max(timeout, LONGEST_WITHOUT_OUTPUT));
        const progress = setInterval(() => onProgress(incoming?.size ?? 0), PROGRESS_INTERVAL);
        try {
            const response = await post(step, request, AbortSignal.any([hangUp.signal, connection.signal]));
            incoming = new IncomingReply(response.headers, request.limit);
            silence.refresh();
            for await (const event of eventsIn(response, () => silence.refresh())) {
                const before = incoming.size;
                const piece = request.wire.read(event);
                incoming.take(piece);
                if (incoming.size > before)
                    stall.refresh();
                if (incoming.size > 0 && before === 0)
                    onProgress(incoming.size);
                if (piece.ended || incoming.failure || incoming.size > Math.min(maxBytes, MOST_BYTES))
                    break;
            }
            incoming.end();
            const failure = incoming.failure ?? misplacedAnswer(request, incoming);
            return failure ? { incoming, failure } : { incoming };
        }
        catch (error) {
            if (error instanceof CallFailed)
                return { incoming, failure: error.failure };
            // Only the usage was still to come.
            if (incoming?.finish)
                return { incoming };
            return { incoming, failure: networkFailure(error, hangUp.signal.aborted, connection) };
        }
        finally {
            clearTimeout(silence);
            clearTimeout(stall);
            clearInterval(progress);
        }
    };
}
/** Some servers apply a schema from the first token on, and so take all of the JSON for reasoning. */
function misplacedAnswer({ fields }, { finish, text, size, refusal }) {
    const onlyReasoned = finish === 'stop' && !refusal && size > Buffer.byteLength(text) && !text.trim();
    if (!fields.response_format || !onlyReasoned)
        return undefined;
    return { kind: 'misplaced', what: 'put its whole answer in its reasoning', advice: 'Use another model.' };
}
async function openClient({ address, proxy, timeout }) {
    const { OpenAI, APIError } = await __webpack_require__.e(/* import() */ 3674).then(__webpack_require__.bind(__webpack_require__, 3674));
    const send = proxy || timeout > FETCH_TIMEOUT ? await (0,http_proxy/* fetchThrough */.s)(proxy, 0) : fetch;
    /** The SDK's errors have a response's headers, but lose every body that is not in OpenAI's shape. */
    const refusals = new WeakMap();
    const client = new OpenAI({
        baseURL: address.base.href,
        defaultQuery: address.query,
        // The SDK insists on a key. The address's headers decide which, if any, is sent.
        apiKey: 'unused',
        adminAPIKey: null,
        organization: null,
        project: null,
        maxRetries: 0,
        timeout: settings/* LONGEST_TIMER */.Z$,
        logLevel: 'off',
        async fetch(url, init) {
            // The SDK has mixed in headers from the process's environment, which may be meant for another endpoint.
            const kept = [...new Headers(init?.headers)].filter(([name]) => OWN_HEADERS.includes(name));
            const response = await send(url, { ...init, headers: { ...Object.fromEntries(kept), ...address.headers } });
            if (response.ok)
                return response;
            const text = await response.text().catch(errors/* messageOf */.bD);
            refusals.set(response.headers, classify(response.status, (0,core_text/* parseJson */.qF)(text) ?? text, response.headers));
            return response;
        },
    });
    return (step, { wire, body }, signal) => client
        .post(wire.path, { body, signal, headers: { 'X-Reflectdiff-Step': step } })
        .asResponse()
        .catch((error) => {
        const refusal = error instanceof APIError && refusals.get(error.headers);
        throw refusal ? new CallFailed(refusal) : error;
    });
}
function networkFailure(error, hungUp, { proxy, timeout }) {
    let root = error;
    for (let depth = 0; depth < 5 && (0,core_text/* fieldsOf */.Pf)(root).cause; depth++)
        root = (0,core_text/* fieldsOf */.Pf)(root).cause;
    const code = String((0,core_text/* fieldsOf */.Pf)(root).code ?? '');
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

;// CONCATENATED MODULE: ./src/model/caching.ts

const MOST_MARKS = 4;
const OPENAI = {
    field: 'prompt_cache_breakpoint',
    marks: { last: { prompt_cache_breakpoint: { mode: 'explicit' } } },
    fields({ system, turns }) {
        // In the default mode, every request is written to the cache to its end, at 1.25 times the price.
        return {
            prompt_cache_options: { mode: 'explicit' },
            prompt_cache_key: (0,core_text/* sha256 */.sc)(`${system}\0${turns[0]?.text}`).slice(0, 32),
        };
    },
};
/** OpenRouter takes this mark on text only. */
const CLAUDE = {
    field: 'cache_control',
    marks: { text: { cache_control: { type: 'ephemeral' } } },
    fields: () => ({}),
};
/** Nothing for a model that caches unasked, or not at all, like Claude at Anthropic's own compatible endpoint. */
function cachingFor(model, { hostname }) {
    // One digit only: `gpt-35-turbo` is Azure's name for GPT-3.5.
    if (/\bgpt-(5\.([6-9]|\d\d)|[6-9])\b/i.test(model))
        return OPENAI;
    const claude = /(^|\.)openrouter\.ai$/.test(hostname) ? /claude/i : /\banthropic[/.]claude/i;
    return claude.test(model) ? CLAUDE : undefined;
}
/** Marks the first turn to cache and the latest ones. Those between keep the form that they had when marked. */
function markTurns({ turns }, { marks }) {
    const [first, ...later] = turns.flatMap((turn, at) => (turn.cache ? [at] : []));
    const marked = [first, ...later.slice(1 - MOST_MARKS)];
    return turns.map((turn, at) => (turn.cache ? { ...turn, marks: marked.includes(at) ? marks : {} } : turn));
}

;// CONCATENATED MODULE: ./src/model/chat.ts


const NOT_FOR_CHAT = (0,core_text/* anyOf */.EB)(/\/responses\b|\bresponses.? (api|endpoint)|not a chat model|unsupported_api|OperationNotSupported/, /\bnot .{0,40}chat.?completion|chat.?completion.{0,30}\b(not |unsupported)/);
/** Chat completions, which nearly every endpoint serves. */
const chat = {
    name: 'chat completions',
    path: '/chat/completions',
    limits: ['max_tokens', 'max_completion_tokens'],
    write: (fields, system, turns) => ({
        ...fields,
        messages: [...(system === undefined ? [] : [{ role: 'system', content: system }]), ...turns.map(toMessage)],
    }),
    read({ data, form }) {
        if (form === 'done')
            return { ended: true };
        const { choices, usage, error } = (0,core_text/* fieldsOf */.Pf)(Array.isArray(data) ? data[0] : data);
        const choice = (Array.isArray(choices) ? choices : []).map(core_text/* fieldsOf */.Pf).find(({ index }) => !index);
        if (!choice)
            return { usage, error };
        const message = (0,core_text/* fieldsOf */.Pf)(choice[form === 'whole' ? 'message' : 'delta'] ?? choice.message);
        return {
            isReply: true,
            text: textIn(message.content),
            reasoning: textIn(message.reasoning_content ?? message.reasoning),
            refusal: textIn(message.refusal),
            finish: textIn(choice.finish_reason)
                .toLowerCase()
                .replace(/^(null|none)$/, ''),
            // One whole object cannot have been broken off, so it needs no finish reason.
            ended: form === 'whole',
            usage,
            error: error ?? choice.error,
        };
    },
    isRefused: ({ code = '', said = '' }) => NOT_FOR_CHAT.test(`${code} ${said}`),
};
function toMessage(turn) {
    const content = contentOf(turn, (text) => ({ type: 'text', text }), (url) => ({ type: 'image_url', image_url: { url } }));
    return { role: turn.role, content };
}

;// CONCATENATED MODULE: ./src/model/responses.ts


/** OpenAI's models that take nothing else. A gateway that puts `openai/` before the name translates chat for them. */
const RESPONSES_ONLY = /^(?:(?:gpt|o\d)[\w.-]*-)?(?:codex|deep-research|computer-use)\b|^(?:gpt|o\d)[\w.-]*-(?:pro|cyber|daybreak|rosalind|law|healthcare)\b/;
/** OpenAI's Responses API. Each request holds the whole conversation, and asks that nothing be stored. */
const responses = {
    name: 'the Responses API',
    path: '/responses',
    limits: ['max_output_tokens'],
    write({ reasoning_effort: effort, verbosity, response_format, ...fields }, system, turns) {
        const { json_schema, ...format } = (0,core_text/* fieldsOf */.Pf)(response_format);
        return {
            store: false,
            ...fields,
            // Usage always comes with the last event.
            stream_options: undefined,
            reasoning: merged({ effort }, fields.reasoning),
            text: merged({ verbosity, format: merged(format, json_schema) }, fields.text),
            instructions: system,
            input: turns.map(toItem),
        };
    },
    read({ data, form }) {
        const event = (0,core_text/* fieldsOf */.Pf)(data);
        if (form === 'whole')
            return Array.isArray(event.output) ? readResponse(event) : { error: event.error };
        const type = event.type;
        switch (type) {
            case 'response.output_text.delta':
                return { isReply: true, text: textIn(event.delta) };
            case 'response.refusal.delta':
                return { isReply: true, refusal: textIn(event.delta) };
            case 'response.reasoning_text.delta':
            case 'response.reasoning_summary_text.delta':
                return { isReply: true, reasoning: textIn(event.delta) };
            case 'response.output_item.done':
                return isCommentary((0,core_text/* fieldsOf */.Pf)(event.item)) ? { allText: '' } : { phase: textIn((0,core_text/* fieldsOf */.Pf)(event.item).phase) };
            case 'response.completed':
            case 'response.incomplete':
            case 'response.failed':
                return readResponse({ ...(0,core_text/* fieldsOf */.Pf)(event.response), status: type.slice('response.'.length) });
            case 'error':
                return { error: event.error ?? event };
            default:
                return { isReply: String(type).startsWith('response.'), error: event.error };
        }
    },
    isRefused: ({ status = 0, code = '', said = '' }) => [404, 405, 501].includes(status)
        ? code !== 'model_not_found'
        : /unsupported_api|\bnot .{0,40}(\/responses\b|responses api)|use .{0,20}chat.completions/i.test(`${code} ${said}`),
};
/** The fields of both that have a value, or nothing if none has. */
function merged(ours, theirs) {
    const entries = Object.entries({ ...ours, ...(0,core_text/* fieldsOf */.Pf)(theirs) }).filter(([, value]) => value != null);
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
function toItem(turn) {
    const content = contentOf(turn, (text) => ({ type: 'input_text', text }), (url) => ({ type: 'input_image', image_url: url, detail: 'auto' }));
    // The model's own words cannot be sent as input parts, so they carry no mark. llama.cpp insists on `type`.
    return { type: 'message', role: turn.role, phase: turn.phase, content: turn.role === 'user' ? content : turn.text };
}
/** Some models say what they are about to do in a message of its own, before the answer. */
function isCommentary(item) {
    return item.phase === 'commentary';
}
function readResponse({ output, status = 'completed', incomplete_details, usage, error }) {
    const items = (Array.isArray(output) ? output : []).map(core_text/* fieldsOf */.Pf);
    const messages = items.filter(item => item.type === 'message' && !isCommentary(item));
    const parts = messages.flatMap(item => item.content);
    // Some gateways leave the output out of the last event. The text that was streamed then stands.
    const allText = textIn(parts, 'output_text') || undefined;
    const [refusal, phase] = [textIn(parts, 'refusal', 'refusal'), textIn(messages.at(-1)?.phase)];
    const piece = { isReply: true, allText, refusal, phase, usage, error, ended: true };
    // llama.cpp says `completed` at the output limit too.
    if (status === 'completed')
        return piece;
    const reason = textIn((0,core_text/* fieldsOf */.Pf)(incomplete_details).reason) || textIn(status) || 'incomplete';
    return { ...piece, finish: reason === 'max_output_tokens' ? 'length' : reason };
}

;// CONCATENATED MODULE: ./src/model/dialect.ts





const LIMITS = [...chat.limits, ...responses.limits];
/** Every model can write this much, so a limit that low is never refused for its size. */
const MODEST_LIMIT = 4096;
/** Credit for fewer output tokens than this would only buy cut-off replies. */
const LEAST_AFFORDABLE = 500;
const FIXED_TEMPERATURE = /^(openai\/)?(gpt-[5-9]|o\d|codex)/;
/** Google advises against lowering the temperature from Gemini 3 on. */
const OWN_TEMPERATURE = /\bgemini-(?![12]\b)/i;
const UNSUPPORTED = /unsupported|not (currently |yet )?(support|implemented|allowed|permitted)|unknown|unrecogni[sz]ed/i;
/** The form of request that one model accepts. It starts with all that we would like, and learns from refusals. */
class Dialect {
    model;
    options;
    address;
    /** Fields, and kinds of `response_format`, that were refused. */
    refused = new Set();
    firstWire;
    caching;
    wire;
    /** The budget's output limit is sent only up to this size. */
    highestLimit = LONGEST_REPLY - 1;
    /** The output tokens that the account's credit pays for. */
    affordable = Infinity;
    constructor(model, options, address) {
        this.model = model;
        this.options = options;
        this.address = address;
        this.wire = this.firstWire = address.wantsResponses || RESPONSES_ONLY.test(model) ? responses : chat;
        const caching = cachingFor(model, address.base);
        // A user who sets the mark's field, or takes it out, has taken charge of caching.
        this.caching = caching && !(caching.field in options) ? caching : undefined;
    }
    /** `allowed` is the most output tokens that the budget can pay for. */
    request(conversation, allowed) {
        const { wire, options } = this;
        const caching = this.caching && !this.refused.has(this.caching.field) ? this.caching : undefined;
        const effort = options.reasoning_effort ?? (0,core_text/* fieldsOf */.Pf)(options.reasoning).effort;
        const keepsTemperature = OWN_TEMPERATURE.test(this.model) || (FIXED_TEMPERATURE.test(this.model) && effort !== 'none');
        const wanted = {
            temperature: keepsTemperature ? undefined : 0,
            stream: true,
            stream_options: { include_usage: true },
            response_format: this.responseFormat(conversation),
            ...caching?.fields(conversation),
            ...only(options, name => !LIMITS.includes(name)),
            ...this.outputLimit(allowed),
        };
        const fields = only(wanted, (name, value) => value != null && !this.refused.has(name));
        if (!fields.stream)
            delete fields.stream_options;
        const { system } = conversation;
        const hasSystem = !this.refused.has('system');
        const turns = (caching ? markTurns(conversation, caching) : conversation.turns).map((turn, at) => at > 0 || hasSystem ? turn : { ...turn, text: `${system}\n\n${turn.text}` });
        const written = wire.write(fields, hasSystem ? system : undefined, turns);
        return {
            wire,
            body: { ...written, ...(options.store === null && { store: undefined }), model: this.model },
            // The mark comes first, so that it is blamed for any field that came with it: they work only together.
            fields: caching ? { [caching.field]: true, ...fields } : fields,
            limit: limitIn(fields),
            hasSystem,
            hasImages: turns.some(turn => turn.images?.length),
        };
    }
    /** Gives up what a failure objects to in the request that was sent. Returns nothing if no other request would help. */
    learn(sent, failure) {
        const { kind, said = '' } = failure;
        const optional = Object.keys(sent.fields);
        const limit = optional.find(name => LIMITS.includes(name));
        if (kind === 'quota')
            return this.fitCredit(sent, failure.affordable ?? 0);
        // Some servers count the output limit against the window, however short the request is.
        if (kind === 'overflow')
            return limit && blamedField(said, [limit]) ? this.withholdLimit(sent) : undefined;
        if (kind === 'misplaced')
            return this.giveUp(['response_format']);
        const aboutRoles = sent.hasSystem && /\broles?\b|system (message|prompt)|instruction/i.test(said);
        const named = blamedField(`${said} ${failure.code?.replaceAll('_', ' ') ?? ''}`, aboutRoles ? [...optional, 'system'] : optional);
        // A value of the user's, such as an effort, may be on offer in the other format only.
        const aboutWire = named === undefined || (named in this.options && sent.wire === chat && /responses/i.test(said));
        const isRefusal = kind === 'request' || kind === 'permanent';
        if (isRefusal && aboutWire && sent.wire === this.firstWire && sent.wire.isRefused(failure)) {
            this.wire = sent.wire === chat ? responses : chat;
            return { how: `through ${this.wire.name}`, warn: false };
        }
        // A few servers answer 500 to a field that they do not know.
        if (kind !== 'request' && !(failure.status === 500 && UNSUPPORTED.test(said)))
            return undefined;
        if (named === undefined) {
            // A failure with a code of its own is about something else than a field.
            if (kind !== 'request' || failure.code || (sent.hasImages && /image|vision|multimodal/i.test(said)))
                return undefined;
            return this.giveUp(optional.filter(name => !(name in this.options) && (name !== limit || !this.ownLimit())));
        }
        const withheld = named === limit && /large|exceed|at most|less than|range|[<>]/i.test(said) && this.withholdLimit(sent);
        const format = named === 'response_format' && !(named in this.options) && (0,core_text/* fieldsOf */.Pf)(sent.fields[named]).type;
        return withheld || this.giveUp([named], [format ? String(format) : named]);
    }
    giveUp(names, refused = names) {
        if (names.length === 0)
            return undefined;
        for (const name of refused)
            this.refused.add(name);
        return { how: `with ${names.join(', ')} changed or left out`, warn: refused.some(name => name in this.options) };
    }
    /** From now on, leaves a generous budget to be kept by hanging up. */
    withholdLimit({ limit = 0 }) {
        if (this.ownLimit() || limit <= MODEST_LIMIT || this.affordable < Infinity)
            return undefined;
        this.highestLimit = MODEST_LIMIT;
        return { how: 'with no output limit', warn: false };
    }
    fitCredit({ limit = Infinity }, affordable) {
        if (affordable < LEAST_AFFORDABLE || affordable >= limit || !this.limitName())
            return undefined;
        // Every call uses up some credit, so the whole amount would be refused again at the next one.
        this.affordable = Math.min(this.affordable, Math.floor(affordable * 0.9));
        return { how: `for at most ${this.affordable} tokens of output`, warn: true };
    }
    ownLimit() {
        return limitIn(this.options);
    }
    limitName() {
        const { limits } = this.wire;
        // Ollama ignores the newer name in silence, while a server that has dropped the older one says so.
        const preferred = limits.find(name => this.options[name] != null) ?? limits.at(this.address.isOpenAi ? -1 : 0);
        return [preferred, ...limits].find(name => name && !this.refused.has(name));
    }
    outputLimit(allowed) {
        const name = this.limitName();
        const wanted = Math.min(this.ownLimit() ?? Infinity, this.affordable);
        return name && (wanted < Infinity || allowed <= this.highestLimit) ? { [name]: Math.min(wanted, allowed) } : {};
    }
    responseFormat({ schema, system, turns }) {
        if (!schema)
            return undefined;
        if (!this.refused.has('json_schema'))
            return { type: 'json_schema', json_schema: { name: 'reply', strict: true, schema } };
        // JSON mode is refused unless the prompt asks for JSON.
        return !this.refused.has('json_object') && /json/i.test(system + turns[0]?.text)
            ? { type: 'json_object' }
            : undefined;
    }
}
function only(fields, keep) {
    return Object.fromEntries(Object.entries(fields).filter(([name, value]) => keep(name, value)));
}
function limitIn(fields) {
    return LIMITS.map(name => Number(fields[name])).findLast(limit => limit > 0);
}
const LIMIT = 'max.?(?:output.?|completion.?|new.?)?tokens|in the (?:completion|output)';
const CACHING = 'prompt.cach\\w+|cache.control|breakpoints?|content\\b.{0,60}\\b(?:string|array|list)';
/** Other words by which an error means a field. */
const ALIASES = new Map([
    ['stream', 'streaming'],
    ['stream_options', 'include_usage'],
    [
        'response_format',
        '(?:response|text).?format|(?:json|response).?(?:schema|object|mode)|structured.outputs?|schema|grammar',
    ],
    ['reasoning_effort', 'reasoning(?=[\'"`])'],
    ['max_tokens', LIMIT],
    ['max_completion_tokens', LIMIT],
    ['max_output_tokens', LIMIT],
    ['system', 'developer instruction|instructions(?=[\'"`])'],
    ['prompt_cache_breakpoint', CACHING],
    ['cache_control', CACHING],
]);
/** Which of these fields an error blames. It names that one before those that it compares it with, or suggests. */
function blamedField(said, names) {
    const places = names.map(name => {
        const words = [name.replace(/[\W_]/g, '.'), ALIASES.get(name) ?? []].flat();
        return { name, at: said.search(new RegExp(`\\b(?:${words.join('|')})\\b`, 'i')) };
    });
    return places.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at)[0]?.name;
}

;// CONCATENATED MODULE: ./src/model/live.ts







/** Before each retry, in milliseconds. A rate limit takes longer to lift than a hiccup. */
const WAITS = [300, 1000, 2500];
const RATE_LIMIT_WAITS = [800, 3000, 10_000];
const MOST_TIMEOUTS = 2;
/** More than an estimate assumes, so that no reply is hung up on early. */
const MOST_BYTES_PER_TOKEN = 5;
/** Conversations with an endpoint: within the budget, in the form that it accepts, with retries and the fallback. */
function liveEndpoint({ settings, connection, budget, notify }) {
    const { address, signal } = connection;
    const dialects = new Map();
    /** Models that the fallback had to take over from. They get one attempt until they answer again. */
    const failing = new Set();
    let client;
    function describe(model, { step }, what) {
        return `In the ${step} step, ${model} at ${address.base.href} ${what}`;
    }
    async function attempt(model, conversation) {
        const { step } = conversation;
        const dialect = (0,core_text/* remembered */.HK)(dialects, model, () => new Dialect(model, settings.modelOptions, address));
        const send = await (client ??= openConnection(connection));
        const input = estimateRequest(conversation);
        const allowance = await budget.allow(step, model, input);
        let tokens;
        try {
            signal.throwIfAborted();
            const request = dialect.request(conversation, allowance.output);
            const started = Date.now();
            const onProgress = (bytes) => notify({
                type: 'streaming',
                step,
                tokens: (0,core_text/* tokensInBytes */.Hq)(bytes),
                seconds: Math.round((Date.now() - started) / 1000),
            });
            const result = await send({ step, request, maxBytes: allowance.output * MOST_BYTES_PER_TOKEN, onProgress });
            tokens = tokensUsed(result, input);
            signal.throwIfAborted();
            if (result.failure)
                return { failure: result.failure, adjustment: dialect.learn(request, result.failure) };
            const { text, finish, refusal, phase } = result.incoming;
            return { completion: { model, text, finish, refusal: refusal || undefined, phase, tokens } };
        }
        finally {
            allowance.settle(tokens);
            if (tokens)
                notify({ type: 'spend', total: budget.usage().total });
        }
    }
    /** Asks one model until it answers or its failures are too many. */
    async function persist(model, conversation, onFailure) {
        const { step } = conversation;
        const failures = [];
        let adjustment;
        const ask = async () => {
            const answer = await attempt(model, conversation);
            adjustment = answer.adjustment;
            if ('failure' in answer)
                throw new CallFailed(answer.failure);
            failing.delete(model);
            return answer;
        };
        const onError = (error) => {
            if (!(error instanceof CallFailed))
                return undefined;
            const happened = describe(model, conversation, error.failure.what);
            onFailure(happened);
            // These retries are not counted. They end all the same, since no adjustment is ever taken back.
            if (adjustment) {
                const message = `${happened}. Asking again, ${adjustment.how}.`;
                notify(adjustment.warn ? { type: 'warning', message } : { type: 'step', step, message });
                return 0;
            }
            failures.push(error.failure);
            const wait = failing.has(model) ? undefined : waitAfter(error.failure, failures);
            if (wait !== undefined)
                notify({ type: 'step', step, message: `${happened}. Retrying in ${seconds(wait)}.` });
            return wait;
        };
        return (0,retry/* retry */.L5)(ask, onError, signal).catch((error) => {
            if (!(error instanceof CallFailed))
                throw error;
            return { failure: { ...error.failure, what: error.failure.what + whyGivenUp(error.failure, failures) } };
        });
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
                    throw new errors/* UserError */.yo(`${firstFailure}${happened}. ${advice}`);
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
function tokensUsed({ incoming, failure }, input) {
    if (!incoming && failure?.kind !== 'timeout')
        return undefined;
    const { usage, size = 0 } = incoming ?? {};
    if (failure?.status && !usage && size === 0)
        return undefined;
    return {
        input: usage?.input || input,
        cached: usage?.cached ?? 0,
        cacheWrites: usage?.cacheWrites ?? 0,
        output: usage?.output || (0,core_text/* tokensInBytes */.Hq)(size),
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
    if (usual === undefined || (failure.wait ?? 0) > retry/* LONGEST_WAIT */.dX)
        return undefined;
    // Jitter keeps parallel calls from coming back at the same moment. A timer may also fire a little early.
    return failure.wait === undefined ? usual * (1 - Math.random() / 4) : failure.wait + 20;
}
function whyGivenUp({ wait = 0 }, all) {
    if (wait > retry/* LONGEST_WAIT */.dX)
        return ` and asked for a wait of ${seconds(wait)}`;
    return all.length > 1 ? ` on the last of ${all.length} attempts` : '';
}
function seconds(milliseconds) {
    return `${Number((milliseconds / 1000).toFixed(1))} s`;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 7 modules
var schemas = __webpack_require__(2311);
;// CONCATENATED MODULE: ./src/model/memory.ts


const completion = schemas/* object */.Ikc({
    model: schemas/* string */.YjP(),
    text: schemas/* string */.YjP(),
    finish: schemas/* string */.YjP().nullable(),
    refusal: schemas/* string */.YjP().optional(),
    phase: schemas/* string */.YjP().optional(),
});
/**
 * One conversation in which a request that was ever answered is not sent again. `asked` is whatever else decides the
 * answer. `forget` is for a conversation that ended badly, and that a later run should start afresh.
 */
function remembering(respond, memory, asked) {
    const keys = [];
    const recall = async (conversation) => {
        if (!memory)
            return respond(conversation);
        const key = (0,core_text/* sha256 */.sc)(JSON.stringify([asked, conversation]), 'base64url');
        keys.push(key);
        const known = completion.safeParse(memory.get(key)).data;
        if (known)
            return known;
        const reply = await respond(conversation);
        memory.set(key, completion.parse(reply));
        return reply;
    };
    return Object.assign(recall, { forget: () => keys.forEach(key => memory?.set(key, null)) });
}

;// CONCATENATED MODULE: ./src/model/resume.ts
// Takes from a transcript the replies to requests that were made before, so that a run pays only for the others.


/** The parts of a request that quote a command's output. Everywhere else, `5s` and `50s` are different text. */
const OUTPUT = /^<((?:\w+-)*(?:output|failure|validation|feedback|notes)(?:-\d+)?)(?: .*)?>$[^]*?^<\/\1>$/gm;
/** Tests that run at once fail in any order. What the writer made of a failure is validated and judged again anyway. */
const FAILURE = /^<(failure(?:-\d+)?)>$[^]*?^<\/\1>$/gm;
const DURATION = /(?:,? estimated)?[ (]{0,2}\b(?:\d+m)?\d+(?:\.\d+)? ?(?:[nµum]?s|secs?|seconds?)\b\)?/;
const TIMING = /\(cached\)|duration\w*\W+[\d.]+|\b\d\d?:\d\d:\d\d(?:\.\d+)?\b|={3,}/;
const TEMPORARY = /\/(?:_?te?mp|var\/folders|dev\/shm)\/[\w./@+-]+/;
/** What differs from one run of a command to the next. A test runner's rules of `=` are as long as a duration leaves. */
const VOLATILE = new RegExp((0,core_text/* anyOf */.EB)(DURATION, TIMING, TEMPORARY), 'gi');
const steady = (text) => text.replace(OUTPUT, output => output.replace(VOLATILE, ''));
/** Equal for two requests that ask the same. Another model may take a conversation over, but it gives its own score. */
function fingerprint(model, { step, system, turns }) {
    const said = turns.map(({ role, text, images }) => [
        role === 'user' ? steady(text.replace(FAILURE, '')) : text,
        images,
    ]);
    return (0,core_text/* sha256 */.sc)(JSON.stringify([step, step === 'reflect' && model, system, said]));
}
/** Conversations with the endpoint, except for what `recorded` answers. Each reply names its request, for a later run. */
function resuming(endpoint, recorded, notify) {
    const usable = (0,core_text/* groupBy */.$z)(usableIn(recorded), ({ request }) => request);
    const older = new Set(recorded.filter(({ replies: [first] }) => first?.tokens && !first.request));
    function fromOlder({ step, turns }) {
        const exchange = turns.length === 1 && [...older].find(one => one.step === step && asksTheSame(one, turns[0].text));
        const reply = exchange && older.delete(exchange) && exchange.replies.at(-1);
        return reply && reply.finish === 'stop' && !exchange.error && !reply.redacted ? reply : undefined;
    }
    return (model, onFailure) => {
        const respond = endpoint(model, onFailure);
        return async (conversation) => {
            const { step } = conversation;
            const request = fingerprint(model, conversation);
            const known = usable.get(request)?.shift() ?? fromOlder(conversation);
            try {
                if (known && 'fits' in known)
                    throw new errors/* ContextOverflow */.G1(known.message, known.fits);
                if (!known)
                    return { ...(await respond(conversation)), request };
            }
            catch (error) {
                throw error instanceof errors/* ContextOverflow */.G1 ? Object.assign(error, { request }) : error;
            }
            notify({ type: 'step', step, message: 'Taking a reply from the transcript' });
            const { text, finish, refusal, phase, room } = known;
            return { model: known.model, text, finish, refusal, phase, room, request };
        };
    };
}
/**
 * The replies that a resumed run may use. It leaves out the failure that the run ended on, whose cause the user may
 * have mended, and replies that were saved with a mask.
 */
function usableIn(recorded) {
    const lastAnswered = recorded.findLastIndex(({ replies }) => replies.length > 0);
    return recorded.flatMap(({ replies, error }, at) => {
        const isCutShort = ({ finish }) => at === lastAnswered && (finish ?? 'length') === 'length';
        const kept = replies.slice(0, replies.findLastIndex(reply => !reply.problem && !isCutShort(reply)) + 1);
        return [
            // A look-up's answer must be cut as it was before only if a later reply depends on it.
            ...kept.flatMap(reply => (reply.redacted ? [] : reply === kept.at(-1) ? { ...reply, room: undefined } : reply)),
            ...(error?.fits && at < lastAnswered ? [{ ...error, fits: error.fits }] : []),
        ];
    });
}
/**
 * Version 1 has no fingerprints, and its prompts were others. A verdict is taken only for the very same message. Changes
 * are judged anew, so for them the goal and the files that are shown now need only be as they were.
 */
function asksTheSame({ user, step, replies }, asked) {
    if (steady(user) === steady(asked))
        return true;
    const shown = asked.match(/^<((?:goal|file)(?:-\d+)?)(?: .*)?>$[^]*?^<\/\1>$/gm);
    const wroteChanges = step === 'generate' && replies.at(-1).text.includes('<change>');
    return wroteChanges && shown !== null && shown.every(block => user.includes(block));
}

;// CONCATENATED MODULE: ./src/model/replay.ts



/**
 * Conversations from a transcript. A question gets the unused recording of its step that is most like it, so neither
 * the order of parallel calls nor a reworded prompt matters.
 */
function replayer(recorded, notify) {
    const unused = new Set(recorded);
    let warned = false;
    function take({ step, turns }) {
        const asked = (0,core_text/* sections */.V0)(turns[0].text, turns.length > 1 && turns.at(-1).text);
        const candidates = [...unused].filter(exchange => exchange.step === step);
        const best = candidates.find(exchange => exchange.user === asked) ?? mostLike(asked, candidates);
        if (!best) {
            const which = recorded.some(exchange => exchange.step === step) ? 'no further reply' : 'no reply';
            throw new errors/* UserError */.yo(`The transcript has ${which} for the ${step} step, so this run has taken another course than the recorded ` +
                'one. Replay it on the same files with the same inputs, or run without replay.');
        }
        unused.delete(best);
        if (!warned && (step === 'review' || step === 'reflect') && !wasAbout(best, turns.at(-1).text)) {
            warned = true;
            const message = `The replayed ${step} reply was recorded for a different request, so it may not be about this diff.`;
            notify({ type: 'warning', message });
        }
        return best;
    }
    return () => {
        let exchange;
        let next = 0;
        return async (conversation) => {
            exchange ??= take(conversation);
            const reply = exchange.replies[next++];
            if (reply?.redacted) {
                const message = `The replayed ${conversation.step} reply has a mask where the recorded one held a secret.`;
                notify({ type: 'warning', message });
            }
            if (reply) {
                // It keeps the fingerprint of the request that it was written for, so no resumed run takes it for this one.
                const { model, text, finish, refusal, phase, request } = reply;
                return { model, text: renumbered(text, exchange, conversation), finish, refusal, phase, request };
            }
            const { error } = exchange;
            if (error?.fits)
                throw new errors/* ContextOverflow */.G1(error.message, error.fits);
            const why = error
                ? `The recorded run failed there: ${error.message}`
                : 'Its last reply no longer fits the request.';
            throw new errors/* UserError */.yo(`The transcript has no usable reply for the ${conversation.step} step. ${why}`);
        };
    };
}
/** Whether a recorded request had every added and removed line of the changes that a judge is now shown. */
function wasAbout({ user }, question) {
    const recorded = new Set(user.split('\n'));
    const shown = question.slice(Math.max(0, question.search(/^<change id=/m)));
    return (shown.match(/^[+-].*/gm) ?? []).every(line => recorded.has(line));
}
/** A hunk's id depends on the reviews that came before it, so a recorded reply is shifted to the ids that are asked now. */
function renumbered(reply, { user }, { turns }) {
    const lastId = (request = '') => Number([...request.matchAll(/^<hunk id="h(\d+)"/gm)].at(-1)?.[1]);
    const question = turns.findLast(({ essential }) => essential)?.text ?? '';
    const shift = /^<hunk id="h1"/m.test(question) ? 0 : lastId(question) - lastId(user) || 0;
    return reply.replace(/(?<=["-])h(\d+)(?=["-])/g, (_, number) => `h${Number(number) + shift}`);
}
/** By the share of lines in common. The earliest wins a tie. */
function mostLike(asked, candidates) {
    const ours = new Set(asked.replace(VOLATILE, '').split('\n'));
    const ranked = candidates.map(exchange => {
        const theirs = new Set(exchange.user.replace(VOLATILE, '').split('\n'));
        const shared = [...theirs].filter(line => ours.has(line)).length;
        return { exchange, likeness: shared / (ours.size + theirs.size - shared) };
    });
    return ranked.sort((a, b) => b.likeness - a.likeness)[0]?.exchange;
}

// EXTERNAL MODULE: ./src/model/transcript.ts
var model_transcript = __webpack_require__(5419);
;// CONCATENATED MODULE: ./src/model/index.ts











/** Throws a `UserError` for whatever can be known to be wrong before the first call. */
async function createModel(setup) {
    const { settings, signal, notify, guard, correction, replay, resume } = setup;
    const budget = new Budget(settings);
    const begin = replay === undefined
        ? resuming(openEndpoint(setup, budget), resume === undefined ? [] : (0,model_transcript.readTranscript)(resume), notify)
        : replayer((0,model_transcript.readTranscript)(replay), notify);
    const exchanges = [];
    /** The guard learns during a run. What was sent once is sent the same way again, so that a provider's cache holds. */
    const sent = new Map();
    const mask = (text) => (0,core_text/* remembered */.HK)(sent, text, () => guard.mask(text));
    const masked = ({ system, turns, ...rest }) => ({
        ...rest,
        system: mask(system),
        turns: turns.map(turn => ({ ...turn, text: mask(turn.text) })),
    });
    async function ask(question, name) {
        signal.throwIfAborted();
        const { step, system } = question;
        const user = (0,core_text/* sections */.V0)(question.earlier?.[0]?.text, question.user);
        const images = question.images?.map(image => ({
            mediaType: image.mediaType,
            bytes: Buffer.byteLength(image.base64, 'base64'),
        }));
        const exchange = { step, system, user, images, replies: [] };
        exchanges.push(exchange);
        const conversation = begin(name, failure => (exchange.failures ??= []).push(failure));
        const respond = remembering(conversation, setup.memory, [name, settings.modelOptions]);
        try {
            const corrections = {
                correction,
                notify,
                contextTokens: settings.contextTokens,
                affordable: () => budget.left(name),
            };
            const value = await converse(question, asked => respond(masked(asked)), exchange.replies, corrections);
            return { value, answeredBy: exchange.replies.at(-1)?.model ?? name };
        }
        catch (error) {
            if (error instanceof errors/* UnusableReply */.M)
                respond.forget();
            // An endpoint may repeat the key in its refusal, and the library throws this error to its caller.
            if (error instanceof errors/* UserError */.yo)
                error.message = guard.mask(error.message);
            const overflow = error instanceof errors/* ContextOverflow */.G1 ? error : undefined;
            exchange.error = { message: (0,errors/* messageOf */.bD)(error), fits: overflow?.fits, request: overflow?.request };
            throw error;
        }
    }
    function using(name) {
        const byRole = { write: name, review: settings.reviewModel ?? name, apply: settings.applyModel ?? name };
        // The report names who really wrote the changes, which may be the fallback or the model of a transcript.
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
    const transcript = () => (0,model_transcript.writeTranscript)(exchanges, guard);
    return { model: using(settings.model), transcript };
}
function openEndpoint({ settings, env, signal, notify }, budget) {
    const { model, reviewModel, applyModel, fallbackModel } = settings;
    const models = [model, reviewModel, applyModel, fallbackModel].filter(name => name !== undefined);
    const address = (0,model_address/* addressOf */.c)(settings, models, env);
    for (const name of models)
        budget.modelPrice(name);
    const connection = { address, proxy: (0,http_proxy/* proxyFor */.i)(address.base, env), timeout: settings.modelTimeout, signal };
    return liveEndpoint({ settings, connection, budget, notify });
}


/***/ }),

/***/ 5419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readTranscript: () => (/* binding */ readTranscript),
/* harmony export */   writeTranscript: () => (/* binding */ writeTranscript)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2311);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4296);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2020);



const FORMAT = 'reflectdiff-transcript';
const VERSION = 2;
/** The part of an exchange that a replay cannot do without. */
const replayable = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    step: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    user: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    replies: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ model: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), text: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), finish: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable() })),
    error: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).optional(),
});
function writeTranscript(exchanges, guard) {
    const calls = exchanges.map(exchange => ({
        ...exchange,
        replies: exchange.replies.map(reply => guard.mask(reply.text) === reply.text ? reply : { ...reply, redacted: true }),
    }));
    return `${JSON.stringify({ format: FORMAT, version: VERSION, calls: guard.maskAll(calls) }, null, 2)}\n`;
}
function readTranscript(text) {
    const unreadable = (why) => new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The transcript ${why}. Give the transcript file that a run saved.`);
    const parsed = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .parseJson */ .qF)(text);
    if (parsed === undefined)
        throw unreadable('is not JSON');
    const { format, version, calls, startsSmall } = (0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .fieldsOf */ .Pf)(parsed);
    if (format !== FORMAT)
        throw unreadable('is some other kind of file');
    if (typeof version === 'number' && version > VERSION)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_0__/* .UserError */ .yo(`The transcript has format version ${version}, and this release reads up to ${VERSION}. ` +
            'Upgrade Reflectdiff.');
    if ((version !== 1 && version !== VERSION) || !zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(replayable).safeParse(calls).success)
        throw unreadable('is damaged');
    return version === VERSION || startsSmall === true ? calls : withLookUpsJoined(calls);
}
/** In a version 1 transcript without `startsSmall`, the reply after a look-up was recorded as a call of its own. */
function withLookUpsJoined(calls) {
    const joined = [];
    for (const call of calls) {
        const open = joined.findLast(({ step }) => step === call.step);
        const awaitsAnswer = open && !open.error && /<need-files>/i.test(open.replies.at(-1)?.text ?? '');
        if (awaitsAnswer)
            Object.assign(open, { replies: [...open.replies, ...call.replies], error: call.error });
        else
            joined.push(call);
    }
    return joined;
}


/***/ })

};
